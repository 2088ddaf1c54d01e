"""Scatters trees, peaks and houses over a card, clear of its borders, tags and meeples."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tek.ui.art.patch import Patch
from tek.ui.art.placing import meeples_footprint, tag_footprint
from tek.ui.art.scenery import SCENERY, SEA_PROPS, PropKind
from tek.ui.art.shapes import Point
from tek.ui.art.survey import Survey

REACH = 0.42  # of its size, from a prop's centre to its rim
BODY = 0.25  # the same without tips and shadows, which a meeple may stand on
BORDER = 3  # kept bare along a border
BEACH = 9  # the same, on water
SHRINK_STEP = 4


@dataclass(frozen=True)
class Prop:
    """One tree, peak or building on a card."""

    sprite: str
    centre: Point
    size: float


def scatter(survey: Survey) -> list[Prop]:
    """The props of a card from back to front, the same each time."""
    rng = random.Random("".join(survey.rows))
    props = list(_fill(survey.water.fitting_disc(BEACH), SEA_PROPS, survey, rng))
    for letter, terrain in survey.terrains:
        props += _fill(survey.ground[letter].fitting_disc(BORDER), SCENERY[terrain].props, survey, rng)
    return sorted(props, key=lambda prop: prop.centre[1] + prop.size * REACH)


def _fill(ground: Patch, kinds: Iterable[PropKind], survey: Survey, rng: random.Random) -> Iterator[Prop]:
    """As many props of each kind as it allows and the ground has room for, at the largest size that fits."""
    off_meeples = _without_meeples(ground, survey)
    off_tags = _without_tags(ground, survey)
    placed: list[tuple[Point, float]] = []  # the centre and spacing of each prop so far

    def room_for(size: float, spacing: float) -> Patch:
        free = off_tags.fitting_disc(size * REACH) & off_meeples.fitting_disc(size * BODY)
        for centre, its_spacing in placed:
            if not free:
                break
            free = free.without_disc(centre, its_spacing + spacing)
        return free

    for kind in kinds:
        for size in _sizes(kind, survey.zoom):
            spacing = kind.spacing * size / kind.size
            free = room_for(size, spacing)
            if free:
                break
        for _ in range(kind.most):
            if not free:
                break
            centre = free.anywhere(rng)
            free = free.without_disc(centre, 2 * spacing)
            placed.append((centre, spacing))
            yield Prop(kind.sprite, centre, size)


def _sizes(kind: PropKind, zoom: float) -> list[float]:
    """The sizes to try, the largest first."""
    most_shrink = round(kind.size - (kind.smallest or kind.size))
    return [(kind.size - shrink) * zoom for shrink in range(0, most_shrink + 1, SHRINK_STEP)]


def _without_meeples(ground: Patch, survey: Survey) -> Patch:
    meeples = meeples_footprint(survey.zoom)
    aside = meeples.half_width - meeples.half_height
    # Meeples are round enough to leave the corners of their box free.
    for x, y in survey.standing_places:
        for offset in (-aside, 0, aside):
            ground = ground.without_disc((x + offset, y), meeples.half_height)
    return ground


def _without_tags(ground: Patch, survey: Survey) -> Patch:
    tag = tag_footprint(survey.zoom)
    for centre in survey.tag.values():
        ground = ground.without_box(centre, tag.half_width - BORDER, tag.half_height - BORDER)
    return ground
