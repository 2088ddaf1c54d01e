"""The whole log of a game."""

from collections.abc import Sequence

from tek.game import Game
from tek.rules.model.events import Event
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, styles
from tek.ui.kit.canvas import Canvas
from tek.ui.scenes.dialog import Dialog
from tek.ui.table import chronicle

ROWS = 20


class ChronicleScene(Dialog):
    def __init__(self, app: AppContext, game: Game, log: Sequence[Event]) -> None:
        super().__init__(app)
        self.entries = chronicle.entries(app.narrator(game), log)
        self.page = len(self.entries)  # the last one

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("table.log"), 1760, 1000)
        rows = [row for column in room.part(0, 0, 0, -62).columns(2, 24) for row in column.rows(ROWS)]
        for entry, row in zip(self.paged(ui, self.entries, len(rows), room.part(0, -48, 0, 0)), rows, strict=False):
            if entry.event.kind == "clear":
                ornaments.well(ui, row)
            chronicle.line(ui, entry, row, styles.LARGE_BODY)
