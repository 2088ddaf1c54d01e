"""The order in which games were last played. File dates cannot tell it, because a clock may be set back."""

from contextlib import suppress
from pathlib import Path

from tek.files.disk import read_bytes, write_text
from tek.files.errors import BadFile
from tek.files.folders import home_folder

_MOST_NAMES = 200
_MOST_BYTES = 100_000


def recently_played() -> list[str]:
    """The names of autosaves, the last played first."""
    try:
        return read_bytes(_path(), _MOST_BYTES).decode("utf-8", "replace").splitlines()
    except BadFile:
        return []


def mark_played(autosave: Path) -> None:
    names = recently_played()
    if names[:1] == [autosave.name]:
        return
    others = [name for name in names if name != autosave.name]
    kept = [autosave.name, *others][:_MOST_NAMES]
    with suppress(OSError):  # the game itself is saved, and its next move tries this again
        write_text(_path(), "".join(f"{name}\n" for name in kept))


def _path() -> Path:
    return home_folder() / "saves" / "recent.txt"
