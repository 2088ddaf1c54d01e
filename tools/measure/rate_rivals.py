"""Fit the rivals' ratings from two-seat games. From the top folder: python -m tools.measure.rate_rivals

Each rival plays the next stronger one. Every result is added to a journal as it comes, so a run that is stopped goes on
where it left off, and a rival whose numbers have changed plays afresh.
"""

import argparse
import math
import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

import tek
from tek.assets import DATA
from tek.bots.arena.matches import Match, schedule
from tek.bots.arena.report import outcome
from tek.bots.levels import NormalBot
from tek.files.library import shipped
from tools.measure.duels import RULE_SETS, duel, fingerprint, rival_bot
from tools.measure.journal import Journal

SEED = 1100
ANCHOR = "normal"
ANCHOR_RATING = 1500
ANCHOR_OPPONENTS = 2  # the rivals nearest to it
ELO = 400 / math.log(10)  # rating points for one unit of log-odds
FEWEST_GAMES = 10
NEWTON_STEPS = 25
Z = 1.96  # 95%

Pair = tuple[str, str]
Results = dict[Pair, list[float]]  # the first one's share of each win


class Fit(NamedTuple):
    """Ratings, and how sure they are."""

    names: list[str]  # the anchor first
    ratings: np.ndarray
    covariance: np.ndarray

    def gap(self, lower: str, higher: str) -> tuple[float, float]:
        """How far one is above another, and half the width of that figure's interval."""
        contrast = np.zeros(len(self.names))
        contrast[self.names.index(higher)] += 1
        contrast[self.names.index(lower)] -= 1
        return contrast @ self.ratings, Z * math.sqrt(contrast @ self.covariance @ contrast)

    def rating(self, name: str) -> int:
        return round(ANCHOR_RATING + self.gap(ANCHOR, name)[0])


def fit(results: Results) -> Fit:
    """Bradley and Terry's model, by Newton's method. Each pair is given one drawn game, so a sweep stays finite."""
    names = list(dict.fromkeys([ANCHOR, *[name for pair in results for name in pair]]))
    design = np.array([[(name == first) - (name == second) for name in names[1:]] for first, second in results])
    games = np.array([len(shares) + 1 for shares in results.values()])
    wins = np.array([sum(shares) + 0.5 for shares in results.values()])
    strengths = np.zeros(len(names) - 1)
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-design @ strengths))
        information = design.T @ (design * (games * chances * (1 - chances))[:, None])
        strengths += np.linalg.solve(information, design.T @ (wins - games * chances))
    return Fit(names, ELO * np.pad(strengths, (1, 0)), ELO**2 * np.pad(np.linalg.inv(information), (1, 0)))


def play(match: Match) -> float:
    game = duel(match, [_bot(name, match.seed + seat) for seat, name in enumerate(match.bots)])
    return outcome(game, match.bots).seats[0].share


def _bot(name: str, seed: int) -> tek.Bot:
    return NormalBot(seed) if name == ANCHOR else rival_bot(name, seed)


def _positions(name: str) -> int:
    return 0 if name == ANCHOR else shipped().rivals[name].positions


def measure(pairs: list[Pair], games: int, effort: int, seed: int, journal: Journal) -> dict[str, Results]:
    """By rule set. Every pair plays its first games before any plays its last."""
    fixtures = []
    for pair in pairs:
        affordable = effort // sum(map(_positions, pair)) // 2 * 2
        count = min(games, max(affordable, FEWEST_GAMES))
        for rules in RULE_SETS:
            matches = schedule(pair, count, seed + sum(map(ord, "".join(pair))), rules, None, math.inf)
            fixtures += [(number / count, number, pair, match) for number, match in enumerate(matches)]
    fixtures.sort()
    tasks = {
        f"{seed} {match.rules} {' '.join(map(fingerprint, pair))} {number}": match
        for _, number, pair, match in fixtures
    }
    results: dict[str, Results] = {rules: defaultdict(list) for rules in RULE_SETS}
    for (_, _, pair, match), share in zip(fixtures, journal.results(play, tasks), strict=True):
        results[match.rules][pair].append(share if match.bots[0] == pair[0] else 1 - share)
    return results


def table(ladder: list[str], results: dict[str, Results], overall: Fit) -> str:
    fits = [fit(results[rules]) for rules in RULE_SETS]
    lines = ["| Rival | Rating | Step up in `original` | Step up in `rulebook` | Games in each |", "|---" * 5 + "|"]
    for below, name in pairwise([None, *ladder]):
        cells = [f"`{name}`", f"{overall.rating(name)} ±{overall.gap(ANCHOR, name)[1]:.0f}"]
        if below:
            cells += ["{:.0f} ±{:.0f}".format(*each.gap(below, name)) for each in fits]
            cells.append(str(len(results[RULE_SETS[0]][below, name])))
        else:
            cells += [""] * 3
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def write_rating(name: str, rating: int) -> None:
    path = DATA / "rivals" / f"{name}.yaml"
    text = re.sub(r"(?m)^rating: \d+$", f"rating: {rating}", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=200, help="for each pair, in each rule set")
    parser.add_argument("--effort", type=int, default=230_000, help="the most games times positions for one pair")
    parser.add_argument("--seed", type=int, default=SEED, help="tune on one, and measure on another")
    parser.add_argument("--journal", type=Path, default=Path("build/ratings.jsonl"))
    parser.add_argument("--write", action="store_true", help="put the ratings in data/rivals")
    args = parser.parse_args()
    rivals = sorted(shipped().rivals.values(), key=lambda rival: rival.rating)
    ladder = [rival.id for rival in rivals]
    nearest = sorted(rivals, key=lambda rival: abs(rival.rating - ANCHOR_RATING))[:ANCHOR_OPPONENTS]
    pairs = [*pairwise(ladder), *[(ANCHOR, rival.id) for rival in nearest]]
    results = measure(pairs, args.games, args.effort, args.seed, Journal(args.journal))
    overall = fit({pair: [share for rules in RULE_SETS for share in results[rules][pair]] for pair in pairs})
    print(table(ladder, results, overall))
    if args.write:
        for name in ladder:
            write_rating(name, overall.rating(name))


if __name__ == "__main__":
    main()
