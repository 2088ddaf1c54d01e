"""The routes: which scene each way home or into a game leads to."""

from pathlib import Path

from tek.files.errors import BadFile
from tek.game import Game, load
from tek.home import progress
from tek.home.saves import Autosave
from tek.home.settings import Settings
from tek.play.line_up import seated
from tek.play.match import Match
from tek.play.session import Session
from tek.play.teacher import Teacher
from tek.ui.context import AppContext
from tek.ui.scenes.dialog import Message
from tek.ui.scenes.table import TableScene
from tek.ui.scenes.title import TitleScene


class App(AppContext):
    """The running program: the context that scenes are given, and the game that is open."""

    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        super().__init__(size, settings)
        self.running = True
        self.match: Match | None = None
        self.autosave: Autosave | None = None

    def go_home(self) -> None:
        self.leave()
        self.stage.push(TitleScene(self))

    def leave(self) -> None:
        """Close every scene, and the game with them."""
        while self.stage.scenes:
            self.stage.pop()
        self.worker.cancel()
        if self.autosave:
            self.autosave.close()
        self.match = self.autosave = None

    def quit(self) -> None:
        self.running = False

    def open(self, path: Path) -> None:
        try:
            self.play(load(path), path)
        except BadFile as error:
            self.stage.push(Message(self, self.say("dialog.bad_file"), str(error)))

    def play(self, game: Game, path: Path | None = None) -> None:
        """`path` is the file that the game came from."""
        self.leave()
        if lesson := game.about.lesson:
            game, beat = seated(game, self.own_name), progress.load_progress().lessons.get(lesson.id, (0, False))[0]
            teacher = Teacher(lesson, game, beat, lambda beat, done: self._bookmark(lesson.id, beat, done))
            self.match = Match(Session(game, lambda _: None), self.worker, self.audio.play, teacher)
        else:
            self.autosave = Autosave(game, path)
            self.match = Match(Session(game, self.keep), self.worker, self.audio.play, None)
            if game.to_move:
                self.keep(game)
        self.stage.push(TableScene(self, self.match))

    def keep(self, game: Game) -> bool:
        """Returns whether the game is safe on disk."""
        autosave = self.autosave
        saved = autosave is not None and self.attempt(lambda: autosave.write(game), "warning.autosave")
        if game.to_move is None:
            self.attempt(lambda: progress.count_game(game), "warning.progress")
        return saved

    def _bookmark(self, lesson: str, beat: int, done: bool) -> None:
        once_done = progress.load_progress().lessons.get(lesson, (0, False))[1]
        self.attempt(lambda: progress.set_lesson(lesson, beat, done or once_done), "warning.progress")
