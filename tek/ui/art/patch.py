"""Sets of places on a card, as the bits of one integer: a whole region is shrunk or cut in a few operations."""

import math
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tek.ui.art.shapes import Point

PITCH = 3  # units from one place to the next
DARTS = 8  # tries at hitting a patch at random
OCTAGON_SIDE = 0.41  # half the side of a regular octagon, over its radius

Run = tuple[int, int, int]  # row, first column, the column after the last


@dataclass(frozen=True, slots=True)
class Patch:
    """Some of the places in a grid that covers a card. Each place is one bit, row after row."""

    columns: int
    rows: int
    bits: int = 0

    @classmethod
    def inside(cls, loops: Iterable[Sequence[Point]], width: float, height: float) -> "Patch":
        """What the loops enclose, by the even-odd rule, on a card of this size."""
        crossings = defaultdict(list)
        for loop in loops:
            corners = [(x, y, round(y / PITCH)) for x, y in (*loop, *loop[:1])]
            for (x0, y0, row0), (x1, y1, row1) in pairwise(corners):
                for row in range(row0, row1) or range(row1, row0):
                    x = x0 + (x1 - x0) * (_middle(row) - y0) / (y1 - y0)
                    crossings[row].append(round(x / PITCH))
        runs: list[Run] = []
        for row, columns in crossings.items():
            columns.sort()
            runs += [(row, first, stop) for first, stop in zip(columns[::2], columns[1::2], strict=True)]
        return cls(round(width / PITCH), round(height / PITCH))._of_runs(runs)

    def __bool__(self) -> bool:
        return bool(self.bits)

    def __contains__(self, point: Point) -> bool:
        column = int(point[0] // PITCH)
        row = int(point[1] // PITCH)
        return 0 <= column < self.columns and row >= 0 and self._has_bit(row * self._stride + column)

    def __and__(self, other: "Patch") -> "Patch":
        return self._of_bits(self.bits & other.bits)

    @property
    def size(self) -> int:
        """How many places it has."""
        return self.bits.bit_count()

    def without_box(self, centre: Point, half_width: float, half_height: float) -> "Patch":
        x, y = centre
        first = round((x - half_width) / PITCH)
        stop = round((x + half_width) / PITCH)
        rows = range(round((y - half_height) / PITCH), round((y + half_height) / PITCH))
        return self._without((row, first, stop) for row in rows)

    def without_disc(self, centre: Point, radius: float) -> "Patch":
        x, y = centre
        runs = []
        for row in range(round((y - radius) / PITCH), round((y + radius) / PITCH)):
            half = math.sqrt(max(0, radius**2 - (_middle(row) - y) ** 2))
            runs.append((row, round((x - half) / PITCH), round((x + half) / PITCH)))
        return self._without(runs)

    def fitting_box(self, half_width: float, half_height: float) -> "Patch":
        """The places on which such a box can be centred without sticking out."""
        bits = self.bits
        for shift, reach in ((1, half_width), (self._stride, half_height)):
            for places in _doubling_steps(round(reach / PITCH)):
                bits &= bits << places * shift & bits >> places * shift
        return self._of_bits(bits)

    def fitting_disc(self, radius: float) -> "Patch":
        """The same for a disc, taken as an octagon: a box shrunk further by a diamond."""
        side = round(OCTAGON_SIDE * radius / PITCH)
        bits = self.fitting_box(side * PITCH, side * PITCH).bits
        stride = self._stride
        for _ in range(round(radius / PITCH) - side):
            bits &= bits << 1 & bits >> 1 & bits << stride & bits >> stride
        return self._of_bits(bits)

    def heart(self) -> Point:
        """Of the places farthest from any edge, the most central."""
        core = self
        for step in (3 * PITCH, PITCH):
            while smaller := core.fitting_disc(step):
                core = smaller
        middles = [complex((first + stop) / 2, row + 0.5) for row, first, stop in self._runs()]
        mean = sum(middles) / len(middles) * PITCH
        return core.nearest((mean.real, mean.imag))

    def nearest(self, point: Point) -> Point:
        """The place that is closest to a point."""
        column = int(point[0] // PITCH)
        places = ((_middle(min(max(column, first), stop - 1)), _middle(row)) for row, first, stop in self._runs())
        return min(places, key=lambda place: math.dist(place, point))

    def anywhere(self, rng: random.Random) -> Point:
        """A random place. If no dart hits, as in a sparse patch, it is the first place after the last dart."""
        first = _lowest(self.bits)
        stop = self.bits.bit_length()
        for _ in range(DARTS):
            dart = rng.randrange(first, stop)
            if self._has_bit(dart):
                break
        row, column = divmod(dart + _lowest(self.bits >> dart), self._stride)
        return _middle(column), _middle(row)

    @property
    def _stride(self) -> int:
        # One spare column stays empty, so that a shift never joins a row to the next.
        return self.columns + 1

    def _has_bit(self, index: int) -> bool:
        return bool(self.bits >> index & 1)

    def _runs(self) -> Iterator[Run]:
        lowest_first = f"0{self.bits:b}"[::-1]
        stride = self._stride
        end = 0
        while (start := lowest_first.find("1", end)) >= 0:
            end = lowest_first.find("0", start)
            row, first = divmod(start, stride)
            yield row, first, first + end - start

    def _without(self, runs: Iterable[Run]) -> "Patch":
        return self._of_bits(self.bits & ~self._of_runs(runs).bits)

    def _of_runs(self, runs: Iterable[Run]) -> "Patch":
        bits = 0
        stride = self._stride
        for row, first, stop in runs:
            if first < 0 or stop > self.columns:
                first = max(first, 0)
                stop = min(stop, self.columns)
            if first < stop and 0 <= row < self.rows:
                bits |= ((1 << stop) - (1 << first)) << row * stride
        return self._of_bits(bits)

    def _of_bits(self, bits: int) -> "Patch":
        return Patch(self.columns, self.rows, bits)


def _doubling_steps(total: int) -> Iterator[int]:
    """Steps that add up to the total. None is long enough to jump a gap that those before it have widened."""
    done = 0
    while done < total:
        step = min(done + 1, total - done)
        yield step
        done += step


def _middle(index: int) -> float:
    """Where the middle of a row or a column lies, in units."""
    return (index + 0.5) * PITCH


def _lowest(bits: int) -> int:
    """The index of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1
