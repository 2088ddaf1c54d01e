import re
from pathlib import Path

import pytest
from bots.tables import last_marker, played, position, war

import tek
from tek.assets import DATA
from tek.bots import coach
from tek.bots.coach import chances
from tek.bots.coach.bids import WarAdviser
from tek.bots.coach.change import Change
from tek.bots.coach.criticism import criticism
from tek.bots.coach.hints import first_plan
from tek.bots.coach.reasons import reasons, reasons_to_prefer
from tek.bots.endgame import Solver
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.levels import HardBot
from tek.bots.planner import Planner
from tek.content.record import Player
from tek.files.library import shipped
from tek.rules.model.notation import parse
from tek.words.language import english
from tek.words.narration import Narrator

ENDINGS = Path(__file__).parent / "endings"
AMPLE_SECONDS = 60  # for what is proved in a moment, however busy the machine


def words(game: tek.Game, hint: coach.Hint) -> list[str]:
    narrator = Narrator(english(), game.setup, game.players)
    return [coach.say_reason(narrator, reason) for reason in hint.reasons]


@pytest.mark.parametrize(
    ("rules", "factions"), [("original", ["orcs", "undead", "satyrs"]), ("rulebook", ["orcs", "centaurs"])]
)
def test_every_hint_of_a_game_is_legal_and_explained(rules: str, factions: list[str]) -> None:
    whole = played(factions, "easy", rules)
    game = whole.at(0)
    for step in whole.history()[:150]:
        hint = coach.hint(game.view(step.seat), 0.001)
        trial = game.copy()
        for move in filter(None, (hint.move, hint.then)):
            trial.play(move)
        assert (hint.then is not None) == (hint.move.verb == "choose")
        assert 1 <= len(hint.reasons) <= 2
        assert not any("{" in sentence for sentence in words(game, hint))
        game.play(step.move)


def test_every_reason_has_a_phrase_and_every_phrase_a_reason() -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    keys = [key for key in shipped().phrases("en") if key.startswith("coach.")]
    phrases = {key.removeprefix("coach.").removesuffix(".one") for key in keys}
    assert set(re.findall(r'because\(\s*"([\w.]+)"', source)) <= phrases
    assert not [key for key in phrases if f'"{key}"' not in source]


def test_a_winning_move_is_said_to_win() -> None:
    game = last_marker()
    hint = coach.hint(game, AMPLE_SECONDS)
    assert (str(hint.move), str(hint.then)) == ("choose build", "build")
    assert words(game, hint) == ["This ends the game while you are ahead.", "It scores 3 points."]


def test_a_block_names_the_rival() -> None:
    game = position({"meeples": ("1C", "1E"), "tower": 4, "ore": 5}, {"meeples": ("2C", "2E"), "tower": 4, "ore": 5})
    assert "Your marker stops Blue, who could Build for 2 points." in words(game, coach.hint(game, 0.01))


def test_a_war_hint_gives_odds_from_public_knowledge_alone() -> None:
    hints = []
    for sealed in ("bid nothing", "bid ore=2 mana=2"):
        game = war({"ore": 2, "mana": 2}, {"ore": 2, "mana": 2})
        game.play(sealed)
        hints.append(coach.hint(game))
    odds = hints[0].bids
    assert hints[0] == hints[1]
    assert 1 < len(odds) <= 4
    assert hints[0].move == odds[0].move
    assert sum(bid.share for bid in odds) == pytest.approx(1)
    assert min(bid.wins for bid in odds) < max(bid.wins for bid in odds) <= 1


def test_a_review_finds_the_win_that_was_thrown_away() -> None:
    game = last_marker()
    game.players = (Player("Ada"), Player(bot="normal"))
    for move in ("collect", "choose build", "build"):
        game.play(move)
    progress: list[float] = []
    review = coach.review(game, progress.append, AMPLE_SECONDS)
    (mistake,) = review.mistakes[1]
    assert list(review.mistakes) == [1]
    assert (mistake.length, *map(str, mistake.played + mistake.better)) == (0, "collect", "choose build", "build")
    assert (mistake.cost, mistake.fault.key) == (1, "coach.fault.threw_win")
    assert mistake.line == mistake.better
    assert review.points[-1] == (3, (0, 1), 2)
    assert progress == sorted(progress)
    assert progress[-1] == 1


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_a_review_has_a_point_for_every_turn_and_the_three_costliest_moves(rules: str) -> None:
    game = played(["humans", "goblins"], "easy", rules)
    review = coach.review(game, seconds=0.1)
    assert len(review.points) == game.state.turns + 2
    assert review.points[0].length == 0
    assert all(sum(point.chances) == pytest.approx(1) for point in review.points)
    assert all(0 < chance < 1 for point in review.points[:5] for chance in point.chances)
    for seat, mistakes in review.mistakes.items():
        assert len(mistakes) == 3
        assert mistakes[0].cost >= mistakes[1].cost >= mistakes[2].cost > 0
        for mistake in mistakes:
            moment = game.at(mistake.length)
            assert moment.to_move == seat
            assert mistake.line[: len(mistake.better)] == mistake.better
            for move in mistake.line:
                moment.play(move)


@pytest.mark.parametrize("length", [0, 1, 5])
def test_an_unfinished_game_can_be_reviewed(length: int) -> None:
    game = played(["humans", "orcs"], "random").at(length)
    assert coach.review(game, seconds=0.01).points[-1].length == length


# ---- Consequences


def change_by(game, *moves):
    return Change(game.state, first_plan(Planner(Evaluator(game.state)), game.state, [parse(move) for move in moves]))


def in_english(game, found):
    return coach.say_reasons(Narrator(english(), game.setup, game.players), found)


def reasons_for(game, *moves):
    return in_english(game, reasons(change_by(game, *moves), 0.5))


FOUR_MARKERS = ("patrol", "quest", "trade", "expand")
BUILDER = {"meeples": ("1C", "1E"), "ore": 1}


@pytest.mark.parametrize(
    ("rival", "start", "moves", "said"),
    [
        ({"mana": 1}, {}, "choose build, build", "Blue moves next, and can Research for a point."),
        ({}, {}, "choose build, build", "Blue moves next, and can buy no points."),
        ({"ore": 1}, {"rules": "rulebook"}, "choose build, build", "Only Blue can follow and Build, for a point."),
        ({}, {"rules": "rulebook"}, "choose build, build", "No rival is able to Build after you."),
        ({"food": 3}, {"markers": FOUR_MARKERS}, "choose build, build", "Blue gets the clear card, and can Expand"),
        ({"food": 3}, {"markers": FOUR_MARKERS}, "collect", "would clear the card for Blue to Expand."),
        ({}, {"markers": FOUR_MARKERS[:3]}, "choose build, build", "If Blue places the last marker, you get"),
    ],
)
def test_a_reason_says_what_the_rival_can_do(rival, start, moves, said):
    game = position(BUILDER, {"meeples": ("2C", "2E"), **rival}, **start)
    assert said in reasons_for(game, *moves.split(", "))


def test_a_reason_warns_of_what_can_then_be_taken():
    game = position({"meeples": ("1C", "1C", "1E"), "mana": 3, "magic": 2}, {"meeples": ("2C", "2E"), "ore": 2})
    said = reasons_for(game, "choose research", "research")
    assert "But Blue can then attack 1C, with up to 2 against your 0." in said


def test_a_better_move_is_not_praised_for_what_the_played_one_did_too():
    game = tek.new_game(["orcs", "elves"], "rulebook", seed=1)
    better = change_by(game, "take food=2 mana=4")
    played = change_by(game, "take food=3 ore=1 mana=2")
    assert "afford to Research" in in_english(game, reasons(better, 0.5))
    assert "afford to Research" not in in_english(game, reasons_to_prefer(better, played, 0.5))


def test_a_better_move_that_scores_the_same_is_not_said_to_pay_nothing():
    game = position({"meeples": ("1C", "1E"), "food": 3}, {"meeples": ("2C", "2E")})
    better, played = (change_by(game, "choose expand", f"expand {region}") for region in ("1C", "1E"))
    assert in_english(game, reasons_to_prefer(better, played, 0.5)) == "It leaves you a better chance, about 50%."


def test_a_move_is_blamed_for_the_attack_that_it_gave_up():
    game = position(
        {"meeples": ("1C", "1E"), "ore": 2}, {"meeples": ("2C", "2E"), "mana": 1}, rules="rulebook", to_move=2
    )
    game.play("choose patrol")
    game.play("pass")
    patrol = next(str(move) for move in game.legal_moves() if move.verb == "patrol")
    fault = criticism(change_by(game, patrol), change_by(game, "collect"))
    assert re.fullmatch(r"It gave up an attack on 2[CE], with up to \d against Blue's 2\.", in_english(game, [fault]))


@pytest.mark.parametrize(("their_mana", "key"), [(1, "coach.fault.missed_raid"), (5, "coach.fault.subtle")])
def test_a_purchase_is_not_called_hasty_beside_a_war_that_is_still_to_be_paid_for(their_mana, key):
    game = position({"meeples": ("1C", "1E"), "ore": 1, "mana": 3}, {"meeples": ("2C", "2E"), "mana": their_mana})
    played = change_by(game, "choose build", "build")
    assert criticism(played, change_by(game, "choose quest", "quest 1C 2C")).key == key


def test_a_choice_is_named_when_the_move_does_not_show_it():
    game = last_marker()
    narrator = Narrator(english(), game.setup, game.players)
    assert coach.say_plan(narrator, [parse("choose build"), parse("build")]) == "Build"
    assert coach.say_plan(narrator, [parse("choose quest"), parse("pass")]) == "Choose Quest (Pass)"


# ---- The truth


def test_a_lost_ending_is_called_lost():
    game = tek.load(ENDINGS / "lost-ending.yaml")
    assert chances.searched(Evaluator(game.state), game.state, AMPLE_SECONDS) == (0, 0, 1)
    assert words(game, coach.hint(game, AMPLE_SECONDS))[0] == "The game is lost if your rivals play right."


def test_a_review_of_a_lost_ending_blames_no_move_and_says_when_it_was_decided():
    game = tek.load(ENDINGS / "lost-ending.yaml")
    game.play("collect")
    solver = Solver(20_000)
    solver.verdict(game.state, 3)
    for move in solver.line(game.state):
        game.play(move)
    review = coach.review(game, seconds=AMPLE_SECONDS)
    assert review.decided_at() == (0, (0, 0, 1), 0)
    assert review.mistakes == {2: ()}


def test_a_win_that_takes_several_turns_is_called_forced():
    game = tek.load(DATA / "campaigns/challenges/battles/close-the-door.yaml")
    assert words(game, coach.hint(game, AMPLE_SECONDS))[0] == "This wins by force, whatever your rivals do."


def test_no_hand_that_a_rival_could_beat_is_called_certain():
    game = tek.load(ENDINGS / "false-certainty.yaml")
    hint = coach.hint(game.view(1))
    assert all(0 < coach.percent(odds.wins) <= 95 for odds in hint.bids)


def test_a_hand_that_nothing_could_beat_is():
    game = war({"ore": 5}, {"ore": 2})
    adviser = WarAdviser(game, HardBot(1, 0.01))
    assert [adviser.chance_of(parse(f"bid ore={ore}")) == 1 for ore in (2, 3)] == [False, True]


@pytest.mark.parametrize(("chance", "shown"), [(0, 0), (1e-9, 1), (0.004, 1), (0.5, 50), (0.996, 99), (1, 100)])
def test_only_certainty_is_rounded_to_all_or_nothing(chance, shown):
    assert coach.percent(chance) == shown
