"""Arrows between regions: where a meeple may go, and where one has just been.

Points are worked on as complex numbers, which add and turn as vectors do.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from tek.ui.art.shapes import Point, polygon
from tek.ui.art.survey import Survey
from tek.ui.art.svg import path
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.theme import INK
from tek.ui.table.layout import Layout

HEAD_LENGTH = 20
HEAD_HALF_WIDTH = 13
HEAD_OUTLINE = 2.2
SHAFT_STOPS_SHORT = HEAD_LENGTH * 0.7  # of the tip, so that its round end is hidden by the head
SHAFT_WIDTH = 6.6
OUTLINED_SHAFT_WIDTH = 11
DOTS = "1 13"

# An arrow from one card to another
SEGMENTS = 24
BOW = 0.12  # how far it is pulled aside, as a share of its length
CLEARANCE = 44  # between each end and the meeples there
MOST_TRIMMED = 0.3  # the share of its length that one clearance may take
WIDEST_BAND = 100


def draw(ui: Canvas, layout: Layout, origin: str, region: str, colour: str, dashed: bool = False) -> None:
    if origin[0] == region[0]:
        place = layout.cards[origin[0]]
        box, paths = _arrow(_route(place.survey, origin[1], region[1]), colour, dashed)
        ui.shape(box.moved(*place.land.top_left), *paths)
    else:
        line = _curve(layout.anchor(origin), layout.anchor(region))
        box, paths = _arrow(line, colour, dashed)
        for band in _bands(line, box):
            ui.shape_within(box, band.moved(-box.x, -box.y), *paths)


@lru_cache(maxsize=256)
def _bands(line: tuple[Point, ...], box: Box) -> list[Box]:
    """Upright strips that hold an arrow between them. A long one fills little of its box, which is slow to paint."""
    bands = []
    for column in box.columns(math.ceil(box.width / WIDEST_BAND)):
        reach = column.outset(HEAD_LENGTH)
        ys = []
        for (x0, y0), (x1, y1) in pairwise(line):
            if min(x0, x1) <= reach.right and max(x0, x1) >= reach.x:
                ys += [y0, y1]
        bands.append(Box(column.x, min(ys), column.width, max(ys) - min(ys)).outset(0, HEAD_LENGTH))
    return bands


@lru_cache(maxsize=256)
def _route(survey: Survey, origin: str, region: str) -> tuple[Point, ...]:
    return tuple(survey.route(origin, region))


@lru_cache(maxsize=256)
def _curve(origin: Point, target: Point) -> tuple[Point, ...]:
    """A quadratic Bézier curve that bows upwards."""
    start = complex(*origin)
    end = complex(*target)
    upwards = 1j if start.real > end.real else -1j
    control = (start + end) / 2 + (end - start) * BOW * upwards
    trim = min(MOST_TRIMMED, CLEARANCE / abs(end - start))
    shares = [trim + (1 - 2 * trim) * n / SEGMENTS for n in range(SEGMENTS + 1)]
    return _points((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end for t in shares)


@lru_cache(maxsize=256)
def _arrow(line: tuple[Point, ...], colour: str, dashed: bool) -> tuple[Box, tuple[str, ...]]:
    """The box that an arrow along the line lies in, and its paths within that box."""
    xs, ys = zip(*line, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).outset(HEAD_LENGTH)
    *points, tip = [complex(x - box.x, y - box.y) for x, y in line]
    shaft = [point for point in points if abs(point - tip) > SHAFT_STOPS_SHORT] or points[:1]
    direction = (tip - shaft[-1]) / (abs(tip - shaft[-1]) or 1)
    barbs = [tip - direction * complex(HEAD_LENGTH, aside) for aside in (HEAD_HALF_WIDTH, -HEAD_HALF_WIDTH)]
    stem = polygon(_points(shaft)).removesuffix("Z")
    dash = DOTS if dashed else None
    return box, (
        path(stem, stroke=INK, width=OUTLINED_SHAFT_WIDTH, dash=dash),
        path(polygon(_points([tip, *barbs])), colour, INK, HEAD_OUTLINE),
        path(stem, stroke=colour, width=SHAFT_WIDTH, dash=dash),
    )


def _points(numbers: Iterable[complex]) -> tuple[Point, ...]:
    return tuple((number.real, number.imag) for number in numbers)
