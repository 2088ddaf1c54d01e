"""What lies over every scene: the keyboard's focus, a refused press, and a warning."""

from tek.ui.kit import measures, styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.theme import CREAM, EDGE, GOLD, RED

FOCUS_MARGIN = 5
FOCUS_RADIUS = 15
FOCUS_LINE = 5
FOCUS_COLOUR = "#ffffff"
REFUSAL_COLOUR = "#ff6a4d"

WARNING = styles.SMALL_BODY.coloured(CREAM)
WIDEST_WARNING = 1000  # of its words
WARNING_RISE = 40  # from the foot of the window to that of the words
WARNING_RADIUS = 12
WARNING_PADDING = (48, 16)
ICON_INDENT = 36
ICON_SIZE = 42
WORDS_INDENT = 70
WORDS_END = 22


def draw_focus(ui: Canvas, box: Box) -> None:
    _draw_ring(ui, box, FOCUS_COLOUR)


def draw_refusal(ui: Canvas, box: Box) -> None:
    _draw_ring(ui, box, REFUSAL_COLOUR)


def _draw_ring(ui: Canvas, box: Box, colour: str) -> None:
    """A light ring on a dark one, so that it shows on any ground."""
    ring = box.outset(FOCUS_MARGIN)
    ui.panel(ring, FOCUS_RADIUS, "none", EDGE, 2 * FOCUS_LINE)
    ui.panel(ring, FOCUS_RADIUS, "none", colour, FOCUS_LINE)


def draw_warning(ui: Canvas, words: str) -> None:
    width, height = ui.measure(words, WARNING, room=WIDEST_WARNING)
    box = Box.around(ui.whole.from_bottom(WARNING_RISE + height / 2), width, height).outset(*WARNING_PADDING)
    ui.panel(box, WARNING_RADIUS, RED, GOLD)
    ui.icon("warning", box.from_left(ICON_INDENT), ICON_SIZE)
    ui.text(words, box.inset(0, measures.PADDING).trimmed(left=WORDS_INDENT, right=WORDS_END), WARNING)
