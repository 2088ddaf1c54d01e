"""A short column of buttons: the shape of the title's menu and of a game's."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.ui.kit import styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import GREEN, WOOD
from tek.ui.scenes.dialog import BOTTOM_MARGIN, HEADER_HEIGHT, Dialog

WIDTH = 640
ROW_HEIGHT = 74
ROW_GAP = 14
FOOTNOTE_HEIGHT = 90
LABEL = styles.BUTTON.sized(28)


class MenuItem(NamedTuple):
    """One button of a menu."""

    name: str
    phrase: str
    command: Command
    refusal: str = ""
    icon: str = ""
    is_main: bool = False


class Menu(Dialog):
    """A dialog that is only a list of things to do."""

    def draw_menu(self, ui: Canvas, title: str, items: Sequence[MenuItem], footnote: str = "") -> None:
        rows_height = len(items) * (ROW_HEIGHT + ROW_GAP) - ROW_GAP
        footnote_height = FOOTNOTE_HEIGHT if footnote else 0
        room = self.sheet(ui, title, WIDTH, HEADER_HEIGHT + rows_height + footnote_height + BOTTOM_MARGIN)
        rows_box, footnote_box = room.split_top(rows_height)
        for item, row in zip(items, rows_box.rows(len(items), ROW_GAP), strict=True):
            spot = Spot(item.name, row, item.command, refusal=item.refusal, first=item is items[0])
            widgets.button(ui, spot, self.say(item.phrase), item.icon, GREEN if item.is_main else WOOD, style=LABEL)
        if footnote:
            ui.text(footnote, footnote_box.drop_top(ROW_GAP), styles.NOTE.centred())
