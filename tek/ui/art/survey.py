"""The geometry of a territory card at one size: its outlines, and where everything on it goes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from tek.ui.art import routes
from tek.ui.art.outlines import Loop, outlines
from tek.ui.art.patch import Patch
from tek.ui.art.placing import meeples_footprint, place_afloat, place_anchor, place_tags
from tek.ui.art.shapes import Area, Point, polygon

WATER = "~"
IMPASSABLE = "crags"
USUAL_AREA = 532 * 366
USUAL_REGIONS = 8  # any more, and meeples must shrink to fit
LARGEST_ZOOM = 1.25


class Entered(NamedTuple):
    """The ground that is usually left to the scenery, but that meeples can enter in this game."""

    waters: tuple[str, ...] = ()  # the letters that the bodies of water have in the rows
    crags: bool = False


USUAL = Entered()


@dataclass(frozen=True)
class Survey:
    """The plan of one territory card: the shape of each region, and the places of its meeples and its tag.

    Lengths are in units from the card's top left corner. The mappings are by region letter.
    """

    rows: tuple[str, ...]
    terrains: tuple[tuple[str, str], ...]
    width: int
    height: int
    entered: Entered
    zoom: float  # the size of meeples and props, against that on a usual card
    outline: Mapping[str, str] = field(compare=False, repr=False)
    bounds: Mapping[str, Area] = field(compare=False, repr=False)
    ground: Mapping[str, Patch] = field(compare=False, repr=False)
    water: Patch = field(compare=False, repr=False)
    anchor: Mapping[str, Point] = field(compare=False, repr=False)  # where the meeples stand
    tag: Mapping[str, Point] = field(compare=False, repr=False)

    @property
    def area(self) -> Area:
        return 0, 0, self.width, self.height

    @property
    def standing_places(self) -> list[Point]:
        """The anchors of the regions that meeples can enter."""
        return [self.anchor[letter] for letter in _standing(self.terrains, self.entered)]

    @property
    def borders(self) -> str:
        """The outlines of all the land."""
        return "".join(self.outline[letter] for letter, _ in self.terrains)

    def letter_at(self, x: float, y: float) -> str | None:
        """The region at a point, or None on water and off the card."""
        return next((letter for letter, patch in self.ground.items() if (x, y) in patch), None)

    def pointed_at(self, x: float, y: float) -> str | None:
        """The region meant by a point. Where its meeples stand is part of it, even if they overhang a small one."""
        nearest = min(_standing(self.terrains, self.entered), key=lambda each: math.dist(self.anchor[each], (x, y)))
        if meeples_footprint(self.zoom).count(self.anchor[nearest], [(x, y)]):
            return nearest
        return self.letter_at(x, y)

    def route(self, origin: str, destination: str) -> list[Point]:
        """The line of an arrow from the meeples of one region to those of another."""
        start = self.anchor[origin]
        end = self.anchor[destination]
        bystanders = [place for place in self.standing_places if place not in (start, end)]
        return routes.route(start, end, self.tag.values(), bystanders, (self.width, self.height), self.zoom)


@lru_cache(maxsize=64)
def survey(
    rows: tuple[str, ...], terrains: tuple[tuple[str, str], ...], width: int, height: int, entered: Entered = USUAL
) -> Survey:
    """Lay out a map, given as rows of letters and the terrain of each letter, on a card of this size."""
    roominess = width * height / USUAL_AREA * USUAL_REGIONS / max(USUAL_REGIONS, len(terrains))
    zoom = min(LARGEST_ZOOM, math.sqrt(roominess))
    loops = outlines(rows, width, height)
    card = Patch.inside([[(0, 0), (width, 0), (width, height), (0, height)]], width, height)
    letters = [*dict(terrains), *entered.waters]
    ground = {letter: Patch.inside(loops[letter], width, height) for letter in letters}
    bounds = {letter: _bounds(loops[letter]) for letter in ground}
    # On a very small card a region can slip between the places of a patch.
    anchor = {letter: place_anchor(patch, zoom) if patch else bounds[letter][:2] for letter, patch in ground.items()}
    anchor |= {letter: place_afloat(ground[letter], card, zoom) for letter in entered.waters if ground[letter]}
    standing = {letter: anchor[letter] for letter in _standing(terrains, entered)}
    shores = [loop for letter in (WATER, *entered.waters) for loop in loops.get(letter, ())]
    return Survey(
        rows,
        terrains,
        width,
        height,
        entered,
        zoom,
        outline={letter: "".join(map(polygon, loops[letter])) for letter in ground},
        bounds=bounds,
        ground=ground,
        water=Patch.inside(shores, width, height),
        anchor=anchor,
        tag=place_tags(ground, standing, card, zoom),
    )


def _standing(terrains: tuple[tuple[str, str], ...], entered: Entered) -> list[str]:
    """The letters of the regions that can hold meeples."""
    return [*(letter for letter, terrain in terrains if terrain != IMPASSABLE or entered.crags), *entered.waters]


def _bounds(loops: list[Loop]) -> Area:
    xs, ys = zip(*(point for loop in loops for point in loop), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
