"""How each rival plays against a scripted casual player: python -m tools.measure.casual [RIVAL ...]"""

import argparse
import math
import random
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

import tek
from tek.bots.arena.matches import Match, schedule
from tek.bots.arena.rates import Rate
from tek.bots.arena.report import outcome
from tek.bots.base import Bot
from tek.content.rival import Rival
from tek.game import Game
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import State
from tek.rules.phases import scoring
from tek.rules.phases.turn import legal_moves, preview
from tools.measure.duels import RULE_SETS, duel, fingerprint, rival_bot
from tools.measure.follies import BLUFFS, follies
from tools.measure.journal import Journal

CASUAL = "casual"
SEED = 2024
FEWEST_GAMES = 10


class Casual(Bot):
    """A stand-in for a new player: it spreads out, buys what it can, and otherwise collects or passes.

    It starts no war that it can avoid. Its start, its bids and whatever else is left are drawn by lot.
    """

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        state = game.state
        moves = game.legal_moves()
        ways = {move: legal_moves(preview(state, move)) if move.verb == "choose" else [move] for move in moves}
        return self._random.choice(
            [move for move in moves if any(_spreads_out(state, way) for way in ways[move])]
            or [move for move in moves if any(way.verb in GROWTH for way in ways[move])]
            or [move for move in moves if move in (COLLECT, PASS)]
            or [move for move in moves if not all(_meets_a_stranger(state, way) for way in ways[move])]
            or moves
        )


def _spreads_out(state: State, move: Move) -> bool:
    """Whether a move takes one of a pair to an empty region that yields something."""
    if move.verb not in ("patrol", "quest") or move.pair or move.region in state.holders:
        return False
    is_crowded = state.seat(state.step.seat).meeples.count(move.origin) > 1
    return is_crowded and state.board.regions[move.region].ground.yields in RESOURCES


def _meets_a_stranger(state: State, move: Move) -> bool:
    owners = state.holders.get(move.region, ())
    return move.verb in ("patrol", "quest") and any(owner != state.step.seat for owner in owners)


class Showing(NamedTuple):
    """How the rival did in one game."""

    lost: float  # the casual player's share of the win
    behind: int  # in points
    follies: int
    bluffs: int


def play(match: Match) -> Game:
    bots = [Casual(match.seed) if name == CASUAL else rival_bot(name, match.seed) for name in match.bots]
    return duel(match, bots)


def showing(match: Match) -> Showing:
    game = play(match)
    state = game.state
    casual = state.seat(match.bots.index(CASUAL) + 1)
    (rival,) = state.rivals(casual)
    found = follies(game, rival.number)
    calculates = rival_bot(match.bots[rival.number - 1], match.seed).calculates
    bluffs = sum(found[folly] for folly in BLUFFS) if calculates else 0
    return Showing(
        lost=outcome(game, match.bots).seats[casual.number - 1].share,
        behind=scoring.score(state, casual) - scoring.score(state, rival),
        follies=found.total() - bluffs,
        bluffs=bluffs,
    )


def matches(rival: Rival, rules: str, games: int, seed: int = SEED) -> list[Match]:
    return list(schedule((CASUAL, rival.id), games, seed, rules, None, math.inf))


def cells(showings: list[Showing]) -> list[str]:
    margins = [each.behind for each in showings if each.lost]
    bluffs = fmean(each.bluffs for each in showings)
    return [
        str(Rate(sum(each.lost for each in showings), len(showings))),
        f"{median(margins):g}" if margins else "",
        f"{fmean(each.follies for each in showings):.2f}" + (f" ({bluffs:.1f})" if bluffs else ""),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", help="by default, all")
    parser.add_argument("--games", type=int, default=200, help="for each rival, in each rule set")
    parser.add_argument("--effort", type=int, default=12_000, help="the most games times positions for one rival")
    parser.add_argument("--seed", type=int, default=SEED, help="tune on one, and measure on another")
    parser.add_argument("--journal", type=Path, default=Path("build/casual.jsonl"))
    args = parser.parse_args()
    journal = Journal(args.journal)
    columns = [f"{rules}: player wins | by | Follies (bluffs)" for rules in RULE_SETS]
    print(f"| Rival | Games | {' | '.join(columns)} |\n{'|---' * 8}|")
    for rival in tek.rivals():
        if args.rivals and rival.id not in args.rivals:
            continue
        games = min(args.games, max(args.effort // rival.positions // 2 * 2, FEWEST_GAMES))
        row = [f"`{rival.id}`", str(games)]
        for rules in RULE_SETS:
            key = f"{args.seed} {rules} {fingerprint(rival.id)}"
            tasks = {f"{key} {number}": match for number, match in enumerate(matches(rival, rules, games, args.seed))}
            row += cells([Showing(*result) for result in journal.results(showing, tasks)])
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
