"""Scatters trees, peaks and houses over a card, clear of its borders, tags and meeples."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tek.ui.art.patch import Patch
from tek.ui.art.placing import meeples_footprint, tag_footprint
from tek.ui.art.scenery import SCENERY, SEA_PROPS, Kind
from tek.ui.art.shapes import Point
from tek.ui.art.survey import Survey

REACH = 0.42  # of its size, from a prop's centre to its rim
BODY = 0.25  # the same without tips and shadows, which a meeple may stand on
BORDER, BEACH = 3, 9  # kept bare along a border, on land and on water
SHRINK_STEP = 4


@dataclass(frozen=True)
class Prop:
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


def _fill(ground: Patch, kinds: Iterable[Kind], survey: Survey, rng: random.Random) -> Iterator[Prop]:
    off_meeples, off_tags = _without_meeples(ground, survey), _without_tags(ground, survey)
    placed: list[tuple[Point, float]] = []
    for kind in kinds:
        for size in _sizes(kind, survey.zoom):
            spacing = kind.spacing * size / kind.size
            free = off_tags.fitting_disc(size * REACH) & off_meeples.fitting_disc(size * BODY)
            for centre, radius in placed:
                free = free.without_disc(centre, radius + spacing)
            if free:
                break
        for _ in range(kind.most):
            if not free:
                break
            centre = free.anywhere(rng)
            free = free.without_disc(centre, 2 * spacing)
            placed.append((centre, spacing))
            yield Prop(kind.sprite, centre, size)


def _sizes(kind: Kind, zoom: float) -> list[float]:
    spare = round(kind.size - (kind.smallest or kind.size))
    return [(kind.size - less) * zoom for less in range(0, spare + 1, SHRINK_STEP)]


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
