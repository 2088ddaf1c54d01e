"""What all scenes share: settings, words, sound, the bots' process, and the ways into a game."""

import random
from collections.abc import Callable
from pathlib import Path

import pygame

from tek.bots.worker import Worker
from tek.files.errors import BadFile
from tek.files.library import installed
from tek.game import Game, load
from tek.home import progress
from tek.home.saves import Autosave
from tek.home.settings import Settings, save_settings
from tek.play.event_player import PACES
from tek.play.line_up import seated
from tek.play.match import Match
from tek.play.session import Session
from tek.play.teacher import Teacher
from tek.ui.audio import Audio
from tek.ui.scenes.dialog import Message
from tek.ui.scenes.table import TableScene
from tek.ui.scenes.title import TitleScene
from tek.ui.stage import Stage
from tek.words.language import ENGLISH, Language
from tek.words.narration import Narrator

TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
LONGEST_NAME = 14  # characters, as shown


class App:
    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        self.settings, self.library, self.rng = settings, installed(), random.Random()
        self.audio, self.worker = Audio(settings), Worker()
        self.stage = Stage(size, self.audio.play)
        self.running = True
        self.match: Match | None = None
        self.autosave: Autosave | None = None
        self._follow_settings()

    # ---- Words and settings

    def say(self, key: str, /, **values: object) -> str:
        return self.language.say(key, **values)

    def narrator(self, game: Game) -> Narrator:
        return Narrator(self.language, game.setup, game.players, LONGEST_NAME)

    @property
    def pace(self) -> float:
        return PACES[self.settings.speed]

    @property
    def own_name(self) -> str:
        return self.settings.name or self.say("new.player")

    def change(self, setting: str, value: object) -> None:
        if getattr(self.settings, setting) != value:
            setattr(self.settings, setting, value)
            self._follow_settings()
            self.attempt(lambda: save_settings(self.settings), "warning.settings")

    def _follow_settings(self) -> None:
        self.language = Language(self.library, self.settings.language or system_language(self.library.languages))
        self.stage.text_scale = TEXT_SCALES[self.settings.text_size]
        self.audio.adjust()

    def attempt(self, write: Callable[[], object], warning: str) -> bool:
        """A disk that fails gets a warning, and play goes on."""
        try:
            write()
        except OSError as error:
            self.stage.warn(self.say(warning, cause=error.strerror or error))
            return False
        return True

    # ---- Getting about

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


def system_language(codes: list[str]) -> str:
    """The first of the system's languages that the game has. Any Chinese is nearer to zh-TW than English is."""
    for locale in pygame.system.get_pref_locales():
        tongue = locale["language"].split("-")[0]
        exact = [code for code in codes if code.lower() == f"{tongue}-{locale['country']}".lower()]
        if found := exact or [code for code in codes if code.split("-")[0] == tongue]:
            return found[0]
    return ENGLISH
