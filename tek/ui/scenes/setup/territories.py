"""Picking a chair's territory."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from tek.rules.model.territory import Territory
from tek.seating.group import Chair
from tek.ui.art.survey import survey
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, SMALL_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LARGE_BODY, LARGE_HEADING, SMALL_HEADING
from tek.ui.scenes.dialog import PAGER_HEIGHT, Dialog
from tek.words.narration import plain

RANDOM = ""  # in place of a territory's id: one is to be drawn

SHEET_SIZE = (1700, 760)
COLUMNS = 3
ROWS = 6
LAND_WIDTH = 700
LAND_HEIGHT = 470
NAME_HEIGHT = 50


class TerritoriesScene(Dialog):
    """The names of the territories, and a picture of the one last pointed at."""

    def __init__(self, app: AppContext, cards: Sequence[Territory], chair: Chair) -> None:
        super().__init__(app)
        self._cards = {card.id: card for card in cards}
        self._chair = chair
        self._shown = self._cards.get(chair.territory, cards[0])

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("options.pick_territory"), *SHEET_SIZE)
        preview, rest = room.split_right(LAND_WIDTH, SECTION_GAP)
        pager_box, grid = rest.split_bottom(PAGER_HEIGHT, GAP)
        names = self.paged(ui, [RANDOM, *self._cards], COLUMNS * ROWS, pager_box)
        for name, cell in zip(names, grid.grid(COLUMNS, ROWS, GAP), strict=False):
            chosen = name == self._chair.territory
            widgets.tile(ui, Spot(f"pick.{name}", cell, partial(self._pick, name), first=chosen), chosen)
            ui.text(label(self.app, name), cell.inset(SMALL_PADDING), SMALL_HEADING.centred(), may_cut=True)
        self._shown = self._cards.get(ui.attention.on.removeprefix("pick."), self._shown)
        self._draw_preview(ui, self._shown, preview)

    def _draw_preview(self, ui: Canvas, card: Territory, box: Box) -> None:
        land, rest = box.split_top(LAND_HEIGHT, GAP)
        name_box, regions_box = rest.split_top(NAME_HEIGHT)
        ornaments.territory(ui, survey(card.rows, card.terrains, LAND_WIDTH, LAND_HEIGHT), land.top_left)
        ui.text(label(self.app, card.id), name_box, LARGE_HEADING.centred(), may_cut=True)
        counts = sorted(Counter(terrain for _, terrain in card.terrains).items())
        regions = [f"{self.say(f'terrain.{terrain}')} {count}" for terrain, count in counts]
        ui.text(" · ".join(regions), regions_box, LARGE_BODY.centred(), top=True)

    def _pick(self, name: str) -> None:
        self._chair.territory = name
        self.close()


def label(app: AppContext, territory: str) -> str:
    """What a choice of territory is called."""
    if territory == RANDOM:
        return app.say("new.random")
    return plain(app.language.territory(app.library.territories[territory]))
