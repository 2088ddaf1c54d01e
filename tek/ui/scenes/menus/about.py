"""The version, the credits and the licences."""

import re
from functools import lru_cache, partial

from tek import __version__
from tek.licences import Licence, licences
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, SMALL_GAP, SMALL_PADDING, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LARGE_BODY, LARGE_HEADING, NOTE
from tek.ui.kit.typeset import wrap
from tek.ui.scenes.dialog import PAGER_GAP, PAGER_HEIGHT, Dialog
from tek.words.narration import plain

SHEET_SIZE = (1400, 940)
ICON_COLUMN = 300
ICON_SIZE = 230
CREDITS_HEIGHT = 340
NAME = LARGE_HEADING.sized(44)
NAME_HEIGHT = 60
VERSION_HEIGHT = 36
HEADING_HEIGHT = 44
NOTE_HEIGHT = 40
COLUMNS = 4
ROWS = 3

LICENCE_SHEET_WIDTH = 1400
LINE_SPACING = 1.3  # in ems
_BLANK_LINES = re.compile(r"\n{3,}")


class AboutScene(Dialog):
    """What this is and who made it, over a tile for each licence."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.licences = licences()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.about"), *SHEET_SIZE)
        credits_box, licences_box = room.split_top(CREDITS_HEIGHT, WIDE_GAP)
        self._draw_credits(ui, credits_box)
        self._draw_licences(ui, licences_box)

    def _draw_credits(self, ui: Canvas, box: Box) -> None:
        icon_box, rest = box.split_left(ICON_COLUMN, SECTION_GAP)
        name_box, rest = rest.split_top(NAME_HEIGHT)
        version_box, words_box = rest.split_top(VERSION_HEIGHT, GAP)
        ui.icon("icon", icon_box.centre, ICON_SIZE)
        ui.text(self.say("title.name"), name_box, NAME)
        ui.text(self.say("credits.version", version=__version__), version_box, NOTE)
        for key, row in zip(("credits.game", "credits.edition"), words_box.rows(2, SMALL_GAP), strict=True):
            ui.text(self.say(key), row, LARGE_BODY)

    def _draw_licences(self, ui: Canvas, box: Box) -> None:
        heading_box, rest = box.split_top(HEADING_HEIGHT)
        note_box, rest = rest.split_top(NOTE_HEIGHT, GAP)
        pager_box, grid = rest.split_bottom(PAGER_HEIGHT, PAGER_GAP)
        ornaments.heading(ui, self.say("credits.licences"), heading_box)
        ui.text(self.say("credits.licences_note"), note_box, NOTE.centred())
        cells = grid.grid(COLUMNS, ROWS, GAP)
        for index, licence in enumerate(self.paged(ui, self.licences, len(cells), pager_box)):
            widgets.tile(ui, Spot(f"licence.{index}", cells[index], partial(self._read, licence), first=index == 0))
            ui.text(licence.name, cells[index].inset(SMALL_PADDING), BODY.centred())

    def _read(self, licence: Licence) -> None:
        self.app.stage.push(LicenceScene(self.app, licence))


class LicenceScene(Dialog):
    """The whole text of one licence, page by page."""

    def __init__(self, app: AppContext, licence: Licence) -> None:
        super().__init__(app)
        self.name = licence.name
        self.words = _BLANK_LINES.sub("\n\n", "\n".join(map(plain, licence.text.splitlines()))).strip()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.name, LICENCE_SHEET_WIDTH)
        pager_box, text_box = room.inset(SECTION_GAP, 0).split_bottom(PAGER_HEIGHT, PAGER_GAP)
        size = BODY.size * ui.text_scale
        lines = _lines(self.words, ui.px(size), ui.px(text_box.width))
        rows = text_box.rows(int(text_box.height / (size * LINE_SPACING)))
        for line, row in zip(self.paged(ui, lines, len(rows), pager_box), rows, strict=False):
            ui.text(line, row, BODY)


@lru_cache(maxsize=1)
def _lines(words: str, pixels: int, room: int) -> list[str]:
    """Kept, since a licence may be hundreds of lines long, and every turn of a page draws the scene again."""
    return wrap(words, BODY.font, pixels, room)
