"""Puzzles, played in the window."""

from dataclasses import replace

import pytest
from gallery.puzzles import begin, finish, go_wrong, right_move, wrong_move
from hands import Keys
from results import play_on

from tek.client.exercises import exercise_of
from tek.client.replay import variation
from tek.content.record import About
from tek.profile.puzzles import Puzzles
from tek.puzzles.files import THEMES, shipped_puzzles
from tek.puzzles.refereeing import ruling
from tek.ui.scenes.modes.puzzle import PuzzleScene
from tek.ui.scenes.modes.puzzle_endings import RefutationScene
from tek.ui.scenes.modes.puzzles import PuzzlesScene


def record_of(hands):
    return hands.app.progress.load(Puzzles)


@pytest.mark.parametrize("theme", THEMES)
def test_solving_raises_the_rating_and_counts_as_no_game(hands, theme):
    puzzle = begin(hands, theme)
    finish(hands, puzzle)
    assert record_of(hands).solved == {puzzle.id: True}
    assert record_of(hands).points > Puzzles().points
    assert hands.app.history.latest() == []
    assert hands.stored() == hands.stored(finished=True) == []


def asks_again_at_the_last_marker(puzzle):
    """Its line is an action, the only rival's Collect, and a last action."""
    setup = puzzle.setup()
    if setup.rules.following or len(setup.factions) != 2 or len(puzzle.line) != 5:
        return False
    first, _, answer, last, _ = puzzle.line
    return first.startswith("choose") and answer == "collect" and last.startswith("choose")


def test_the_last_marker_promises_no_forecast(hands):
    puzzle = next(each for each in shipped_puzzles() if asks_again_at_the_last_marker(each))
    hands.app.play_puzzle(exercise_of(puzzle, "Ada"))
    hands.wait()
    hands.make(*right_move(puzzle))
    hands.wait_until(lambda: hands.scene.builder)
    assert "The next marker ends the game." in hands.words
    assert "who would win" not in hands.words


def test_a_wrong_move_is_played_out_and_a_second_try_is_unrated(hands):
    puzzle = begin(hands, "block")
    seat = hands.game.to_move
    go_wrong(hands, puzzle)
    hands.wait_until(lambda: hands.scene.game.is_finished)
    assert hands.scene.game.position()["winners"] != [seat]
    fallen = record_of(hands).points
    hands.click("again")
    finish(hands, puzzle)
    assert record_of(hands).points == fallen < Puzzles().points
    assert record_of(hands).solved == {puzzle.id: True}


def test_the_right_war_with_the_wrong_bid_fails(hands):
    puzzle = begin(hands, "sure_war")
    hands.make(*right_move(puzzle))
    hands.wait_until(lambda: hands.can("seal"))
    hands.click("seal")
    hands.wait_until(lambda: isinstance(hands.scene, RefutationScene))
    assert record_of(hands).solved == {puzzle.id: False}


def test_the_table_does_not_say_who_would_win(hands):
    puzzle = next(each for each in shipped_puzzles() if each.line == ("choose build", "build"))
    exercise = exercise_of(puzzle, "Ada")
    hands.open(exercise.game.copy())
    assert "Ada" in hands.spot("action.build").tip()
    hands.app.play_puzzle(exercise)
    hands.wait()
    assert "Ada" not in hands.spot("action.build").tip()


def test_a_missed_win_becomes_a_puzzle(hands):
    puzzle = next(each for each in shipped_puzzles() if each.theme == "block")
    game = exercise_of(puzzle, "Ada").game
    game.about = replace(About(), id="mine")
    lost = variation(game, 0, ruling(variation(game, 0, wrong_move(puzzle)), game.to_move, 0).refutation)
    hands.open(lost.at(0))
    play_on(hands.app.record, lost)
    hands.app.go_home()
    hands.click("puzzles")
    hands.wait_until(lambda: hands.can("own"))
    hands.click("own")
    assert hands.game.position() == game.position()
    finish(hands, puzzle)
    assert record_of(hands).points == Puzzles().points
    hands.click("next")
    assert isinstance(hands.scene, PuzzlesScene)
    assert not hands.scene.search.waiting
    assert len(hands.app.history.latest()) == 1


def test_by_keyboard(home):
    with Keys() as keys:
        keys.click("puzzles", "theme.block")
        go_wrong(keys, keys.scene.exercise.analysis)
        keys.click("line.right", "next")
        assert isinstance(keys.scene, PuzzleScene)
        assert keys.scene.exercise.analysis.theme == "block"
        finish(keys, keys.scene.exercise.analysis)


def test_a_puzzle_that_is_left_comes_back_and_its_hint_is_not_forgotten(hands):
    hands.click("puzzles", "play")
    left = hands.scene.exercise
    hands.click("hint", "menu", "home", "puzzles", "play")
    assert hands.scene.exercise.id == left.id
    finish(hands, left.analysis)
    assert "halved" in hands.words
    hands.click("next")
    assert hands.scene.exercise.id != left.id


def test_the_tie_breaks_say_that_meeples_in_ruins_do_not_count(hands):
    begin(hands, "following")
    assert "meeples not in ruins" in hands.words
