"""The turn timer, as a clock face with the seconds that are left."""

import math

from tek.ui.art.shapes import Point
from tek.ui.kit import styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import THICK_LINE
from tek.ui.kit.theme import CREAM, DARK, GOLD, RED

SIZE = 84
URGENT_SECONDS = 10
NUMBER = styles.NUMBER.sized(40).coloured(CREAM)


def reading(seconds_left: float | None) -> int | None:
    """What the clock shows, so that a scene knows when to draw it again."""
    return None if seconds_left is None else math.ceil(seconds_left)


def draw(ui: Canvas, seconds: int | None, at: Point) -> None:
    if seconds is not None:
        ui.disc(at, SIZE / 2, RED if seconds <= URGENT_SECONDS else DARK, GOLD, THICK_LINE)
        ui.text(str(seconds), Box.around(at, SIZE), NUMBER, may_cut=True)
