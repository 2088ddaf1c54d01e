"""Rolling backups of the database, thinned as they age. Each is numbered, since a clock may be set back."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from tek.profile.names import fresh_name, name_for_damaged
from tek.profile.schema import check

INTERVAL = 15 * 60  # seconds
_KEPT = {"%F %T.%f": 3, "%F": 4, "%G %V": 3, "%Y %m": 3}  # the last of each of so many moments, days, weeks and months
_SIDE_FILES = ("-wal", "-shm")


def listed(database: Path) -> list[Path]:
    """Newest first."""
    return sorted(_folder(database).glob(f"{'[0-9]' * 8}-*.sqlite"), reverse=True)


def time_of(backup: Path) -> str:
    return f"{datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}"


def is_due(database: Path) -> bool:
    with suppress(OSError, IndexError):
        return abs(time.time() - listed(database)[0].stat().st_mtime) > INTERVAL
    return True


def make(database: Path, connection: sqlite3.Connection) -> None:
    """Damage raises an error here, and so never displaces a sound backup."""
    check(connection)
    draft = _folder(database) / fresh_name(".tmp")
    draft.parent.mkdir(exist_ok=True)
    draft.touch(0o600)
    try:
        connection.execute("VACUUM INTO ?", (str(draft),))
        if not _is_sound(draft):
            raise OSError("the backup was not written whole")
        number = max((int(backup.name[:8]) for backup in listed(database)), default=0) + 1
        _put_in_place(draft, draft.with_name(f"{number:08}-{draft.stem}.sqlite"))
    finally:
        draft.unlink(missing_ok=True)
    thin(database)


def thin(database: Path) -> None:
    times = {backup: datetime.fromtimestamp(backup.stat().st_mtime) for backup in listed(database)}
    kept: set[Path] = set()
    for period, most in _KEPT.items():
        last_of: dict[str, Path] = {}
        for backup, made in times.items():
            last_of.setdefault(made.strftime(period), backup)
        kept.update(list(last_of.values())[:most])
    for backup in times.keys() - kept:
        backup.unlink(missing_ok=True)
    for draft in _folder(database).glob("*.tmp"):  # which a kill has left
        if time.time() - draft.stat().st_mtime > INTERVAL:
            draft.unlink(missing_ok=True)


def newest_sound(database: Path) -> Path | None:
    return next(filter(_is_sound, listed(database)), None)


def set_aside(database: Path) -> Path | None:
    """Returns where the file now is, unless there was nothing in it."""
    aside = name_for_damaged(database)
    for ending in (*_SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{database}{ending}").rename(f"{aside}{ending}")
    if aside.exists() and aside.stat().st_size:
        return aside
    aside.unlink(missing_ok=True)
    return None


def restore(database: Path) -> Path | None:
    """Put the newest sound backup in the database's place, and return it. Newer ones are set aside."""
    sound = newest_sound(database)
    for backup in listed(database):
        if backup == sound:
            draft = backup.with_name(fresh_name(".tmp"))
            try:
                _put_in_place(Path(shutil.copy(backup, draft)), database)
            finally:
                draft.unlink(missing_ok=True)
            break
        backup.rename(backup.with_name(f"damaged-{backup.name}"))
    return sound


def _put_in_place(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def _is_sound(backup: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{backup.as_uri()}?immutable=1", uri=True)) as connection:
            check(connection)
    except sqlite3.DatabaseError:
        return False
    return True


def _folder(database: Path) -> Path:
    return database.parent / "backups"
