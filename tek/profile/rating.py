"""The player's rating, on the rivals' scale: 400 points are odds of ten to one.

As in Glicko, a rating is an estimate with an error, which each game narrows. See docs/record.md.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tek.profile.results import Result

_POINTS_PER_LOG_ODDS = 400 / math.log(10)
_DRIFT = 25.0  # how far a person's strength may be expected to change from one game to the next
_SETTLED_DEVIATION = 130.0
_MOST_STEPS = 20
_LONGEST_STEP = 200.0  # a longer one can overshoot after an upset
_SHORT_STEP = 40.0  # after which less than a point is left to go


class Rating(NamedTuple):
    """An estimate of the player's strength."""

    value: float
    deviation: float  # the standard error of the value

    @property
    def points(self) -> int:
        """The number to show."""
        return max(0, round(self.value))

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED_DEVIATION


class Duel(NamedTuple):
    """How the player did against one of the rivals in a game."""

    rating: float  # the rival's
    result: float  # 1 for a better place, 0.5 for the same, and 0 for a worse


NEWCOMER = Rating(900.0, 600.0)


def chance(rating: float, against: float) -> float:
    """Of the better place."""
    return 0.5 + math.tanh((rating - against) / _POINTS_PER_LOG_ODDS / 2) / 2


def after(before: Rating, duels: Sequence[Duel]) -> Rating:
    """The likeliest strength, given the rating before a game and how the game went. Newton's method finds it."""
    precision_before = 1 / (before.deviation**2 + _DRIFT**2)
    value = before.value
    for _ in range(_MOST_STEPS):
        surprise, information = _evidence(value, duels)
        precision = precision_before + information
        step = (surprise - precision_before * (value - before.value)) / precision
        value += max(-_LONGEST_STEP, min(step, _LONGEST_STEP))
        if abs(step) < _SHORT_STEP:
            break
    return Rating(value, 1 / math.sqrt(precision))


def _evidence(strength: float, duels: Sequence[Duel]) -> tuple[float, float]:
    """The slope of the duels' log-likelihood at a strength, and how sharply it curves there."""
    # One game's duels all turn on how the player did in it, so together they tell less than as many games would.
    # Among equals any two of them have a correlation of a third, which gives this weight.
    weight = 3 / (len(duels) + 2)
    slope = 0.0
    curvature = 0.0
    for duel in duels:
        expected = chance(strength, duel.rating)
        slope += weight * (duel.result - expected) / _POINTS_PER_LOG_ODDS
        curvature += weight * expected * (1 - expected) / _POINTS_PER_LOG_ODDS**2
    return slope, curvature


def duels_of(game: Result) -> list[Duel]:
    """None at all, unless the game was rated and one person played it."""
    people = game.people
    if not game.rated or len(people) != 1:
        return []
    place = people[0].place
    return [Duel(seat.rating, _result(place, seat.place)) for seat in game.seats if seat.rating is not None]


def _result(place: int, rival_place: int) -> float:
    if place == rival_place:
        return 0.5
    return 1.0 if place < rival_place else 0.0
