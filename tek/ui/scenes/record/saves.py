"""Saved games and past ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path

from tek.files.errors import BadFile
from tek.game import Game, load
from tek.modes import mode_of
from tek.profile import saves
from tek.rules.phases import scoring
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, PADDING, SMALL_PADDING, TIGHT_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, DETAIL, LABEL, NOTE, TextStyle
from tek.ui.kit.theme import ALERT, FADED, GREEN, INK, RED
from tek.ui.scenes.dialog import PAGER_GAP, PAGER_HEIGHT, Dialog
from tek.ui.scenes.game.exporting import export
from tek.ui.scenes.game.under_way import cost_of_discarding
from tek.ui.scenes.message import Message
from tek.ui.scenes.record.replay import ReplayScene
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

KINDS = ("unfinished", "named", "finished")
DATE_FORMAT = "%Y-%m-%d %H:%M"

TABS_GAP = 18
ROWS = 6
OPENED_IN_A_FRAME = 2  # a whole page of long games would hold up the window
ROW_GAP = 10
EMPTY_NOTE = TextStyle(30, colour=FADED).centred()
EMPTY_MARGIN = 200

TEXT_INDENT = 18
TEXT_WIDTH = 440
NAME_HEIGHT = 34
LINE_HEIGHT = 28
LINE_GAP = 2

SEAT_COLUMNS = 5
CREST_CENTRE = (24, 34)  # from the top of the seat's middle line, to the left
CREST_SIZE = 62
SCORE = TextStyle(30, "bold")
SCORE_CORNER = (10, 18)  # from the same place, to the right
SCORE_SIZE = (50, 34)
SEAT_NAME_HEIGHT = 26

BUTTONS_WIDTH = 440
BUTTONS_MARGIN = 16
BUTTONS_DROP = 26
BUTTONS_HEIGHT = 58
ROW_BUTTON = BUTTON.sized(22)
OPEN_WIDTH = 140
REPLAY_WIDTH = 150
ICON_BUTTON_WIDTH = 60


@dataclass(frozen=True)
class Save:
    """A row of the list: a stored game, or a named save."""

    source: str | Path  # the game's id, or the file
    time: float
    read: Callable[[], Game] = field(compare=False)

    @property
    def date(self) -> str:
        return datetime.fromtimestamp(self.time).strftime(DATE_FORMAT)

    def game(self) -> Game | None:
        """None if it is damaged."""
        try:
            return self.read()
        except BadFile:
            return None


class SavesScene(Dialog):
    """A list of games, with a tab for each kind. Only those on the page are ever opened."""

    def __init__(self, app: AppContext, kind: str = "") -> None:
        super().__init__(app)
        self._games: dict[Save, Game | None] = {}  # those opened so far; None for one that is damaged
        self._on_page: list[Save] = []
        self._count_saves()
        self.kind = kind or next((kind for kind in KINDS if self._counts[kind]), KINDS[0])

    def _count_saves(self) -> None:
        self._named = saves.named()
        count = self.app.games.count
        self._counts = {"unfinished": count(False), "named": len(self._named), "finished": count(True)}

    def _saves(self, indexes: Sequence[int]) -> list[Save]:
        if self.kind == "named":
            paths = [self._named[index] for index in indexes]
            return [Save(path, saves.time_of(path), partial(load, path)) for path in paths]
        ids = self.app.games.ids(self.kind == "finished", self.page * ROWS, len(indexes))
        return [Save(row.id, row.time, row.game) for row in map(self.app.games.row, ids) if row]

    def update(self, seconds: float) -> bool:
        """The page is shown first, and its rows are then filled in."""
        unopened = [save for save in self._on_page if save not in self._games][:OPENED_IN_A_FRAME]
        for save in unopened:
            self._games[save] = save.game()
        return bool(unopened)

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.saves"))
        tabs_box, rest = room.split_top(BUTTON_HEIGHT, TABS_GAP)
        pager_box, list_box = rest.split_bottom(PAGER_HEIGHT, PAGER_GAP)
        labels = {kind: f"{self.say(f'saves.{kind}')} · {self._counts[kind]}" for kind in KINDS}
        widgets.options(ui, "kind", tabs_box, labels, self.kind, self._show_kind)
        self._on_page = self._saves(self.paged(ui, range(self._counts[self.kind]), ROWS, pager_box))
        if not self._on_page:
            ui.text(self.say("saves.none"), room.inset(EMPTY_MARGIN), EMPTY_NOTE)
        for index, (save, box) in enumerate(zip(self._on_page, list_box.rows(ROWS, ROW_GAP), strict=False)):
            ui.reuse(("save", index, save, save in self._games), partial(self._draw_save, ui, index, save, box))

    def _draw_save(self, ui: Canvas, index: int, save: Save, box: Box) -> None:
        ornaments.well(ui, box)
        text_box, rest = box.trimmed(left=TEXT_INDENT, right=PADDING).split_left(TEXT_WIDTH, GAP)
        buttons_box, seats_box = rest.split_right(BUTTONS_WIDTH, BUTTONS_MARGIN)
        name_box = text_box.drop_top(SMALL_PADDING).take_top(NAME_HEIGHT)
        status_box = name_box.below(LINE_HEIGHT, LINE_GAP)
        game = self._games.get(save)
        remarks = [save.date, *self._remarks_on(game)] if game else [save.date]
        ui.text(" · ".join(remarks), status_box.below(LINE_HEIGHT, LINE_GAP), NOTE)
        if game:
            ui.text(plain(self._name_of(game)), name_box, LABEL, may_cut=True)
            ui.text(self._status_of(game), status_box, NOTE.coloured(INK), may_cut=True)
            self._draw_seats(ui, game, seats_box.inset(0, TIGHT_PADDING))
        elif save in self._games:
            ui.text(self.say("saves.damaged"), name_box.moved(0, LINE_GAP), LABEL.coloured(ALERT))
        self._draw_buttons(ui, index, save, game, buttons_box.drop_top(BUTTONS_DROP).take_top(BUTTONS_HEIGHT))

    def _draw_seats(self, ui: Canvas, game: Game, box: Box) -> None:
        narrator = self.app.narrator(game)
        for seat, cell in zip(game.state.seats, box.columns(SEAT_COLUMNS, TINY_GAP), strict=False):
            left, right = cell.columns(2)
            pieces.crest(ui, self.app.library.crests, seat.faction.id, left.from_top_right(*CREST_CENTRE), CREST_SIZE)
            ui.text(str(scoring.score(game.state, seat)), Box(*right.from_top_left(*SCORE_CORNER), *SCORE_SIZE), SCORE)
            name_box = cell.drop_bottom(TINY_GAP).take_bottom(SEAT_NAME_HEIGHT)
            ui.text(narrator.name(seat.number), name_box, DETAIL.centred(), may_cut=True)

    def _draw_buttons(self, ui: Canvas, index: int, save: Save, game: Game | None, box: Box) -> None:
        open_box, rest = box.split_left(OPEN_WIDTH, SMALL_PADDING)
        replay_box, rest = rest.split_left(REPLAY_WIDTH, SMALL_PADDING)
        export_box, rest = rest.split_left(ICON_BUTTON_WIDTH, SMALL_PADDING)
        if game:
            replay = Spot(f"replay.{index}", replay_box, partial(self._replay, game))
            widgets.button(ui, replay, self.say("pause.replay"), style=ROW_BUTTON)
            send = Spot(f"export.{index}", export_box, partial(export, self.app, game), tip=self.say("pause.export"))
            widgets.button(ui, send, icon="glyph-share")
        opening = Spot(f"open.{index}", open_box, partial(self._open, save), first=True)
        widgets.button(ui, opening, self.say("saves.open"), fill=GREEN, style=ROW_BUTTON)
        ask = partial(self._ask_to_delete, save)
        delete = Spot(f"delete.{index}", rest.take_right(ICON_BUTTON_WIDTH), ask, tip=self.say("saves.delete"))
        widgets.button(ui, delete, icon="glyph-close", fill=RED)

    def _name_of(self, game: Game) -> str:
        return game.about.name or mode_of(game.about).title(self.app.language, game.setup.rules)

    def _status_of(self, game: Game) -> str:
        state = game.state
        if not game.to_move:
            return self.app.narrator(game).verdict(state)
        if game.about.resigned:
            return self.say("saves.resigned", name=self.app.narrator(game).name(game.about.resigned))
        if game.about.stopped:
            return self.say("saves.stopped")
        return self.say("saves.ending" if state.ending else "saves.turn", number=state.turns + 1)

    def _description_of(self, save: Save) -> list[str]:
        """Lines that tell a save from the others, as its row does."""
        game = save.game()
        if game is None:
            return [self.say("saves.damaged"), save.date]
        narrator = self.app.narrator(game)
        names = " · ".join(narrator.name(seat.number) for seat in game.state.seats)
        return [plain(self._name_of(game)), names, f"{self._status_of(game)} · {save.date}"]

    def _remarks_on(self, game: Game) -> list[str]:
        """How the game bears on the record, if not in the usual way."""
        mode = mode_of(game.about)
        phrases = [mode.remark_phrase, "record.helped" if game.about.helped and mode.counts else ""]
        return [self.say(phrase) for phrase in phrases if phrase]

    # ---- Commands

    def _show_kind(self, kind: str) -> None:
        self.kind = kind
        self.page = 0

    def _replay(self, game: Game) -> None:
        self.app.stage.push(ReplayScene(self.app, game))

    def _open(self, save: Save) -> None:
        if isinstance(save.source, Path):
            self.app.open(save.source)
        else:
            self.app.resume(save.source)

    def _ask_to_delete(self, save: Save) -> None:
        cost = [] if isinstance(save.source, Path) else cost_of_discarding(self.app, save.source)
        warning = self.app.language.sentences([self.say("saves.delete_warning"), *cost])
        words = "\n".join([*self._description_of(save), "", warning])
        answers = [
            Button("delete", self.say("saves.delete"), partial(self._delete, save), RED),
            Button("cancel", self.say("button.cancel"), lambda: None, first=True),
        ]
        self.app.stage.push(Message(self.app, self.say("saves.delete"), words, answers))

    def _delete(self, save: Save) -> None:
        if isinstance(save.source, Path):
            self.app.attempt(partial(save.source.unlink, missing_ok=True), "warning.delete")
        else:
            self.app.discard(save.source)
        self._count_saves()
