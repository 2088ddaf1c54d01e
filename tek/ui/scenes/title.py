"""The title screen."""

from functools import partial

from tek.home import saves
from tek.play.curriculum import shipped_games
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BLUE, BRASS, CREAM, DARK, GOLD, GREEN, INK, RED, SAND, WOOD
from tek.ui.scenes.challenges import ChallengesScene
from tek.ui.scenes.dialog import AppScene
from tek.ui.scenes.lessons import LessonsScene
from tek.ui.scenes.manual import ManualScene
from tek.ui.scenes.new_game import NewGameScene
from tek.ui.scenes.saves import SavesScene
from tek.ui.scenes.settings import SettingsScene
from tek.ui.scenes.statistics import StatisticsScene

MENU = (
    ("lessons", "scroll", LessonsScene),
    ("challenges", "trophy", ChallengesScene),
    ("saves", "hourglass", SavesScene),
    ("statistics", "crown", StatisticsScene),
    ("manual", "research", ManualScene),
    ("settings", "build", SettingsScene),
)


class TitleScene(AppScene):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._unfinished = saves.latest_unfinished()

    def draw(self, ui: Canvas) -> None:
        ornaments.vista(ui, "title")
        if self.app.stage.top is not self:
            return
        self._name(ui, Box.around(ui.stage.at(960, 170), 1060, 140))
        column = Box(ui.stage.centre[0] - 320, ui.stage.y + 372, 640, 84)
        if self._unfinished:
            resume = Spot("continue", column, partial(self.app.open, self._unfinished), first=True)
            widgets.button(ui, resume, self.say("title.continue"), "glyph-play", GREEN, 36)
        column = column.moved(0, 100 if self._unfinished else 50)
        begin = Spot("new", column, self.opener(NewGameScene), first=True)
        widgets.button(ui, begin, self.say("title.new"), "swords", BLUE if self._unfinished else GREEN, 36)
        grid = Box(column.x, column.bottom + 24, column.w, 232)
        for (name, icon, scene), cell in zip(MENU, grid.grid(2, 3, 14), strict=True):
            widgets.button(ui, Spot(name, cell, self.opener(scene)), self.say(f"title.{name}"), icon, size=25)
        leave = Spot("quit", Box.around((column.centre[0], grid.bottom + 50), 220, 56), self.app.quit)
        widgets.button(ui, leave, self.say("title.quit"))
        self._corners(ui)
        if not self.app.settings.tutorial_offered:
            self._offer(ui, Box(column.right + 50, ui.stage.y + 400, 470, 250))

    def _name(self, ui: Canvas, box: Box) -> None:
        ui.icon("crown", box.at(box.w / 2, -box.h - 44), 110)
        ornaments.ribbon(ui, box, RED)
        ui.text(self.say("title.name"), box.inset(40, 22), 88, GOLD, "title", CENTRE, shadow=True)
        strap = Box.around(box.at(box.w / 2, box.h + 32), 520, 44)
        ui.panel(strap, 22, DARK, BRASS)
        ui.text(self.say("title.strap"), strap.inset(20, 6), 25, CREAM, align=CENTRE)

    def _corners(self, ui: Canvas) -> None:
        codes, library = self.app.library.languages, self.app.library
        if len(codes) > 1:
            other = (
                codes[(codes.index(self.app.language.code) + 1) % len(codes)]
                if self.app.language.code in codes
                else codes[0]
            )
            spot = Spot("language", ui.whole.part(-236, 20, 216, 54), partial(self.app.change, "language", other))
            widgets.button(ui, spot, library.phrases(other).get("language.name", other))
        credit = Box.around(ui.whole.at(ui.whole.w / 2, -28), 900, 38)
        ui.panel(credit, 19, DARK, alpha=0.9)
        ui.text(self.say("title.credit"), credit.inset(20, 5), 20, SAND, align=CENTRE)

    def _offer(self, ui: Canvas, box: Box) -> None:
        ornaments.card(ui, box)
        ornaments.heading(ui, self.say("title.offer"), box.part(0, 20, 0, 44), 32)
        ui.text(self.say("title.offer_words"), box.part(28, 70, -28, 84), 25, INK, align=CENTRE)
        yes, no = box.part(24, -84, -24, 58).columns(2, 12)
        widgets.button(ui, Spot("offer.yes", yes, partial(self._answer, True)), self.say("title.offer_yes"), fill=GREEN)
        widgets.button(ui, Spot("offer.no", no, partial(self._answer, False)), self.say("title.offer_no"), fill=WOOD)

    def _answer(self, yes: bool) -> None:
        self.app.change("tutorial_offered", True)
        if yes:
            self.app.play(shipped_games("lessons")[0])
