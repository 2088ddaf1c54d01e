"""What falls over the result of a game that was won."""

import math
import random
from collections.abc import Sequence

from tek.ui.art.shapes import Point
from tek.ui.kit.canvas import Canvas
from tek.ui.table import pieces

SECONDS = 4.0
FALL_SECONDS = 2.0  # for one piece to cross the window
PIECES = 40
KINDS = ("meeple", "sparkle", "magic", "crown")
MEEPLE_SIZE = 48
ICON_SIZE = 44
SWAY = 30  # to each side
SWAY_SPEEDS = (2, 5)  # the least and the most, in radians a second
OFF_SCREEN = 40  # how far above the window a piece starts, and below it ends


class Confetti:
    """A shower of stars, crowns and the winners' meeples, which lasts a few seconds."""

    def __init__(self, winners: Sequence[int]) -> None:
        self._winners = winners
        self._clock = 0.0

    @property
    def falling(self) -> bool:
        return self._clock < SECONDS

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        was_falling = self.falling
        self._clock += seconds
        return was_falling

    def stop(self) -> None:
        self._clock = SECONDS

    def draw(self, ui: Canvas) -> None:
        if not self.falling:
            return
        rng = random.Random(0)  # the same pieces in every frame
        for index in range(PIECES):
            column = rng.uniform(0, ui.whole.width)
            start = rng.uniform(0, SECONDS - FALL_SECONDS)
            sway_speed = rng.uniform(*SWAY_SPEEDS)
            fallen = (self._clock - start) / FALL_SECONDS
            if 0 < fallen < 1:
                x = column + SWAY * math.sin(sway_speed * self._clock + index)
                y = fallen * (ui.whole.height + 2 * OFF_SCREEN) - OFF_SCREEN
                self._draw_piece(ui, index, (x, y))

    def _draw_piece(self, ui: Canvas, index: int, at: Point) -> None:
        earlier_of_its_kind, kind_index = divmod(index, len(KINDS))
        kind = KINDS[kind_index]
        if kind == "meeple":
            pieces.meeple(ui, self._winners[earlier_of_its_kind % len(self._winners)], at, MEEPLE_SIZE)
        else:
            ui.icon(kind, at, ICON_SIZE)
