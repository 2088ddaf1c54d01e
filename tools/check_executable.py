"""Try a built or installed tek as a player would: from another folder, with no Python on the PATH.

    python tools/check_executable.py [PROGRAM]

The window is tried only on Linux, and needs Xvfb and xdotool.
"""

import argparse
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

BUILT = Path(__file__).resolve().parent.parent / "dist" / "tek" / ("tek.exe" if os.name == "nt" else "tek")
MOST_MEGABYTES = 90
PATIENCE_SECONDS = 120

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


@dataclass(frozen=True)
class Trial:
    """A program, and a scratch folder to run it in."""

    program: Path
    folder: Path

    @property
    def home(self) -> Path:
        return self.folder / "tek home 家"

    @property
    def environment(self) -> dict[str, str]:
        windows = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "USERPROFILE") if name in os.environ}
        return {**windows, "PATH": str(self.folder), "LANG": "C.UTF-8", "TEK_HOME": str(self.home)}

    def run(self, *arguments: str, status: int = 0) -> bytes:
        command = [self.program, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, timeout=600)
        errors = done.stderr.decode(errors="replace")
        expect(done.returncode == status and "Traceback" not in errors, f"exit status {done.returncode}\n{errors}")
        return done.stdout

    def autosave_size(self) -> int:
        sizes = [0]
        for path in self.home.glob("saves/*/*.yaml"):
            with suppress(FileNotFoundError):  # the game may be replacing it at this moment
                sizes.append(path.stat().st_size)
        return max(sizes)


def check_bundle(trial: Trial) -> None:
    folder = trial.program.parent
    files = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]
    megabytes = sum(path.stat().st_size for path in files) / 1e6
    print(f"{megabytes:.1f} MB in {len(files)} files")
    expect(megabytes <= MOST_MEGABYTES, f"it is larger than {MOST_MEGABYTES} MB")
    for unwanted in ("*numpy*", "*tkinter*", "*NotoSerif*"):
        expect(not any(folder.rglob(unwanted)), f"it contains {unwanted}")
    expect((folder / "licences" / "README.txt").exists(), "it has no index of licences")


def check_data(trial: Trial) -> None:
    trial.run("check")


def check_replay(trial: Trial) -> None:
    expect(trial.run("replay", "game.yaml").strip(), "the log is empty")
    position = json.loads(trial.run("replay", "game.yaml", "--json"))
    expect(position["seats"][0]["tower"] == 1, f"the first seat should have built: {position['seats'][0]}")
    trial.run("replay", "missing.yaml", status=2)


def check_picture(trial: Trial) -> None:
    trial.run("picture", "game.yaml", "-o", "table.png", "--size", "1280x720", "--lang", "zh-TW")
    picture = (trial.folder / "table.png").read_bytes()
    expect(struct.unpack_from(">2I", picture, 16) == (1280, 720), "the picture has the wrong size")
    expect(len(picture) > 100_000, "the picture is nearly blank")


def check_arena(trial: Trial) -> None:
    report = json.loads(trial.run("arena", "hard", "random", "--games", "2", "--seed", "1", "--json"))
    expect(report["games"] == 2, f"two games should have been played: {report}")


@contextmanager
def virtual_display(size: tuple[int, int] = (1280, 800)) -> Iterator[str]:
    expect(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool must be installed")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size[0]}x{size[1]}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def running_in_session(session: int) -> list[psutil.Process]:
    """By session and not by parent, since a worker that outlives the game is given a new parent."""
    found = []
    for process in psutil.process_iter():
        with suppress(ProcessLookupError, psutil.NoSuchProcess):
            if os.getsid(process.pid) == session and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


def watch_and_close(trial: Trial, game: subprocess.Popen[bytes], display: str) -> None:
    def while_open(condition: Callable[[], object], complaint: str) -> None:
        wait_for(lambda: game.poll() is not None or condition(), complaint)
        expect(game.poll() is None, f"the game ended by itself, with status {game.returncode}")

    search = ["env", f"DISPLAY={display}", "xdotool", "search", "--onlyvisible", "--pid", str(game.pid)]
    while_open(lambda: subprocess.run(search, capture_output=True).stdout, "no window opened")
    while_open(trial.autosave_size, "no autosave was written")
    first = trial.autosave_size()
    while_open(lambda: trial.autosave_size() > first + 200, "the bots did not play on")
    expect(len(running_in_session(game.pid)) > 1, "the bots have no process of their own")
    game.terminate()  # SDL delivers this as the same event as a click on the close button
    wait_for(lambda: game.poll() is not None, "the window did not close")
    expect(game.returncode == 0, f"closing gave exit status {game.returncode}")
    wait_for(lambda: not running_in_session(game.pid), "a process was left behind")


def check_window(trial: Trial) -> None:
    (trial.home / "settings.yaml").write_text("format: 1\nspeed: instant\n", encoding="utf-8")
    log = trial.folder / "errors.txt"
    with virtual_display() as display, log.open("wb") as errors:
        screen = {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        command, environment = [trial.program, "game.yaml"], trial.environment | screen
        game = subprocess.Popen(command, cwd=trial.folder, env=environment, stderr=errors, start_new_session=True)
        try:
            watch_and_close(trial, game, display)
        finally:
            for process in running_in_session(game.pid):
                process.kill()
            game.wait()
            # The game survives an error of its own or of its worker, so neither shows in its exit status.
            written = [log, *trial.home.glob("reports/*")]
            trouble = "".join(path.read_text(encoding="utf-8", errors="replace") for path in written)
            expect("Traceback" not in trouble, trouble)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", nargs="?", type=Path, default=BUILT, help="default: the one in dist/tek")
    program = parser.parse_args().program.absolute()
    if not program.is_file():
        parser.error(f"there is no program at {program}")
    checks = [check_data, check_replay, check_picture, check_arena]
    if (program.parent / "_internal").is_dir():
        checks.insert(0, check_bundle)
    if sys.platform == "linux":
        checks.append(check_window)

    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(program, Path(folder))
        trial.home.mkdir()
        (trial.folder / "game.yaml").write_text(GAME, encoding="utf-8")
        for check in checks:
            try:
                check(trial)
                print(f"ok      {check.__name__}", flush=True)
            except Failure as failure:
                failures += 1
                print(f"FAILED  {check.__name__}: {failure}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
