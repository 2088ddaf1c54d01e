"""Saved games and past ones."""

from functools import partial

from tek.files.errors import BadFile
from tek.game import Game
from tek.home import saves
from tek.rules.phases import scoring
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import ALERT, FADED, GREEN, INK, RED
from tek.ui.scenes.dialog import Dialog, Message
from tek.ui.scenes.replay import ReplayScene
from tek.ui.table import pieces
from tek.ui.table.prompt import Button
from tek.words.narration import plain

ROWS, WHEN = 6, "%Y-%m-%d %H:%M"
KINDS = ("unfinished", "named", "finished")


class SavesScene(Dialog):
    def __init__(self, app: AppContext, kind: str = "") -> None:
        super().__init__(app)
        self.entries = saves.listing()
        self.kind = kind or next((kind for kind in KINDS if self._count(kind)), KINDS[0])

    def _count(self, kind: str) -> int:
        return sum(entry.kind == kind for entry in self.entries)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.saves"), 1760, 1000)
        labels = {kind: f"{self.say(f'saves.{kind}')} · {self._count(kind)}" for kind in KINDS}
        widgets.options(ui, "kind", room.part(0, 0, 0, 60), labels, self.kind, self._show)
        entries = [entry for entry in self.entries if entry.kind in (self.kind, "damaged")]
        if not entries:
            ui.text(self.say("saves.none"), room.inset(200), 30, FADED, align=CENTRE)
        page = self.paged(ui, entries, ROWS, room.part(0, -48, 0, 0))
        for n, (entry, row) in enumerate(zip(page, room.part(0, 78, 0, -62).rows(ROWS, 10), strict=False)):
            self._entry(ui, n, entry, row)

    def _show(self, kind: str) -> None:
        self.kind, self.page = kind, 0

    def _entry(self, ui: Canvas, n: int, entry: saves.Entry, box: Box) -> None:
        ornaments.well(ui, box)
        ui.text(f"{entry.when:{WHEN}}", box.part(18, 76, 440, 28), 22, FADED)
        buttons = box.part(-404, 26, -14, 58)
        try:
            game = entry.game if entry.kind != "damaged" else None
        except BadFile:
            game = None
        if game:
            self._summary(ui, game, box)
            replay = Spot(
                f"replay.{n}", buttons.part(160, 0, 160, 0), lambda: self.app.stage.push(ReplayScene(self.app, game))
            )
            widgets.button(ui, replay, self.say("pause.replay"), size=22)
        else:
            ui.text(self.say("saves.damaged"), box.part(18, 12, 440, 34), 27, ALERT, "bold")
        opening = Spot(f"open.{n}", buttons.part(0, 0, 150, 0), partial(self.app.open, entry.path), first=True)
        widgets.button(ui, opening, self.say("saves.open"), fill=GREEN, size=22)
        discard = Spot(
            f"delete.{n}", buttons.part(-60, 0, 0, 0), partial(self._ask, entry), tip=self.say("saves.delete")
        )
        widgets.button(ui, discard, icon="glyph-close", fill=RED)

    def _summary(self, ui: Canvas, game: Game, box: Box) -> None:
        narrator, state, about, language = self.app.narrator(game), game.state, game.about, self.app.language
        name = about.name or (about.challenge and language.pick(about.challenge.title))
        name = name or (self.say("daily.title", date=about.daily) if about.daily else language.rules(state.rules))
        ui.text(plain(name), box.part(18, 10, 440, 34), 27, INK, "bold", may_cut=True)
        progress = self.say("saves.ending" if state.ending else "saves.turn", number=state.turns + 1)
        ui.text(progress if game.to_move else narrator.verdict(state), box.part(18, 46, 440, 28), 22, INK, may_cut=True)
        for seat, cell in zip(state.seats, box.part(470, 6, -420, -6).columns(5, 4), strict=False):
            pieces.crest(ui, self.app.library.crests, seat.faction.id, cell.at(cell.w / 2 - 24, 34), 62)
            ui.text(str(scoring.score(state, seat)), cell.part(cell.w / 2 + 10, 18, 50, 34), 30, INK, "bold")
            ui.text(narrator.name(seat.number), cell.part(0, -30, 0, 26), 21, INK, align=CENTRE, may_cut=True)

    def _ask(self, entry: saves.Entry) -> None:
        answers = [
            Button("delete", self.say("saves.delete"), partial(self._discard, entry), RED),
            Button("cancel", self.say("button.cancel"), lambda: None, first=True),
        ]
        self.app.stage.push(
            Message(
                self.app, self.say("saves.delete"), self.say("saves.delete_words", date=f"{entry.when:{WHEN}}"), answers
            )
        )

    def _discard(self, entry: saves.Entry) -> None:
        if self.app.attempt(partial(saves.discard, entry.path), "warning.delete"):
            self.entries.remove(entry)
