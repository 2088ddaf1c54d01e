"""The routes: which scene each way home or into a game leads to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tek.client.client import Client
from tek.client.exercises import Exercise
from tek.client.link import LocalLink
from tek.content.record import About, Lesson
from tek.files.errors import BadFile
from tek.game import Game, load
from tek.host.host import Host
from tek.host.messages import SUPERSEDED
from tek.host.teacher import Teacher
from tek.profile.games import Stored
from tek.profile.layout import is_record
from tek.profile.progress import NOT_BEGUN, Bookmarks
from tek.profile.record import Record
from tek.profile.settings import Settings
from tek.seating.line_up import seated
from tek.ui.context import AppContext
from tek.ui.scenes.game.request import RequestScene, has_a_say
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.under_way import resume_or_copy
from tek.ui.scenes.menus import mods
from tek.ui.scenes.menus.title import TitleScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.modes.lessons import farewell
from tek.ui.scenes.modes.puzzle import PuzzleScene
from tek.ui.scenes.record.moving import MoveRecordScene, SaveElsewhereScene
from tek.ui.stage import Scene


class App(AppContext):
    """The running program: the context that scenes are given, and the game that is open."""

    def __init__(self, size: tuple[int, int], settings: Settings, record: Record | None = None) -> None:
        """With no record, it has one in memory."""
        super().__init__(size, settings, record or Record())
        self.running = True
        self.client: Client | None = None
        self._warned_of = ""  # the disk's trouble, as last told in this game

    # ---- Routes

    def go_home(self) -> None:
        self.leave()
        self.stage.push(TitleScene(self))

    def play(self, game: Game) -> None:
        self.leave()
        if game.about.lesson:
            self._teach(game.about.lesson, seated(game, self.own_name))
        else:
            self.games.begin(game)
            self._host(Stored(game))

    def resume(self, game_id: str) -> None:
        try:
            stored = self.games.load(game_id)
        except BadFile as error:
            self.stage.push(Message(self, self.say("dialog.bad_file"), str(error)))
            return
        if stored:
            self._host(stored)
        else:
            self.go_home()
            self.stage.warn(self.say("record.gone"))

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
            self.open_loaded(game)

    def open_loaded(self, game: Game) -> None:
        """A game from a file is a copy, unless the record has that very game."""
        if game.about.lesson:
            self.play(game)
        elif self.games.holds(game):
            self.resume(game.about.id)
        elif not game.is_finished and self.games.is_under_way(game.about.id):
            resume_or_copy(self, game.about.id, partial(self._open_copy, game))
        else:
            self._open_copy(game)

    def _open_copy(self, game: Game) -> None:
        self._host(self.games.copy_of(game))
        self.stage.warn(self.say("record.copy"))

    def take_dropped(self, path: Path) -> None:
        """A folder is a record to import or a mod to install, a zip is a mod, and any other file is a game."""
        if is_record(path):
            self.stage.push(MoveRecordScene(self, path))
        elif not mods.could_be_mod(path):
            self.open(path)
        elif self.client:
            mods.ask_to_install(self, path)
        else:
            mods.install(self, path)

    def quit(self) -> None:
        self.record.store_waiting()
        if self.games.unstored and not isinstance(self.stage.top, SaveElsewhereScene):
            self.stage.push(SaveElsewhereScene(self, self._quit_now))
        else:
            self._quit_now()

    def _quit_now(self) -> None:
        self.running = False

    def leave(self) -> None:
        """Close every scene, and the game with them."""
        while self.stage.scenes:
            self.stage.pop()
        if self.client:
            self.client.close()
        self.worker.cancel()
        self._warned_of = ""
        self.client = None

    def close(self) -> None:
        self.leave()
        self.worker.close()
        self.store_settings()
        self.record.close()

    # ---- The table

    def _host(self, stored: Stored) -> None:
        self.leave()
        game, number, table = stored
        recall = self.history.memories
        self.show_game(Host(game, self.worker, keep=self.games.keep, number=number, table=table, recall=recall))

    def show_game(self, host: Host) -> None:
        """Put an ordinary game on the table. It ends at the result."""
        client = self._client_of(host)
        self._show_table(client, lambda: ResultScene(self, client.view))

    def _teach(self, lesson: Lesson, game: Game) -> None:
        def mark(beat: int, done: bool) -> None:
            self.progress.change(Bookmarks, lambda bookmarks: bookmarks.mark(lesson.id, beat, done))

        teacher = Teacher(lesson, game, self.bookmarks().get(lesson.id, NOT_BEGUN).beat, mark)
        client = self._client_of(Host(game, self.worker, guide=teacher))
        self._show_table(client, partial(farewell, self, lesson))

    def _client_of(self, host: Host) -> Client:
        return Client(host.game, LocalLink(host), self.worker, self.audio.play)

    def _show_table(self, client: Client, ending: Callable[[], Scene]) -> None:
        self.client = client
        self.stage.push(TableScene(self, client, ending))

    def _is_on_table(self, game_id: str) -> bool:
        return self.client is not None and self.client.view.about.id == game_id

    def make_unrated(self, about: About) -> None:
        if self.client and self._is_on_table(about.id):
            self.client.make_unrated()
        else:
            self.games.make_unrated(about.id)

    def discard(self, game_id: str) -> None:
        self.games.discard(game_id)
        if self._is_on_table(game_id):
            self.go_home()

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
        self.reviews.update(seconds, self.client.view if self.client else None)
        self._heed_record()

    def _heed_record(self) -> None:
        self.record.update()
        if notices := self.record.take_notices():
            words = "\n\n".join(self.say(phrase, **values) for phrase, values in notices)
            self.stage.push(Message(self, self.say("record.title"), words))
        if self.record.trouble and self.record.trouble != self._warned_of:
            self.stage.warn(self.say("record.trouble", cause=self.record.trouble))
        self._warned_of = self.record.trouble

    def _heed_host(self, client: Client) -> None:
        """Its refusals and requests are shown whichever scene is open."""
        if SUPERSEDED in client.refusals:
            client.refusals.clear()
            self.stage.warn(self.say(SUPERSEDED))
            self.resume(client.view.about.id)
            return
        while client.refusals:
            self.stage.warn(self.say(client.refusals.pop(0)))
        if has_a_say(client) and not any(isinstance(scene, RequestScene) for scene in self.stage.scenes):
            self.stage.push(RequestScene(self, client))
