"""Picking a chair's colour."""

from collections.abc import Sequence
from functools import partial

from tek.content.record import COLOURS, Colour
from tek.seating.group import Chair, give_colour
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.measures import GAP, SMALL_PADDING, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import NOTE, SMALL_HEADING
from tek.ui.scenes.dialog import Dialog
from tek.ui.table import pieces
from tek.words.narration import colour_name

SHEET_SIZE = (1000, 380)
NOTE_HEIGHT = 40
NAME_HEIGHT = 40
MEEPLE_SIZE = 110


class ColoursScene(Dialog):
    """A meeple in each colour."""

    def __init__(self, app: AppContext, chairs: Sequence[Chair], chair: Chair) -> None:
        super().__init__(app)
        self._chairs = chairs
        self._chair = chair

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("new.colour"), *SHEET_SIZE)
        note_box, row = room.split_bottom(NOTE_HEIGHT, WIDE_GAP)
        for colour, cell in zip(COLOURS, row.columns(len(COLOURS), GAP), strict=True):
            chosen = colour == self._chair.colour
            widgets.tile(ui, Spot(f"pick.{colour}", cell, partial(self._pick, colour), first=chosen), chosen)
            name_box, picture = cell.inset(SMALL_PADDING).split_bottom(NAME_HEIGHT)
            pieces.swatch(ui, colour, picture.centre, MEEPLE_SIZE)
            ui.text(colour_name(self.app.language, colour), name_box, SMALL_HEADING.centred())
        ui.text(self.say("new.colour_swap"), note_box, NOTE.centred())

    def _pick(self, colour: Colour) -> None:
        give_colour(self._chairs, self._chair, colour)
        self.close()
