"""The title's line that says where it is the player's move."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tek.net.stored import has_joined
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LABEL
from tek.ui.kit.theme import AMBER
from tek.words.narration import plain

if TYPE_CHECKING:
    from tek.net.network import Joined

FIRST_SECONDS = 0.3  # so that the first frame does not wait for the network to load
ASK_SECONDS = 20
MOST_SHOWN = 2


class YourMove:
    """It asks only the hosts at whose tables the player holds a seat. With no such seat it opens no socket."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._has_joined = has_joined(app.record)
        self._until_asked = FIRST_SECONDS
        self._tables: list[Joined] = []

    def update(self, seconds: float) -> None:
        self._until_asked -= seconds
        if self._has_joined and self._until_asked <= 0:
            self._until_asked = ASK_SECONDS
            self._app.company.network.ask_round(self._take_answer)

    def _take_answer(self) -> None:
        tables = [joined for joined in self._app.company.network.joined() if joined.is_my_move]
        if tables != self._tables:
            self._tables = tables
            self._app.stage.redraw()
            if tables:
                self._app.stage.ask_for_attention()

    def draw(self, ui: Canvas, row: Box) -> None:
        app = self._app
        shown = self._tables[:MOST_SHOWN]
        for index, (joined, cell) in enumerate(zip(shown, row.columns(len(shown), GAP), strict=True)):
            names = app.language.join(map(plain, joined.names))
            words = app.say("together.your_move_with", names=names) if names else app.say("together.your_move")
            spot = Spot(f"your_move.{index}", cell, partial(app.join, joined.invite))
            face = widgets.button(ui, spot, fill=AMBER)
            ui.text(words, face.inset(PADDING, 0), LABEL.centred(), may_cut=True)
