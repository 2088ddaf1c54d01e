"""The SQLite file that holds the record. Whatever is wrong with it or with its disk, play goes on."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from tek.content.record import Superseded
from tek.profile import backups
from tek.profile.schema import SCHEMA, VERSION, check
from tek.profile.upkeep import Upkeep, code_of, is_damage

FILE_NAME = "record.sqlite"
_PATIENCE = 1.0  # seconds to wait for another window's transaction
_CHECKED_ON_OPENING = 20_000_000  # bytes; a larger record would hold up the launch, and is checked with each backup

Write = Callable[[], object]


class Notice(NamedTuple):
    """Something that the player must be told: a phrase's key, and its values."""

    phrase: str
    values: dict[str, object]


class _Newer(OSError):
    """The file is a later version's."""


class Database:
    """One connection to the file, or with no folder to a database in memory.

    While the file cannot be written, a copy in memory stands in for it, and each write waits to be made again there.
    """

    def __init__(self, folder: Path | None) -> None:
        self.notices: list[Notice] = []
        self.trouble = ""  # why a copy stands in for the file
        self.waiting: list[Write] = []
        self._path = folder / FILE_NAME if folder else None
        self._upkeep: Upkeep | None = None
        self._inode: int | None = None
        self.is_unread = False  # whether the file is a later version's or cannot be read, so that none of it shows
        self._is_damaged = False
        self._connection = _in_memory([])
        if self._path:
            self._reconnect()

    # ---- Reading and writing

    def run(self, sql: str, *values: object) -> list[Any]:
        """The rows that a statement gives. One that changes anything belongs in a `write`."""
        try:
            return self._connection.execute(sql, values).fetchall()
        except sqlite3.DatabaseError as error:
            if self._connection.in_transaction:
                raise
            self._cope(error)
            return self.run(sql, *values)

    def value(self, sql: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    def write(self, write: Write) -> None:
        """Call `write` as one transaction. It may be called again later, so it must hold nothing that changes."""
        if self._connection.in_transaction:
            write()
            return
        self._notice_replacement()
        try:
            self._transact(write)
        except sqlite3.DatabaseError as error:
            self._cope(error)
            self.write(write)
            return
        if self.trouble:
            self.waiting.append(write)
        elif self._upkeep:
            self._upkeep.note_write()

    def _transact(self, write: Write) -> None:
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            write()

    def store_waiting(self) -> None:
        """Try the file again, if writes wait for it."""
        if not self.waiting:
            return
        stand_in = self._connection
        try:
            self._connection = self._open()
            self._transact(self._write_waiting)
        except (OSError, sqlite3.DatabaseError) as error:
            self._is_damaged |= is_damage(error)
            if self._connection is not stand_in:
                self._connection.close()
            self._connection = stand_in
        else:
            stand_in.close()
            self.waiting.clear()
            self.trouble = ""
            self._start_upkeep().note_write()

    def _write_waiting(self) -> None:
        for write in self.waiting:
            with suppress(Superseded):  # the game's next move is refused too, and its window then catches up
                write()

    def close(self) -> None:
        self.store_waiting()
        self._disconnect(back_up=True)

    # ---- The file

    def _cope(self, error: sqlite3.DatabaseError) -> None:
        """Leave a connection that works, or raise the error if it is the program's own."""
        is_the_disks = isinstance(error, sqlite3.OperationalError) and code_of(error) != sqlite3.SQLITE_ERROR
        if self.trouble or self._path is None or not (is_damage(error) or is_the_disks):
            raise error
        if is_damage(error):
            self._is_damaged = _inode(self._path) == self._inode  # or another window has seen to it
            self._reconnect()
        else:
            self._disconnect()
            self._stand_in(error)

    def _notice_replacement(self) -> None:
        if self._path and self._upkeep:
            is_replaced = _inode(self._path) != self._inode
            if is_replaced or self._upkeep.found_damage:
                self._is_damaged = not is_replaced
                self._reconnect()

    def _reconnect(self) -> None:
        self._disconnect()
        try:
            self._connection = self._open()
        except (OSError, sqlite3.DatabaseError) as error:
            self._stand_in(error)
        else:
            self._start_upkeep()

    def _start_upkeep(self) -> Upkeep:
        assert self._path
        self._upkeep = Upkeep(self._path)
        return self._upkeep

    def _disconnect(self, back_up: bool = False) -> None:
        if self._upkeep:
            self._upkeep.close(back_up)
        self._upkeep = None
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        assert self._path
        if self._is_damaged:
            self._restore(self._path)
        try:
            connection = _connect(self._path)
        except sqlite3.DatabaseError as error:
            if not is_damage(error):
                raise
            self._is_damaged = True
            self._restore(self._path)
            connection = _connect(self._path)
        self._inode = _inode(self._path)
        return connection

    def _restore(self, path: Path) -> None:
        aside = backups.set_aside(path)
        backup = backups.restore(path)
        self._is_damaged = False
        self._tell_of(backup)
        if aside:
            self.notices.append(Notice("record.set_aside", {"path": aside}))

    def _tell_of(self, backup: Path | None) -> None:
        if backup:
            self.notices.append(Notice("record.restored", {"time": backups.time_of(backup)}))
        else:
            self.notices.append(Notice("record.no_backup", {}))

    def _stand_in(self, error: Exception) -> None:
        assert self._path
        self.trouble = str(getattr(error, "strerror", None) or error)
        if isinstance(error, _Newer) or _is_barred(self._path):
            self.is_unread = True
            phrase = "record.newer" if isinstance(error, _Newer) else "record.barred"
            self.notices.append(Notice(phrase, {"path": self._path}))
            self._connection = _in_memory([])
        elif self._is_damaged:
            backup = backups.newest_sound(self._path)
            self._tell_of(backup)
            self._connection = _in_memory([f"{backup.as_uri()}?mode=ro"] if backup else [])
        else:  # where its side files cannot be made, a file opens only as one that nothing changes
            self._connection = _in_memory([f"{self._path.as_uri()}?{how}" for how in ("mode=ro", "immutable=1")])


def _connect(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)  # it holds the keys to tables
    connection = sqlite3.connect(path, _PATIENCE, isolation_level=None)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise _Newer("the record is from a newer version")
        if version == 0 and backups.listed(path):
            raise sqlite3.DatabaseError("the record has been emptied or deleted")
        # A commit only adds to the log, which survives a kill. `Upkeep` does all the waiting for the disk.
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0"
        )
        if version == 0:
            connection.executescript(SCHEMA)
        elif path.stat().st_size < _CHECKED_ON_OPENING:
            check(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _in_memory(sources: list[str]) -> sqlite3.Connection:
    """A copy of the first of these databases that can be read, or else an empty one."""
    memory = sqlite3.connect(":memory:", isolation_level=None)
    for uri in sources:
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(uri, _PATIENCE, uri=True)) as source:
            source.execute("SELECT 1 FROM games LIMIT 1").fetchall()  # a locked one would keep `backup` waiting
            source.backup(memory)
            return memory
    memory.executescript(SCHEMA)
    return memory


def _is_barred(path: Path) -> bool:
    """As when it is another user's, after a start with `sudo`."""
    try:
        path.open("rb").close()
    except OSError as error:
        return not isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
