"""A draft of factions, before the game is dealt."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tek.content.record import Colour
from tek.seating.draft import Draft
from tek.seating.line_up import LineUp
from tek.ui.context import LONGEST_NAME, AppContext
from tek.ui.kit import keys, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SECTION_GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import HEADING, LARGE_BODY, LARGE_HEADING, NOTE
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.setup import faction_preview
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain, seat_names

PICKER_HEIGHT = 84
PICKER = LARGE_HEADING.sized(46)
ORDER_HEIGHT = 40

COLUMNS = 3
ROWS = 2  # room for a faction more than the most seats
CREST_SIZE = 120
NAME_HEIGHT = 40
EPITHET_HEIGHT = 32
HOLDER_HEIGHT = 48


class DraftBoard:
    """The factions on offer, who has taken which, and who picks now."""

    def __init__(self, app: AppContext, pick: Callable[[str], object]) -> None:
        self._app = app
        self._pick = pick
        self._shown = ""

    def draw(
        self,
        ui: Canvas,
        room: Box,
        offered: Sequence[str],
        holders: Mapping[str, Colour],
        names: Mapping[Colour, str],
        picker: Colour | None,
        waiting: str = "",
    ) -> Box:
        """`names` are in the order of play. `waiting` is for a pick made elsewhere. Returns the room for buttons."""
        app = self._app
        card_box, left = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        picker_box, rest = left.split_top(PICKER_HEIGHT)
        order_box, rest = rest.split_top(ORDER_HEIGHT, GAP)
        grid = rest.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP)

        if picker:
            meeple_box, words_box = picker_box.split_left(picker_box.height, GAP)
            pieces.swatch(ui, picker, meeple_box.centre, meeple_box.width)
            ui.text(waiting or app.say("draft.picker", name=names[picker]), words_box, PICKER, may_cut=True)
        else:
            ui.text(app.say("draft.done"), picker_box, PICKER)
        ui.text(app.say("draft.order", name=next(iter(names.values()))), order_box, NOTE)
        known = [faction for faction in offered if faction in app.library.factions]
        for faction, cell in zip(known, grid.grid(COLUMNS, ROWS, WIDE_GAP), strict=False):
            holder = holders.get(faction)
            spot = Spot(f"pick.{faction}", cell)
            if holder:
                spot.refusal = app.say("draft.taken", name=names[holder])
            elif picker and not waiting:
                spot.click = partial(self._pick, faction)
                spot.first = True
            self._draw_tile(ui, faction, spot)
            if holder:
                _draw_holder(ui, holder, names[holder], cell)
        if known:
            shown = self._shown if self._shown in known else min(known, key=lambda faction: faction in holders)
            faction_preview.draw(ui, app, app.library.factions[shown], card_box)
        return left

    def _draw_tile(self, ui: Canvas, name: str, spot: Spot) -> None:
        app = self._app
        faction = app.library.factions[name]
        widgets.tile(ui, spot)
        if ui.attention.on == spot.id:
            self._shown = name
        crest_box, rest = spot.box.inset(PADDING).split_top(CREST_SIZE, GAP)
        name_box, rest = rest.split_top(NAME_HEIGHT)
        pieces.crest(ui, app.library.crests, name, crest_box.centre, CREST_SIZE)
        ui.text(plain(app.language.faction(faction)), name_box, HEADING.centred(), may_cut=True)
        epithet = plain(app.language.faction(faction, "title"))
        ui.text(epithet, rest.take_top(EPITHET_HEIGHT), NOTE.centred(), may_cut=True)


def _draw_holder(ui: Canvas, colour: Colour, name: str, tile: Box) -> None:
    meeple_box, name_box = tile.inset(PADDING).take_bottom(HOLDER_HEIGHT).split_left(HOLDER_HEIGHT, GAP)
    pieces.swatch(ui, colour, meeple_box.centre, HOLDER_HEIGHT)
    ui.text(name, name_box, LARGE_BODY.bold(), may_cut=True)


class DraftScene(Dialog):
    """A draft at one screen. It fills in the line-up, which is in the order of play."""

    def __init__(self, app: AppContext, line_up: LineUp, start: Callable[[], object]) -> None:
        super().__init__(app)
        self._draft = Draft(line_up, app.library, app.rng)
        self._board = DraftBoard(app, self._draft.pick)
        self._start = start

    def back(self) -> None:
        """A stray Escape or right click costs one pick, and not the whole draft."""
        if self._draft.can_undo:
            self._undo()
        else:
            self.close()

    def _undo(self) -> None:
        self._draft.undo()
        self.app.stage.refocus()

    def draw(self, ui: Canvas) -> None:
        draft = self._draft
        chairs = draft.line_up.chairs
        shown_names = seat_names(self.app.language, [chair.player for chair in chairs], LONGEST_NAME)
        names = {chair.colour: name for chair, name in zip(chairs, shown_names, strict=True)}
        holders = {chair.faction: chair.colour for chair in chairs}
        picker = draft.picker.colour if draft.picker else None
        room = self._board.draw(ui, self.sheet(ui, self.say("draft.title")), draft.offered, holders, names, picker)
        unfinished = self.say("draft.unfinished") if picker else ""
        start = Button("start", self.say("new.start"), self._start, GREEN, refusal=unfinished, first=not unfinished)
        no_undo = "" if draft.can_undo else self.say("draft.no_undo")
        undo = Button("undo", self.say("draft.undo"), self._undo, refusal=no_undo, keys=keys.UNDO)
        self.buttons(ui, room, [undo, start])
