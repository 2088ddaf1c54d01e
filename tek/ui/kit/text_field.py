"""Drawing a line to type in, with its caret and its selection."""

from itertools import accumulate

from tek.ui.kit import fonts
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE, PADDING, SMALL_RADIUS, THICK_LINE, THIN_LINE
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LARGE_BODY
from tek.ui.kit.theme import BRASS, FADED, INK

PAPER = "#fffdf5"
SELECTION = "#ffd777"
TEXT = LARGE_BODY
LINE_HEIGHT = 36
CARET_BEFORE_PROMPT = 3
END_MARGIN = 4  # keeps the last character clear of the edge, where it would make the line shrink


def text_field(ui: Canvas, spot: Spot, prompt: str) -> None:
    """A line to type in, which shows the prompt while it is empty."""
    field = spot.field
    assert field, "a text field needs a spot with a field"
    ui.spot(spot)
    line = spot.box.inset(PADDING, 0).centred(height=LINE_HEIGHT)
    typing = ui.attention.focus == spot.id
    if typing:
        ui.panel(spot.box, SMALL_RADIUS, PAPER, INK, THICK_LINE)
    else:
        ui.panel(spot.box, SMALL_RADIUS, PAPER, BRASS, THIN_LINE)

    if not field.text and not field.composing:
        ui.text(prompt, line, TEXT.coloured(FADED), may_cut=True)
        if typing:
            _rule(ui, line.left_of(LINE, CARET_BEFORE_PROMPT))
    elif typing:
        _draw_typing(ui, field, line)
    else:
        field.scroll = 0
        field.edges = _edges(ui, field.text, line)
        ui.text(field.text, line, TEXT, may_cut=True)


def _draw_typing(ui: Canvas, field: Field, line: Box) -> None:
    words = field.text[: field.caret] + field.composing + field.text[field.caret :]
    caret = field.caret + len(field.composing)
    _scroll_to(ui, field, words, caret, line)
    edges = _edges(ui, words[field.scroll :], line)
    field.edges = edges

    def between(start: int, stop: int) -> Box:
        left, right = (edges[min(max(0, place - field.scroll), len(edges) - 1)] for place in (start, stop))
        return Box(left, line.y, right - left, line.height)

    if field.anchor != field.caret:
        ui.panel(between(field.selection.start, field.selection.stop), radius=0, fill=SELECTION)
    ui.text(words[field.scroll :][: len(edges) - 1], line, TEXT, may_cut=True)
    if field.composing:
        _rule(ui, between(field.caret, caret).below(LINE))
    _rule(ui, between(caret, caret).right_of(LINE))


def _scroll_to(ui: Canvas, field: Field, words: str, caret: int, line: Box) -> None:
    """Slide the words as little as keeps the caret in sight and the line full."""

    def fits(part: str) -> bool:
        return len(_edges(ui, part, line)) > len(part)

    field.scroll = min(field.scroll, caret)
    while not fits(words[field.scroll : caret]):
        field.scroll += 1
    while field.scroll and fits(words[field.scroll - 1 :]):
        field.scroll -= 1


def _edges(ui: Canvas, words: str, line: Box) -> list[float]:
    """Where the line starts, and where each character ends that it has room for."""
    pixels = ui.px(TEXT.size * ui.text_scale)
    widths = [fonts.width(char, TEXT.font, pixels) / ui.scale for char in words]
    return [edge for edge in accumulate(widths, initial=line.x) if edge <= line.right - END_MARGIN]


def _rule(ui: Canvas, box: Box) -> None:
    ui.panel(box, radius=0, fill=INK)
