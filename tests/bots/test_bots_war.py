import random

import pytest
from bots.tables import war

import tek
from tek.bots import LEVELS
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Planner
from tek.bots.war.bidding import THOROUGH, Side, study
from tek.bots.war.equilibrium import expected, solve
from tek.bots.war.talk import Manners, Negotiator
from tek.content.record import Call
from tek.rules.model.moves import PEACE

EVEN = {"ore": 2, "mana": 2}


def sides(game: tek.Game) -> dict[int, Side]:
    return study(Planner(Evaluator(game.state)), game.state, THOROUGH)


def test_rock_paper_scissors_with_unequal_stakes_is_solved() -> None:
    payoffs = [[0, -1, 2], [1, 0, -1], [-2, 1, 0]]
    for mix in solve(payoffs, payoffs, 400):
        assert mix == pytest.approx([0.25, 0.5, 0.25], abs=0.01)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_a_bid_does_not_depend_on_the_sealed_one(level: str, rules: str) -> None:
    for seed in range(3):
        answers = set()
        for sealed in ("bid ore=1", "bid mana=1", "bid ore=2 mana=2", "peace"):
            game = war(EVEN, EVEN, onlookers=1, rules=rules)
            game.play(sealed)
            answers.add(tek.bot(level, seed).choose(game))
        assert len(answers) == 1


def test_an_even_war_is_bid_with_a_mix_that_no_fixed_bid_exploits() -> None:
    for side in sides(war(EVEN, EVEN)).values():
        assert sum(share > 0 for share in side.mix) > 1
        assert max(expected(side.payoffs, side.enemy_mix)) < side.value + 0.005


def test_no_more_is_bid_than_wins() -> None:
    assert str(tek.bot("hard", 1).choose(war({"ore": 5, "mana": 5}, {}))) in ("bid ore=1", "bid mana=1")


def pact() -> tek.Game:
    game = war(EVEN, EVEN, onlookers=2)
    game.call_for_peace(1)
    game.call_for_peace(2)
    return game


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_answers_a_call_that_suits_it_and_mostly_keeps_its_word(level: str) -> None:
    game = war({"ore": 4, "mana": 4}, EVEN, onlookers=2)
    game.call_for_peace(1)
    defender = tek.bot(level, 1)
    assert defender.calls_for_peace(game, 2)
    game.call_for_peace(2)
    game.play("peace")
    assert [defender.choose(game) for _ in range(40)].count(PEACE) >= 30


def test_a_lie_is_remembered_and_a_kept_word_too() -> None:
    game = pact()
    stranger = Negotiator().trust(game, 1)
    game.play("bid nothing")
    assert Negotiator().trust(game, 1) == stranger  # the bid is still sealed
    game.play("peace")
    assert Negotiator().trust(game, 1) < 0.5 < stranger < Negotiator().trust(game, 2)


def test_a_liar_is_believed_less_with_every_lie(monkeypatch: pytest.MonkeyPatch) -> None:
    game = pact()
    expectations = []
    for lies in range(3):
        game.calls = tuple(Call(after, seat) for after in (*range(-lies, 0), game.length) for seat in (1, 2))
        monkeypatch.setattr(tek.Game, "promises", lambda *_, lies=lies: [False] * lies)
        expectations.append(Negotiator().enemy_mix(game, sides(game)[2])[-1])
    assert expectations[0] > 0.8
    assert 0.5 > expectations[1] > expectations[2]


def test_a_seat_that_was_caught_lying_stops_bluffing(monkeypatch: pytest.MonkeyPatch) -> None:
    game = war(EVEN, EVEN, onlookers=2)
    bluffer = Negotiator(Manners(wants_peace="never", bluff_rate=1))
    attacker, defender = sides(game).values()
    assert bluffer.calls(game, attacker, defender, random.Random(1))
    monkeypatch.setattr(tek.Game, "pacts_kept", lambda _, seat: [seat != 1])
    assert not bluffer.calls(game, attacker, defender, random.Random(1))


def test_a_call_that_nobody_answered_is_no_promise() -> None:
    game = war(EVEN, EVEN, onlookers=2)
    stranger = Negotiator().trust(game, 1)
    game.call_for_peace(1)
    game.play("bid mana=1")
    game.play("bid nothing")
    assert Negotiator().trust(game, 1) == stranger


@pytest.mark.parametrize("level", LEVELS)
def test_an_onlooker_never_calls(level: str) -> None:
    assert not tek.bot(level, 1).calls_for_peace(war(EVEN, EVEN, onlookers=1), 3)
