"""Every faction's card, to read or to pick from."""

from collections.abc import Callable
from functools import partial

from tek.rules.model.faction import Faction
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import HEADING, SMALL_DETAIL, TextStyle
from tek.ui.kit.theme import FADED
from tek.ui.scenes.dialog import PAGER_HEIGHT, Dialog
from tek.ui.scenes.setup import faction_preview
from tek.ui.table import pieces
from tek.ui.table.cards import faction_card
from tek.words.narration import plain

RANDOM = ""  # in place of a faction's id: one is to be drawn

COLUMNS = 4
ROWS = 4
GRID_HEIGHT = 640
TILE_GAP = 14

PICTURE_DROP = 46
CREST_SIZE = 80
DICE_SIZE = 70
NAME = HEADING.sized(26).centred()
NAME_DROP = 88
NAME_HEIGHT = 30
EPITHET = SMALL_DETAIL.coloured(FADED).centred()
EPITHET_HEIGHT = 24

ADVICE = TextStyle(27).centred()
ADVICE_HEIGHT = 150


class FactionsScene(Dialog):
    """A tile for each faction, and the card of the one last pointed at. Given `pick`, a click chooses a faction."""

    def __init__(self, app: AppContext, shown: str = RANDOM, pick: Callable[[str], object] | None = None) -> None:
        super().__init__(app)
        factions = app.library.factions
        published_first = sorted(factions, key=lambda name: (not factions[name].published, name))
        self._names = [RANDOM, *published_first] if pick else published_first
        self._shown = shown or published_first[0]
        self._pick = pick

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("factions.pick" if self._pick else "manual.factions"))
        card_box, left = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        grid, below = left.split_top(GRID_HEIGHT, WIDE_PADDING)
        names = self.paged(ui, self._names, COLUMNS * ROWS, below.take_bottom(PAGER_HEIGHT))
        self._show_pointed_at(ui.attention.on)
        for name, cell in zip(names, grid.grid(COLUMNS, ROWS, TILE_GAP), strict=False):
            self._draw_tile(ui, name, cell)
        faction = self.app.library.factions[self._shown]
        faction_preview.draw(ui, self.app, faction, card_box)
        advice_box = below.inset(WIDE_PADDING, 0).take_top(ADVICE_HEIGHT)
        ui.text(faction_card.about(self.app.language, faction), advice_box, ADVICE, may_cut=True)

    def _show_pointed_at(self, spot_id: str) -> None:
        kind, _, name = spot_id.partition(".")
        if kind == "pick" and name in self.app.library.factions:
            self._shown = name

    def _draw_tile(self, ui: Canvas, name: str, box: Box) -> None:
        shown = name == self._shown
        spot = Spot(f"pick.{name}", box, partial(self._click, name), first=shown)
        if name == RANDOM:
            widgets.tile(ui, spot, chosen=shown)
            ui.icon("dice", box.from_top(PICTURE_DROP), DICE_SIZE)
            ui.text(self.say("new.random"), _name_box(box), NAME)
        else:
            draw_faction_tile(ui, self.app, self.app.library.factions[name], spot, chosen=shown)

    def _click(self, name: str) -> None:
        if self._pick:
            self._pick(name)
            self.close()
        else:
            self._shown = name


def draw_faction_tile(ui: Canvas, app: AppContext, faction: Faction, spot: Spot, chosen: bool) -> None:
    widgets.tile(ui, spot, chosen)
    pieces.crest(ui, app.library.crests, faction.id, spot.box.from_top(PICTURE_DROP), CREST_SIZE)
    name_box = _name_box(spot.box)
    ui.text(plain(app.language.faction(faction)), name_box, NAME, may_cut=True)
    ui.text(plain(app.language.faction(faction, "title")), name_box.below(EPITHET_HEIGHT), EPITHET, may_cut=True)


def _name_box(tile: Box) -> Box:
    return tile.inset(SMALL_GAP, 0).drop_top(NAME_DROP).take_top(NAME_HEIGHT)
