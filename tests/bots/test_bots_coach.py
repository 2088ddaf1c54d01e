import re
from pathlib import Path

import pytest
from bots.tables import last_marker, played, position, war

import tek
from tek.bots import coach
from tek.files.library import shipped
from tek.rules.model.record import Player
from tek.words.language import english
from tek.words.narration import Narrator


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
        hint, trial = coach.hint(game.view(step.seat), 0.001), game.copy()
        for move in filter(None, (hint.move, hint.then)):
            trial.play(move)
        assert (hint.then is not None) == (hint.move.verb == "choose")
        assert 1 <= len(hint.reasons) <= 2
        assert not any("{" in sentence for sentence in words(game, hint))
        game.play(step.move)


def test_every_reason_has_a_phrase_and_every_phrase_a_reason() -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    phrases = {key.split(".")[1] for key in shipped().phrases("en") if key.startswith("coach.")}
    assert set(re.findall(r'because\("(\w+)"', source)) <= phrases
    assert not [key for key in phrases if f'"{key}"' not in source]


def test_a_winning_move_is_said_to_win() -> None:
    game = last_marker()
    hint = coach.hint(game, 0.01)
    assert (str(hint.move), str(hint.then)) == ("choose build", "build")
    assert words(game, hint) == ["This ends the game while you are ahead.", "It scores 3 points."]


def test_a_block_names_the_rival() -> None:
    game = position({"meeples": ("1C", "1E"), "tower": 4, "ore": 5}, {"meeples": ("2C", "2E"), "tower": 4, "ore": 5})
    assert "Blue could Build too, and your marker blocks it." in words(game, coach.hint(game, 0.01))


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
    review = coach.review(game, progress.append, 0.02)
    (mistake,) = review.mistakes[1]
    assert list(review.mistakes) == [1]
    assert (mistake.length, *map(str, mistake.played + mistake.better)) == (0, "collect", "choose build", "build")
    assert mistake.cost > 0.9
    assert review.points[-1] == (3, (0, 1))
    assert progress == sorted(progress)
    assert progress[-1] == 1


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_a_review_has_a_point_for_every_turn_and_the_three_costliest_moves(rules: str) -> None:
    game = played(["humans", "goblins"], "easy", rules)
    review = coach.review(game, seconds=0.1)
    assert len(review.points) == game.state.turns + 2
    assert review.points[0].length == 0
    assert all(sum(point.chances) == pytest.approx(1) for point in review.points)
    for seat, mistakes in review.mistakes.items():
        assert len(mistakes) == 3
        assert mistakes[0].cost >= mistakes[1].cost >= mistakes[2].cost > 0
        for mistake in mistakes:
            moment = game.at(mistake.length)
            assert moment.to_move == seat
            assert mistake.better[0] in moment.legal_moves()


@pytest.mark.parametrize("length", [0, 1, 5])
def test_an_unfinished_game_can_be_reviewed(length: int) -> None:
    game = played(["humans", "orcs"], "random").at(length)
    assert coach.review(game, seconds=0.01).points[-1].length == length
