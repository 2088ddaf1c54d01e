"""Arrows between regions: where a meeple may go, and where one has just been."""

from functools import lru_cache

from tek.ui.art.shapes import Point
from tek.ui.art.survey import Survey
from tek.ui.art.svg import path, polygon
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.theme import INK
from tek.ui.table.layout import Layout

HEAD, SEGMENTS, CLEARANCE = 20, 24, 44


def draw(ui: Canvas, layout: Layout, origin: str, region: str, colour: str, dashed: bool = False) -> None:
    if origin[0] == region[0]:
        place = layout.cards[origin[0]]
        corner, line = place.land[:2], _route(place.survey, origin[1], region[1])
    else:
        corner, line = (0, 0), _flight(layout.anchor(origin), layout.anchor(region))
    box, paths = _arrow(line, colour, dashed)
    ui.shape(box.moved(*corner), *paths)


@lru_cache(maxsize=256)
def _route(survey: Survey, origin: str, region: str) -> tuple[Point, ...]:
    return tuple(survey.route(origin, region))


@lru_cache(maxsize=256)
def _flight(start: Point, end: Point) -> tuple[Point, ...]:
    a, b = complex(*start), complex(*end)
    bend, trim = (a + b) / 2 + (b - a) * (0.12j if a.real > b.real else -0.12j), min(0.3, CLEARANCE / abs(b - a))
    shares = [trim + (1 - 2 * trim) * n / SEGMENTS for n in range(SEGMENTS + 1)]
    points = [(1 - t) ** 2 * a + 2 * t * (1 - t) * bend + t * t * b for t in shares]
    return tuple((point.real, point.imag) for point in points)


@lru_cache(maxsize=256)
def _arrow(line: tuple[Point, ...], colour: str, dashed: bool) -> tuple[Box, tuple[str, ...]]:
    xs, ys = zip(*line, strict=True)
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-HEAD)
    *points, tip = [complex(x - box.x, y - box.y) for x, y in line]
    shaft = [point for point in points if abs(point - tip) > HEAD * 0.7] or points[:1]
    way = (tip - shaft[-1]) / (abs(tip - shaft[-1]) or 1)
    head = polygon((p.real, p.imag) for p in (tip, tip - way * complex(HEAD, 13), tip - way * complex(HEAD, -13)))
    stem, dash = polygon((p.real, p.imag) for p in shaft).removesuffix("Z"), "1 13" if dashed else None
    return box, (
        path(stem, stroke=INK, width=11, dash=dash),
        path(head, colour, INK, 2.2),
        path(stem, stroke=colour, width=6.6, dash=dash),
    )
