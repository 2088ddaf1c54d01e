"""The tutorial: its list of lessons, and the word at the end of each."""

from functools import partial

from tek.content.record import Lesson
from tek.game import Game
from tek.modes.curriculum import shipped_game, shipped_games
from tek.profile.progress import NOT_BEGUN, Bookmark
from tek.ui.context import AppContext
from tek.ui.kit import measures, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, FADED, GREEN, LEAF, WOOD
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.menus.manual import ManualScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.setup.duel import DuelScene
from tek.ui.table.prompt.bar import Button

SHEET_SIZE = (1300, 1000)
BADGE_WIDTH = 104  # of the column that holds it
BADGE_RADIUS = 30
NUMBER_SIZE = 40
TITLE_HEIGHT = 40
TITLE_GAP = 2
STATUS_WIDTH = 210

NUMBER = styles.NUMBER.sized(34).coloured(CREAM)
TITLE = styles.HEADING.sized(30)
SUMMARY = styles.SMALL_BODY.coloured(FADED)
STATUS = styles.LARGE_BODY.bold().right_aligned()


class LessonsScene(Dialog):
    """The list of lessons, with how far the player has got in each."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.bookmarks = app.bookmarks()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.lessons"), *SHEET_SIZE)
        games = shipped_games("lessons")
        rows = room.drop_bottom(BUTTON_ROW_HEIGHT + measures.WIDE_GAP).rows(len(games), measures.GAP)
        for number, (game, row) in enumerate(zip(games, rows, strict=True), 1):
            self._draw_lesson(ui, number, game, row)
        self.buttons(ui, room, [Button("manual", self.say("lessons.manual"), self.opener(ManualScene))])

    def _draw_lesson(self, ui: Canvas, number: int, game: Game, row: Box) -> None:
        lesson = _lesson_of(game)
        bookmark = self.bookmarks.get(lesson.id, NOT_BEGUN)
        widgets.tile(ui, Spot(f"lesson.{number}", row, partial(self.app.play, game), first=not bookmark.done))
        badge, rest = row.split_left(BADGE_WIDTH)
        status, words = rest.split_right(STATUS_WIDTH, measures.SMALL_PADDING)
        words = words.trimmed(top=measures.GAP, bottom=measures.SMALL_GAP)
        title, summary = words.split_top(TITLE_HEIGHT, TITLE_GAP)

        ui.disc(badge.centre, BADGE_RADIUS, GREEN if bookmark.done else WOOD, CREAM, measures.THICK_LINE)
        ui.text(str(number), Box.around(badge.centre, NUMBER_SIZE), NUMBER)
        ui.text(self.app.language.pick(lesson.title), title, TITLE)
        ui.text(self.app.language.pick(lesson.summary), summary, SUMMARY)
        style = STATUS.coloured(LEAF) if bookmark.done else STATUS
        ui.text(self.say(_status_phrase(bookmark)), status.drop_right(measures.SECTION_GAP), style)


def farewell(app: AppContext, lesson: Lesson) -> Message:
    """The end of a lesson. It leads on to the next one, or after the last to a first game."""
    app.audio.play("victory")
    if following := shipped_game("lessons", lesson.id, later=1):
        words = app.say("lessons.next_words", title=app.language.pick(_lesson_of(following).title))
        onward = Button("next", app.say("lessons.next"), partial(app.play, following), GREEN, first=True)
    else:
        words = app.say("lessons.all_done")
        onward = Button("next", app.say("lessons.play"), partial(_offer_first_game, app), GREEN, first=True)
    home = Button("home", app.say("pause.home"), app.go_home)
    return Message(app, app.say("lessons.complete"), words, [onward, home])


def _offer_first_game(app: AppContext) -> None:
    app.go_home()
    app.stage.push(DuelScene(app))


def _lesson_of(game: Game) -> Lesson:
    assert game.about.lesson, "each file in the folder of lessons holds one"
    return game.about.lesson


def _status_phrase(bookmark: Bookmark) -> str:
    if bookmark.beat:
        return "lessons.resume"
    return "lessons.done" if bookmark.done else "lessons.start"
