"""The title screen."""

from functools import partial
from typing import NamedTuple

from tek.home import saves
from tek.play.curriculum import shipped_games
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, TIGHT_PADDING, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, LARGE_BODY, LARGE_BUTTON, LARGE_HEADING, SMALL_DETAIL, TextStyle
from tek.ui.kit.theme import BLUE, BRASS, CREAM, DARK, GOLD, GREEN, RED, SAND
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.challenges import ChallengesScene
from tek.ui.scenes.daily import DailyScene, daily_label
from tek.ui.scenes.lessons import LessonsScene
from tek.ui.scenes.manual import ManualScene
from tek.ui.scenes.new_game import NewGameScene
from tek.ui.scenes.saves import SavesScene
from tek.ui.scenes.settings import SettingsScene
from tek.ui.scenes.statistics import StatisticsScene


class MenuItem(NamedTuple):
    """A button of the menu. Its label is the phrase `title.<name>`."""

    name: str
    icon: str
    scene: type[AppScene]


MENU = (
    MenuItem("lessons", "scroll", LessonsScene),
    MenuItem("challenges", "trophy", ChallengesScene),
    MenuItem("saves", "hourglass", SavesScene),
    MenuItem("statistics", "crown", StatisticsScene),
    MenuItem("manual", "research", ManualScene),
    MenuItem("settings", "build", SettingsScene),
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
MENU_WIDTH = 640
PLAY_HEIGHT = 84
LONE_PLAY_DROP = 50  # of New game, where there is no game to continue
MENU_BUTTON = BUTTON.sized(25)
MENU_COLUMNS = 2
MENU_ROW_HEIGHT = 68
MENU_GAP = 14
QUIT_WIDTH = 220
QUIT_HEIGHT = 56
QUIT_GAP = 22

LANGUAGE_WIDTH = 216
LANGUAGE_HEIGHT = 54
CREDIT = SMALL_DETAIL.coloured(SAND).centred()
CREDIT_RISE = 28
CREDIT_SIZE = (900, 38)
CREDIT_PADDING = (20, 5)

OFFER_CORNER = (50, 28)  # from the top right corner of the menu
OFFER_SIZE = (470, 250)
OFFER_TITLE_HEIGHT = 44
OFFER_WORDS_HEIGHT = 84
OFFER_WORDS_MARGIN = 28
OFFER_BUTTON_HEIGHT = 58


class TitleScene(AppScene):
    """The game's name and the main menu. Until it is answered, there is also an offer of the first lesson."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._unfinished = saves.latest_unfinished()

    def draw(self, ui: Canvas) -> None:
        ornaments.vista(ui, "title")
        if self.app.stage.top is not self:  # a dialog has only the picture behind it
            return
        self._draw_name(ui, Box.around(ui.stage.from_top(NAME_DROP), *NAME_SIZE))
        menu_box = ui.stage.drop_top(MENU_DROP).centred(width=MENU_WIDTH)
        self._draw_menu(ui, menu_box)
        if len(self.app.library.languages) > 1:
            self._draw_language_button(ui)
        self._draw_credit(ui)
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
        if self._unfinished:
            continue_box, rest = box.split_top(PLAY_HEIGHT, WIDE_GAP)
            resume = Spot("continue", continue_box, partial(self.app.open, self._unfinished), first=True)
            widgets.button(ui, resume, self.say("title.continue"), "glyph-play", GREEN, style=LARGE_BUTTON)
        else:
            rest = box.drop_top(LONE_PLAY_DROP)
        new_box, rest = rest.split_top(PLAY_HEIGHT, SECTION_GAP)
        new = Spot("new", new_box, self.opener(NewGameScene), first=True)
        fill = BLUE if self._unfinished else GREEN
        widgets.button(ui, new, self.say("title.new"), "swords", fill, style=LARGE_BUTTON)

        daily_box, rest = rest.split_top(MENU_ROW_HEIGHT, MENU_GAP)
        daily = Spot("daily", daily_box, self.opener(DailyScene))
        widgets.button(ui, daily, daily_label(self.app), "calendar", style=MENU_BUTTON)
        for first in range(0, len(MENU), MENU_COLUMNS):
            row, rest = rest.split_top(MENU_ROW_HEIGHT, MENU_GAP)
            for item, cell in zip(MENU[first:], row.columns(MENU_COLUMNS, MENU_GAP), strict=False):
                spot = Spot(item.name, cell, self.opener(item.scene))
                widgets.button(ui, spot, self.say(f"title.{item.name}"), item.icon, style=MENU_BUTTON)
        quit_box = row.below(QUIT_HEIGHT, QUIT_GAP).centred(width=QUIT_WIDTH)
        widgets.button(ui, Spot("quit", quit_box, self.app.quit), self.say("title.quit"))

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

    def _draw_credit(self, ui: Canvas) -> None:
        box = Box.around(ui.whole.from_bottom(CREDIT_RISE), *CREDIT_SIZE)
        ui.panel(box, box.height / 2, DARK, alpha=0.9)
        ui.text(self.say("title.credit"), box.inset(*CREDIT_PADDING), CREDIT)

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
