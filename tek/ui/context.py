"""What every scene is given. It imports no scene, so any scene may import it."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tek.client.event_player import PACES
from tek.client.exercises import Exercise
from tek.client.reviews import Reviews
from tek.content.record import About
from tek.files.library import Library, forget_installed, installed
from tek.game import Game
from tek.profile.progress import Bookmark, Bookmarks
from tek.profile.record import Record
from tek.profile.settings import Settings, save_settings
from tek.seating.line_up import LineUp
from tek.seating.standings import Standing
from tek.ui.audio import Audio
from tek.ui.company import Company
from tek.ui.file_manager import show_folder
from tek.ui.stage import Stage
from tek.ui.system_language import system_language
from tek.words.language import Language
from tek.words.narration import Narrator
from tek.workers.worker import Worker

if TYPE_CHECKING:
    from tek.net.invites import Invite
    from tek.net.network import Network
    from tek.net.place import Place

TEXT_SCALES = {"normal": 1.0, "large": 1.15, "largest": 1.3}
LONGEST_NAME = 14  # characters, as shown


class AppContext(ABC):
    """The settings, words, sound and stage that all scenes share, and the routes that they may take.

    A route replaces every scene on the stage. `tek.ui.app.App` knows where each one leads.
    """

    def __init__(self, size: tuple[int, int], settings: Settings, record: Record) -> None:
        self.settings = settings
        self.library = installed()
        self.rng = random.Random()
        self.audio = Audio(settings)
        self.worker = Worker()
        self.record = record
        self.games = record.games
        self.history = record.history
        self.progress = record.progress
        self.reviews = Reviews(record, lambda game: self.worker.review(game))
        self.company = Company(record, settings, lambda: self.worker)
        self._unstored_settings: dict[str, object] = {}
        self.unstarted: LineUp | None = None  # the new-game form, if it was closed without starting
        self.stage = Stage(size, self.audio.play)
        self._follow_settings()

    # ---- Routes

    @abstractmethod
    def go_home(self) -> None:
        """Go to the title screen."""

    @abstractmethod
    def play(self, game: Game) -> None:
        """Begin a game in the record, and go to its table."""

    @abstractmethod
    def resume(self, game_id: str) -> None:
        """Go to the table of a stored game."""

    @abstractmethod
    def open(self, path: Path) -> None:
        """Go to the table with a game file, or say what is wrong with the file."""

    @abstractmethod
    def play_puzzle(self, exercise: Exercise) -> None:
        """Go to the table with a puzzle. It is never saved, and counts as no game."""

    @abstractmethod
    def sit_down(self, find_place: Callable[[Network], Place]) -> None:
        """Go to a table that others reach too, or say why it cannot be opened."""

    def join(self, invite: Invite) -> None:
        self.sit_down(lambda network: network.join(invite, self.settings.name))

    @abstractmethod
    def quit(self) -> None:
        """Close the window."""

    # ---- The game on the table

    @abstractmethod
    def make_unrated(self, about: About) -> None:
        """For good, whether or not the game is on the table."""

    @abstractmethod
    def discard(self, game_id: str) -> None:
        """Delete a stored game, and leave its table if it is open."""

    @abstractmethod
    def resign(self, seat: int) -> None:
        """Give up the game, and go back to its table."""

    @abstractmethod
    def return_to_table(self) -> None:
        """Close whatever lies over it."""

    @abstractmethod
    def share_table(self) -> None:
        """Let phones take its seats, or say why they cannot."""

    @abstractmethod
    def rematch(self, game: Game, draft: bool = False) -> None:
        """After a finished game. The table, the standings and the timer stay."""

    @abstractmethod
    def standings(self, game: Game) -> tuple[Standing, ...]:
        """Over a finished game, and those of which it was a rematch."""

    def use_library(self, library: Library) -> None:
        """A guest's also has the host's cards, crests and translations."""
        if library is not self.library:
            self.library = library
            self._follow_settings()

    def reload_mods(self) -> None:
        """Read the mods again. It leads to the title screen, since any open scene may rest on a card that has gone."""
        forget_installed()
        self.unstarted = None
        self.library = installed()
        self.company.close()
        self._follow_settings()
        self.go_home()

    def show_folder(self, folder: Path) -> None:
        self.attempt(partial(show_folder, folder), "warning.folder")

    # ---- Words

    def say(self, key: str, /, **values: object) -> str:
        return self.language.say(key, **values)

    def refusal(self, key: str) -> str:
        """The words for a reason's key. With no key nothing is refused, and there are no words."""
        return self.say(key) if key else ""

    def narrator(self, game: Game) -> Narrator:
        return Narrator(self.language, game.setup, game.players, LONGEST_NAME, game.about.battle)

    @property
    def own_name(self) -> str:
        return self.settings.name or self.say("new.player")

    # ---- Progress

    def bookmarks(self) -> dict[str, Bookmark]:
        """By the lesson's id."""
        return self.progress.load(Bookmarks).lessons

    # ---- Settings

    @property
    def pace(self) -> float:
        """How long animations take, as a multiple of their normal length."""
        return PACES[self.settings.speed]

    def change(self, setting: str, value: object) -> None:
        if getattr(self.settings, setting) != value:
            setattr(self.settings, setting, value)
            self._follow_settings()
            self._unstored_settings[setting] = value
            self.store_settings()

    def store_settings(self) -> None:
        """Those that the disk refuses are tried again with the next, and on closing."""
        if self._unstored_settings and self.attempt(
            partial(save_settings, self._unstored_settings), "warning.settings"
        ):
            self._unstored_settings = {}

    def _follow_settings(self) -> None:
        code = self.settings.language or system_language(self.library.languages)
        self.language = Language(self.library, code)
        self.stage.too_quick_words = self.say("warning.too_quick")
        self.stage.text_scale = TEXT_SCALES[self.settings.text_size]
        self.stage.redraw()
        self.audio.adjust()

    def attempt(self, write: Callable[[], object], warning: str) -> bool:
        """Write to the disk, and return whether that worked. If not, the player gets a warning and play goes on."""
        try:
            write()
        except OSError as error:
            self.stage.warn(self.say(warning, cause=error.strerror or error))
            return False
        return True
