"""Where in each region the meeples stand and the tag lies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tek.ui.art.patch import PITCH, Patch
from tek.ui.art.shapes import Point

BORDER = 6  # kept between a border and what lies beside it
GAP = 3
NUDGES = (0, 6, -6, 12, -12, 18, -18, 24, -24)  # how far down to move the meeples, to make room for the tag
TAG_MARGINS = (2 * BORDER, BORDER, 0, -BORDER)  # between a tag and its region's border, the best first
UPPER_PART = 0.55  # of a card: there a tag goes above the meeples, and elsewhere below
FIGURE_HEIGHT = 0.75  # of the meeples' footprint, which also leaves room round them


@dataclass(frozen=True)
class Footprint:
    """The box that something covers around its centre."""

    half_width: float
    half_height: float

    def count(self, centre: Point, points: Iterable[Point], margin: float = 0) -> int:
        """How many of the points it covers."""
        left = centre[0] - self.half_width - margin
        right = centre[0] + self.half_width + margin
        top = centre[1] - self.half_height - margin
        bottom = centre[1] + self.half_height + margin
        return len([x for x, y in points if left < x < right and top < y < bottom])


def meeples_footprint(zoom: float) -> Footprint:
    return Footprint(half_width=55 * zoom, half_height=30 * zoom)


def tag_footprint(zoom: float) -> Footprint:
    """A tag may grow with its card, but it cannot shrink and stay legible."""
    growth = max(1, zoom)
    return Footprint(half_width=27 * growth, half_height=14 * growth)


def place_anchor(region: Patch, zoom: float) -> Point:
    """The roomiest place for two meeples, or the closest to it that leaves room for the tag."""
    meeples = meeples_footprint(zoom)
    tag = tag_footprint(zoom)
    wide_enough = region.fitting_box(meeples.half_width - meeples.half_height, 0) or region
    heart = wide_enough.heart()
    tag_places = _fitting(region, tag, BORDER)
    standing_room = _fitting(region, meeples, -BORDER)
    if not standing_room:
        return heart
    x, y = heart
    for nudge in NUDGES:
        anchor = standing_room.nearest((x, y + nudge))
        if _clear_of(tag_places, tag, meeples, [anchor]):
            return anchor
    return heart


def place_afloat(water: Patch, card: Patch, zoom: float) -> Point:
    """Where the meeples of a body of water stand. If it is too small for both, they stand at the tag's edge."""
    meeples = meeples_footprint(zoom)
    tag = tag_footprint(zoom)
    standing_room = _fitting(card, meeples, 0) or card
    tag_places = water & _fitting(card, tag, GAP)
    heart = (water or card).heart()
    anchor = standing_room.nearest(heart)
    if not tag_places or _clear_of(tag_places, tag, meeples, [anchor]):
        return anchor
    x, y = heart
    outermost = tag_places.nearest((x, 0 if y < card.rows * PITCH / 2 else card.rows * PITCH))
    figures = Footprint(meeples.half_width, meeples.half_height * FIGURE_HEIGHT)
    return (_clear_of(standing_room, figures, tag, [outermost]) or standing_room).nearest(heart)


def place_tags(
    regions: Mapping[str, Patch], anchors: Mapping[str, Point], card: Patch, zoom: float
) -> dict[str, Point]:
    """A tag for each region. Only those that can hold meeples need have an anchor."""
    meeples = meeples_footprint(zoom)
    tag = tag_footprint(zoom)
    on_card = _fitting(card, tag, GAP) or card
    off_meeples = _clear_of(on_card, tag, meeples, anchors.values())
    tags: dict[str, Point] = {}
    # The smallest regions have the least choice, so they go first.
    for letter, region in sorted(regions.items(), key=lambda item: item[1].size):
        off_tags = _clear_of(on_card, tag, tag, tags.values())
        free = off_tags & off_meeples
        best_first = (
            *(free & _fitting(region, tag, margin) for margin in TAG_MARGINS),
            free & region,
            off_tags & region,
            free,
            off_tags,
            on_card,
        )
        places = next(patch for patch in best_first if patch)
        if letter in anchors:
            tags[letter] = places.nearest(_outward(anchors[letter], card, meeples.half_height))
        else:
            tags[letter] = places.nearest(_far_corner(region, card))
    return tags


def _outward(point: Point, card: Patch, distance: float) -> Point:
    """Above or below a point, on the side where arrows to other regions are least likely to pass."""
    x, y = point
    if y < UPPER_PART * card.rows * PITCH:
        return x, y - distance
    return x, y + distance


def _far_corner(region: Patch, card: Patch) -> Point:
    """Away from the middle of a region, which is then left to its props."""
    x, y = (region or card).heart()
    width = card.columns * PITCH
    nearer_side = 0 if x < width / 2 else width
    return nearer_side, y + width / 4


def _fitting(patch: Patch, thing: Footprint, margin: float) -> Patch:
    return patch.fitting_box(thing.half_width + margin, thing.half_height + margin)


def _clear_of(places: Patch, thing: Footprint, obstacle: Footprint, centres: Iterable[Point]) -> Patch:
    half_width = thing.half_width + obstacle.half_width + GAP
    half_height = thing.half_height + obstacle.half_height + GAP
    for centre in centres:
        places = places.without_box(centre, half_width, half_height)
    return places
