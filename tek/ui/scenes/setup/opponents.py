"""Picking the bot for a seat."""

from collections.abc import Callable, Collection
from functools import partial

from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import NOTE
from tek.ui.scenes.dialog import PAGER_HEIGHT, PAGER_WIDTH, Dialog
from tek.ui.scenes.setup import faction_preview, rival_card

LEVELS_OFFERED = ("easy", "normal", "hard")

COLUMNS = 3
ROWS = 4
TILE_GAP = 14
TILE_PADDING = (12, 20)
LEVELS_HEIGHT = 92
LEVEL_PADDING = 14
NOTE_HEIGHT = 36


class OpponentsScene(Dialog):
    """The rivals from the weakest up, the card of the one last pointed at, and the nameless levels beneath."""

    def __init__(self, app: AppContext, bot: str, seated: Collection[str | None], pick: Callable[[str], object]):
        """`bot` is the one picked so far. A rival who is `seated` elsewhere cannot be picked."""
        super().__init__(app)
        self._rivals = sorted(app.library.rivals.values(), key=lambda rival: (rival.rating, rival.id))
        self._bot = bot
        self._seated = [other for other in seated if other != bot and other in app.library.rivals]
        self._pick = pick
        self._shown = app.library.rivals.get(bot, self._rivals[0])
        self.page = self._rivals.index(self._shown) // (COLUMNS * ROWS)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("opponent.pick"))
        card_box, rest = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        header, rest = rest.split_top(PAGER_HEIGHT, GAP)
        pager_box, about_box = header.split_right(PAGER_WIDTH, GAP)
        levels_box, rest = rest.split_bottom(LEVELS_HEIGHT, SMALL_GAP)
        levels_note, grid = rest.split_bottom(NOTE_HEIGHT, WIDE_GAP)

        ui.text(self.say("opponent.ratings"), about_box, NOTE)
        rivals = self.paged(ui, self._rivals, COLUMNS * ROWS, pager_box)
        for rival, cell in zip(rivals, grid.grid(COLUMNS, ROWS, TILE_GAP), strict=False):
            self._draw_tile(ui, rival.id, cell, cell.inset(*TILE_PADDING))
        ui.text(self.say("opponent.levels"), levels_note, NOTE)
        for level, cell in zip(LEVELS_OFFERED, levels_box.columns(COLUMNS, TILE_GAP), strict=True):
            self._draw_tile(ui, level, cell, cell.inset(LEVEL_PADDING))
        self._shown = self.app.library.rivals.get(ui.attention.on.removeprefix("pick."), self._shown)
        rival_card.draw(ui, self.app, self._shown, card_box)

    def _draw_tile(self, ui: Canvas, bot: str, box: Box, inside: Box) -> None:
        refusal = self.say("opponent.seated") if bot in self._seated else ""
        spot = Spot(f"pick.{bot}", box, partial(self._click, bot), refusal=refusal, first=bot == self._bot)
        widgets.tile(ui, spot, chosen=bot == self._bot)
        rival_card.draw_line(ui, self.app, bot, inside)

    def _click(self, bot: str) -> None:
        self.close()
        self._pick(bot)
