"""The curve of an arrow from one region to another."""

from collections.abc import Collection
from itertools import product

from tek.ui.art.placing import Footprint, meeples_footprint, tag_footprint
from tek.ui.art.shapes import Point

Bend = tuple[float, float]  # how far each control point lies aside, in lengths of the arrow

SWERVES = (0.08, -0.08, 0.2, -0.2, 0.35, -0.35, 0.55, -0.55)
GENTLEST_FIRST = sorted(product(SWERVES, SWERVES), key=lambda bend: abs(sum(bend)) + 2 * abs(bend[0] - bend[1]))
SEGMENTS = 32
HALF_ARROW = 9


def route(
    start: Point, end: Point, tags: Collection[Point], bystanders: Collection[Point], card: Point, zoom: float
) -> list[Point]:
    """The gentlest curve that stays on a card of this size and misses the tags and, if it can, other meeples."""
    meeples, tag = meeples_footprint(zoom), tag_footprint(zoom)
    middle = (card[0] / 2, card[1] / 2)

    def trouble(curve: list[Point]) -> int:
        off_card = len(curve) - Footprint(*middle).count(middle, curve, -HALF_ARROW)
        on_tags = sum(tag.count(centre, curve, 1) for centre in tags)
        by_tags = sum(tag.count(centre, curve, HALF_ARROW) for centre in tags)
        on_meeples = sum(meeples.count(centre, curve) for centre in bystanders)
        return 100 * (off_card + on_tags) + 5 * by_tags + on_meeples

    troubled = []
    for rank, bend in enumerate(GENTLEST_FIRST):
        curve = _trimmed(_curve(start, end, bend), meeples)
        if not (cost := trouble(curve)):
            return curve
        troubled.append((cost + rank / 4, curve))
    return min(troubled)[1]


def _curve(start: Point, end: Point, bend: Bend) -> list[Point]:
    a, d = complex(*start), complex(*end)
    b, c = a + (d - a) * complex(1 / 3, bend[0]), a + (d - a) * complex(2 / 3, bend[1])
    steps = ((n / SEGMENTS, 1 - n / SEGMENTS) for n in range(SEGMENTS + 1))
    points = (s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d for t, s in steps)
    return [(point.real, point.imag) for point in points]


def _trimmed(curve: list[Point], meeples: Footprint) -> list[Point]:
    """Without the ends that meeples would hide, but never less than the middle third."""
    third = SEGMENTS // 3
    first, last = meeples.count(curve[0], curve[:third]), meeples.count(curve[-1], curve[-third:])
    return curve[first : len(curve) - last]
