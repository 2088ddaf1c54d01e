"""Kill the running window at random moments, and see that its autosave always opens, at most one move behind.

python -m tools.bench.kills [TIMES]
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import time
from ctypes import c_int

import tek
from tek.content.record import Player
from tek.profile import saves


def play_for_ever(played: c_int, seed: int) -> None:
    """The real window on a game between bots, with no pauses. `played` rises before a move is saved."""
    from tek.ui.window import Window

    window = Window((1280, 720))
    game = tek.new_game(["humans", "orcs", "elves", "dwarves"], seed=seed)
    game.players = (Player(bot="random"),) * 4
    app = window.app
    keep = app.keep

    def count_and_keep(game: tek.Game) -> bool:
        played.value = game.length
        return keep(game)

    app.keep = count_and_keep
    app.change("speed", "instant")
    app.play(game)
    while True:
        window.step(0)


def lag_after_a_kill(seed: int) -> int:
    context = multiprocessing.get_context("spawn")
    played = context.Value("i", 0, lock=False)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TEK_HOME"] = home
        process = context.Process(target=play_for_ever, args=(played, seed))
        process.start()
        while not played.value and process.is_alive():
            time.sleep(0.01)
        time.sleep(random.Random(seed).uniform(0, 0.6))
        process.kill()
        process.join()
        (entry,) = saves.listing()
        return played.value - entry.game.length


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=int, nargs="?", default=200)
    times = parser.parse_args().times
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    lags = [lag_after_a_kill(seed) for seed in range(times)]
    print(f"{len(lags)} kills; every autosave opened; {lags.count(0)} up to date, {lags.count(1)} one move behind")
    return 0 if set(lags) <= {0, 1} else 1


if __name__ == "__main__":
    sys.exit(main())
