"""How the player has fared, by faction and by bot."""

from tek.home.progress import Tally, load_progress
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, INK
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.saves import SavesScene
from tek.ui.table import pieces
from tek.words.narration import plain


class StatisticsScene(Dialog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.progress = load_progress()

    def draw(self, ui: Canvas) -> None:
        room, library = self.sheet(ui, self.say("title.statistics"), 1760, 1000), self.app.library
        left, right, levels, factions = (
            room.part(0, 0, 420, 0),
            room.part(450, 0, 0, 0),
            self.progress.by_level(),
            self.progress.by_faction(),
        )
        rows = left.part(0, 0, 0, -90).rows(5, 12)
        ui.icon("crown", self._tally(ui, rows[0], self.say("statistics.all"), self.progress.overall()), 70)
        for level, row in zip(("easy", "normal", "hard"), rows[1:], strict=False):
            label = self.say("statistics.against", level=self.say(f"level.{level}"))
            ui.icon("bot", self._tally(ui, row, label, levels.get(level, Tally())), 66)
        ui.text(self.say("statistics.note"), rows[4], 22, FADED, align=CENTRE)
        past = Spot(
            "past", left.part(0, -68, 0, 64), lambda: self.app.stage.push(SavesScene(self.app, "finished")), first=True
        )
        widgets.button(ui, past, self.say("saves.finished"), "hourglass", size=26)
        names = sorted(library.factions, key=lambda name: -factions.get(name, Tally()).games)
        page = self.paged(ui, names, 15, right.part(0, -56, 0, 48))
        for name, cell in zip(page, right.part(0, 0, 0, -90).grid(3, 5, 12), strict=False):
            label = plain(self.app.language.faction(library.factions[name]))
            pieces.crest(ui, library.crests, name, self._tally(ui, cell, label, factions.get(name, Tally())), 80)

    def _tally(self, ui: Canvas, box: Box, label: str, tally: Tally) -> tuple[float, float]:
        """Returns the place for its picture."""
        ornaments.well(ui, box)
        ui.text(label, box.part(100, 12, -12, 34), 26, INK, "title", may_cut=True)
        words = (
            self.say("statistics.won", wins=tally.wins, number=tally.games)
            if tally.games
            else self.say("statistics.none")
        )
        ui.text(words, box.part(100, 48, -12, 28), 23, INK)
        if tally.games:
            ui.text(self.say("statistics.best", number=tally.best_score), box.part(100, 78, -12, 26), 21, FADED)
            widgets.progress(ui, box.part(100, -30, -18, 16), tally.wins / tally.games)
        return box.at(52, box.h / 2)
