"""The graph of the player's rating, game by game, against the rivals'."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

from tek.profile.rating import NEWCOMER, Rating
from tek.ui.art.shapes import Point, polyline
from tek.ui.art.svg import path
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, SMALL_RADIUS, THIN_LINE
from tek.ui.kit.styles import NOTE
from tek.ui.kit.theme import BLUE, BRASS, CREAM, SHADE
from tek.ui.scenes.record.chance_graph import PAPER

MOST_POINTS = 200  # more could not be told apart
ROUND_RATING = 100  # the axis ends at multiples of this
HEADROOM = 150  # rating points above and below the line
MARGIN = 16
SCALE_WIDTH = 70
NAMES_WIDTH = 190
LABEL_HEIGHT = 30
LINE_COLOUR = BLUE[1]
LINE_WIDTH = 4.5
DOT_RADIUS = 9


class RatingGraph:
    """A line from before the first rated game to now, over a dashed line for each rival that is within its range."""

    def __init__(self, ratings: Sequence[Rating], box: Box) -> None:
        self._values = [rating.points for rating in _thinned([NEWCOMER, *ratings])]
        self._box = box.trimmed(left=SCALE_WIDTH + SMALL_GAP, right=NAMES_WIDTH + SMALL_GAP)

    @cached_property
    def _lowest(self) -> int:
        return math.floor((min(self._values) - HEADROOM) / ROUND_RATING) * ROUND_RATING

    @cached_property
    def _highest(self) -> int:
        return math.ceil((max(self._values) + HEADROOM) / ROUND_RATING) * ROUND_RATING

    def draw(self, ui: Canvas, rivals: Mapping[int, str]) -> None:
        """`rivals` has their names by their ratings."""
        box = self._box
        marks = self._marks(rivals)
        points = self._points()
        grid = "".join(f"M0 {self._y(rating)}H{box.width}" for rating in marks)
        line = path(polyline(points), stroke=LINE_COLOUR, width=LINE_WIDTH)
        ui.panel(box, SMALL_RADIUS, PAPER, BRASS, THIN_LINE)
        ui.shape(box, path(grid, stroke=SHADE, opacity=0.5, dash="4 6"), line)
        ui.disc(box.from_top_left(*points[-1]), DOT_RADIUS, BLUE, CREAM)
        for rating in marks:
            row = Box.around(box.from_top(self._y(rating)), box.width, LABEL_HEIGHT)
            ui.text(str(rating), row.left_of(SCALE_WIDTH, SMALL_GAP), NOTE.right_aligned())
            ui.text(rivals[rating], row.right_of(NAMES_WIDTH, SMALL_GAP), NOTE, may_cut=True)

    def _marks(self, rivals: Mapping[int, str]) -> list[int]:
        """The rivals' ratings that are in range, less any whose label would lie on the one below."""
        marks: list[int] = []
        for rating in sorted(rivals):
            has_room = not marks or self._y(marks[-1]) - self._y(rating) >= LABEL_HEIGHT
            if has_room and self._lowest <= rating <= self._highest:
                marks.append(rating)
        return marks

    def _points(self) -> list[Point]:
        """From the box's top left corner."""
        step = (self._box.width - 2 * MARGIN) / max(1, len(self._values) - 1)
        return [(MARGIN + index * step, self._y(value)) for index, value in enumerate(self._values)]

    def _y(self, rating: int) -> float:
        share = (rating - self._lowest) / (self._highest - self._lowest)
        return MARGIN + (self._box.height - 2 * MARGIN) * (1 - share)


def _thinned(values: list[Rating]) -> list[Rating]:
    """Evenly spaced ones, with the first and the last."""
    if len(values) <= MOST_POINTS:
        return values
    return [values[round(index * (len(values) - 1) / (MOST_POINTS - 1))] for index in range(MOST_POINTS)]
