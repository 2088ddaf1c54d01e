"""Kill the running window at random moments, and see that the record has lost and doubled nothing.

python -m tools.bench.kills [TIMES]

Every window continues from the home folder that the last one left.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import time
from contextlib import closing
from ctypes import c_int
from pathlib import Path

import tek
from tek.content.record import Change, Player
from tek.profile.record import Record

LONGEST_LIFE = 1.5  # seconds from a window's first move


def play_for_ever(kept: c_int, seed: int) -> None:
    """The real window with no pauses, and a bot standing in for its person. `kept` rises after each change."""
    from tek.ui.window import Window

    window = Window((1280, 720))
    app = window.app
    keep = app.games.keep

    def keep_and_count(game: tek.Game, change: Change) -> None:
        keep(game, change)
        kept.value += 1

    app.games.keep = keep_and_count
    app.change("speed", "instant")
    rng = random.Random(seed)
    while True:
        if game_id := app.games.under_way():
            app.resume(game_id)
        else:
            game = tek.new_game(["humans", "orcs"], seed=rng.getrandbits(32))
            game.players = (Player("Ada", deputy="easy"), Player(bot="easy"))
            app.play(game)
        while not app.client.view.is_finished:
            window.step(0)


def kill_a_window(kept: c_int, seed: int) -> None:
    before = kept.value
    process = multiprocessing.get_context("spawn").Process(target=play_for_ever, args=(kept, seed))
    process.start()
    while kept.value == before and process.is_alive():
        time.sleep(0.01)
    time.sleep(random.Random(seed).uniform(0, LONGEST_LIFE))
    assert process.is_alive(), "the window ended by itself"
    process.kill()
    process.join()


def check(home: Path, kept: c_int) -> int:
    """Returns how many games are finished."""
    with closing(Record(home)) as record:
        assert not record.take_notices(), "the record was damaged"
        assert record.database.value("PRAGMA integrity_check") == "ok"
        stored = record.database.value("SELECT sum(number) FROM games")
        assert stored - kept.value in (0, 1), f"{kept.value} changes were kept, but {stored} are stored"
        kept.value = stored
        finished = record.games.ids(finished=True)
        assert sorted(result.id for result in record.history.latest()) == sorted(finished)
        assert record.history.statistics().overall.games == len(finished)
        assert all(record.games.load(game_id).game.is_finished for game_id in finished[:3])
        under_way = [record.games.load(game_id).game for game_id in record.games.ids(finished=False)]
        assert [game.is_finished for game in under_way] in ([], [False])
        return len(finished)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=int, nargs="?", default=100)
    times = parser.parse_args().times
    kept = multiprocessing.get_context("spawn").Value("i", 0, lock=False)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TEK_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        for seed in range(times):
            kill_a_window(kept, seed)
            finished = check(Path(home), kept)
    print(f"{times} kills over {kept.value:,} changes and {finished} finished games: none lost, none doubled")
    return 0


if __name__ == "__main__":
    sys.exit(main())
