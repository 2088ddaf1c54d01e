"""Find a winning line for each challenge, against its own bots. From the top folder:

python -m tools.measure.solve_challenges [FILE ...]            renew the `solution` that ends each file
python -m tools.measure.solve_challenges --odds [FILE ...]     only measure how often each level of play wins
"""

import argparse
import sys
import textwrap
from itertools import chain
from pathlib import Path

import tek
from tek.assets import DATA
from tek.bots import LEVELS, bot
from tek.content.record import Level

SECONDS = 0.05  # for a decision of `hard`
MOST_MOVES = 3000
SOLUTION = "  solution:"


def attempt(start: tek.Game, level: Level, seed: int) -> list[str] | None:
    """The moves of one game with a bot in the person's seat, if it wins alone."""
    game = start.copy()
    person = next(n for n, player in enumerate(start.players, 1) if not player.bot)
    bots = [bot(player.bot or level, seed * 10 + n, SECONDS) for n, player in enumerate(game.players)]
    while (seat := game.to_move) and game.length < MOST_MOVES:
        game.play(bots[seat - 1].choose(game.view(seat)))
    if game.position()["winners"] != [person]:
        return None
    return [str(played.move) for played in game.history()[start.length :]]


def solve(path: Path, attempts: int) -> bool:
    """Where a puzzle turns on a move that `hard` never considers, luck finds it."""
    start = tek.load(path)
    skilled = (attempt(start, "hard", seed) for seed in range(attempts))
    lucky = (attempt(start, "random", seed) for seed in range(attempts * 10))
    line = next(filter(None, chain(skilled, lucky)), None)
    if line:
        head, _, _ = path.read_text(encoding="utf-8").rpartition(SOLUTION)
        path.write_text(f"{head}{SOLUTION} [\n{_wrapped(line)}\n  ]\n", encoding="utf-8", newline="\n")
    print(f"{path.stem}: {f'won in {len(line)} moves' if line else 'no win found'}")
    return bool(line)


def _wrapped(moves: list[str]) -> str:
    """A move is never split between two lines."""
    glued = ", ".join(move.replace(" ", "_") for move in moves)
    return textwrap.fill(glued, 120, initial_indent="    ", subsequent_indent="    ").replace("_", " ")


def print_odds(path: Path, attempts: int) -> None:
    start = tek.load(path)
    wins = {level: len([seed for seed in range(attempts) if attempt(start, level, seed)]) for level in LEVELS}
    print(f"{path.stem:<26}", *(f"{level} {count}/{attempts}" for level, count in wins.items()), sep="  ")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=sorted((DATA / "challenges").glob("*.yaml")))
    parser.add_argument("--attempts", type=int, default=20)
    parser.add_argument("--odds", action="store_true")
    options = parser.parse_args()
    if options.odds:
        for path in options.files:
            print_odds(path, options.attempts)
        return 0
    unsolved = [path for path in options.files if not solve(path, options.attempts)]
    return 1 if unsolved else 0


if __name__ == "__main__":
    sys.exit(main())
