"""The one list of rivals, from which an opponent is picked, and the plain levels behind it."""

from collections.abc import Callable, Collection
from functools import partial

from tek.bots.registry import rivals
from tek.content.rival import Rival
from tek.profile.rating import NEWCOMER
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import CAPTION, HEADING, NOTE
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, DIALOG_BUTTON, PAGER_WIDTH, Dialog
from tek.ui.scenes.setup import faction_preview, rival_card
from tek.ui.table.portraits import portrait
from tek.words.narration import plain

Pick = Callable[[str], object]

COLUMNS = 4
ROWS = 3
FACE_SIZE = 164
FACE_ROOM = 178
NAME_HEIGHT = 36
CROWN_INSET = 30
CROWN_SIZE = 42

LEVELS_OFFERED = ("easy", "normal", "hard")
LEVELS_SIZE = (720, 440)


class RivalsScene(Dialog):
    """A tile for each rival, weakest first, beside the card of the one last pointed at. A click picks one."""

    def __init__(
        self, app: AppContext, bot: str, pick: Pick, seated: Collection[str | None] = (), with_levels: bool = True
    ) -> None:
        """`bot` is the one picked so far. A rival who is `seated` elsewhere cannot be picked."""
        super().__init__(app)
        self.rivals = rivals()
        self._bot = bot
        self._pick = pick
        self._seated = [other for other in seated if other != bot]
        self._with_levels = with_levels
        self._crowns = app.history.crowns()
        self._rating = app.history.rating()
        self._shown = app.library.rivals.get(bot, self.rivals[0])
        self.page = self.rivals.index(self._shown) // (COLUMNS * ROWS)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("opponent.pick"))
        card_box, rest = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        footer, grid = rest.split_bottom(BUTTON_ROW_HEIGHT, GAP)
        shown = self.paged(ui, self.rivals, COLUMNS * ROWS, footer.take_right(PAGER_WIDTH))
        for rival, cell in zip(shown, grid.grid(COLUMNS, ROWS, GAP), strict=False):
            self._draw_tile(ui, rival, cell)
        if self.pages > 1:
            footer = footer.drop_right(PAGER_WIDTH + GAP)
        ui.text(self._note(), footer, NOTE.centred())

        if self._with_levels:
            levels_box, card_box = card_box.split_bottom(BUTTON_ROW_HEIGHT, GAP)
            spot = Spot("levels", levels_box, self._open_levels, first=self._bot in LEVELS_OFFERED)
            widgets.button(ui, spot, self.say("rivals.levels"), "bot", style=DIALOG_BUTTON)
        self._shown = self.app.library.rivals.get(ui.attention.on.removeprefix("pick."), self._shown)
        rival_card.draw(ui, self.app, self._shown, card_box)

    def _note(self) -> str:
        if self._rating == NEWCOMER:
            return self.say("rivals.crowns")
        own_rating = self.say("rivals.own_rating", number=self._rating.points)
        return f"{self.say('rivals.crowns')}\n{own_rating}"

    def _draw_tile(self, ui: Canvas, rival: Rival, box: Box) -> None:
        is_picked = rival.id == self._bot
        refusal = self.say("opponent.seated") if rival.id in self._seated else ""
        spot = Spot(f"pick.{rival.id}", box, partial(self._click, rival.id), refusal=refusal, first=is_picked)
        widgets.tile(ui, spot, is_picked)
        face_box, words_box = box.inset(SMALL_GAP, TINY_GAP).split_top(FACE_ROOM)
        portrait(ui, self.app.library.portraits, rival.id, face_box.centre, FACE_SIZE)
        name_box, caption_box = words_box.split_top(NAME_HEIGHT)
        ui.text(plain(self.app.language.rival(rival.id)), name_box, HEADING.centred(), may_cut=True)
        ui.text(rival_card.standing(self.app, rival), caption_box, CAPTION.centred())
        if rival.id in self._crowns:
            ui.icon("crown", box.from_top_right(CROWN_INSET, CROWN_INSET), CROWN_SIZE)

    def _open_levels(self) -> None:
        self.app.stage.push(LevelsScene(self.app, self._bot, self._click))

    def _click(self, bot: str) -> None:
        self.close()
        self._pick(bot)


class LevelsScene(Dialog):
    """The bots that have no character."""

    def __init__(self, app: AppContext, bot: str, pick: Pick) -> None:
        super().__init__(app)
        self._bot = bot
        self._pick = pick

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("rivals.levels"), *LEVELS_SIZE)
        for level, row in zip(LEVELS_OFFERED, room.rows(len(LEVELS_OFFERED), GAP), strict=True):
            is_picked = level == self._bot
            widgets.tile(ui, Spot(f"pick.{level}", row, partial(self._click, level), first=is_picked), is_picked)
            rival_card.draw_line(ui, self.app, level, row.inset(PADDING))

    def _click(self, level: str) -> None:
        self.close()
        self._pick(level)
