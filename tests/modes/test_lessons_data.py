"""The shipped lessons, replayed through the rules."""

import re
from pathlib import Path

import pytest
import yaml

import tek
from tek.assets import DATA
from tek.content.record import Translated
from tek.rules.model.rule_set import ACTIONS

LESSONS = sorted((DATA / "lessons").glob("*.yaml"))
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


def test_there_are_seven_lessons() -> None:
    assert len(LESSONS) == 7


@pytest.mark.parametrize("path", LESSONS, ids=stem)
def test_a_file_is_for_one_person_and_no_rebalancing_can_break_it(path: Path) -> None:
    game = tek.load(path)
    about = game.about.lesson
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


def test_a_lesson_with_a_step_that_cannot_be_played_is_refused(tmp_path: Path) -> None:
    broken = tmp_path / "broken.yaml"
    text = LESSONS[0].read_text(encoding="utf-8")
    broken.write_text(text.replace("play: choose research", "play: choose build"), encoding="utf-8")
    with pytest.raises(tek.BadFile, match=r"broken\.yaml, line \d+.*beat 7.*Build has a marker"):
        tek.load(broken)
