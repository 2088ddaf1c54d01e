"""Mine puzzles from self-play, prove them, and add to the shipped ones those that bring variety. From the top folder:

python -m tools.puzzles.mine endings     positions as they arose in play: mostly shallow
python -m tools.puzzles.mine trades      the same, but only those that turn on a trade
python -m tools.puzzles.mine composed    endings with other markers and towns: two or three markers left
python -m tools.puzzles.mine short       the same with one marker left, for the rare themes

It can be stopped, and goes on from its journal when it is run again.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tek.bots.arena.pool import in_parallel
from tek.puzzles.files import FOLDER, Puzzle, shipped_puzzles, write_puzzles
from tools.measure.journal import Journal
from tools.puzzles.choosing import additions
from tools.puzzles.composing import compose, compose_short
from tools.puzzles.prove import print_census, prove
from tools.puzzles.search import search, search_for_trades


class Search(NamedTuple):
    """A way to find the likely puzzles of a game, and the games in which to look."""

    find: Callable[[int], list[str]]
    first_seed: int
    games: int


SEARCHES = {
    "endings": Search(search, 0, 170),
    "trades": Search(search_for_trades, 1_000_000, 50),
    "composed": Search(compose, 2_000_000, 260),
    "short": Search(compose_short, 3_000_000, 30),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("search", choices=SEARCHES)
    parser.add_argument("--games", type=int, help="how many to search; for new puzzles, give more than before")
    parser.add_argument("--journal", type=Path, default=Path("build/puzzles.jsonl"))
    options = parser.parse_args()
    find, first_seed, games = SEARCHES[options.search]
    seeds = range(first_seed, first_seed + (options.games or games))
    found = Journal(options.journal).results(find, {str(seed): seed for seed in seeds})
    proved = in_parallel(prove, [position for positions in found for position in positions])
    for why, count in Counter(each for each in proved if isinstance(each, str)).items():
        print(f"left out {count}: {why}")
    candidates = [each for each in proved if isinstance(each, Puzzle)]
    added = additions(shipped_puzzles(), candidates)
    print(f"added {len(added)} of {len(candidates)}")
    puzzles = [*shipped_puzzles(), *added]
    FOLDER.mkdir(exist_ok=True)
    write_puzzles(FOLDER, puzzles)
    print_census(puzzles)


if __name__ == "__main__":
    main()
