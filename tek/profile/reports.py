"""The report of an unexpected error. It is a game file too, so the error can be replayed."""

import platform
import sys
import tempfile
import traceback
from pathlib import Path

from tek import __version__
from tek.files.disk import write_text
from tek.files.errors import printable
from tek.files.folders import home_folder
from tek.files.game_file import EXTENSION, game_text
from tek.game import Game
from tek.profile.names import fresh_name

_LONGEST_TRACEBACK = 50_000  # characters; a longer one could put the report over the limit for a file


def write_report(game: Game | None, error: BaseException) -> Path:
    """Raises `OSError` only if neither the home folder nor the system's temporary folder can be written."""
    text = _comment(f"{_versions()}\n\n{_traceback(error)}")
    if game:
        text += _game_text(game)
    try:
        return _write(home_folder() / "reports", text)
    except OSError:
        return _write(Path(tempfile.gettempdir()), text)


def _write(folder: Path, text: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"tek-report-{fresh_name(EXTENSION)}"
    write_text(path, text)
    return path


def _game_text(game: Game) -> str:
    try:
        return game_text(game.unsealed().record_to_save())
    except Exception as error:  # whatever broke the game may have broken this too, and the report matters more
        return _comment(f"The game could not be written:\n{_traceback(error)}")


def _versions() -> str:
    libraries = [
        f"{name} {getattr(sys.modules[name], '__version__', '')}" for name in ("pygame", "yaml") if name in sys.modules
    ]
    return ", ".join([f"tek {__version__}", f"Python {platform.python_version()}", *libraries, platform.platform()])


def _traceback(error: BaseException) -> str:
    return "".join(traceback.format_exception(error))[:_LONGEST_TRACEBACK]


def _comment(text: str) -> str:
    return "".join(f"# {printable(line)}".rstrip() + "\n" for line in text.splitlines())
