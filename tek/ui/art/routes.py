"""The curve of an arrow from one region to another."""

from collections.abc import Collection
from itertools import product

from tek.ui.art.placing import Footprint, meeples_footprint, tag_footprint
from tek.ui.art.shapes import Point

Bend = tuple[float, float]  # how far each control point lies aside, in lengths of the arrow

SWERVES = (0.08, -0.08, 0.2, -0.2, 0.35, -0.35, 0.55, -0.55)
SEGMENTS = 32
HALF_ARROW = 9  # half the width of an arrow

# What it costs for one point of a curve to lie in a bad place
OFF_CARD_COST = 100
ON_TAG_COST = 100
BESIDE_TAG_COST = 5
ON_MEEPLES_COST = 1
RANK_COST = 0.25  # and for a bend to come one place later in `GENTLEST_FIRST`


def _sharpness(bend: Bend) -> float:
    """An S counts for more than a bow."""
    first, second = bend
    return abs(first + second) + 2 * abs(first - second)


GENTLEST_FIRST = sorted(product(SWERVES, SWERVES), key=_sharpness)


def route(
    start: Point, end: Point, tags: Collection[Point], bystanders: Collection[Point], card_size: Point, zoom: float
) -> list[Point]:
    """The gentlest curve that stays on the card and misses the tags and, if it can, other meeples."""
    meeples = meeples_footprint(zoom)
    tag = tag_footprint(zoom)
    card_centre = (card_size[0] / 2, card_size[1] / 2)
    card = Footprint(*card_centre)

    def cost_of(curve: list[Point]) -> int:
        off_card = len(curve) - card.count(card_centre, curve, margin=-HALF_ARROW)
        on_tags = sum(tag.count(centre, curve, margin=1) for centre in tags)
        beside_tags = sum(tag.count(centre, curve, margin=HALF_ARROW) for centre in tags)
        on_meeples = sum(meeples.count(centre, curve) for centre in bystanders)
        return (
            OFF_CARD_COST * off_card
            + ON_TAG_COST * on_tags
            + BESIDE_TAG_COST * beside_tags
            + ON_MEEPLES_COST * on_meeples
        )

    costed = []
    for rank, bend in enumerate(GENTLEST_FIRST):
        curve = _trimmed(_curve(start, end, bend), meeples)
        cost = cost_of(curve)
        if cost == 0:
            return curve
        costed.append((cost + RANK_COST * rank, curve))
    _, cheapest = min(costed)
    return cheapest


def _curve(start: Point, end: Point, bend: Bend) -> list[Point]:
    """A cubic Bézier curve. Points are complex numbers here, so that to multiply is to turn and to scale."""
    first = complex(*start)
    last = complex(*end)
    second = first + (last - first) * complex(1 / 3, bend[0])
    third = first + (last - first) * complex(2 / 3, bend[1])
    points = []
    for step in range(SEGMENTS + 1):
        done = step / SEGMENTS
        rest = 1 - done
        point = rest**3 * first + 3 * rest * rest * done * second + 3 * rest * done * done * third + done**3 * last
        points.append((point.real, point.imag))
    return points


def _trimmed(curve: list[Point], meeples: Footprint) -> list[Point]:
    """Without the ends that meeples would hide, but never less than the middle third."""
    third = SEGMENTS // 3
    hidden_at_start = meeples.count(curve[0], curve[:third])
    hidden_at_end = meeples.count(curve[-1], curve[-third:])
    return curve[hidden_at_start : len(curve) - hidden_at_end]
