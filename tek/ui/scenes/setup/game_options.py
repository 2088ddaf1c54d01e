"""The choices for a new game that few games need."""

from collections.abc import Sequence
from functools import partial

from tek.dealing import deck
from tek.rules.model.rule_set import MOST_SEATS
from tek.seating.group import Chair
from tek.seating.line_up import LineUp
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SECTION_GAP, SMALL_GAP, SMALL_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import CAPTION, HEADING, LARGE_BODY, SMALL_HEADING
from tek.ui.kit.theme import FADED, GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.setup import territories
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button

# Each switch is a field of a `LineUp`, with the key of its label.
SWITCHES = {
    "drawn_starter": "options.drawn_starter",
    "founding_only": "options.founding_only",
    "draft": "options.draft",
    "no_hints": "options.no_hints",
    "practice": "new.practice",
    "rated": "options.rated",
}

SHEET_SIZE = (1500, 940)
SWITCH_HEIGHT = 46
SWITCH_INDENT = 52

TERRITORIES_WIDTH = 620
COLUMN_GAP = 50
HEADING_HEIGHT = 46
ROW_HEIGHT = 72
MEEPLE_SIZE = 50
NAME_WIDTH = 220
ARROW_COLUMN = 40
ARROW_SIZE = 22


class GameOptionsScene(Dialog):
    """The rarer switches, each with what it does, and a territory for each chair."""

    def __init__(self, app: AppContext, line_up: LineUp, names: Sequence[str]) -> None:
        """`names` has one for each chair."""
        super().__init__(app)
        self._line_up = line_up
        self._names = names

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("options.title"), *SHEET_SIZE)
        right, left = room.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP).split_right(TERRITORIES_WIDTH, COLUMN_GAP)
        for name, row in zip(SWITCHES, left.rows(len(SWITCHES), SMALL_GAP), strict=True):
            self._draw_switch(ui, name, row)
        heading_box, below = right.split_top(HEADING_HEIGHT, GAP)
        ui.text(self.say("options.territories"), heading_box, HEADING)
        rows = below.take_top(MOST_SEATS * (ROW_HEIGHT + GAP)).rows(MOST_SEATS, GAP)
        for index, chair in enumerate(self._line_up.chairs):
            self._draw_territory(ui, index, chair, rows[index])
        self.buttons(ui, room, [Button("ok", self.say("button.ok"), self.close, GREEN, first=True)])

    def _draw_switch(self, ui: Canvas, name: str, box: Box) -> None:
        on = getattr(self._line_up, name)
        switch_box, about_box = box.split_top(SWITCH_HEIGHT)
        spot = Spot(name, switch_box, partial(setattr, self._line_up, name, not on))
        spot.refusal = self.app.refusal(_why_not(self._line_up, name))
        widgets.switch(ui, spot, self.say(SWITCHES[name]), on)
        ui.text(self.say(f"{SWITCHES[name]}_tip"), about_box.drop_left(SWITCH_INDENT), CAPTION, top=True)

    def _draw_territory(self, ui: Canvas, index: int, chair: Chair, box: Box) -> None:
        meeple_box, rest = box.split_left(MEEPLE_SIZE, GAP)
        name_box, tile = rest.split_left(NAME_WIDTH, GAP)
        pieces.swatch(ui, chair.colour, meeple_box.centre, MEEPLE_SIZE)
        ui.text(self._names[index], name_box, LARGE_BODY, may_cut=True)
        widgets.tile(ui, Spot(f"territory.{index}", tile, partial(self._pick_territory, chair)))
        arrow_box, label_box = tile.inset(0, SMALL_PADDING).drop_left(PADDING).split_right(ARROW_COLUMN)
        ui.text(territories.label(self.app, chair.territory), label_box, SMALL_HEADING, may_cut=True)
        ui.icon("glyph-down", arrow_box.centre, ARROW_SIZE, FADED)

    def _pick_territory(self, chair: Chair) -> None:
        library = self.app.library
        if cards := deck(library, library.rules[self._line_up.rules]):
            self.app.stage.push(territories.TerritoriesScene(self.app, cards, chair))


def _why_not(line_up: LineUp, switch: str) -> str:
    """The key of the reason, or nothing if the switch bears on the game."""
    return "rated.cannot" if switch == "rated" and not line_up.can_be_rated else ""


def summary(app: AppContext, line_up: LineUp) -> str:
    """The choices on this sheet that are not the usual ones, so that none is forgotten behind its button."""
    usual = LineUp(line_up.rules, [])
    unusual = [name for name in SWITCHES if getattr(line_up, name) != getattr(usual, name)]
    keys = [f"options.chosen.{name}" for name in unusual if not _why_not(line_up, name)]
    if any(chair.territory for chair in line_up.chairs):
        keys.append("options.chosen.territories")
    return " · ".join(map(app.say, keys))
