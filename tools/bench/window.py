"""How smooth the real window is. Needs Xvfb and xdotool, and a machine with nothing else to do.

python -m tools.bench.window [--against CHECKOUT] [--only SECTION ...]

It prints a table, with a column for this checkout and one for the other. The window is 1920x1080 and in English,
unless a row says otherwise.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tools.package.trial import PATIENCE_SECONDS, virtual_display

ROOT = Path(__file__).parents[2]

FULL_HD = (1920, 1080)
ULTRA_HD = (3840, 2160)
DESKTOP = (2134, 1200)  # on which the window opens at 1920x1080
LAUNCHES = 5
FIRST_TABLES = 3
SETTLING_SECONDS = 3
IDLE_GAME = """\
format: 1
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: orcs, territory: iron-coast}
  - {faction: elves, territory: greenmarch}
"""

Rows = Iterator[tuple[str, str]]  # each is what was measured, and the figure


class Bench:
    """The measurements of one checkout. Each of `SECTIONS` is a method."""

    SECTIONS = ("play", "first_table", "drag", "launch", "idle", "memory")

    def __init__(self, checkout: Path, options: argparse.Namespace) -> None:
        self._checkout = checkout.resolve()
        self._probe_file = next(self._checkout.glob("tools/**/window_probe.py"))
        self._options = options

    def play(self) -> Rows:
        for name, size, language in (("English", FULL_HD, "en"), ("Chinese", FULL_HD, "zh-TW"), ("4K", ULTRA_HD, "en")):
            found = self._probe("play", self._options.seconds, size=size, language=language)
            yield f"{name}: median frame, and a bare blit", f"{found['median']:.1f} ms, {found['blit']:.1f} ms"
            yield f"{name}: frames under 16.7 ms", f"{found['quick']:.1%} of {found['frames']:,}"
            yield f"{name}: worst frame", f"{found['worst']:.0f} ms"

    def first_table(self) -> Rows:
        for name, language in (("English", "en"), ("Chinese", "zh-TW")):
            runs = [self._probe("first_table", language=language) for _ in range(FIRST_TABLES)]
            shown = statistics.median(run["shown"] for run in runs)
            sharp = statistics.median(run["sharp"] for run in runs)
            yield f"{name}: first table, and with every picture finished", f"{shown:.0f} ms, {sharp:.0f} ms"

    def drag(self) -> Rows:
        found = self._probe("drag")
        yield "A step of dragging the edge: median, worst", f"{found['median']:.0f} ms, {found['worst']:.0f} ms"
        yield "Sharp again after the last step", f"{found['sharp']:.0f} ms"

    def launch(self) -> Rows:
        times = []
        with self._environment(DESKTOP) as environment:
            for _ in range(LAUNCHES):
                start = time.perf_counter()
                with self._running(environment):
                    times.append(time.perf_counter() - start)
        yield "Launch to the title screen", f"{statistics.median(times):.2f} s"

    def idle(self) -> Rows:
        """At the table, waiting for a person, with the music playing."""
        with self._environment(DESKTOP) as environment:
            file = Path(environment["TEK_HOME"]) / "idle.yaml"
            file.write_text(IDLE_GAME, encoding="utf-8")
            with self._running(environment, str(file)) as program:
                time.sleep(SETTLING_SECONDS)
                share = psutil.Process(program.pid).cpu_percent(self._options.idle_seconds)
        yield "At the table with nothing moving", f"{share:.1f}% of a core"

    def memory(self) -> Rows:
        games = self._options.games
        found = self._probe("memory", games)
        yield f"Memory after one game, and after {games}", f"{found['first']:.0f} MB, {found['last']:.0f} MB"
        yield "Memory of the bots' processes", f"{found['bots']:.0f} MB"

    def _probe(
        self, method: str, *arguments: float, size: tuple[int, int] = FULL_HD, language: str = "en"
    ) -> dict[str, float]:
        clock = "thread_time" if self._options.cpu else "perf_counter"
        request = json.dumps([[size, language, clock], method, arguments])
        with self._environment(size) as environment:
            output = subprocess.check_output([sys.executable, "-P", self._probe_file, request], env=environment)
        found: dict[str, float] = json.loads(output)
        return found

    @contextmanager
    def _environment(self, desktop: tuple[int, int]) -> Iterator[dict[str, str]]:
        with virtual_display(desktop) as display, tempfile.TemporaryDirectory() as home:
            yield {
                **os.environ,
                "DISPLAY": display,
                "TEK_HOME": home,
                "LANG": "C.UTF-8",
                "PYTHONPATH": str(self._checkout),
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
                "SDL_AUDIODRIVER": "dummy",
            }

    @contextmanager
    def _running(self, environment: dict[str, str], *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
        """The game, once it has shown its first frame."""
        with subprocess.Popen([sys.executable, self._checkout / "main.py", *arguments], env=environment) as program:
            try:
                _wait_for_first_frame(program, environment)
                yield program
            finally:
                program.terminate()


def _wait_for_first_frame(program: subprocess.Popen[bytes], environment: dict[str, str]) -> None:
    """The window takes the game's name with it. `search --name` cannot decode a name that SDL set."""
    name = ["xdotool", "search", "--all", "--pid", str(program.pid), "--class", ".", "getwindowname"]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while b"Tiny Epic" not in subprocess.run(name, env=environment, capture_output=True).stdout:
        if program.poll() is not None or time.monotonic() > deadline:
            program.kill()
            raise SystemExit("the program did not show its window")
        time.sleep(0.02)


def _checkout(text: str) -> Path:
    if not (Path(text) / "tek" / "__init__.py").is_file():
        raise argparse.ArgumentTypeError(f"{text} is not a checkout of the game")
    return Path(text)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", type=_checkout, metavar="CHECKOUT", help="another version, to measure in turn")
    parser.add_argument("--only", nargs="+", choices=Bench.SECTIONS, default=Bench.SECTIONS)
    parser.add_argument("--seconds", type=float, default=60, help="of play, for each of three windows")
    parser.add_argument("--idle-seconds", type=float, default=20)
    parser.add_argument("--games", type=int, default=20, help="to play before memory is measured again")
    parser.add_argument("--cpu", action="store_true", help="time frames by their thread's CPU time, on a busy machine")
    return parser.parse_args()


def _print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    options = _options()
    checkouts = {"This checkout": ROOT}
    if options.against:
        checkouts[str(options.against)] = options.against
    benches = [Bench(checkout, options) for checkout in checkouts.values()]
    _print_row("", *checkouts)
    _print_row("---", *["---"] * len(checkouts))
    for section in options.only:
        for rows in zip(*(getattr(bench, section)() for bench in benches), strict=True):
            label, _ = rows[0]
            _print_row(label, *(figure for _, figure in rows))


if __name__ == "__main__":
    main()
