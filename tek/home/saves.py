"""Saved games. The folder that a save is in tells its kind, so listing them opens none."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from tek.files.errors import BadFile
from tek.files.folders import home_folder
from tek.files.game_file import read_game, write_game
from tek.game import Game, load
from tek.home.locks import Lock
from tek.home.names import fresh_name
from tek.rules.model.record import GameRecord

Kind = Literal["unfinished", "named", "finished", "damaged"]

_AUTOSAVES: tuple[Kind, ...] = ("unfinished", "finished")


class Autosave:
    """One window's own file for one game. Given the `path` that the game came from, it carries on there if it may."""

    def __init__(self, game: Game, path: Path | None = None) -> None:
        self._lock = _take_over(path, game) if path else None
        self.path = path if path and self._lock else _place(game, fresh_name())

    def write(self, game: Game) -> None:
        """Raises `OSError`. The last save is then unharmed, and the next write tries again."""
        if self._lock is None:
            self._claim()
        _write(self.path, game.record())
        if (place := _place(game, self.path.name)) != self.path:
            place.parent.mkdir(exist_ok=True)
            self.path = self.path.replace(place)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def _claim(self) -> None:
        """A file that exists and is not locked by this window may be another's by now."""
        if self.path.exists():
            self.path = self.path.with_name(fresh_name())
        self._lock = Lock(self.path)


@dataclass
class Entry:
    path: Path
    when: datetime
    kind: Kind  # turns to "damaged" once `game` has failed

    @cached_property
    def game(self) -> Game:
        """Raises `BadFile`."""
        try:
            return load(self.path)
        except BadFile:
            self.kind = "damaged"
            raise


def save_named(game: Game, name: str) -> Path:
    """Always a new file. Raises `OSError`."""
    path, record = _folder("named") / fresh_name(), game.record()
    _write(path, replace(record, about=replace(record.about, name=name)))
    return path


def listing() -> list[Entry]:
    """Newest first."""
    return _entries("named", *_AUTOSAVES)


def latest_unfinished() -> Path | None:
    """The newest that opens."""
    for entry in _entries("unfinished"):
        with suppress(BadFile):
            if entry.game.to_move:
                return entry.path
    return None


def discard(path: Path) -> None:
    """Raises `OSError`. If a window is playing the game, its next move saves it again."""
    path.unlink(missing_ok=True)
    with suppress(OSError):
        lock = Lock(path)
        lock.release()
        lock.path.unlink()


def _take_over(path: Path, game: Game) -> Lock | None:
    """Only an autosave that no window has open, and that nobody has played on since this game was read from it."""
    if path.parent not in [_folder(kind) for kind in _AUTOSAVES]:
        return None
    with suppress(OSError, BadFile):
        lock, (saved, _) = Lock(path), read_game(path)
        if saved.setup == game.setup and saved.moves == game.record().moves:
            return lock
        lock.release()
    return None


def _entries(*kinds: Kind) -> list[Entry]:
    entries = []
    for kind in kinds:
        with suppress(OSError):
            for path in _folder(kind).glob("[!.]*.yaml"):
                with suppress(OSError):  # another window may have just moved it
                    entries.append(_entry(path, path.stat(), kind))
    return sorted(entries, key=lambda entry: (entry.when, entry.path.name), reverse=True)


def _entry(path: Path, status: os.stat_result, kind: Kind) -> Entry:
    return Entry(path, datetime.fromtimestamp(status.st_mtime), kind if status.st_size else "damaged")


def _write(path: Path, record: GameRecord) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_game(path, record)


def _place(game: Game, name: str) -> Path:
    return _folder("unfinished" if game.to_move else "finished") / name


def _folder(kind: Kind) -> Path:
    return home_folder() / "saves" / kind
