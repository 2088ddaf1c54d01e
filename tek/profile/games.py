"""The stored games, and the rules of the record: what counts, what forfeits a game, and which window may write."""

import datetime
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import uuid4

from tek.content.record import About, Change, Superseded
from tek.files.errors import BadFile
from tek.files.game_file import EXTENSION
from tek.files.library import installed
from tek.game import Game
from tek.modes import mode_of
from tek.profile.database import Database
from tek.profile.game_rows import GameRow, cards_file, facts_of, lines_of
from tek.profile.history import History
from tek.profile.names import fresh_name
from tek.profile.results import summarise

_COLUMNS = "id, save, finished, kind, subject, rated, time, number, host, length, facts, moves"
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM games WHERE finished = ?)"
_FIRST_TURN = "(SELECT coalesce(min(turn), 0) - 1 FROM games WHERE finished = ?)"
APPEND = f"""
    UPDATE games SET moves = moves || ?, length = ?, facts = ?, rated = ?, number = ?, host = ?, time = ?,
        turn = {_NEXT_TURN}
    WHERE id = ? AND number = ? AND length = ? AND NOT finished
"""


class Stored(NamedTuple):
    """A game, and what its host needs to take it up again."""

    game: Game
    number: int = 0
    table: str = ""


class Games:
    """Every game that was begun in this record, or played on as a copy. None is held in memory."""

    def __init__(self, database: Database, history: History) -> None:
        self._database = database
        self._history = history
        self._superseded: set[str] = set()  # the ids of games that must be loaded again before they are kept
        self._cards: dict[str, bytes] = {}  # of the last copy, so that its first move need not write them out
        self.unstored: set[str] = set()  # the ids of games that changed while the disk could not be written

    # ---- Ways in

    def begin(self, game: Game) -> None:
        """Store a new game, at number 0. It gets an id if it needs one.

        A rated game forfeits the one that is under way. A daily game becomes practice, unless it is today's first try.
        """
        about = game.about
        if not about.id or self._has(about.id):
            about = replace(about, id=uuid4().hex)
        if mode_of(about).kind == "daily" and not self._may_try(about.daily):
            about = replace(about, practice=True)
        game.about = replace(about, name="")
        begun = game.unsealed()
        cards = cards_file(game)

        def write() -> None:
            if mode_of(begun.about).is_rated and (earlier := self.under_way(rated=True)):
                self.discard(earlier)
            self._store(begun, Change(0, 0, (), ""), cards)

        self._database.write(write)
        self._note(game.about.id)

    def _may_try(self, day: str) -> bool:
        today = datetime.date.today()
        return day == str(today) and today not in self._history.dailies() and not self.under_way("daily", day)

    def copy_of(self, game: Game) -> Stored:
        """A game from a file, which counts for nothing. It is stored only once it changes."""
        copy = game.copy()
        copy.about = replace(game.about, id=uuid4().hex, name="", rated=False, copy=True)
        self._cards = {copy.about.id: cards_file(copy)}
        return Stored(copy)

    def holds(self, game: Game) -> bool:
        """Whether a game from a file is one of these, exactly as it stands."""
        row = self.row(game.about.id)
        try:
            stored = row.record() if row else None
        except BadFile:
            return False
        return stored is not None and (stored.setup, stored.moves) == (game.setup, game.record().moves)

    def load(self, game_id: str) -> Stored | None:
        """None if it has been deleted. Raises `BadFile`."""
        self._superseded.discard(game_id)
        row = self.row(game_id)
        return Stored(row.game(), row.number, row.host) if row else None

    # ---- Playing

    def keep(self, game: Game, change: Change) -> None:
        """Store a change and any result that it brings, or neither. Raises `Superseded`."""
        self._database.write(partial(self._keep, game.copy(), change))
        self._note(game.about.id)

    def _keep(self, game: Game, change: Change) -> None:
        game_id = game.about.id
        if game_id not in self._superseded and self._append(game, change):
            return
        number = self._database.value("SELECT number FROM games WHERE id = ?", game_id)
        result = self._history.result(game_id)
        # A game that is behind or missing, as after a restored backup, loses nothing by being written whole.
        if game_id in self._superseded or (number or 0) >= change.number or (result and result.is_final):
            self._superseded.add(game_id)
            raise Superseded
        self._store(game, change, None if number is not None else self._cards.get(game_id) or cards_file(game))

    def _append(self, game: Game, change: Change) -> bool:
        """The usual change, in one statement: moves that follow all that are stored, and do not end the game."""
        if game.is_finished:
            return False
        about = game.about
        now = (game.length, facts_of(game), mode_of(about).is_rated, change.number, change.table, time.time(), False)
        self._database.run(APPEND, lines_of(change.moves), *now, about.id, change.number - 1, change.kept)
        return bool(self._database.value("SELECT changes()"))

    def _store(self, game: Game, change: Change, cards: bytes | None) -> None:
        """With no cards, those that are stored stay."""
        save = self._database.value("SELECT save FROM games WHERE id = ?", game.about.id) or fresh_name(EXTENSION)
        self.put(GameRow.of(game, save, cards or b"")._replace(number=change.number, host=change.table))
        if game.is_finished:
            self._add_result(game, save)

    def _add_result(self, game: Game, save: str) -> None:
        self._history.add(summarise(game, installed().rivals, str(datetime.date.today()), save))

    def _note(self, game_id: str) -> None:
        if self._database.trouble:
            self.unstored.add(game_id)

    def is_under_way(self, game_id: str) -> bool:
        return bool(self._database.value("SELECT NOT finished FROM games WHERE id = ?", game_id))

    def is_rated(self, game_id: str) -> bool:
        """Whether it is a rated game that is under way."""
        return bool(self._database.value("SELECT rated AND NOT finished FROM games WHERE id = ?", game_id))

    def make_unrated(self, game_id: str) -> None:
        """For a game that has no host here. Any in another window is superseded."""

        def write() -> None:
            if (row := self.row(game_id)) and not row.finished:
                self.put(row.but(rated=False)._replace(rated=False, number=row.number + 1))

        self._database.write(write)

    # ---- Giving up

    def is_forfeited(self, game_id: str) -> bool:
        """Whether discarding the game is a loss."""
        return self._at_stake(game_id) is not None

    def _at_stake(self, game_id: str) -> Game | None:
        row = self.row(game_id)
        try:
            game = row.game() if row and not row.finished else None
        except BadFile:
            return None
        return game if game and mode_of(game.about).has_one_try else None

    def discard(self, game_id: str) -> None:
        """Delete a game. Its result stays, and one that has a single try and is not finished is lost."""

        def write() -> None:
            if game := self._at_stake(game_id):
                self._add_result(game, save="")
            self.remove(game_id)

        self._database.write(write)
        self._note(game_id)

    # ---- Finding

    def under_way(self, kind: str | None = None, subject: str | None = None, rated: bool | None = None) -> str | None:
        """The id of the last played of the unfinished games that are as asked."""
        sql = """
            SELECT id FROM games
            WHERE finished = 0 AND kind = coalesce(?, kind) AND subject = coalesce(?, subject)
                AND rated = coalesce(?, rated)
            ORDER BY turn DESC LIMIT 1
        """
        found: str | None = self._database.value(sql, kind, subject, rated)
        return found

    def earlier_try(self, about: About) -> str | None:
        """The id of the unfinished game that a new one would take the place of."""
        mode = mode_of(about)
        if mode.is_rated:
            return self.under_way(rated=True)
        return self.under_way(mode.kind, mode.subject) if mode.subject else None

    def count(self, finished: bool) -> int:
        return int(self._database.value("SELECT count(*) FROM games WHERE finished = ?", finished))

    def ids(self, finished: bool, first: int = 0, count: int = -1) -> list[str]:
        """The last played first."""
        sql = "SELECT id FROM games WHERE finished = ? ORDER BY turn DESC LIMIT ? OFFSET ?"
        return [game_id for (game_id,) in self._database.run(sql, finished, count, first)]

    def by_save(self, save: str) -> GameRow | None:
        game_id = self._database.value("SELECT id FROM games WHERE save = ?", save)
        return None if game_id is None else self.row(game_id)

    def finished_game(self, save: str) -> Game | None:
        """The game that a result names, if it is still there and opens."""
        row = self.by_save(save)
        try:
            return row.game() if row and row.finished else None
        except BadFile:
            return None

    # ---- Rows

    def _has(self, game_id: str) -> bool:
        return bool(self.row(game_id) or self._history.result(game_id))

    def row(self, game_id: str) -> GameRow | None:
        rows = self._database.run(f"SELECT {_COLUMNS}, content FROM games JOIN files USING (id) WHERE id = ?", game_id)
        return GameRow(*rows[0]) if rows else None

    def put(self, row: GameRow, played_last: bool = True) -> None:
        """Only within a write."""
        *values, content = row
        turn = _NEXT_TURN if played_last else _FIRST_TURN
        self._database.run(
            f"REPLACE INTO games ({_COLUMNS}, turn) VALUES ({_slots(values)}, {turn})", *values, row.finished
        )
        if content:
            self._database.run("REPLACE INTO files VALUES (?, ?)", row.id, content)

    def remove(self, game_id: str) -> None:
        """Only within a write."""
        self._database.run("DELETE FROM games WHERE id = ?", game_id)
        self._database.run("DELETE FROM files WHERE id = ?", game_id)


def _slots(values: Iterable[object]) -> str:
    return ", ".join("?" for _ in values)
