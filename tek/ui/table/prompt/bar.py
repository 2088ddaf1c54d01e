"""The bar that always says what to do next, with the buttons that belong to it."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.ui.kit import styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.keys import Shortcut
from tek.ui.kit.measures import SMALL_BUTTON_HEIGHT, SMALL_GAP, TINY_GAP, WIDE_GAP
from tek.ui.kit.spots import Command, Spot, Tip
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, WOOD
from tek.ui.table import pieces

HEIGHT = 76
LESSON_HEIGHT = 132
CORNER_RADIUS = 14
TOP_PADDING = 5  # and as much at the bottom
RIGHT_PADDING = 12

ICON_INSET = 36
ICON_COLUMN = 68
ICON_SIZE = 46
MEEPLE_SIZE = 48

TITLE_HEIGHT = 28
TITLE_GAP = 3
TITLE = styles.SMALL_HEADING.coloured(GOLD)
WORDS = styles.BODY.coloured(CREAM)

WIDEST_BUTTON = 190
BUTTON_PADDING = 15
BUTTON_RISE = 2  # so that it is centred together with its shadow
LABEL = styles.BUTTON.sized(21)


class Button(NamedTuple):
    """A button that has yet to be given a place."""

    id: str
    label: str
    click: Command
    fill: tuple[str, str] = WOOD
    tip: Tip = ""
    refusal: str = ""
    first: bool = False
    keys: tuple[Shortcut, ...] = ()


class Prompt(NamedTuple):
    """What the bar shows."""

    words: str
    title: str = ""
    seat: int = 0  # whose meeple it shows
    icon: str = ""  # or which sprite
    buttons: Sequence[Button] = ()
    brief: str = ""  # said instead, if the words do not fit
    brief_title: str = ""  # likewise for the title. It has no player's name in it, so it is never cut.
    buttons_first: bool = False  # before the words, away from where a player has learnt to click on


def height(ui: Canvas, in_lesson: bool) -> int:
    """Larger words are wider as well as taller, and the bar can only grow downwards."""
    return round((LESSON_HEIGHT if in_lesson else HEIGHT) * ui.text_scale**2)


def draw(ui: Canvas, box: Box, prompt: Prompt) -> None:
    ui.keep_clear = box
    ui.panel(box, CORNER_RADIUS, DARK, BRASS)
    if prompt.icon:
        ui.icon(prompt.icon, box.from_left(ICON_INSET), ICON_SIZE, GOLD)
    elif prompt.seat:
        pieces.meeple(ui, prompt.seat, box.from_left(ICON_INSET), MEEPLE_SIZE)

    room = box.inset(0, TOP_PADDING).trimmed(left=ICON_COLUMN, right=RIGHT_PADDING)
    rows = _in_rows(ui, prompt.buttons, room)
    width = max(_row_width(ui, row) for row in rows)
    if prompt.buttons_first:
        buttons_room, words_room = room.split_left(width, WIDE_GAP)
    else:
        buttons_room, words_room = room.split_right(width, TINY_GAP)
    for row, row_room in zip(rows, buttons_room.rows(len(rows), TINY_GAP), strict=True):
        _draw_buttons(ui, row_room.take_right(_row_width(ui, row)), row)
    _draw_words(ui, words_room, prompt)


def _in_rows(ui: Canvas, buttons: Sequence[Button], room: Box) -> list[Sequence[Button]]:
    """In a bar that has grown for larger text, two rows of buttons leave the words more of its width."""
    if len(buttons) > 1 and ui.text_scale > 1 and room.height >= 2 * SMALL_BUTTON_HEIGHT + TINY_GAP:
        half = len(buttons) // 2
        return [buttons[:half], buttons[half:]]
    return [buttons]


def _row_width(ui: Canvas, buttons: Sequence[Button]) -> float:
    return sum(SMALL_GAP + _width(ui, button) for button in buttons)


def _width(ui: Canvas, button: Button) -> float:
    label_width, _ = ui.measure(button.label, LABEL)
    return min(WIDEST_BUTTON * ui.text_scale, label_width + 2 * BUTTON_PADDING)


def _draw_buttons(ui: Canvas, room: Box, buttons: Sequence[Button]) -> None:
    row = room.centred(height=SMALL_BUTTON_HEIGHT).moved(0, -BUTTON_RISE)
    for button in buttons:
        face, row = row.drop_left(SMALL_GAP).split_left(_width(ui, button))
        spot = Spot(button.id, face, button.click, tip=button.tip, refusal=button.refusal, first=button.first)
        spot.keys = button.keys
        widgets.button(ui, spot, button.label, fill=button.fill, style=LABEL)


def _draw_words(ui: Canvas, room: Box, prompt: Prompt) -> None:
    if prompt.title:
        _, words_height = ui.measure(prompt.words, WORDS, room=room.width)
        title_height = TITLE_HEIGHT * ui.text_scale
        needed = title_height + TITLE_GAP + words_height + TINY_GAP
        title_line, room = room.centred(height=min(room.height, needed)).split_top(title_height, TITLE_GAP)
        if prompt.brief_title and ui.fit(prompt.title, title_line, TITLE).cut:
            ui.text(prompt.brief_title, title_line, TITLE)
        else:
            ui.text(prompt.title, title_line, TITLE, may_cut=True)
    if prompt.brief and ui.fit(prompt.words, room, WORDS).cut:
        ui.text(prompt.brief, room, WORDS)
    else:
        ui.text(prompt.words, room, WORDS)
