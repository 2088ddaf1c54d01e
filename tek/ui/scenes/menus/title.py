"""The title screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tek.modes.curriculum import shipped_games
from tek.profile import saves
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, LINE, SECTION_GAP, SMALL_PADDING, TIGHT_PADDING, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, LARGE_BODY, LARGE_HEADING, SMALL_DETAIL, TextStyle
from tek.ui.kit.theme import AMBER, BLUE, BRASS, CREAM, DARK, GOLD, GREEN, RED, SAND
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.menus.about import AboutScene
from tek.ui.scenes.menus.manual import ManualScene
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
from tek.ui.scenes.setup.rivals import RivalsScene


class MenuItem(NamedTuple):
    """A button of the menu. Its label is the phrase `title.<name>`, unless a function gives it."""

    name: str
    icon: str
    scene: type[AppScene]
    label: Callable[[AppContext], str] | None = None


# The row under Fair match, after Continue
MAIN = (
    MenuItem("new", "swords", NewGameScene),
    MenuItem("lessons", "scroll", LessonsScene),
)
# The other ways to play, as tiles. There is room for five.
MODES = (
    MenuItem("campaign", "envelope", CampaignScene),
    MenuItem("rivals", "dagger", RivalsScene),
    MenuItem("daily", "calendar", DailyScene, daily_label),
    MenuItem("puzzles", "puzzle", PuzzlesScene),
)
# The bar at the foot of the screen, before Quit. There is room for seven.
UTILITIES = (
    MenuItem("saves", "hourglass", SavesScene),
    MenuItem("statistics", "crown", StatisticsScene),
    MenuItem("manual", "research", ManualScene),
    MenuItem("settings", "build", SettingsScene),
    MenuItem("mods", "shield", ModsScene),
    MenuItem("about", "horn", AboutScene),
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

MENU_DROP = 372
MENU_WIDTH = 940
FAIR_MATCH_HEIGHT = 128
MAIN_GAP = 28
MAIN_HEIGHT = 76
MAIN_BUTTON = BUTTON.sized(24)
MENU_GAP = 14

MODES_GAP = 30
MODE_HEIGHT = 144
MODE_ICON_SIZE = 76
MODE_LABEL_HEIGHT = 50
MODE_LABEL = BUTTON.sized(21).coloured(CREAM)

BAR_RISE = 42  # leaves room for the credit
BAR_HEIGHT = 50
BAR_MARGIN = 40
BAR_BUTTON = BUTTON.sized(21)
WIDEST_UTILITY = 220
FOOT_HEIGHT = 104

LANGUAGE_WIDTH = 216
LANGUAGE_HEIGHT = 54
CREDIT = SMALL_DETAIL.coloured(SAND).centred()
CREDIT_HEIGHT = 36

OFFER_CORNER = (22, -8)  # from the top right corner of the menu
OFFER_SIZE = (450, 250)
OFFER_TITLE_HEIGHT = 44
OFFER_WORDS_HEIGHT = 84
OFFER_WORDS_MARGIN = 28
OFFER_BUTTON_HEIGHT = 58


class TitleScene(AppScene):
    """The game's name and the main menu. Until it is answered, there is also an offer of the first lesson."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._unfinished = saves.latest_unfinished()
        self._fair_match = FairMatch(app)

    def draw(self, ui: Canvas) -> None:
        picture_box = ui.whole.drop_bottom(FOOT_HEIGHT)
        ornaments.illustration(ui, "title", picture_box, radius=0)
        ui.panel(picture_box.below(FOOT_HEIGHT).outset(LINE, 0), 0, DARK, BRASS)
        if self.app.stage.top is not self:  # a dialog has only the picture behind it
            return
        self._draw_name(ui, Box.around(ui.stage.from_top(NAME_DROP), *NAME_SIZE))
        menu_box = ui.stage.drop_top(MENU_DROP).centred(width=MENU_WIDTH)
        self._draw_menu(ui, menu_box)
        self._draw_foot(ui)
        if len(self.app.library.languages) > 1:
            self._draw_language_button(ui)
        if not self.app.settings.tutorial_offered:
            self._draw_offer(ui, Box(menu_box.right, menu_box.y, *OFFER_SIZE).moved(*OFFER_CORNER))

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

    def _draw_main_row(self, ui: Canvas, row: Box) -> None:
        if self._unfinished:
            continue_box, *cells = row.columns(len(MAIN) + 1, MENU_GAP)
            resume = Spot("continue", continue_box, partial(self.app.open, self._unfinished), first=True)
            widgets.button(ui, resume, self.say("title.continue"), "glyph-play", AMBER, style=MAIN_BUTTON)
        else:
            cells = row.columns(len(MAIN), MENU_GAP)
        for item, cell in zip(MAIN, cells, strict=True):
            widgets.button(ui, self._spot(item, cell), self._label(item), item.icon, BLUE, style=MAIN_BUTTON)

    def _draw_mode(self, ui: Canvas, item: MenuItem, box: Box) -> None:
        face = widgets.button(ui, self._spot(item, box))
        label_box, icon_box = face.inset(SMALL_PADDING).split_bottom(MODE_LABEL_HEIGHT)
        ui.icon(item.icon, icon_box.centre, MODE_ICON_SIZE)
        ui.text(self._label(item), label_box, MODE_LABEL)

    def _draw_foot(self, ui: Canvas) -> None:
        bar = ui.whole.inset(BAR_MARGIN, BAR_RISE).take_bottom(BAR_HEIGHT)
        *cells, quit_box = bar.columns(len(UTILITIES) + 1, GAP, WIDEST_UTILITY)
        for item, cell in zip(UTILITIES, cells, strict=True):
            widgets.button(ui, self._spot(item, cell), self._label(item), item.icon, style=BAR_BUTTON)
        quit_spot = Spot("quit", quit_box, self.app.quit)
        widgets.button(ui, quit_spot, self.say("title.quit"), "glyph-close", style=BAR_BUTTON)
        ui.text(self.say("title.credit"), ui.whole.take_bottom(CREDIT_HEIGHT), CREDIT)

    def _spot(self, item: MenuItem, box: Box) -> Spot:
        return Spot(item.name, box, self.opener(item.scene))

    def _label(self, item: MenuItem) -> str:
        return item.label(self.app) if item.label else self.say(f"title.{item.name}")

    def _draw_language_button(self, ui: Canvas) -> None:
        code = self._next_language()
        box = ui.whole.inset(WIDE_PADDING).take_right(LANGUAGE_WIDTH).take_top(LANGUAGE_HEIGHT)
        spot = Spot("language", box, partial(self.app.change, "language", code))
        widgets.button(ui, spot, self.app.library.phrases(code).get("language.name", code))

    def _next_language(self) -> str:
        codes = self.app.library.languages
        if self.app.language.code not in codes:
            return codes[0]
        return codes[(codes.index(self.app.language.code) + 1) % len(codes)]

    def _draw_offer(self, ui: Canvas, box: Box) -> None:
        ornaments.card(ui, box)
        title_box, rest = box.drop_top(WIDE_PADDING).split_top(OFFER_TITLE_HEIGHT, TIGHT_PADDING)
        words_box, rest = rest.split_top(OFFER_WORDS_HEIGHT, GAP)
        yes_box, no_box = rest.take_top(OFFER_BUTTON_HEIGHT).inset(SECTION_GAP, 0).columns(2, GAP)
        ornaments.heading(ui, self.say("title.offer"), title_box, style=LARGE_HEADING)
        ui.text(self.say("title.offer_words"), words_box.inset(OFFER_WORDS_MARGIN, 0), LARGE_BODY.centred())
        widgets.button(ui, Spot("offer.yes", yes_box, self._accept_offer), self.say("title.offer_yes"), fill=GREEN)
        widgets.button(ui, Spot("offer.no", no_box, self._withdraw_offer), self.say("title.offer_no"))

    def _accept_offer(self) -> None:
        self._withdraw_offer()
        self.app.play(shipped_games("lessons")[0])

    def _withdraw_offer(self) -> None:
        self.app.change("tutorial_offered", True)
