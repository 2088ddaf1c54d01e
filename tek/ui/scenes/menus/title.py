"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, LINE, SMALL_PADDING, TIGHT_PADDING, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, LARGE_BODY, SMALL_DETAIL, TextStyle
from tek.ui.kit.theme import AMBER, BLUE, BRASS, CREAM, DARK, GOLD, RED, SAND
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.menus.about import AboutScene
from tek.ui.scenes.menus.menu import Menu, MenuItem
from tek.ui.scenes.menus.mods import ModsScene
from tek.ui.scenes.menus.settings import SettingsScene
from tek.ui.scenes.modes.campaign import CampaignScene
from tek.ui.scenes.modes.daily import DailyScene, daily_label
from tek.ui.scenes.modes.lessons import LessonsScene
from tek.ui.scenes.modes.puzzles import PuzzlesScene
from tek.ui.scenes.record.saves import SavesScene
from tek.ui.scenes.record.statistics import StatisticsScene
from tek.ui.scenes.setup.fair_match import FairMatch
from tek.ui.scenes.setup.new_game import NewGameScene
from tek.ui.scenes.together.tables import TogetherScene
from tek.ui.scenes.together.your_move import YourMove


class Door(NamedTuple):
    """A button that opens a screen. Its label is the phrase `title.<name>`, unless a function gives it."""

    name: str
    icon: str
    scene: type[AppScene]
    label: Callable[[AppContext], str] | None = None


# The row under Fair match, after Continue
MAIN = (Door("new", "swords", NewGameScene), Door("together", "peace", TogetherScene))
# The other ways to play, as tiles
MODES = (
    Door("campaign", "envelope", CampaignScene),
    Door("daily", "calendar", DailyScene, daily_label),
    Door("puzzles", "puzzle", PuzzlesScene),
    Door("lessons", "scroll", LessonsScene),
)
# Behind the menu button, before Quit
UTILITIES = (
    Door("saves", "hourglass", SavesScene),
    Door("statistics", "crown", StatisticsScene),
    Door("settings", "build", SettingsScene),
    Door("mods", "shield", ModsScene),
    Door("about", "horn", AboutScene),
)

NAME = TextStyle(88, "title", GOLD).centred()
NAME_DROP = 170
NAME_SIZE = (1060, 140)
NAME_PADDING = (40, 22)
CROWN_RISE = 44
CROWN_SIZE = 110
STRAPLINE = LARGE_BODY.coloured(CREAM).centred()
STRAPLINE_WIDTH = 520
STRAPLINE_HEIGHT = 44
STRAPLINE_GAP = 10

MENU_DROP = 400
MENU_WIDTH = 940
FAIR_MATCH_HEIGHT = 128
MAIN_GAP = 28
MAIN_HEIGHT = 76
MAIN_BUTTON = BUTTON.sized(27)
MENU_GAP = 14

MODES_GAP = 30
MODE_HEIGHT = 144
MODE_ICON_SIZE = 76
MODE_LABEL_HEIGHT = 50
MODE_LABEL = BUTTON.sized(24).coloured(CREAM)

CORNER_WIDTH = 216
CORNER_HEIGHT = 58
CREDIT = SMALL_DETAIL.coloured(SAND).centred()
FOOT_HEIGHT = 40


class TitleScene(AppScene):
    """The game's name, and the ways to play it."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._unfinished = app.games.under_way()
        self._fair_match = FairMatch(app)
        self._is_newcomer = app.history.is_newcomer()
        self._your_move = YourMove(app)

    def update(self, seconds: float) -> bool:
        self._your_move.update(seconds)
        return False

    def back(self) -> None:
        self.app.stage.push(TitleMenuScene(self.app))

    def draw(self, ui: Canvas) -> None:
        picture_box = ui.whole.drop_bottom(FOOT_HEIGHT)
        ornaments.illustration(ui, "title", picture_box, radius=0)
        ui.panel(picture_box.below(FOOT_HEIGHT).outset(LINE, 0), 0, DARK, BRASS)
        if self.app.stage.top is not self:  # a dialog has only the picture behind it
            return
        self._draw_name(ui, Box.around(ui.stage.from_top(NAME_DROP), *NAME_SIZE))
        menu_box = ui.stage.drop_top(MENU_DROP).centred(width=MENU_WIDTH)
        self._draw_menu(ui, menu_box)
        self._draw_corner(ui)
        ui.text(self.say("title.credit"), ui.whole.take_bottom(FOOT_HEIGHT), CREDIT)

    def _draw_name(self, ui: Canvas, box: Box) -> None:
        ui.icon("crown", box.above(0, CROWN_RISE).centre, CROWN_SIZE)
        ornaments.ribbon(ui, box, RED)
        ui.text(self.say("title.name"), box.inset(*NAME_PADDING), NAME, shadow=True)
        strapline_box = box.below(STRAPLINE_HEIGHT, STRAPLINE_GAP).centred(width=STRAPLINE_WIDTH)
        ui.panel(strapline_box, strapline_box.height / 2, DARK, BRASS)
        ui.text(self.say("title.strap"), strapline_box.inset(WIDE_PADDING, TIGHT_PADDING), STRAPLINE)

    def _draw_menu(self, ui: Canvas, box: Box) -> None:
        fair_match_box, rest = box.split_top(FAIR_MATCH_HEIGHT, MAIN_GAP)
        main_row, rest = rest.split_top(MAIN_HEIGHT, MODES_GAP)
        self._fair_match.draw(ui, fair_match_box, first=not self._unfinished)
        self._draw_main_row(ui, main_row)
        for item, cell in zip(MODES, rest.take_top(MODE_HEIGHT).columns(len(MODES), MENU_GAP), strict=True):
            self._draw_mode(ui, item, cell)
        self._your_move.draw(ui, rest.take_top(MODE_HEIGHT).below(MAIN_HEIGHT, MODES_GAP))

    def _draw_main_row(self, ui: Canvas, row: Box) -> None:
        if self._unfinished:
            continue_box, *cells = row.columns(len(MAIN) + 1, MENU_GAP)
            resume = Spot("continue", continue_box, partial(self.app.resume, self._unfinished), first=True)
            widgets.button(ui, resume, self.say("title.continue"), "glyph-play", AMBER, style=MAIN_BUTTON)
        else:
            cells = row.columns(len(MAIN), MENU_GAP)
        for item, cell in zip(MAIN, cells, strict=True):
            widgets.button(ui, self._spot(item, cell), self._label(item), item.icon, BLUE, style=MAIN_BUTTON)

    def _draw_mode(self, ui: Canvas, item: Door, box: Box) -> None:
        face = widgets.button(ui, self._spot(item, box))
        label_box, icon_box = face.inset(SMALL_PADDING).split_bottom(MODE_LABEL_HEIGHT)
        ui.icon(item.icon, icon_box.centre, MODE_ICON_SIZE)
        ui.text(self._label(item), label_box, MODE_LABEL)

    def _spot(self, item: Door, box: Box) -> Spot:
        return Spot(item.name, box, self.opener(item.scene))

    def _label(self, item: Door) -> str:
        return item.label(self.app) if item.label else self.say(f"title.{item.name}")

    def _draw_corner(self, ui: Canvas) -> None:
        """A newcomer, who may not be able to read the way to the settings, also has a button for the language."""
        menu_box = ui.whole.inset(WIDE_PADDING).take_right(CORNER_WIDTH).take_top(CORNER_HEIGHT)
        widgets.button(
            ui, Spot("menu", menu_box, self.back, keys=(pygame.K_F10,)), self.say("title.menu"), "glyph-menu"
        )
        if self._is_newcomer and len(self.app.library.languages) > 1:
            code = self._next_language()
            spot = Spot("language", menu_box.left_of(CORNER_WIDTH, GAP), partial(self.app.change, "language", code))
            widgets.button(ui, spot, self.app.library.phrases(code).get("language.name", code))

    def _next_language(self) -> str:
        codes = self.app.library.languages
        if self.app.language.code not in codes:
            return codes[0]
        return codes[(codes.index(self.app.language.code) + 1) % len(codes)]


class TitleMenuScene(Menu):
    """All that is not a way to play."""

    def draw(self, ui: Canvas) -> None:
        items = [
            MenuItem(door.name, f"title.{door.name}", partial(self._open, door), icon=door.icon) for door in UTILITIES
        ]
        items.append(MenuItem("quit", "title.quit", self.app.quit, icon="glyph-close"))
        self.draw_menu(ui, self.say("title.menu"), items)

    def _open(self, door: Door) -> None:
        self.close()
        self.app.stage.push(door.scene(self.app))
