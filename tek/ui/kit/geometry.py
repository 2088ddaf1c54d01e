"""Rectangles in units. A window of any size is at least 1920 by 1080 units."""

from __future__ import annotations

from typing import NamedTuple

from tek.ui.art.shapes import Point


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> Box:
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def meets(self, other: Box) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def at(self, x: float, y: float) -> Point:
        """A point from the top left corner. A negative length counts from the far side."""
        return (self.x if x >= 0 else self.right) + x, (self.y if y >= 0 else self.bottom) + y

    def part(self, x: float, y: float, w: float, h: float) -> Box:
        """A box placed as by `at`. A width or height of 0 or less stops that short of the far side."""
        left, top = self.at(x, y)
        return Box(left, top, w if w > 0 else self.right + w - left, h if h > 0 else self.bottom + h - top)

    def inset(self, x: float, y: float | None = None) -> Box:
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> Box:
        return Box(self.x + x, self.y + y, self.w, self.h)

    def columns(self, count: int, gap: float = 0, widest: float = 1e6) -> list[Box]:
        """Equal columns, centred if they are not allowed to fill the box."""
        w = min(widest, (self.w - gap * (count - 1)) / max(1, count))
        left = self.x + (self.w - count * w - gap * (count - 1)) / 2
        return [Box(left + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = 1e6) -> list[Box]:
        """Equal rows, from the top."""
        h = min(tallest, (self.h - gap * (count - 1)) / max(1, count))
        return [Box(self.x, self.y + n * (h + gap), self.w, h) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float) -> list[Box]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
