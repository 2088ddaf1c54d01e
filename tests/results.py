"""Finished games for the tests of the history: real ones, and entries that are made up."""

from dataclasses import replace
from functools import cache
from itertools import count

from files.samples import played

import tek
from tek.content.record import About, Player
from tek.files.folders import home_folder
from tek.profile.history.finished import FinishedGame, SeatResult
from tek.profile.history.lines import to_line

FACTIONS = ["orcs", "elves", "humans"]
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
    game = FinishedGame(f"made-up-{next(_ids)}", "game", "", "2026-01-01", "original", False, "played", "", seats)
    return game._replace(**changes)


def write_history(*entries):
    path = home_folder() / "history.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(b"".join(to_line(each) + b"\n" for each in entries))
    return path
