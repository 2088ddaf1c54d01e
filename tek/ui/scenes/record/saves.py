"""Saved games and past ones."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tek.files.errors import BadFile
from tek.game import Game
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
from tek.ui.scenes.game.under_way import cost_of_discarding, discard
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


class SavesScene(Dialog):
    """A list of game files, with a tab for each kind. A damaged file is listed under every tab."""

    def __init__(self, app: AppContext, kind: str = "") -> None:
        super().__init__(app)
        self.entries = saves.listing()
        self._games: dict[Path, Game | None] = {}  # those opened so far; None for one that is damaged
        self._on_page: Sequence[saves.Entry] = []
        self.kind = kind or self._first_kind_with_games()

    def _first_kind_with_games(self) -> str:
        counts = self._counts()
        return next((kind for kind in KINDS if counts[kind]), KINDS[0])

    def _counts(self) -> Counter[str]:
        return Counter([entry.kind for entry in self.entries])

    def update(self, seconds: float) -> bool:
        """The page is shown first, and its rows are then filled in."""
        unopened = [entry for entry in self._on_page if entry.path not in self._games][:OPENED_IN_A_FRAME]
        for entry in unopened:
            self._games[entry.path] = _game_of(entry)
        return bool(unopened)

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.saves"))
        tabs_box, rest = room.split_top(BUTTON_HEIGHT, TABS_GAP)
        pager_box, list_box = rest.split_bottom(PAGER_HEIGHT, PAGER_GAP)
        counts = self._counts()
        labels = {kind: f"{self.say(f'saves.{kind}')} · {counts[kind]}" for kind in KINDS}
        widgets.options(ui, "kind", tabs_box, labels, self.kind, self._show_kind)
        entries = [entry for entry in self.entries if entry.kind in (self.kind, "damaged")]
        if not entries:
            ui.text(self.say("saves.none"), room.inset(EMPTY_MARGIN), EMPTY_NOTE)
        rows = list_box.rows(ROWS, ROW_GAP)
        self._on_page = self.paged(ui, entries, ROWS, pager_box)
        for index, entry in enumerate(self._on_page):
            key = ("save", index, entry.path, entry.path in self._games)
            ui.reuse(key, partial(self._draw_entry, ui, index, entry, rows[index]))

    def _draw_entry(self, ui: Canvas, index: int, entry: saves.Entry, box: Box) -> None:
        ornaments.well(ui, box)
        text_box, rest = box.trimmed(left=TEXT_INDENT, right=PADDING).split_left(TEXT_WIDTH, GAP)
        buttons_box, seats_box = rest.split_right(BUTTONS_WIDTH, BUTTONS_MARGIN)
        name_box = text_box.drop_top(SMALL_PADDING).take_top(NAME_HEIGHT)
        status_box = name_box.below(LINE_HEIGHT, LINE_GAP)
        game = self._games.get(entry.path)
        remarks = [_date_of(entry), *self._remarks_on(game)] if game else [_date_of(entry)]
        ui.text(" · ".join(remarks), status_box.below(LINE_HEIGHT, LINE_GAP), NOTE)
        if game:
            ui.text(plain(self._name_of(game)), name_box, LABEL, may_cut=True)
            ui.text(self._status_of(game), status_box, NOTE.coloured(INK), may_cut=True)
            self._draw_seats(ui, game, seats_box.inset(0, TIGHT_PADDING))
        elif entry.kind == "damaged":
            ui.text(self.say("saves.damaged"), name_box.moved(0, LINE_GAP), LABEL.coloured(ALERT))
        self._draw_buttons(ui, index, entry, game, buttons_box.drop_top(BUTTONS_DROP).take_top(BUTTONS_HEIGHT))

    def _draw_seats(self, ui: Canvas, game: Game, box: Box) -> None:
        narrator = self.app.narrator(game)
        for seat, cell in zip(game.state.seats, box.columns(SEAT_COLUMNS, TINY_GAP), strict=False):
            left, right = cell.columns(2)
            pieces.crest(ui, self.app.library.crests, seat.faction.id, left.from_top_right(*CREST_CENTRE), CREST_SIZE)
            ui.text(str(scoring.score(game.state, seat)), Box(*right.from_top_left(*SCORE_CORNER), *SCORE_SIZE), SCORE)
            name_box = cell.drop_bottom(TINY_GAP).take_bottom(SEAT_NAME_HEIGHT)
            ui.text(narrator.name(seat.number), name_box, DETAIL.centred(), may_cut=True)

    def _draw_buttons(self, ui: Canvas, index: int, entry: saves.Entry, game: Game | None, box: Box) -> None:
        open_box, rest = box.split_left(OPEN_WIDTH, SMALL_PADDING)
        replay_box, rest = rest.split_left(REPLAY_WIDTH, SMALL_PADDING)
        export_box, rest = rest.split_left(ICON_BUTTON_WIDTH, SMALL_PADDING)
        if game:
            replay = Spot(f"replay.{index}", replay_box, partial(self._replay, game))
            widgets.button(ui, replay, self.say("pause.replay"), style=ROW_BUTTON)
            send = Spot(f"export.{index}", export_box, partial(export, self.app, game), tip=self.say("pause.export"))
            widgets.button(ui, send, icon="glyph-share")
        opening = Spot(f"open.{index}", open_box, partial(self.app.open, entry.path), first=True)
        widgets.button(ui, opening, self.say("saves.open"), fill=GREEN, style=ROW_BUTTON)
        ask = partial(self._ask_to_delete, entry)
        delete = Spot(f"delete.{index}", rest.take_right(ICON_BUTTON_WIDTH), ask, tip=self.say("saves.delete"))
        widgets.button(ui, delete, icon="glyph-close", fill=RED)

    def _name_of(self, game: Game) -> str:
        about = game.about
        if about.name:
            return about.name
        if about.battle and (title := self.app.language.pick(about.battle.title)):
            return title
        if about.daily:
            return self.say("daily.title", date=about.daily)
        return self.app.language.rules(game.state.rules)

    def _status_of(self, game: Game) -> str:
        state = game.state
        if not game.to_move:
            return self.app.narrator(game).verdict(state)
        if game.about.resigned:
            return self.say("saves.resigned", name=self.app.narrator(game).name(game.about.resigned))
        return self.say("saves.ending" if state.ending else "saves.turn", number=state.turns + 1)

    def _description_of(self, entry: saves.Entry) -> list[str]:
        """Lines that tell a save from the others, as its row does."""
        game = _game_of(entry)
        if game is None:
            return [self.say("saves.damaged"), f"{entry.path.name} · {_date_of(entry)}"]
        narrator = self.app.narrator(game)
        names = " · ".join(narrator.name(seat.number) for seat in game.state.seats)
        return [plain(self._name_of(game)), names, f"{self._status_of(game)} · {_date_of(entry)}"]

    def _remarks_on(self, game: Game) -> list[str]:
        """How the game bears on the statistics, if not in the usual way."""
        if game.about.practice:
            return [self.say("saves.practice")]
        if game.is_finished and self.app.history.is_overruled(game):
            return [self.say("saves.overruled")]
        return [self.say("saves.rated")] if game.about.rated else []

    # ---- Commands

    def _show_kind(self, kind: str) -> None:
        self.kind = kind
        self.page = 0

    def _replay(self, game: Game) -> None:
        self.app.stage.push(ReplayScene(self.app, game))

    def _ask_to_delete(self, entry: saves.Entry) -> None:
        warning = self.app.language.sentences([self.say("saves.delete_warning"), *cost_of_discarding(self.app, entry)])
        words = "\n".join([*self._description_of(entry), "", warning])
        answers = [
            Button("delete", self.say("saves.delete"), partial(self._delete, entry), RED),
            Button("cancel", self.say("button.cancel"), lambda: None, first=True),
        ]
        self.app.stage.push(Message(self.app, self.say("saves.delete"), words, answers))

    def _delete(self, entry: saves.Entry) -> None:
        if discard(self.app, entry):
            self.entries.remove(entry)


def _date_of(entry: saves.Entry) -> str:
    return entry.when.strftime(DATE_FORMAT)


def _game_of(entry: saves.Entry) -> Game | None:
    """None if the file is damaged, which may only come to light when its moves are played."""
    if entry.kind == "damaged":
        return None
    try:
        return entry.game
    except BadFile:
        return None
