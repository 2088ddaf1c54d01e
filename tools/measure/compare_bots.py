"""Compare this checkout's bots with another's: python -m tools.measure.compare_bots {speed,strength,weights} FOLDER

speed     positions that `hard` judges a second, in the same positions, away from bids and from the end
strength  games of `original` between the two versions of `hard`, at equal time
weights   games between `normal` with these networks and `normal` with the other's, under today's rules
"""

import argparse
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import tek
from tek.assets import ROOT
from tek.bots.arena.matches import Match, schedule
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.rates import Rate
from tek.bots.arena.report import outcome
from tek.bots.arena.table import play_out
from tek.bots.endgame import is_near_end
from tek.bots.evaluation import network
from tek.bots.levels import NormalBot
from tek.rules.model.state import State
from tools.measure.checkout import Checkout
from tools.train.networks import COURSES
from tools.train.self_play import without_standoffs

SEED = 4242
OURS = "ours"
THEIRS = "theirs"
MOVES_BETWEEN_SAMPLES = 11


def _games(args: argparse.Namespace, rules: str, sides: dict[str, Checkout]) -> Iterator[tuple[Match, tek.Game]]:
    """The other checkout deals and saves each game, since a newer version can read an older one's files."""
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "game.yaml")
        for match in schedule(list(sides), args.games, args.seed, rules, None, args.seconds):
            sides[THEIRS].ask("deal", match.factions, rules, match.deal, path)
            for side in sides.values():
                side.ask("load", path, match.seed, match.seconds)
            yield match, tek.load(path)


def _play(game: tek.Game, move: str, sides: dict[str, Checkout]) -> None:
    game.play(move)
    for side in sides.values():
        side.ask("play", move)


def _is_for_the_search(state: State) -> bool:
    """Near the end some of the time goes to the solver, which judges no positions."""
    return state.step.phase != "bid" and not is_near_end(state)


def speed(args: argparse.Namespace) -> None:
    sides = {OURS: Checkout(ROOT), THEIRS: Checkout(args.folder)}
    for rules in ("original", "rulebook"):
        positions = dict.fromkeys(sides, 0)
        seconds = dict.fromkeys(sides, 0.0)
        for match, game in _games(args, rules, sides):
            normal = NormalBot(match.seed)
            while game.to_move:
                if game.length % MOVES_BETWEEN_SAMPLES == 0 and _is_for_the_search(game.state):
                    for name, side in sides.items():
                        thought = side.think()
                        positions[name] += thought.positions
                        seconds[name] += thought.seconds
                _play(game, str(normal.choose(game)), sides)
        ours, theirs = (positions[name] / seconds[name] for name in sides)
        print(f"{rules}: {ours:,.0f} positions a second against {theirs:,.0f}, or {ours / theirs:.2f} times as many")


def strength(args: argparse.Namespace) -> None:
    """With the Lost Kingdom there is no peace, and so no talk to pass on."""
    sides = {OURS: Checkout(ROOT), THEIRS: Checkout(args.folder)}
    seconds = dict.fromkeys(sides, 0.0)
    wins = 0.0
    for played, (match, game) in enumerate(_games(args, "original", sides), 1):
        while game.to_move:
            name = match.bots[game.to_move - 1]
            thought = sides[name].think()
            seconds[name] += thought.seconds
            _play(game, thought.move, sides)
        wins += outcome(game, match.bots).seats[match.bots.index(OURS)].share
        if played % 50 == 0 or played == args.games:
            ratio = seconds[OURS] / seconds[THEIRS]
            print(f"wins {Rate(wins, played)} of {played} games, in {ratio:.2f} times the time", flush=True)


def _share_with_our_weights(their_weights: Path, forbid_standoff: bool, match: Match) -> float:
    game = without_standoffs(match.game()) if forbid_standoff else match.game()
    bots = [NormalBot(match.seed + seat) for seat in range(len(match.bots))]
    bots[match.bots.index(THEIRS)].network = network.read(their_weights)
    play_out(game, bots)
    return outcome(game, match.bots).seats[match.bots.index(OURS)].share


def weights(args: argparse.Namespace) -> None:
    for name in args.networks:
        course = COURSES[name]
        theirs = args.folder / "data" / "bots" / f"{name}.json"
        matches = list(schedule([OURS, THEIRS], args.games, args.seed, course.rules, None, args.seconds))
        shares = in_parallel(partial(_share_with_our_weights, theirs, course.forbid_standoff), matches)
        print(f"{name}: wins {Rate(sum(shares), len(shares))} of {len(shares)} games", flush=True)


def main() -> None:
    comparisons = {each.__name__: each for each in (speed, strength, weights)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("comparison", choices=comparisons)
    parser.add_argument("folder", type=Path, help="the other checkout")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=0.1, help="for one decision of hard")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--networks", nargs="+", choices=COURSES, default=list(COURSES))
    args = parser.parse_args()
    comparisons[args.comparison](args)


if __name__ == "__main__":
    main()
