"""Rectangles in units. A window of any size is at least 1920 by 1080 units."""

from __future__ import annotations

import math
from typing import NamedTuple

from tek.ui.art.shapes import Point


class Box(NamedTuple):
    """A rectangle. It never changes: each method returns new boxes or points.

    A layout is made by cutting from a side. `take_top` is the strip, `drop_top` is the rest, and `split_top` is both.
    """

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> Box:
        """A box with this centre: a square, unless a height is given."""
        if height is None:
            height = width
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def meets(self, other: Box) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def shared_area(self, other: Box) -> float:
        width = min(self.right, other.right) - max(self.x, other.x)
        height = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, width) * max(0, height)

    # ---- Points. Each length is measured inwards.

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def top_left(self) -> Point:
        return self.x, self.y

    def from_left(self, across: float) -> Point:
        """A point halfway down."""
        return self.x + across, self.y + self.height / 2

    def from_right(self, across: float) -> Point:
        """A point halfway down."""
        return self.right - across, self.y + self.height / 2

    def from_top(self, down: float) -> Point:
        """A point halfway across."""
        return self.x + self.width / 2, self.y + down

    def from_bottom(self, up: float) -> Point:
        """A point halfway across."""
        return self.x + self.width / 2, self.bottom - up

    def from_top_left(self, across: float, down: float) -> Point:
        return self.x + across, self.y + down

    def from_top_right(self, across: float, down: float) -> Point:
        return self.right - across, self.y + down

    def from_bottom_left(self, across: float, up: float) -> Point:
        return self.x + across, self.bottom - up

    def from_bottom_right(self, across: float, up: float) -> Point:
        return self.right - across, self.bottom - up

    # ---- A strip along one side

    def take_left(self, width: float) -> Box:
        return Box(self.x, self.y, width, self.height)

    def take_right(self, width: float) -> Box:
        return Box(self.right - width, self.y, width, self.height)

    def take_top(self, height: float) -> Box:
        return Box(self.x, self.y, self.width, height)

    def take_bottom(self, height: float) -> Box:
        return Box(self.x, self.bottom - height, self.width, height)

    # ---- What is left without such a strip

    def drop_left(self, width: float) -> Box:
        return Box(self.x + width, self.y, self.width - width, self.height)

    def drop_right(self, width: float) -> Box:
        return Box(self.x, self.y, self.width - width, self.height)

    def drop_top(self, height: float) -> Box:
        return Box(self.x, self.y + height, self.width, self.height - height)

    def drop_bottom(self, height: float) -> Box:
        return Box(self.x, self.y, self.width, self.height - height)

    # ---- The strip and then the rest, with a gap between them

    def split_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return self.take_left(width), self.drop_left(width + gap)

    def split_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return self.take_right(width), self.drop_right(width + gap)

    def split_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        return self.take_top(height), self.drop_top(height + gap)

    def split_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        return self.take_bottom(height), self.drop_bottom(height + gap)

    # ---- A strip outside one side

    def left_of(self, width: float, gap: float = 0) -> Box:
        return Box(self.x - gap - width, self.y, width, self.height)

    def right_of(self, width: float, gap: float = 0) -> Box:
        return Box(self.right + gap, self.y, width, self.height)

    def above(self, height: float, gap: float = 0) -> Box:
        return Box(self.x, self.y - gap - height, self.width, height)

    def below(self, height: float, gap: float = 0) -> Box:
        return Box(self.x, self.bottom + gap, self.width, height)

    # ---- Margins and centring

    def inset(self, across: float, down: float | None = None) -> Box:
        """Less a margin at the left and right, and one at the top and bottom, which is the same unless given."""
        if down is None:
            down = across
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def outset(self, across: float, down: float | None = None) -> Box:
        """The opposite of `inset`."""
        if down is None:
            down = across
        return self.inset(-across, -down)

    def trimmed(self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Box:
        """Less a margin of its own at each side."""
        return Box(self.x + left, self.y + top, self.width - left - right, self.height - top - bottom)

    def centred(self, width: float | None = None, height: float | None = None) -> Box:
        """A box of another size with the same centre. A length that is not given stays as it is."""
        if width is None:
            width = self.width
        if height is None:
            height = self.height
        return Box.around(self.centre, width, height)

    def moved(self, across: float, down: float) -> Box:
        return Box(self.x + across, self.y + down, self.width, self.height)

    def kept_within(self, bounds: Box) -> Box:
        """Moved as little as will bring it inside. If it is too large, its top left corner is kept inside."""
        x = max(bounds.x, min(self.x, bounds.right - self.width))
        y = max(bounds.y, min(self.y, bounds.bottom - self.height))
        return Box(x, y, self.width, self.height)

    # ---- Equal parts

    def columns(self, count: int, gap: float = 0, widest: float = math.inf) -> list[Box]:
        """Equal columns, centred if they are not allowed to fill the box."""
        gaps = gap * (count - 1)
        width = min(widest, (self.width - gaps) / max(1, count))
        left = self.x + (self.width - count * width - gaps) / 2
        return [Box(left + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = math.inf) -> list[Box]:
        """Equal rows, from the top."""
        gaps = gap * (count - 1)
        height = min(tallest, (self.height - gaps) / max(1, count))
        return [Box(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float) -> list[Box]:
        """Equal cells, row by row."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def between(start: Point, end: Point, share: float) -> Point:
    """The point that share of the way from start to end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
