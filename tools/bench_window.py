"""How smooth the real window is at 1920x1080. Needs Xvfb and xdotool, and a machine with nothing else to do.

python -m tools.bench_window [PROGRAM]

PROGRAM is the `tek` whose launch is timed; by default, the checkout's.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
import pygame

import tek
from tek.rules.model.record import Player
from tek.ui.scenes.result import ResultScene
from tek.ui.window import FRAME, Window
from tools.trial import PATIENCE_SECONDS, virtual_display

SIZE = (1920, 1080)
ANIMATED_SECONDS, IDLE_SECONDS, GAMES, LAUNCHES = 120, 20, 20, 7


def bots_game(level: str, seed: int) -> tek.Game:
    game = tek.new_game(["undead", "valkyries", "dwarves", "orcs"], ("original", "rulebook")[seed % 2], seed)
    game.players = (Player(bot=level),) * 4
    return game


def frames(window: Window) -> str:
    """Every frame in which something is being acted out, while four hard bots think."""
    app, times, end = window.app, [], time.perf_counter() + ANIMATED_SECONDS
    app.play(bots_game("hard", 1))
    window.step(0)
    while (start := time.perf_counter()) < end and app.match.game.to_move:
        animating = app.match.event_player.busy
        if window.step(FRAME) and animating:
            times.append(1000 * (time.perf_counter() - start))
        time.sleep(max(0, start + FRAME - time.perf_counter()))
    quick, percentiles = sum(each < 1000 * FRAME for each in times) / len(times), statistics.quantiles(times, n=100)
    spread = f"median {percentiles[49]:.1f} ms, 99th percentile {percentiles[98]:.1f} ms, worst {max(times):.0f} ms"
    return f"{quick:.2%} of {len(times)} frames under 16.7 ms; {spread}"


def memory(window: Window) -> str:
    """Resident memory at each result screen."""
    app, own, sizes = window.app, psutil.Process(), []
    app.change("speed", "instant")
    for seed in range(GAMES):
        app.play(bots_game("normal", seed))
        while not isinstance(app.stage.top, ResultScene):
            window.step(FRAME)
            time.sleep(0.001)
        window.step(FRAME)
        sizes.append(own.memory_info().rss / 1e6)
    helpers = sum(child.memory_info().rss for child in own.children() if "Xvfb" not in child.name()) / 1e6
    return f"{' '.join(f'{size:.0f}' for size in sizes)} MB after each game; the bots' processes add {helpers:.0f} MB"


def shown(program: subprocess.Popen[bytes]) -> None:
    """The window takes the game's name with its first frame. `search --name` cannot decode a name that SDL set."""
    name = ["xdotool", "search", "--all", "--pid", str(program.pid), "--class", ".", "getwindowname"]
    deadline = time.monotonic() + PATIENCE_SECONDS
    while b"Tiny Epic" not in subprocess.run(name, capture_output=True).stdout:
        if program.poll() is not None or time.monotonic() > deadline:
            program.kill()
            raise SystemExit("the program did not show its window")
        time.sleep(0.02)


def launch(command: list[str]) -> str:
    times = []
    for _ in range(LAUNCHES):
        start = time.perf_counter()
        with subprocess.Popen(command) as program:
            shown(program)
            times.append(time.perf_counter() - start)
            program.terminate()
    return f"{statistics.median(times):.2f} s to the title screen, the median of {LAUNCHES}"


def idle(command: list[str], folder: Path) -> str:
    """At the table, waiting for a person, with the music playing."""
    tek.new_game(["humans", "orcs", "elves"]).save(folder / "idle.yaml")
    with subprocess.Popen([*command, str(folder / "idle.yaml")]) as program:
        shown(program)
        time.sleep(3)
        share = psutil.Process(program.pid).cpu_percent(IDLE_SECONDS)
        program.terminate()
    return f"{share:.1f}% of a core over {IDLE_SECONDS} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", nargs="?")
    program = parser.parse_args().program
    command = [program] if program else [sys.executable, str(Path(__file__).parent.parent / "main.py")]
    with virtual_display((2134, 1200)) as display, tempfile.TemporaryDirectory() as home:  # it opens at nine tenths
        os.environ.update(DISPLAY=display, TEK_HOME=home, SDL_AUDIODRIVER="dummy", LANG="C.UTF-8")
        print("launch:", launch(command), flush=True)
        print("idle:  ", idle(command, Path(home)), flush=True)
        window = Window(SIZE)
        window.start()
        print("frames:", frames(window), flush=True)
        print("memory:", memory(window), flush=True)
        window.close()
        pygame.quit()  # while the display is still there


if __name__ == "__main__":
    main()
