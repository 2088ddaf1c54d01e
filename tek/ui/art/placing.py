"""Where in each region the meeples stand and the tag lies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tek.ui.art.patch import PITCH, Patch
from tek.ui.art.shapes import Point

BORDER = 6  # kept between a border and what lies beside it
GAP = 3


@dataclass(frozen=True)
class Footprint:
    """The box that something covers around its centre."""

    half_width: float
    half_height: float

    def count(self, centre: Point, points: Iterable[Point], margin: float = 0) -> int:
        """How many of the points it covers."""
        left, right = centre[0] - self.half_width - margin, centre[0] + self.half_width + margin
        top, bottom = centre[1] - self.half_height - margin, centre[1] + self.half_height + margin
        return len([x for x, y in points if left < x < right and top < y < bottom])


def meeples_footprint(zoom: float) -> Footprint:
    return Footprint(55 * zoom, 30 * zoom)


def tag_footprint(zoom: float) -> Footprint:
    """A tag may grow with its card, but it cannot shrink and stay legible."""
    return Footprint(27 * max(1, zoom), 14 * max(1, zoom))


def place_anchor(region: Patch, zoom: float) -> Point:
    """The roomiest place for two meeples, or the closest to it that leaves room for the tag."""
    meeples, tag = meeples_footprint(zoom), tag_footprint(zoom)
    x, y = heart = (region.fitting_box(meeples.half_width - meeples.half_height, 0) or region).heart()
    tag_places = _fitting(region, tag, BORDER)
    standing_room = _fitting(region, meeples, -BORDER)
    if not standing_room:
        return heart
    for nudge in (0, 6, -6, 12, -12, 18, -18, 24, -24):
        anchor = standing_room.nearest((x, y + nudge))
        if _clear_of(tag_places, tag, meeples, [anchor]):
            return anchor
    return heart


def place_tags(
    regions: Mapping[str, Patch], anchors: Mapping[str, Point], card: Patch, zoom: float
) -> dict[str, Point]:
    """A tag for each region. Only those that can hold meeples need have an anchor."""
    meeples, tag = meeples_footprint(zoom), tag_footprint(zoom)
    on_card = _fitting(card, tag, GAP) or card
    off_meeples = _clear_of(on_card, tag, meeples, anchors.values())
    tags: dict[str, Point] = {}
    # The smallest regions have the least choice, so they go first.
    for letter, region in sorted(regions.items(), key=lambda item: item[1].bits.bit_count()):
        off_tags = _clear_of(on_card, tag, tag, tags.values())
        free = off_tags & off_meeples
        choices = (
            *(free & _fitting(region, tag, margin) for margin in (2 * BORDER, BORDER, 0, -BORDER)),
            free & region,
            off_tags & region,
            free,
            off_tags,
            on_card,
        )
        wish = _outward(anchors[letter], card, meeples.half_height) if letter in anchors else _far_corner(region, card)
        tags[letter] = next(filter(None, choices)).nearest(wish)
    return tags


def _outward(point: Point, card: Patch, distance: float) -> Point:
    """Above or below a point, on the side where arrows to other regions are least likely to pass."""
    x, y = point
    return x, (y - distance if y < 0.55 * card.rows * PITCH else y + distance)


def _far_corner(region: Patch, card: Patch) -> Point:
    """Away from the middle of a region, which is then left to its props."""
    x, y = (region or card).heart()
    width = card.columns * PITCH
    return (0 if x < width / 2 else width), y + width / 4


def _fitting(patch: Patch, thing: Footprint, margin: float) -> Patch:
    return patch.fitting_box(thing.half_width + margin, thing.half_height + margin)


def _clear_of(places: Patch, thing: Footprint, obstacle: Footprint, centres: Iterable[Point]) -> Patch:
    half_width = thing.half_width + obstacle.half_width + GAP
    half_height = thing.half_height + obstacle.half_height + GAP
    for centre in centres:
        places = places.without_box(centre, half_width, half_height)
    return places
