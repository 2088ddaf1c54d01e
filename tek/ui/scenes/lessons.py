"""The tutorial: its list of lessons, the teacher's prompt, and the word at the end of each."""

from functools import partial

from tek.home.progress import load_progress
from tek.play.curriculum import shipped_game, shipped_games
from tek.rules.model.record import Lesson
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import CENTRE, RIGHT, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, FADED, GREEN, INK, LEAF, WOOD
from tek.ui.scenes.dialog import Dialog, Message
from tek.ui.scenes.new_game import NewGameScene
from tek.ui.table.prompt import Button


class LessonsScene(Dialog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.bookmarks = load_progress().lessons
        app.change("tutorial_offered", True)

    def draw(self, ui: Canvas) -> None:
        room, games, pick = (
            self.sheet(ui, self.say("title.lessons"), 1300, 940),
            shipped_games("lessons"),
            self.app.language.pick,
        )
        for number, (game, row) in enumerate(zip(games, room.rows(len(games), 12), strict=True), 1):
            lesson = game.about.lesson
            assert lesson
            beat, done = self.bookmarks.get(lesson.id, (0, False))
            widgets.tile(ui, Spot(f"lesson.{number}", row, partial(self.app.play, game), first=not done))
            badge = row.at(52, row.h / 2)
            ui.disc(badge, 30, GREEN if done else WOOD, CREAM, 3)
            ui.text(str(number), Box.around(badge, 40), 34, CREAM, "bold", CENTRE)
            ui.text(pick(lesson.title), row.part(104, 12, -220, 40), 30, INK, "title")
            ui.text(pick(lesson.summary), row.part(104, 54, -220, -8), 23, FADED)
            status = self.say("lessons.resume" if beat else "lessons.done" if done else "lessons.start")
            ui.text(status, row.part(-210, 0, -24, 0), 25, LEAF if done else INK, "bold", RIGHT)


def farewell(app: AppContext, lesson: Lesson) -> Message:
    def new_game() -> None:
        app.go_home()
        app.stage.push(NewGameScene(app, ("easy", "easy")))

    app.audio.play("victory")
    if following := shipped_game("lessons", lesson.id, later=1):
        assert following.about.lesson
        words = app.say("lessons.next_words", title=app.language.pick(following.about.lesson.title))
        onward = Button("next", app.say("lessons.next"), partial(app.play, following), GREEN, first=True)
    else:
        words, onward = app.say("lessons.all_done"), Button("next", app.say("title.new"), new_game, GREEN, first=True)
    return Message(
        app, app.say("lessons.complete"), words, [onward, Button("home", app.say("pause.home"), app.go_home)]
    )
