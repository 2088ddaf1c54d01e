"""Saved games. The folder that a save is in tells its kind, so listing them opens none.

None is written with a bid that is still sealed, since the other side of the war could open it.
"""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from tek.content.record import About, GameRecord
from tek.files.disk import retrying
from tek.files.errors import BadFile
from tek.files.folders import home_folder
from tek.files.game_file import EXTENSION, read_game, write_game
from tek.game import Game, load
from tek.profile.locks import Lock
from tek.profile.names import fresh_name
from tek.profile.recent import mark_played, recently_played

Kind = Literal["unfinished", "named", "finished", "damaged"]

_AUTOSAVE_KINDS: tuple[Kind, ...] = ("unfinished", "finished")
_LISTED_EXTENSIONS = (EXTENSION, ".yaml")


class Autosave:
    """One window's own file for one game.

    A game that came from a file is not written until it changes, so looking at a save leaves no trace. It then
    carries on in that file if it is an autosave that no other window has, and otherwise in a new one.
    """

    def __init__(self, game: Game, path: Path | None = None) -> None:
        self.path = path or _folder_for(game) / fresh_name(EXTENSION)  # where the game was last saved, or will be
        self._lock = _take_over(path, game) if path else None
        self._saved = _substance(game.unsealed().record()) if path else None

    def write(self, game: Game) -> None:
        """Raises `OSError`. The last save is then unharmed, and the next write tries again."""
        record = game.unsealed().record()
        if _substance(record) == self._saved and self.path.exists():
            return
        if self._lock is None:
            self._begin_new_file(game)
        self._saved = None
        _write(self.path, record)
        mark_played(self.path)
        self._move_to(_folder_for(game))
        self._saved = _substance(record)

    def close(self) -> None:
        """Give up the file. A later write goes to a new one."""
        if self._lock:
            self._lock.release()
        self._lock = None

    def _begin_new_file(self, game: Game) -> None:
        path = _folder_for(game) / fresh_name(EXTENSION)
        self._lock = Lock(path)
        self.path = path

    def _move_to(self, folder: Path) -> None:
        if self.path.parent != folder:
            folder.mkdir(exist_ok=True)
            self.path = retrying(lambda: self.path.replace(folder / self.path.name))


@dataclass
class Entry:
    """A save in the list of saves. Its file is opened only when its game is asked for."""

    folder: Path
    name: str
    modified: float  # a timestamp
    kind: Kind  # turns to "damaged" once `game` has failed

    @property
    def path(self) -> Path:
        return self.folder / self.name

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.modified)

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
    path = _folder("named") / fresh_name(EXTENSION)
    record = game.unsealed().record_to_save()
    _write(path, replace(record, about=replace(record.about, name=name)))
    return path


def export(game: Game) -> Path:
    """A new file to send to a friend. Raises `OSError`."""
    path = home_folder() / "exports" / fresh_name(EXTENSION)
    _write(path, game.unsealed().record_to_save())
    return path


def listing(*kinds: Kind, leaving_out: Collection[str] = ()) -> list[Entry]:
    """Saves of some kinds, or of all. The last played come first, whatever the clock said, and then the newest.

    `leaving_out` has names of files.
    """
    ranks = {name: rank for rank, name in enumerate(recently_played())}
    entries = []
    for kind in kinds or ("named", *_AUTOSAVE_KINDS):
        entries += _entries(kind, leaving_out)
    return sorted(entries, key=lambda entry: (ranks.get(entry.name, len(ranks)), -entry.modified, entry.name))


def under_way(is_wanted: Callable[[About], bool]) -> Entry | None:
    """The last played of the wanted games that opens and is not finished."""
    for entry in listing("unfinished"):
        with suppress(BadFile):
            if is_wanted(read_game(entry.path).about) and not entry.game.is_finished:
                return entry
    return None


def latest_unfinished() -> Path | None:
    """The game for Continue."""
    entry = under_way(lambda _: True)
    return entry.path if entry else None


def finished_game(name: str) -> Game | None:
    """The finished game whose file has this name, if it is still there and opens."""
    with suppress(BadFile):
        return load(_folder("finished") / Path(name).name)
    return None


def is_autosave(path: Path) -> bool:
    return path.parent in [_folder(kind) for kind in _AUTOSAVE_KINDS]


def file_as_finished(path: Path) -> None:
    """Move an autosave that was killed between its last write and its move. It stays if a window has it."""
    target = _folder("finished") / path.name
    if path != target:
        with suppress(OSError):
            lock = Lock(path)
            target.parent.mkdir(exist_ok=True)
            path.replace(target)
            lock.release()


def discard(path: Path) -> None:
    """Raises `OSError`. If a window is playing the game, its next move saves it again."""
    retrying(lambda: path.unlink(missing_ok=True))
    with suppress(OSError):
        lock = Lock(path)
        lock.release()
        lock.path.unlink()


def _substance(record: GameRecord) -> GameRecord:
    """The record less its id and name. Merely opening a game may change those, and that is no reason to save it."""
    return replace(record, about=replace(record.about, id="", name=""))


def _take_over(path: Path, game: Game) -> Lock | None:
    """Only an autosave that no window has open, and that nobody has played on since this game was read from it."""
    if not is_autosave(path):
        return None
    with suppress(OSError, BadFile):
        lock = Lock(path)
        saved = read_game(path)
        if saved.setup == game.setup and saved.moves == game.record().moves:
            return lock
        lock.release()
    return None


def _entries(kind: Kind, leaving_out: Collection[str]) -> list[Entry]:
    folder = _folder(kind)
    entries = []
    for file in _files_in(folder):
        if file.name in leaving_out:
            continue
        with suppress(OSError):  # another window may have just moved it
            status = file.stat()
            entries.append(Entry(folder, file.name, status.st_mtime, kind if status.st_size else "damaged"))
    return entries


def _files_in(folder: Path) -> list[os.DirEntry[str]]:
    try:
        files = list(os.scandir(folder))
    except OSError:
        return []
    return [file for file in files if file.name.lower().endswith(_LISTED_EXTENSIONS) and not file.name.startswith(".")]


def _write(path: Path, record: GameRecord) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_game(path, record)


def _folder_for(game: Game) -> Path:
    return _folder("finished" if game.is_finished else "unfinished")


def _folder(kind: Kind) -> Path:
    return home_folder() / "saves" / kind
