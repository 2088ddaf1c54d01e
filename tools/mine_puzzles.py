"""Mine puzzles from self-play, prove them, and write them in place of the shipped ones. From the top folder:

python -m tools.mine_puzzles [--games N] [--trading-games N]

It can be stopped, and goes on from its journal when it is run again.
"""

import argparse
from collections import Counter
from pathlib import Path

from tek.bots.arena.pool import in_parallel
from tek.files.puzzles import FOLDER, Puzzle, write_puzzles
from tools.journal import Journal
from tools.prove_puzzles import print_census, prove
from tools.puzzle_search import search, search_for_trades

FIRST_TRADING_SEED = 1_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=170)
    parser.add_argument("--trading-games", type=int, default=50, help="further games, searched only for trades")
    parser.add_argument("--journal", type=Path, default=Path("build/puzzles.jsonl"))
    options = parser.parse_args()
    journal = Journal(options.journal)
    found = journal.results(search, {str(seed): seed for seed in range(options.games)})
    trading_seeds = range(FIRST_TRADING_SEED, FIRST_TRADING_SEED + options.trading_games)
    found += journal.results(search_for_trades, {str(seed): seed for seed in trading_seeds})
    proved = in_parallel(prove, [position for positions in found for position in positions])
    for why, count in Counter(each for each in proved if isinstance(each, str)).items():
        print(f"left out {count}: {why}")
    puzzles = [each for each in proved if isinstance(each, Puzzle)]
    FOLDER.mkdir(exist_ok=True)
    write_puzzles(FOLDER, puzzles)
    print_census(puzzles)


if __name__ == "__main__":
    main()
