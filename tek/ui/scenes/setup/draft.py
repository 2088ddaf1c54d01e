"""A draft of factions, before the game is dealt."""

from collections.abc import Callable, Mapping
from functools import partial

from tek.seating.draft import Draft
from tek.seating.group import Chair
from tek.ui.context import AppContext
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
from tek.words.narration import plain

PICKER_HEIGHT = 84
PICKER = LARGE_HEADING.sized(46)
ORDER_HEIGHT = 40

COLUMNS = 3
ROWS = 2  # room for a faction more than the most seats
CREST_SIZE = 120
NAME_HEIGHT = 40
EPITHET_HEIGHT = 32
HOLDER_HEIGHT = 48


class DraftScene(Dialog):
    """The factions on offer, who has taken which, and who picks now."""

    def __init__(self, app: AppContext, draft: Draft, names: Mapping[Chair, str], start: Callable[[], object]) -> None:
        super().__init__(app)
        self._draft = draft
        self._names = names
        self._start = start
        self._shown = (draft.left or draft.offered)[0]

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
        room = self.sheet(ui, self.say("draft.title"))
        card_box, left = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        picker_box, rest = left.split_top(PICKER_HEIGHT)
        order_box, rest = rest.split_top(ORDER_HEIGHT, GAP)
        grid = rest.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP)

        self._draw_picker(ui, picker_box)
        starter = self._names[self._draft.line_up.chairs[0]]
        ui.text(self.say("draft.order", name=starter), order_box, NOTE)
        for faction, cell in zip(self._draft.offered, grid.grid(COLUMNS, ROWS, WIDE_GAP), strict=False):
            self._draw_tile(ui, faction, cell)
        faction_preview.draw(ui, self.app, self.app.library.factions[self._shown], card_box)
        unfinished = self.say("draft.unfinished") if self._draft.picker else ""
        start = Button("start", self.say("new.start"), self._start, GREEN, refusal=unfinished, first=not unfinished)
        no_undo = "" if self._draft.can_undo else self.say("draft.no_undo")
        undo = Button("undo", self.say("draft.undo"), self._undo, refusal=no_undo, keys=keys.UNDO)
        self.buttons(ui, left, [undo, start])

    def _draw_picker(self, ui: Canvas, box: Box) -> None:
        picker = self._draft.picker
        if picker is None:
            ui.text(self.say("draft.done"), box, PICKER)
            return
        meeple_box, words_box = box.split_left(box.height, GAP)
        pieces.swatch(ui, picker.colour, meeple_box.centre, meeple_box.width)
        ui.text(self.say("draft.picker", name=self._names[picker]), words_box, PICKER, may_cut=True)

    def _draw_tile(self, ui: Canvas, name: str, box: Box) -> None:
        faction = self.app.library.factions[name]
        holder = self._draft.holder(name)
        spot = Spot(f"pick.{name}", box)
        if holder:
            spot.refusal = self.say("draft.taken", name=self._names[holder])
        elif self._draft.picker:
            spot.click = partial(self._draft.pick, name)
            spot.first = True
        widgets.tile(ui, spot)
        if ui.attention.on == spot.id:
            self._shown = name

        crest_box, rest = box.inset(PADDING).split_top(CREST_SIZE, GAP)
        name_box, rest = rest.split_top(NAME_HEIGHT)
        pieces.crest(ui, self.app.library.crests, name, crest_box.centre, CREST_SIZE)
        ui.text(plain(self.app.language.faction(faction)), name_box, HEADING.centred(), may_cut=True)
        epithet = plain(self.app.language.faction(faction, "title"))
        ui.text(epithet, rest.take_top(EPITHET_HEIGHT), NOTE.centred(), may_cut=True)
        if holder:
            meeple_box, holder_box = rest.take_bottom(HOLDER_HEIGHT).split_left(HOLDER_HEIGHT, GAP)
            pieces.swatch(ui, holder.colour, meeple_box.centre, HOLDER_HEIGHT)
            ui.text(self._names[holder], holder_box, LARGE_BODY.bold(), may_cut=True)
