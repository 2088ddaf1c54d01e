"""Which spot the keyboard's focus goes to next."""

from collections.abc import Sequence

from tek.ui.art.shapes import Point
from tek.ui.kit.spots import Spot

LEAST_STEP = 4  # units: a spot that is no further ahead than this is level with the focus
SIDEWAYS_COST = 2.5  # an arrow key prefers a spot straight ahead to a nearer one off to the side
LEAST_ASIDE = 0.1  # the share of its offset that still counts against a spot which is straight ahead


def first_active(spots: Sequence[Spot]) -> str:
    return next((spot.id for spot in spots if spot.active), "")


def following(spots: Sequence[Spot], focused: Spot, *, backwards: bool = False) -> str:
    """Tab goes round the spots that do something."""
    ring = [spot.id for spot in spots if spot.active or spot is focused]
    step = -1 if backwards else 1
    return ring[(ring.index(focused.id) + step) % len(ring)]


def towards(spots: Sequence[Spot], focused: Spot, direction: Point) -> str:
    """An arrow key also reaches the spots that only have something to say."""
    start_x, start_y = focused.box.centre
    right, down = direction
    candidates = []
    for spot in spots:
        x, y = spot.box.centre
        ahead = (x - start_x) * right + (y - start_y) * down
        aside = abs((x - start_x) * down + (y - start_y) * right)
        if not spot.box.meets(focused.box):  # a wide button straight ahead is not off to the side, though its centre is
            reach = (spot.box.width * abs(down) + spot.box.height * abs(right)) / 2
            aside = max(aside - reach, aside * LEAST_ASIDE)
        if ahead > LEAST_STEP and (spot.active or spot.refusal or spot.tip):
            candidates.append((ahead + SIDEWAYS_COST * aside, spot.id))
    if not candidates:
        return focused.id
    _, nearest = min(candidates)
    return nearest
