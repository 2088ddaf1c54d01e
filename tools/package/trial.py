"""Running a built or installed tek as a player would: from another folder, with no Python on the PATH.

Nothing here clicks or knows where anything is drawn. A game between bots is opened from a file, and watched through
its record and its processes.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

PATIENCE_SECONDS = 120
GAME_FILE = "my game.tek"
_SEVERAL_MOVES = 8
_WINDOWS_VARIABLES = ("SYSTEMROOT", "TEMP", "USERPROFILE")

# The names need each of the fallback fonts, and `hard` needs a second process.
GAME = """\
format: 1
rules: original
seats:
  - {faction: humans, territory: amber-vale, bot: normal, name: 小明}
  - {faction: orcs, territory: iron-coast, bot: normal, name: Ольга 🐉}
  - {faction: elves, territory: greenmarch, bot: hard}
start:
  seats:
    - {ore: 3, meeples: [1A, 1B]}
    - {meeples: [2A, 2A]}
    - {meeples: [3A, 3A]}
moves: [choose build, build]
"""


class Failure(Exception):
    """What the program got wrong."""


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def wait_for(condition: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        expect(time.monotonic() < deadline, complaint)
        time.sleep(0.1)


@contextmanager
def virtual_display(size: tuple[int, int] = (1280, 800)) -> Iterator[str]:
    expect(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool must be installed")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def wait_for_window(display: str, *criteria: str) -> None:
    """Not with xdotool's own --sync, which dies if any window closes while it looks."""
    search = ["xdotool", "search", "--onlyvisible", *criteria]
    environment = {**os.environ, "DISPLAY": display}
    wait_for(lambda: subprocess.run(search, env=environment, capture_output=True).stdout, "no window opened")


@dataclass(frozen=True)
class Trial:
    """A program, a scratch folder to run it in, and the home folder that it is given."""

    program: Path
    folder: Path
    home: Path

    @property
    def environment(self) -> dict[str, str]:
        inherited = {name: os.environ[name] for name in _WINDOWS_VARIABLES if name in os.environ}
        own = {"PATH": str(self.folder), "LANG": "C.UTF-8", "TEK_HOME": str(self.home), "TEK_LISTEN": "127.0.0.1"}
        return inherited | own

    def run(self, *arguments: str, status: int = 0) -> bytes:
        command = [self.program, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, timeout=600)
        errors = done.stderr.decode(errors="replace")
        expect(done.returncode == status and "Traceback" not in errors, f"exit status {done.returncode}\n{errors}")
        return done.stdout

    def exported_game(self) -> Path:
        folder = self.folder / "export"
        self.run("export", str(folder))
        games = list(folder.glob("saves/*/*.tek"))
        expect(games, "no game was saved")
        return games[0]

    def moves_saved(self) -> int:
        uri = f"{(self.home / 'record.sqlite').as_uri()}?mode=ro"
        try:
            with closing(sqlite3.connect(uri, uri=True)) as record:
                return int(record.execute("SELECT total(length) FROM games").fetchone()[0])
        except sqlite3.OperationalError:  # the game has yet to make it
            return 0

    def processes(self) -> dict[psutil.Process, list[str]]:
        """Each with its arguments. Known by its home folder, since a worker that outlives the game has a new parent."""
        found = {}
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                if process.environ().get("TEK_HOME") == str(self.home):
                    found[process] = process.cmdline()
        return found


@contextmanager
def new_trial(program: Path, home: Path | None = None) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        trial = Trial(program, folder, home or folder / "tek home 家")
        trial.home.mkdir(parents=True)
        (trial.home / "settings.yaml").write_text("format: 1\nspeed: instant\n", encoding="utf-8")
        (folder / GAME_FILE).write_text(GAME, encoding="utf-8")
        yield trial


@contextmanager
def playing(trial: Trial, command: str | Sequence[str | Path]) -> Iterator[None]:
    """Open the window with a command and see the bots play. After the block, close it and see that nothing is left."""
    log = trial.folder / "errors.txt"
    environment = {**trial.environment, "SDL_AUDIODRIVER": "dummy"}
    with ExitStack() as stack:
        if sys.platform == "linux":
            environment["DISPLAY"] = stack.enter_context(virtual_display())
            environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # or SDL may start a bus, which outlives the game
        errors = stack.enter_context(log.open("wb"))
        game = subprocess.Popen(command, cwd=trial.folder, env=environment, stdout=errors, stderr=errors)
        try:
            _watch_the_bots(trial, game)
            if sys.platform == "linux":
                wait_for_window(environment["DISPLAY"], "--pid", str(game.pid))
            yield
            _close(trial, game)
        finally:
            for process in trial.processes():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            game.wait()
            # The game survives an error of its own or of its worker, so neither shows in its exit status.
            written = [log, *trial.home.glob("reports/*")]
            trouble = "".join(path.read_text(encoding="utf-8", errors="replace") for path in written)
            expect("Traceback" not in trouble, trouble)


def _watch_the_bots(trial: Trial, game: subprocess.Popen[bytes]) -> None:
    """One worker must last for several moves, because the game also plays on, slowly, if every worker dies."""
    moves_at_first_sight: dict[psutil.Process, int] = {}

    def a_worker_has_lasted() -> bool:
        expect(game.poll() is None, f"the game ended by itself, with status {game.returncode}")
        moves = trial.moves_saved()
        if moves == 0:
            return False
        for process, arguments in trial.processes().items():
            if "--multiprocessing-fork" in arguments:
                moves_at_first_sight.setdefault(process, moves)
                if moves > moves_at_first_sight[process] + _SEVERAL_MOVES:
                    return True
        return False

    wait_for(a_worker_has_lasted, "the bots did not play on in a process of their own, with each move saved")


def _close(trial: Trial, game: subprocess.Popen[bytes]) -> None:
    """The game gets the same event as from a click on the close button."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/PID", str(game.pid)], capture_output=True)
    else:
        game.terminate()
    wait_for(lambda: game.poll() is not None, "the window did not close")
    expect(game.returncode == 0, f"closing gave exit status {game.returncode}")
    wait_for(lambda: not trial.processes(), "a process was left behind")


def passes(trial: Trial, checks: Iterable[Callable[[Trial], None]]) -> bool:
    """Run every check, and print how each went."""
    passed = True
    for check in checks:
        start = time.monotonic()
        try:
            check(trial)
            print(f"ok      {check.__name__} ({time.monotonic() - start:.0f} s)", flush=True)
        except Failure as failure:
            passed = False
            print(f"FAILED  {check.__name__}: {failure}", flush=True)
    return passed
