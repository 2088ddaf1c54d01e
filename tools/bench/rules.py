"""Time the rules against catanatron's. From the top folder: python -m tools.bench.rules [--rounds N]

Each engine plays whole four-seat games at random, set-up included, through the calls that check a move. They take
turns in short rounds and are timed in CPU seconds, so that a busy machine slows them alike.
"""

import argparse
import gc
import random
import time
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from typing import Any

import catanatron

import tek
from tek.files.library import shipped

SEATS = 4
ROUND_SECONDS = 0.4
COPIES = 200

Work = Callable[[random.Random], int]  # does some work, and says how many things it did


def tek_game(chance: random.Random, rules: str, factions: Sequence[str], most_moves: int = 100_000) -> tek.Game:
    game = tek.new_game(chance.sample(factions, SEATS), rules, seed=chance.getrandbits(32))
    for _ in range(most_moves):
        if not (moves := game.legal_moves()):
            break
        game.play(chance.choice(moves))
    return game


def catan_game(chance: random.Random, most_moves: int = 100_000) -> Any:
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    game = catanatron.Game(players, seed=chance.getrandbits(32))
    for _ in range(most_moves):
        if game.winning_color() is not None or game.state.num_turns >= catanatron.game.TURNS_LIMIT:
            break
        game.execute(chance.choice(game.state.playable_actions))
    return game


def decisions(rules: str, factions: Sequence[str]) -> Work:
    return lambda chance: tek_game(chance, rules, factions).length


def copies(game: Any, _: random.Random) -> int:
    for _copy in range(COPIES):
        game.copy()
    return COPIES


def rate(work: Work, chance: random.Random) -> float:
    gc.collect()  # so that no engine pays for the garbage of the one before
    started = time.process_time()
    done = 0
    while (spent := time.process_time() - started) < ROUND_SECONDS:
        done += work(chance)
    return done / spent


def compare(title: str, theirs: Work, ours: dict[str, Work], rounds: int) -> None:
    """Prints the median of the rounds, for the rates and for the ratios."""
    chance = random.Random(0)
    entries = {"catanatron": theirs, **ours}
    results = [{name: rate(work, chance) for name, work in entries.items()} for _ in range(rounds)]
    print(title)
    for name in entries:
        ratio = median(result[name] / result["catanatron"] for result in results)
        print(f"  {name:<26}{median(result[name] for result in results):>10,.0f}{ratio:>7.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    chance = random.Random(0)
    everyone = sorted(shipped().factions)
    founders = [name for name in everyone if shipped().factions[name].published]

    games = {
        "original, founding four": decisions("original", founders),
        "original, all factions": decisions("original", everyone),
        "rulebook, all factions": decisions("rulebook", everyone),
    }
    compare("Decisions a second", lambda chance: len(catan_game(chance).state.actions), games, rounds)
    ours = tek_game(chance, "original", founders, 100)
    theirs = catan_game(chance, 100)
    compare("Copies a second, 100 moves in", partial(copies, theirs), {"tek": partial(copies, ours)}, rounds)


if __name__ == "__main__":
    main()
