"""The frame of a dialog: its sheet, its row of buttons, and its pages."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, HEADING, LARGE_BODY
from tek.ui.kit.theme import FADED
from tek.ui.scenes.app_scene import AppScene
from tek.ui.table.prompt.bar import Button

Item = TypeVar("Item")

FULL_WIDTH = 1760
FULL_HEIGHT = 1000
DIMMING = 0.66

TITLE = HEADING.sized(38)
HEADER_HEIGHT = 94
TITLE_MARGINS = (70, 22)
TITLE_HEIGHT = 52
CLOSE_MARGIN = 20
CLOSE_WIDTH = 50
CLOSE_HEIGHT = 48
SIDE_MARGIN = 36
BOTTOM_MARGIN = 32

DIALOG_BUTTON = BUTTON.sized(26)
BUTTON_ROW_HEIGHT = 64
BUTTON_GAP = 14
WIDEST_BUTTON = 340

PAGE_NUMBER = LARGE_BODY.coloured(FADED).centred()
PAGER_WIDTH = 260
PAGER_HEIGHT = 48
PAGER_GAP = 14  # between it and what it pages through
PAGE_BUTTON_WIDTH = 60
PAGE_NUMBER_MARGINS = (64, 6)


class Dialog(AppScene):
    """A sheet of parchment over the scene beneath."""

    overlay = True
    page = 0  # counted from 0
    pages = 1

    def back(self) -> None:
        self.close()

    def turn_page(self, step: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + step))

    def sheet(self, ui: Canvas, title: str, width: float = FULL_WIDTH, height: float = FULL_HEIGHT) -> Box:
        """Draw the sheet, with its title and its close button, and return the room under them."""
        box = ui.stage.centred(width, height)
        ui.dim(DIMMING)
        ornaments.card(ui, box)
        ornaments.heading(ui, title, box.inset(*TITLE_MARGINS).take_top(TITLE_HEIGHT), style=TITLE)
        corner = box.inset(CLOSE_MARGIN).take_right(CLOSE_WIDTH).take_top(CLOSE_HEIGHT)
        widgets.button(ui, Spot("close", corner, self.close, tip=self.say("button.close")), icon="glyph-close")
        return box.trimmed(left=SIDE_MARGIN, top=HEADER_HEIGHT, right=SIDE_MARGIN, bottom=BOTTOM_MARGIN)

    def buttons(self, ui: Canvas, room: Box, buttons: Sequence[Button]) -> None:
        """Draw a row of buttons along the bottom of `room`."""
        cells = room.take_bottom(BUTTON_ROW_HEIGHT).columns(len(buttons), BUTTON_GAP, WIDEST_BUTTON)
        for button, cell in zip(buttons, cells, strict=True):
            spot = Spot(button.id, cell, button.click, tip=button.tip, refusal=button.refusal, first=button.first)
            spot.keys = button.keys
            widgets.button(ui, spot, button.label, fill=button.fill, style=DIALOG_BUTTON)

    def paged(self, ui: Canvas, items: Sequence[Item], page_size: int, pager_box: Box) -> Sequence[Item]:
        """The items of the present page. If there are more, the buttons to turn it are drawn in `pager_box`."""
        self.pages = max(1, math.ceil(len(items) / page_size))
        self.page = min(self.page, self.pages - 1)
        if self.pages > 1:
            self._draw_pager(ui, pager_box.centred(PAGER_WIDTH, PAGER_HEIGHT))
        first = self.page * page_size
        return items[first : first + page_size]

    def _draw_pager(self, ui: Canvas, box: Box) -> None:
        self._draw_page_button(ui, box.take_left(PAGE_BUTTON_WIDTH), "left", step=-1)
        self._draw_page_button(ui, box.take_right(PAGE_BUTTON_WIDTH), "right", step=1)
        ui.text(f"{self.page + 1} / {self.pages}", box.inset(*PAGE_NUMBER_MARGINS), PAGE_NUMBER)

    def _draw_page_button(self, ui: Canvas, box: Box, side: str, step: int) -> None:
        refusal = "" if 0 <= self.page + step < self.pages else self.say("dialog.no_more")
        spot = Spot(f"page.{side}", box, partial(self.turn_page, step), refusal=refusal, repeats=True)
        widgets.button(ui, spot, icon=f"glyph-{side}")
