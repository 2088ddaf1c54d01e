"""Measure the reading and writing of files. From the project's root, on Linux: `python tools/bench/files.py`.

Times are CPU time. Each file past a limit is loaded in a fresh process, so that its peak memory is its own.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import tek
from tek.files.library import shipped
from tek.files.limits import MOST_BYTES, MOST_MOVES, MOST_VALUES

HEAD = "format: 1\nrules: original\nseats: [{faction: orcs, territory: t}, {faction: elves, territory: t}]\n"
LAUGHS = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
HOSTILE: dict[str, Callable[[], str]] = {
    "50 MB of text": lambda: "x" * 50_000_000,
    "a million nested lists": lambda: "moves: " + "[" * 1_000_000,
    "aliases that expand to 30 billion values": lambda: f"a0: &a0 [x]\n{LAUGHS}",
    "a 1 MB text with 50,000 aliases": lambda: f"a: &a {'x' * 1_000_000}\nb: [{'*a,' * 50_000}]",
    "900,000 values": lambda: "moves: [" + "x," * 900_000 + "]",
    "one move too many": lambda: HEAD + "moves:\n" + "- collect\n" * (MOST_MOVES + 1),
    "a map of 1,000 by 1,000": lambda: (
        HEAD + "territories:\n t:\n  regions: {}\n  map: |\n" + f"   {'A' * 999}B\n" * 1000
    ),
    "49,000 unknown keys": lambda: HEAD + "".join(f"key{n}: 1\n" for n in range(MOST_VALUES // 2 - 1000)),
    "2 MB that is not UTF-8": lambda: "\udce9\udce9 \udce9 " * (MOST_BYTES // 5),
}
USUAL_LENGTH = 300  # moves
RUNS = 5
GROWTH = ("build", "research", "expand")


def seconds(work: Callable[[], object], runs: int = 1) -> float:
    """The best of several runs, which is the least disturbed by other programs."""
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def refuse(path: str) -> None:
    start = time.process_time()
    try:
        tek.load(path)
    except tek.BadFile as error:
        peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmHWM"))
        print(f"{time.process_time() - start:6.3f} s {int(peak.split()[1]) / 1024:4.0f} MB  {error.faults[0].cause}")
    else:
        raise SystemExit(f"{path} was not refused")


def endless_game(length: int) -> tek.Game:
    """Random moves, but never one that brings the end nearer if there is another."""
    game = tek.new_game(["humans", "orcs", "elves", "dwarves"], rules="rulebook", seed=1)
    chance = random.Random(1)
    while game.length < length:
        moves = game.legal_moves()
        game.play(chance.choice([move for move in moves if move.verb not in GROWTH] or moves))
    return game


def main() -> None:
    print(f"shipped data: {seconds(shipped) * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.tek")
        for length in (USUAL_LENGTH, 10 * USUAL_LENGTH):
            game = endless_game(length)
            save = seconds(partial(game.save, path), runs=RUNS)
            load = seconds(partial(tek.load, path), runs=RUNS)
            print(f"{length:6} moves: save {save * 1000:6.1f} ms, load {load * 1000:6.1f} ms")
        for name, text in HOSTILE.items():
            path.write_text(text(), encoding="utf-8", errors="surrogateescape")
            print(f"{name:42}", end="", flush=True)
            subprocess.run([sys.executable, __file__, str(path)], check=True)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        refuse(sys.argv[1])
    else:
        main()
