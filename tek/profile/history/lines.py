"""A finished game as one line of JSON, and back.

It is not YAML like the other files, because a line can be added without touching the rest, damage stays within a
line, and thousands are read in the time that a screen may take to open.
"""

import json
from typing import Any, get_args

from tek.content.campaign import STARS
from tek.files.limits import FORMAT
from tek.profile.history.finished import Ending, FinishedGame, Kind, SeatResult

_KINDS = get_args(Kind)
_ENDINGS = get_args(Ending)
_SEAT_COUNTS = range(1, 6)
_RATINGS = range(4001)
_SCORES = range(-999_999, 1_000_000)
_STARS = range(1, STARS + 1)
_PACTS = range(50_000)


class BadLine(ValueError):
    """A line that holds no possible game. The message says why."""


def to_line(game: FinishedGame) -> bytes:
    keys = {"format": FORMAT, **game._asdict(), "seats": [seat._asdict() for seat in game.seats]}
    return json.dumps(keys, separators=(",", ":")).encode("ascii")


def from_line(line: bytes) -> FinishedGame | None:
    """None if it is from a newer version, and so may be perfectly sound. Raises `BadLine`."""
    try:
        keys = json.loads(line.decode())
        if keys.pop("format") > FORMAT:
            return None
        seats = tuple([SeatResult(**seat) for seat in keys.pop("seats")])
        stars = tuple(keys.pop("stars", ()))
        game = FinishedGame(seats=seats, stars=stars, **keys)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BadLine("this is not the entry of a finished game") from None
    _check_game(game)
    return game


def _check_game(game: FinishedGame) -> None:
    _check_texts(game.id, game.subject, game.date, game.rules, game.save)
    if game.kind not in _KINDS or game.ending not in _ENDINGS or not isinstance(game.rated, bool):
        raise BadLine("'kind', 'ending' or 'rated' has an unknown value")
    _check_number(len(game.seats), _SEAT_COUNTS, "seats")
    for star in game.stars:
        _check_number(star, _STARS, "stars")
    places = range(1, len(game.seats) + 1)
    for seat in game.seats:
        _check_texts(seat.name, seat.bot, seat.faction)
        _check_number(seat.score, _SCORES, "score")
        _check_number(seat.place, places, "place")
        _check_number(seat.kept, _PACTS, "kept")
        _check_number(seat.broken, _PACTS, "broken")
        if seat.rating is not None:
            _check_number(seat.rating, _RATINGS, "rating")


def _check_texts(*values: Any) -> None:
    for value in values:
        if type(value) is not str:
            raise BadLine("a name, an id or a date is not text")


def _check_number(value: Any, allowed: range, key: str) -> None:
    if type(value) is not int or value not in allowed:
        raise BadLine(f"'{key}' must be a whole number from {allowed[0]} to {allowed[-1]}")
