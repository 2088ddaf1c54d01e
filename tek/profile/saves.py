"""The game files that the player makes: named saves, and games for a friend.

None is written with a bid that is still sealed, since the other side of the war could open it.
"""

from dataclasses import replace
from pathlib import Path

from tek.files.folders import home_folder
from tek.files.game_file import EXTENSION, write_game
from tek.game import Game
from tek.profile.names import fresh_name

_LISTED_EXTENSIONS = (EXTENSION, ".yaml")


def save_named(game: Game, name: str) -> Path:
    """Always a new file. Raises `OSError`."""
    return _write(game, _named_folder(), name)


def export(game: Game) -> Path:
    """A new file to send to a friend. Raises `OSError`."""
    return _write(game, home_folder() / "exports", "")


def named() -> list[Path]:
    """The newest first."""
    return sorted(files_in(_named_folder()), key=time_of, reverse=True)


def files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in _LISTED_EXTENSIONS and not path.name.startswith(".")]


def time_of(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # opening it will say why
        return 0


def _write(game: Game, folder: Path, name: str) -> Path:
    path = folder / fresh_name(EXTENSION)
    record = game.unsealed().record_to_save()
    folder.mkdir(parents=True, exist_ok=True)
    write_game(path, replace(record, about=replace(record.about, name=name)))
    return path


def _named_folder() -> Path:
    return home_folder() / "saves" / "named"
