"""Which spot the keyboard's focus goes to next."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.ui.art.shapes import Point
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot

LEAST_STEP = 4  # units: a spot that is no further ahead than this is level with the focus
SIDEWAYS_COST = 2.5  # an arrow key prefers a spot straight ahead to a nearer one off to the side
LEAST_ASIDE = 0.1  # the share of its offset that still counts against a spot which is straight ahead


class _Way(NamedTuple):
    """How far a spot lies from the focus: in an arrow key's direction, and to the side of it."""

    spot: Spot
    ahead: float
    aside: float


def first_active(spots: Sequence[Spot]) -> str:
    return next((spot.id for spot in spots if spot.active), "")


def following(spots: Sequence[Spot], focused: Spot, *, backwards: bool = False) -> str:
    """Tab goes round the spots that do something."""
    ring = [spot.id for spot in spots if spot.active or spot is focused]
    step = -1 if backwards else 1
    return ring[(ring.index(focused.id) + step) % len(ring)]


def towards(spots: Sequence[Spot], focused: Spot, direction: Point) -> str:
    """An arrow key also reaches the spots that only have something to say.

    From one place to put a piece it goes straight to the next, if there is one that way.
    """
    ways = [_way(focused, spot, direction) for spot in spots if spot.active or spot.refusal or spot.tip]
    ways = [way for way in ways if way.ahead > LEAST_STEP]
    if focused.takes_drop:
        ways = [way for way in ways if way.spot.takes_drop and way.aside <= way.ahead] or ways
    if not ways:
        return focused.id
    return min(ways, key=lambda way: round(way.ahead + SIDEWAYS_COST * way.aside)).spot.id


def _way(start: Spot, spot: Spot, direction: Point) -> _Way:
    start_x, start_y = start.box.centre
    x, y = spot.box.centre
    right, down = direction
    ahead = (x - start_x) * right + (y - start_y) * down
    aside = abs((x - start_x) * down + (y - start_y) * right)
    if spot.box.meets(start.box):
        return _Way(spot, ahead, aside)
    if ahead < _reach(start.box, direction) + _reach(spot.box, direction) - LEAST_STEP:
        return _Way(spot, 0, aside)  # it is in the next row or column, and no further on
    # A wide button straight ahead is not off to the side, though its centre is.
    return _Way(spot, ahead, max(aside - _reach(spot.box, (down, right)), aside * LEAST_ASIDE))


def _reach(box: Box, direction: Point) -> float:
    """From the centre to the edge."""
    right, down = direction
    return (box.width * abs(right) + box.height * abs(down)) / 2
