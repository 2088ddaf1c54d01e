"""The shipped lessons and challenges, replayed through the rules."""

import random
import re
from pathlib import Path

import pytest
import yaml

import tek
from tek.assets import DATA
from tek.content.record import Translated
from tek.rules.model.rule_set import ACTIONS

LESSONS = sorted((DATA / "lessons").glob("*.yaml"))
CHALLENGES = sorted((DATA / "challenges").glob("*.yaml"))
TURNS_OF_PUZZLES = {1: 1, 2: 1, 3: 3, 4: 1, 5: 1, 6: 1}  # the other challenges are whole games
PERSON = 1
ONE_CLICK = ("build", "research")  # the window performs these as they are chosen


def stem(path: Path) -> str:
    return path.stem


def assert_translated(words: Translated, longest: int) -> None:
    assert set(words) == {"en", "zh-TW"}
    assert 0 < len(words["en"]) <= longest, words["en"]
    assert re.search("[一-鿿]", words["zh-TW"])


def parts_of_the_table(game: tek.Game) -> set[str]:
    seats = range(1, len(game.players) + 1)
    return {
        *("actions", "collect", "tower", "faction", "log"),
        *(f"action.{action}" for action in ACTIONS),
        *(f"{part}.{seat}" for part in ("town", "score", "card") for seat in seats),
        *(f"region.{region}" for region in game.state.board.regions),
    }


def test_there_are_seven_lessons_and_twelve_challenges() -> None:
    assert (len(LESSONS), len(CHALLENGES)) == (7, 12)


@pytest.mark.parametrize("path", LESSONS + CHALLENGES, ids=stem)
def test_a_file_is_for_one_person_and_no_rebalancing_can_break_it(path: Path) -> None:
    game = tek.load(path)
    about = game.about.lesson or game.about.challenge
    assert about.id == path.stem.partition("-")[2]
    assert_translated(about.title, 24)
    assert_translated(about.summary, 130)
    assert [number for number, player in enumerate(game.players, 1) if not player.bot] == [PERSON]
    assert all(faction.published for faction in game.setup.factions)
    carried = yaml.safe_load(path.read_text(encoding="utf-8"))["territories"]
    assert {card.id for card in game.setup.cards.values()} == set(carried)


@pytest.mark.parametrize("path", LESSONS, ids=stem)
def test_a_lesson_plays_through_and_asks_the_person_for_just_its_own_moves(path: Path) -> None:
    game = tek.load(path)
    previous = ""
    beats = game.about.lesson.beats
    assert 5 <= len([beat for beat in beats if beat.say]) <= 10
    for beat in beats:
        assert set(beat.point) <= parts_of_the_table(game)
        if beat.say:
            assert_translated(beat.say, 170)
        if beat.play.startswith("call "):
            game.call_for_peace(int(beat.play.removeprefix("call ")))
        elif beat.play:
            automatic = game.to_move != PERSON or (beat.play in ONE_CLICK and previous == f"choose {beat.play}")
            assert bool(beat.say) != automatic, beat.play
            game.play(previous := beat.play)


@pytest.mark.parametrize("path", CHALLENGES, ids=stem)
def test_a_challenges_solution_wins_it_alone(path: Path) -> None:
    game = tek.load(path)
    for move in game.about.challenge.solution:
        game.play(move)
    assert game.position()["winners"] == [PERSON]


def is_forced_win(game: tek.Game, turns: int) -> bool:
    """Within so many turns, against rivals who never err and who even see the person's bids."""
    if game.to_move is None or game.state.turns >= turns:
        return game.position()["winners"] == [PERSON]
    outcomes = (is_forced_win(after(game, move), turns) for move in game.legal_moves())
    return any(outcomes) if game.to_move == PERSON else all(outcomes)


def is_lucky_win(game: tek.Game, turns: int, chance: random.Random) -> bool:
    """The person moves at random, and a rival punishes any slip."""
    while game.to_move and game.state.turns < turns:
        if game.to_move != PERSON and not is_forced_win(game, turns):
            return False
        game = after(game, chance.choice(game.legal_moves()))
    return game.position()["winners"] == [PERSON]


def after(game: tek.Game, move: tek.Move) -> tek.Game:
    twin = game.copy()
    twin.play(move)
    return twin


@pytest.mark.parametrize(("number", "turns"), TURNS_OF_PUZZLES.items())
def test_a_puzzle_can_be_won_by_force_but_seldom_by_luck(number: int, turns: int) -> None:
    game = tek.load(CHALLENGES[number - 1])
    chance = random.Random(0)
    assert is_forced_win(game, turns)
    assert sum(is_lucky_win(game, turns, chance) for _ in range(100)) < 20


def test_a_lesson_with_a_step_that_cannot_be_played_is_refused(tmp_path: Path) -> None:
    broken = tmp_path / "broken.yaml"
    text = LESSONS[0].read_text(encoding="utf-8")
    broken.write_text(text.replace("play: choose research", "play: choose build"), encoding="utf-8")
    with pytest.raises(tek.BadFile, match=r"broken\.yaml, line \d+.*beat 7.*Build has a marker"):
        tek.load(broken)
