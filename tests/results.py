"""Finished games for the tests of the record: real ones, and results that are made up."""

import sqlite3
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import count, takewhile
from operator import eq
from unittest import mock

from files.samples import played

import tek
from tek.content.record import About, Change, Player
from tek.files.library import installed
from tek.profile.database import Database
from tek.profile.results import Result, SeatResult, summarise
from tek.seats import people

FACTIONS = ["orcs", "elves", "humans"]
RIVALS = ["pip", "odda"]
_ids = count()


@cache
def _ended():
    return played(tek.new_game(FACTIONS, seed=1))


def seat_that(won):
    return next(seat for seat in (1, 2, 3) if (seat in _ended().position()["winners"]) == won)


def score_that(won):
    return _ended().position()["seats"][seat_that(won) - 1]["score"]


def finished(won, bots=("hard", "easy"), **about):
    """The one real game, with the person in a seat that won or lost it."""
    game = _ended().copy()
    left = iter(bots)
    game.players = tuple(Player("Ada") if seat == seat_that(won) else Player(bot=next(left)) for seat in (1, 2, 3))
    game.about = replace(About(id=f"real-{next(_ids)}"), **about)
    return game


def person(place, name="Ada", faction="orcs", score=10, kept=0, broken=0):
    return SeatResult(name, "", None, faction, score, place, kept, broken)


def bot(place, name="normal", rating=None):
    return SeatResult("", name, rating, "elves", 9, place, 0, 0)


def entry(*seats, **changes):
    game = Result(f"made-up-{next(_ids)}", "game", "", "2026-01-01", "original", False, "played", "", seats)
    return game._replace(**changes)


def result_of(game):
    return summarise(game, installed().rivals, "2026-01-01", "")


def resigned(game):
    game.about = replace(game.about, resigned=people(game)[0])
    return game


def store(record, *games):
    for game in games:
        record.games.begin(game)


def play_on(record, game):
    """Bring the stored game to this one, in one change."""
    stored = record.games.load(game.about.id)
    before = stored.game.record().moves if stored else ()
    moves = game.record().moves
    kept = sum(takewhile(bool, map(eq, before, moves)))
    record.games.keep(game, Change(stored.number + 1 if stored else 1, kept, moves[kept:], ""))


@contextmanager
def full_disk():
    """Each transaction on a file fails as it is committed, as SQLite's does."""
    transact = Database._transact

    def refuse_files(database, write):
        def write_and_fail():
            write()
            if database.run("PRAGMA database_list")[0][2]:
                error = sqlite3.OperationalError("database or disk is full")
                error.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise error

        transact(database, write_and_fail)

    with mock.patch.object(Database, "_transact", refuse_files):
        yield
