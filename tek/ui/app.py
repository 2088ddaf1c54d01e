"""The routes: which scene each way home or into a game leads to."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from uuid import uuid4

from tek.client.client import Client
from tek.client.link import LocalLink
from tek.content.record import About, Lesson
from tek.files.errors import BadFile
from tek.game import Game, load
from tek.host.host import Host
from tek.host.teacher import Teacher
from tek.modes.exercises import Exercise
from tek.profile.saves import Autosave, is_autosave
from tek.profile.settings import Settings
from tek.seating.line_up import seated
from tek.ui import keeping
from tek.ui.context import AppContext
from tek.ui.progress_watch import ProgressWatch
from tek.ui.scenes.game.rated import unless_rated
from tek.ui.scenes.game.request import RequestScene, has_a_say
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.under_way import resume_or_open
from tek.ui.scenes.menus import mods
from tek.ui.scenes.menus.title import TitleScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.modes.lessons import farewell
from tek.ui.scenes.modes.puzzle import PuzzleScene
from tek.ui.stage import Scene


class App(AppContext):
    """The running program: the context that scenes are given, and the game that is open."""

    def __init__(self, size: tuple[int, int], settings: Settings) -> None:
        super().__init__(size, settings)
        self.running = True
        self.client: Client | None = None
        self.autosave: Autosave | None = None
        self._progress_watch = ProgressWatch(self)

    # ---- Routes

    def go_home(self) -> None:
        self.leave()
        self.stage.push(TitleScene(self))

    def play(self, game: Game, path: Path | None = None) -> None:
        self.leave()
        if game.about.lesson:
            self._teach(game.about.lesson, seated(game, self.own_name))
            return
        self.autosave = Autosave(game, path)
        game.about = replace(game.about, id=game.about.id or uuid4().hex, name="")
        if not game.is_finished:
            self.keep(game)
        self.show_game(Host(game, self.worker, keep=lambda game, _: self.keep(game), recall=self.history.memories))

    def play_puzzle(self, exercise: Exercise) -> None:
        self.leave()
        table = PuzzleScene(self, exercise)
        self.client = table.client
        self.stage.push(table)

    def open(self, path: Path) -> None:
        try:
            game = load(path)
        except BadFile as error:
            self.stage.push(Message(self, self.say("dialog.bad_file"), str(error)))
        else:
            self.open_loaded(game, path)

    def open_loaded(self, game: Game, path: Path | None) -> None:
        if game.is_finished or (path and is_autosave(path)):
            self._play_loaded(game, path)
        else:
            resume_or_open(self, game.about, partial(self._play_loaded, game, path))

    def _play_loaded(self, game: Game, path: Path | None) -> None:
        """To go back to an earlier save of a rated game is to undo it."""
        play = partial(self.play, game, path)
        if game.is_finished or self.rated.is_latest(game):
            play()
        else:
            unless_rated(self, game.about, "rated.no_earlier_save", play)

    def take_dropped(self, path: Path) -> None:
        """A folder or a zip is a mod to install, and any other file is a game to open."""
        if not mods.could_be_mod(path):
            self.open(path)
        elif self.client:
            mods.ask_to_install(self, path)
        else:
            mods.install(self, path)

    def quit(self) -> None:
        self.running = False

    def leave(self) -> None:
        """Close every scene, and the game with them."""
        while self.stage.scenes:
            self.stage.pop()
        if self.client:
            self.client.close()
        self.worker.cancel()
        self.pending_writes.retry()
        if self.autosave:
            self.autosave.close()
            self.pending_writes.retry()  # if its file is still held by another program, the game goes to a new one
        self.autosave = None
        self.client = None

    # ---- The table

    def show_game(self, host: Host) -> None:
        """Put an ordinary game on the table. It ends at the result."""
        client = self._client_of(host)
        self._show_table(client, lambda: ResultScene(self, client.view))

    def _teach(self, lesson: Lesson, game: Game) -> None:
        teacher = Teacher(
            lesson, game, keeping.bookmark(self, lesson).beat, partial(keeping.keep_bookmark, self, lesson)
        )
        client = self._client_of(Host(game, self.worker, guide=teacher))
        self._show_table(client, partial(farewell, self, lesson))

    def _client_of(self, host: Host) -> Client:
        return Client(host.game, LocalLink(host), self.worker, self.audio.play)

    def _show_table(self, client: Client, ending: Callable[[], Scene]) -> None:
        self.client = client
        self.stage.push(TableScene(self, client, ending))

    def make_unrated(self, about: About) -> None:
        self.store(("rated", about.id), partial(self.rated.remove, about), "warning.progress")
        if self.client and self.client.view.about.id == about.id:
            self.client.make_unrated()

    def resign(self, seat: int) -> None:
        assert self.client, "only a game on the table can be resigned"
        self.client.resign(seat)
        self.return_to_table()

    def return_to_table(self) -> None:
        while not isinstance(self.stage.top, TableScene):
            self.stage.pop()

    # ---- Between frames

    def update(self, seconds: float) -> None:
        self.stage.update(seconds)
        if self.client:
            self._heed_host(self.client)
        self.pending_writes.update(seconds)
        if self.client is None:  # a game's animation is not to be held up
            self._progress_watch.catch_up_a_little()
        self._progress_watch.tell_of_faults()

    def _heed_host(self, client: Client) -> None:
        """Its refusals and requests are shown whichever scene is open."""
        while client.refusals:
            self.stage.warn(self.say(client.refusals.pop(0)))
        if has_a_say(client) and not any(isinstance(scene, RequestScene) for scene in self.stage.scenes):
            self.stage.push(RequestScene(self, client))

    def keep(self, game: Game) -> bool:
        return keeping.keep_game(self, self.autosave, game)
