"""The routes: which scene each way home or into a game leads to."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tek.client.client import Client
from tek.client.exercises import Exercise
from tek.client.link import LocalLink
from tek.content.record import About, Lesson
from tek.files.errors import BadFile
from tek.files.library import installed
from tek.game import Game, load
from tek.host.host import Host
from tek.host.teacher import Teacher
from tek.net.messages import CloseTable, Refused, Rematch
from tek.net.stored import is_hosted
from tek.profile.games import Stored
from tek.profile.layout import is_record
from tek.profile.progress import NOT_BEGUN, Bookmarks
from tek.profile.record import Record
from tek.profile.settings import Settings
from tek.seating.line_up import line_up_of, rematch, seated
from tek.seating.standings import Standing, with_result
from tek.ui.context import AppContext
from tek.ui.news import News
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.under_way import resume_or_copy
from tek.ui.scenes.menus import mods
from tek.ui.scenes.menus.title import TitleScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.modes.lessons import farewell
from tek.ui.scenes.modes.puzzle import PuzzleScene
from tek.ui.scenes.record.moving import MoveRecordScene, SaveElsewhereScene
from tek.ui.scenes.setup.draft import DraftScene
from tek.ui.scenes.together.lobby import LobbyScene
from tek.ui.stage import Scene

if TYPE_CHECKING:
    from tek.net.network import Network
    from tek.net.place import Place


class App(AppContext):
    """The running program: the context that scenes are given, and the game that is open."""

    def __init__(self, size: tuple[int, int], settings: Settings, record: Record | None = None) -> None:
        """With no record, it has one in memory."""
        super().__init__(size, settings, record or Record())
        self.running = True
        self.client: Client | None = None
        self._news = News(self)
        self._earlier_standings: tuple[Standing, ...] = ()  # of an evening at this screen alone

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
        if stored is None:
            self.go_home()
            self.stage.warn(self.say("record.gone"))
        elif stored.game.is_finished or not (stored.game.about.own_seat or is_hosted(self.record, game_id)):
            self._host(stored)
        else:
            self._resume_with_others(stored)

    def _resume_with_others(self, stored: Stored) -> None:
        """A guest's game whose invite is gone, as after an import, can only be played on as a copy."""
        try:
            place = self.company.network.resume(stored.game.about.id)
        except Refused as refused:
            self._tell_of_refusal(refused)
            return
        if place:
            self._take_place(place)
        elif stored.game.about.own_seat:
            self._open_copy(stored.game)
        else:
            self._host(stored)

    def sit_down(self, find_place: Callable[[Network], Place]) -> None:
        try:
            place = find_place(self.company.network)
        except Refused as refused:
            self._tell_of_refusal(refused)
        else:
            self._take_place(place)

    def _take_place(self, place: Place) -> None:
        self.leave()
        self.company.place = place
        self._follow_place(place)

    def _tell_of_refusal(self, refused: Refused) -> None:
        self.stage.push(Message(self, self.say("title.together"), self.say(refused.phrase)))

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
        """Asking again discards nothing, since one click on the close button arrives as two events."""
        self.record.store_waiting()
        if not self.games.unstored:
            self._quit_now()
        elif not any(isinstance(scene, SaveElsewhereScene) for scene in self.stage.scenes):
            self.stage.push(SaveElsewhereScene(self, self._quit_now))

    def _quit_now(self) -> None:
        self.running = False

    def leave(self) -> None:
        """Close every scene, and the game with them."""
        self._clear_table()
        if self.company.place:
            self.company.leave()
            self.use_library(installed())
        self._earlier_standings = ()

    def _clear_table(self) -> None:
        while self.stage.scenes:
            self.stage.pop()
        if self.client:
            self.client.close()
        if not self.company.is_serving:
            self.worker.cancel()
        self._news.start_afresh()
        self.client = None

    def close(self) -> None:
        self.leave()
        self.company.close()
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
        self._show_ordinary_game(self._client_of(host))

    def _show_ordinary_game(self, client: Client) -> None:
        self._show_table(client, lambda: ResultScene(self, client.view))

    def _teach(self, lesson: Lesson, game: Game) -> None:
        def mark(beat: int, done: bool) -> None:
            self.progress.change(Bookmarks, lambda bookmarks: bookmarks.mark(lesson.id, beat, done))

        teacher = Teacher(lesson, game, self.bookmarks().get(lesson.id, NOT_BEGUN).beat, mark)
        client = self._client_of(Host(game, self.worker, guide=teacher))
        self._show_table(client, partial(farewell, self, lesson))

    def _client_of(self, host: Host) -> Client:
        """A game that was finished with people elsewhere is only looked at."""
        seats = () if host.game.about.online and host.game.is_finished else None
        return Client(host.game, LocalLink(host, seats), self.worker, self.audio.play)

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
        if self._is_on_table(game_id):
            if self.company.place and not self.company.guest:
                self.company.place.order(CloseTable())
            self.leave()
        self.games.discard(game_id)
        if not self.stage.scenes:
            self.go_home()

    def resign(self, seat: int) -> None:
        assert self.client, "only a game on the table can be resigned"
        self.client.resign(seat)
        self.return_to_table()

    def return_to_table(self) -> None:
        while not isinstance(self.stage.top, TableScene):
            self.stage.pop()

    def share_table(self) -> None:
        assert self.client, "only a game on the table can be shared"
        try:
            self.company.share(self.client, self._earlier_standings)
        except Refused as refused:
            self._tell_of_refusal(refused)

    # ---- From one game to the next

    def standings(self, game: Game) -> tuple[Standing, ...]:
        lobby = self.company.lobby
        return lobby.standings if lobby else with_result(self._earlier_standings, game)

    def rematch(self, game: Game, draft: bool = False) -> None:
        if self.company.place:
            self.company.place.order(Rematch(draft))
        elif not draft:
            self._play_next(game, rematch(game, self.library, self.rng))
        elif game.setup.rules.id not in self.library.rules:
            self.stage.warn(self.say("net.unknown_cards"))
        else:
            line_up = line_up_of(game).in_turn_order(self.rng)
            self.stage.push(
                DraftScene(self, line_up, lambda: self._play_next(game, line_up.deal(self.library, self.rng)))
            )

    def _play_next(self, finished: Game, game: Game) -> None:
        standings = self.standings(finished)
        timer = self.client.status.timer if self.client else 0
        self.play(game)
        self._earlier_standings = standings
        if timer and self.client:
            self.client.set_timer(timer)

    # ---- Between frames

    def update(self, seconds: float) -> None:
        if place := self.company.place:
            self._follow_place(place)
            self._news.heed_place(place, self.client)
        self.stage.update(seconds)
        if self.client:
            self._news.heed_host(self.client)
        self.reviews.update(seconds, self.client.view if self.client else None)
        self._news.heed_record()

    def _follow_place(self, place: Place) -> None:
        """Go to the lobby or the game, whichever the table has come to."""
        self.use_library(place.library)
        lobby = place.lobby
        if place.link is None or (lobby and lobby.stage in ("gathering", "draft")):
            if not self.stage.shows(LobbyScene):
                self._clear_table()
                self.stage.push(LobbyScene(self))
        elif self.client is None or self.client.link is not place.link:
            self._clear_table()
            self._show_ordinary_game(Client(place.link.game, place.link, self.worker, self.audio.play))
