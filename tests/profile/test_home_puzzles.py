"""The puzzle rating, and which puzzle it brings next."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from tek.client.exercises import exercise_of, next_exercise
from tek.client.first_times import Told
from tek.profile.puzzles import Puzzles
from tek.profile.record import Record
from tek.puzzles.files import shipped_puzzles


def serve(puzzles, theme=None, told=("following",)):
    record = Record()
    record.progress.save(puzzles)
    record.progress.save(Told(told))
    return next_exercise(record, "Ada", random.Random(1), theme)


def test_only_the_first_try_moves_the_rating():
    record = Puzzles()
    record.add_try("a", 650, solved=False)
    fallen = record.points
    record.add_try("a", 650, solved=True)
    record.add_try("a", 650, solved=False)
    assert record.points == fallen < Puzzles().points
    assert record.solved == {"a": True}


def test_puzzles_get_harder_for_one_who_solves_them_and_easier_for_one_who_does_not():
    last = {}
    for solves in (True, False):
        record = Puzzles()
        for _ in range(10):
            exercise = serve(record)
            record.add_try(exercise.id, exercise.analysis.difficulty, solves)
            last[solves] = exercise.analysis.difficulty
        assert len(record.solved) == 10
    assert last[False] + 100 < Puzzles().points < last[True] - 200


def test_no_theme_comes_twice_running():
    record = Puzzles()
    themes = []
    for _ in range(15):
        exercise = serve(record)
        record.add_try(exercise.id, exercise.analysis.difficulty, solved=True)
        themes.append(exercise.analysis.theme)
    assert all(first != second for first, second in pairwise(themes))


def test_when_all_of_a_theme_are_tried_the_failures_come_round_again():
    record = Puzzles()
    blocks = [puzzle for puzzle in shipped_puzzles() if puzzle.theme == "block"]
    for puzzle in blocks:
        record.add_try(puzzle.id, puzzle.difficulty, solved=puzzle not in blocks[2:4])
    assert serve(record, "block").id == blocks[2].id
    record.add_try(blocks[2].id, blocks[2].difficulty, solved=False)
    assert serve(record, "block").id == blocks[3].id


def test_a_puzzle_whose_line_no_longer_wins_does_not_hold():
    puzzle = shipped_puzzles()[0]
    assert exercise_of(puzzle, "Ada").holds()
    assert not exercise_of(replace(puzzle, line=("boost",)), "Ada").holds()
    assert not exercise_of(replace(puzzle, line=puzzle.line[:-1]), "Ada").holds()


def test_puzzles_keep_to_the_rules_that_the_player_has_met():
    assert serve(Puzzles(), "following").game.setup.rules.following
    assert serve(Puzzles(), "following", told=()) is None


def test_knowing_the_theme_halves_a_gain_but_not_a_loss():
    def change(solved, knew_theme):
        record = Puzzles()
        record.add_try("a", 650, solved, knew_theme)
        return record.points - Puzzles().points

    assert change(True, True) == pytest.approx(change(True, False) / 2, abs=0.5)
    assert change(False, True) == change(False, False) < 0 < change(True, True)
