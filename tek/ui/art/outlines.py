"""From a grid of letters to winding borders.

Neighbours share their border points, so no amount of smoothing changes which regions touch.
While they are being moved, points are complex numbers, which can be added and scaled.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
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
TENTHS = 10  # of a unit, to which a point is rounded
SIDES = (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))  # first corner, heading


def outlines(rows: Sequence[str], width: int, height: int) -> dict[str, list[Loop]]:
    """The loops around each letter, and around its holes, on a card with rounded corners."""
    traced = _trace(rows)
    links = _links(loop for loops in traced.values() for loop in loops)
    cell_width = width / len(rows[0])
    cell_height = height / len(rows)
    warp = _warp(seed="".join(rows), span=min(cell_width, cell_height, WIDEST_WOBBLE))
    places = {node: complex(at.real * cell_width, at.imag * cell_height) for node, at in _relax(links).items()}
    junctions = {places[node] for node, neighbours in links.items() if len(neighbours) > 2}
    # Each round of cutting corners halves the straights.
    cuts = math.ceil(math.log2(max(cell_width, cell_height) / STEPS / LONGEST_STRAIGHT))

    @cache  # each point of a border is in two loops
    def final_place(point: complex) -> Point:
        return _onto_card(warp(point), width, height)

    def finish(loop: list[Node]) -> Loop:
        points = [places[node] for node in loop]
        for _ in range(cuts):
            points = list(_cut_corners(points, junctions))
        return _without_straights([final_place(point) for point in points])

    return {letter: [finish(loop) for loop in loops] for letter, loops in traced.items()}


def _around(loop: list[T]) -> Iterator[tuple[T, T]]:
    """Each item with the next, and the last with the first."""
    return pairwise([*loop, loop[0]])


def _links(loops: Iterable[list[Node]]) -> dict[Node, set[Node]]:
    """The neighbours of each node."""
    links: defaultdict[Node, set[Node]] = defaultdict(set)
    for loop in loops:
        for node, following in _around(loop):
            links[node].add(following)
            links[following].add(node)
    return links


def _trace(rows: Sequence[str]) -> dict[str, list[list[Node]]]:
    """The loops around each letter, along the sides of its cells."""
    # The outer cells are repeated once, so that borders run off the card instead of rounding off before its edge.
    padded = [row[0] + row + row[-1] for row in (rows[0], *rows, rows[-1])]
    cells = {(x, y): letter for y, row in enumerate(padded, -1) for x, letter in enumerate(row, -1)}
    onward: defaultdict[str, defaultdict[Node, list[Node]]] = defaultdict(lambda: defaultdict(list))
    for (x, y), letter in cells.items():
        for (left, top), (dx, dy) in SIDES:
            across_the_side = cells.get((x + dy, y - dx))
            if across_the_side != letter:
                side = [((x + left) * STEPS + dx * n, (y + top) * STEPS + dy * n) for n in range(STEPS + 1)]
                for node, following in pairwise(side):
                    onward[letter][node].append(following)
    return {letter: list(_follow(steps)) for letter, steps in onward.items()}


def _follow(onward: dict[Node, list[Node]]) -> Iterator[list[Node]]:
    """Join steps into loops, using the steps up."""
    for start in onward:
        loop = []
        node = start
        while onward[node]:
            loop.append(node)
            node = onward[node].pop()
        if loop:
            yield loop


def _relax(links: dict[Node, set[Node]]) -> dict[Node, complex]:
    """Pull each node towards its neighbours, which turns stairs into slopes."""
    numbers = {node: number for number, node in enumerate(links)}
    neighbours = [[numbers[other] for other in others] for others in links.values()]
    places = [complex(*node) / STEPS for node in links]
    for _ in range(RELAXATIONS):
        place_of = places.__getitem__
        places = [
            (place + sum(map(place_of, others)) / len(others)) / 2
            for place, others in zip(places, neighbours, strict=True)
        ]
    return dict(zip(links, places, strict=True))


def _warp(seed: str, span: float) -> Callable[[complex], complex]:
    """A wobble that leaves no border straight, and moves no point by more than an eighth of `span`."""
    rng = random.Random(seed)
    phases = [rng.uniform(0, math.tau) for _ in range(4)]

    def warp(point: complex) -> complex:
        x = point.real / span
        y = point.imag / span
        dx = 0.09 * math.sin(2.3 * y + x + phases[0]) + 0.03 * math.sin(6.5 * y + 2 * x + phases[1])
        dy = 0.09 * math.sin(2.1 * x - y + phases[2]) + 0.03 * math.sin(6.1 * x + 2 * y + phases[3])
        return point + complex(dx, dy) * span

    return warp


def _cut_corners(points: list[complex], junctions: set[complex]) -> Iterator[complex]:
    """One round of Chaikin's method. Junctions stay, or gaps would open between three regions."""
    for start, end in _around(points):
        if start in junctions:
            yield start
        yield 0.75 * start + 0.25 * end
        yield 0.25 * start + 0.75 * end


def _onto_card(point: complex, width: int, height: int) -> Point:
    """The point, or the nearest to it on the card."""
    inner = complex(_off_the_ends(point.real, width), _off_the_ends(point.imag, height))
    beyond = point - inner
    if abs(beyond) > CORNER_RADIUS:
        point = inner + beyond / abs(beyond) * CORNER_RADIUS
    return round(point.real * TENTHS) / TENTHS, round(point.imag * TENTHS) / TENTHS


def _off_the_ends(place: float, length: int) -> float:
    if place < CORNER_RADIUS:
        return CORNER_RADIUS
    if place > length - CORNER_RADIUS:
        return length - CORNER_RADIUS
    return place


def _without_straights(points: list[Point]) -> Loop:
    """Drop the many points that lie along the card's edge, since each costs time to draw."""
    kept = []
    for index, (x, y) in enumerate(points):
        before_x, before_y = points[index - 1]
        after_x, after_y = points[(index + 1) % len(points)]
        on_a_straight = before_x == x == after_x or before_y == y == after_y
        if not on_a_straight:
            kept.append((x, y))
    return tuple(kept)
