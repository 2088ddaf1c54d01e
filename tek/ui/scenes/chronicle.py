"""The whole log of a game."""

from collections.abc import Sequence

from tek.game import Game
from tek.rules.model.events import Event
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.measures import SECTION_GAP
from tek.ui.scenes.dialog import PAGER_GAP, PAGER_HEIGHT, Dialog
from tek.ui.table import chronicle

COLUMNS = 2
ROWS = 20


class ChronicleScene(Dialog):
    """A game's log, two columns to a page. It opens at the last page."""

    def __init__(self, app: AppContext, game: Game, log: Sequence[Event]) -> None:
        super().__init__(app)
        self.entries = chronicle.entries(app.narrator(game), log)
        self.page = max(0, len(self.entries) - 1) // (COLUMNS * ROWS)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("table.log"))
        pager_box, page_box = room.split_bottom(PAGER_HEIGHT, PAGER_GAP)
        rows = [row for column in page_box.columns(COLUMNS, SECTION_GAP) for row in column.rows(ROWS)]
        for entry, row in zip(self.paged(ui, self.entries, len(rows), pager_box), rows, strict=False):
            if entry.event.kind == "clear":
                ornaments.well(ui, row)
            chronicle.line(ui, entry, row, styles.LARGE_BODY)
