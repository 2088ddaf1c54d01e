"""Solving a game in which two sides choose at the same time, by regret matching."""

from collections.abc import Sequence
from operator import mul

Payoffs = Sequence[Sequence[float]]  # a row for each of a side's own choices, a column for each of the other's
Mix = list[float]  # how often to make each choice

_NEGLIGIBLE = 0.01


def solve(first: Payoffs, second: Payoffs, rounds: int) -> tuple[Mix, Mix]:
    """Later rounds count for more and no regret goes below zero, both of which speed it up."""
    payoffs = (first, second)
    regrets = [[0.0] * len(rows) for rows in payoffs]
    totals = [[0.0] * len(rows) for rows in payoffs]
    mixes = [_shares(each) for each in regrets]
    for weight in range(1, rounds + 1):
        for side in (0, 1):
            gains = expected(payoffs[side], mixes[1 - side])
            usual = sum(map(mul, gains, mixes[side]))
            regrets[side] = [max(regret + gains[choice] - usual, 0.0) for choice, regret in enumerate(regrets[side])]
            mix = _shares(regrets[side])
            mixes[side] = mix
            totals[side] = [total + weight * weight * mix[choice] for choice, total in enumerate(totals[side])]
    return _tidy(totals[0]), _tidy(totals[1])


def expected(payoffs: Payoffs, theirs: Sequence[float]) -> list[float]:
    """What each of a side's choices brings against the other's mix."""
    return [sum(map(mul, row, theirs)) for row in payoffs]


def _shares(weights: Sequence[float]) -> Mix:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)


def _tidy(totals: Sequence[float]) -> Mix:
    return _shares([share if share >= _NEGLIGIBLE else 0.0 for share in _shares(totals)])
