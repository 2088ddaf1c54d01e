"""From a grid of letters to winding borders.

Neighbours share their border points, so no amount of smoothing changes which regions touch.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from tek.ui.art.shapes import Point

Node = tuple[int, int]
Loop = tuple[Point, ...]
T = TypeVar("T")

CORNER_RADIUS = 10
STEPS = 4  # nodes along the side of a cell
RELAXATIONS = 7
LONGEST_STRAIGHT = 11
WIDEST_WOBBLE = 90
SIDES = (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))  # first corner, heading


def outlines(rows: Sequence[str], width: int, height: int) -> dict[str, list[Loop]]:
    """The loops around each letter, and around its holes, on a card with rounded corners."""
    traced = _trace(rows)
    links: defaultdict[Node, set[Node]] = defaultdict(set)
    for loops in traced.values():
        for loop in loops:
            for a, b in _around(loop):
                links[a].add(b)
                links[b].add(a)
    cell_width, cell_height = width / len(rows[0]), height / len(rows)
    warp = _warp("".join(rows), min(cell_width, cell_height, WIDEST_WOBBLE))
    places = {node: complex(at.real * cell_width, at.imag * cell_height) for node, at in _relax(links).items()}
    junctions = {places[node] for node, others in links.items() if len(others) > 2}
    cuts = math.ceil(math.log2(max(cell_width, cell_height) / STEPS / LONGEST_STRAIGHT))

    def finish(loop: list[Node]) -> Loop:
        points = [places[node] for node in loop]
        for _ in range(cuts):
            points = list(_cut_corners(points, junctions))
        return _without_straights([_onto_card(warp(point), width, height) for point in points])

    return {letter: [finish(loop) for loop in loops] for letter, loops in traced.items()}


def _around(loop: list[T]) -> Iterator[tuple[T, T]]:
    return pairwise([*loop, loop[0]])


def _trace(rows: Sequence[str]) -> dict[str, list[list[Node]]]:
    # The outer cells are repeated once, so that borders run off the card instead of rounding off before its edge.
    padded = [row[0] + row + row[-1] for row in (rows[0], *rows, rows[-1])]
    cells = {(x, y): letter for y, row in enumerate(padded, -1) for x, letter in enumerate(row, -1)}
    onward: defaultdict[str, defaultdict[Node, list[Node]]] = defaultdict(lambda: defaultdict(list))
    for (x, y), letter in cells.items():
        for (left, top), (dx, dy) in SIDES:
            if cells.get((x + dy, y - dx)) != letter:
                side = [((x + left) * STEPS + dx * n, (y + top) * STEPS + dy * n) for n in range(STEPS + 1)]
                for node, following in pairwise(side):
                    onward[letter][node].append(following)
    return {letter: list(_follow(steps)) for letter, steps in onward.items()}


def _follow(onward: dict[Node, list[Node]]) -> Iterator[list[Node]]:
    for start in onward:
        loop, node = [], start
        while onward[node]:
            loop.append(node)
            node = onward[node].pop()
        if loop:
            yield loop


def _relax(links: dict[Node, set[Node]]) -> dict[Node, complex]:
    """Pull each node towards its neighbours, which turns stairs into slopes."""
    places = {node: complex(*node) / STEPS for node in links}
    for _ in range(RELAXATIONS):
        places = {
            node: (places[node] + sum(map(places.__getitem__, others)) / len(others)) / 2
            for node, others in links.items()
        }
    return places


def _warp(seed: str, span: float) -> Callable[[complex], complex]:
    """A wobble that leaves no border straight, and moves no point by more than an eighth of `span`."""
    rng = random.Random(seed)
    a, b, c, d = (rng.uniform(0, math.tau) for _ in range(4))

    def warp(point: complex) -> complex:
        x, y = point.real / span, point.imag / span
        dx = 0.09 * math.sin(2.3 * y + x + a) + 0.03 * math.sin(6.5 * y + 2 * x + b)
        dy = 0.09 * math.sin(2.1 * x - y + c) + 0.03 * math.sin(6.1 * x + 2 * y + d)
        return point + complex(dx, dy) * span

    return warp


def _cut_corners(points: list[complex], junctions: set[complex]) -> Iterator[complex]:
    """One round of Chaikin's method. Junctions stay, or gaps would open between three regions."""
    for a, b in _around(points):
        if a in junctions:
            yield a
        yield 0.75 * a + 0.25 * b
        yield 0.25 * a + 0.75 * b


def _onto_card(point: complex, width: int, height: int) -> Point:
    x = min(max(point.real, CORNER_RADIUS), width - CORNER_RADIUS)
    y = min(max(point.imag, CORNER_RADIUS), height - CORNER_RADIUS)
    beyond = point - complex(x, y)
    if abs(beyond) > CORNER_RADIUS:
        point = complex(x, y) + beyond / abs(beyond) * CORNER_RADIUS
    return round(point.real, 1), round(point.imag, 1)


def _without_straights(points: list[Point]) -> Loop:
    """Drop the many points that lie along the card's edge, since each costs time to draw."""
    triples = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
    return tuple(b for a, b, c in triples if not (a[0] == b[0] == c[0] or a[1] == b[1] == c[1]))
