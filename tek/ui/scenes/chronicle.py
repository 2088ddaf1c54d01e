"""The whole log of a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tek.game import Game
from tek.rules.events import Event
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.theme import INK
from tek.ui.scenes.dialog import Dialog
from tek.ui.table import chronicle

if TYPE_CHECKING:
    from tek.ui.app import App

ROWS = 20


class ChronicleScene(Dialog):
    def __init__(self, app: App, game: Game, log: Sequence[Event]) -> None:
        super().__init__(app)
        self.game, self.events = game, chronicle.worth_telling(log)
        self.page = len(self.events)  # the last one

    def draw(self, ui: Canvas) -> None:
        room, narrator = self.sheet(ui, self.say("table.log"), 1100, 1000), self.app.narrator(self.game)
        events = self.paged(ui, self.events, ROWS, room.part(0, -48, 0, 0))
        for event, row in zip(events, room.part(0, 0, 0, -62).rows(ROWS), strict=False):
            chronicle.line(ui, narrator, event, row, 25, INK)
