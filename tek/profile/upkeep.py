"""All that waits for the disk, in a thread of its own so that no frame does."""

import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from tek.profile import backups

FLUSH_SECONDS = 1.0  # about the most that a power cut takes back
_LONGEST_LOG = 16_000_000  # bytes
_APPLICATION_ID = int.from_bytes(b"tek!")


class Upkeep:
    """Flushes a database's log to the disk, folds it into the database when it is long, and makes the backups."""

    def __init__(self, path: Path) -> None:
        self.found_damage = False
        self._path = path
        self._needs_flush = False
        self._needs_backup = False
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._work, name="upkeep", daemon=True)
        self._thread.start()

    def note_write(self) -> None:
        self._needs_flush = True
        self._needs_backup = True

    def close(self, back_up: bool) -> None:
        self._needs_backup &= back_up
        self._closing.set()
        self._thread.join()

    def _work(self) -> None:
        self._attempt(self._begin_new_log)
        while not self._closing.wait(FLUSH_SECONDS):
            if self._needs_flush:
                self._attempt(self._flush)
                if backups.is_due(self._path):
                    self._attempt(self._back_up)
        if self._needs_backup:
            self._attempt(self._back_up)

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            job()
        except (OSError, sqlite3.DatabaseError) as error:  # a failing disk is met, and told of, by the next write
            self.found_damage |= is_damage(error)

    def _connect(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(f"{self._path.as_uri()}?mode=rw", 0.1, isolation_level=None, uri=True))

    def _flush(self) -> None:
        self._needs_flush = False
        with Path(f"{self._path}-wal").open("r+b") as log:
            os.fsync(log.fileno())
            size = log.seek(0, os.SEEK_END)
        if size > _LONGEST_LOG:
            self._begin_new_log()

    def _begin_new_log(self) -> None:
        with self._connect() as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")  # the bulk, which holds up nobody
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")  # a log's first write waits for the disk

    def _back_up(self) -> None:
        self._needs_backup = False
        with self._connect() as connection:
            backups.make(self._path, connection)


def code_of(error: Exception) -> int:
    """SQLite's primary code. An error without one was raised over what was read, as for text that is not UTF-8."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF


def is_damage(error: Exception) -> bool:
    is_sqlites = type(error) in (sqlite3.DatabaseError, sqlite3.OperationalError)
    return is_sqlites and code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
