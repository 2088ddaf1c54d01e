"""How often something wins, and how sure one can be of it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

_Z = 1.96  # 95%


class Rate(NamedTuple):
    """So many wins in so many games."""

    wins: float  # a shared win counts as its share
    played: int

    @property
    def share(self) -> float:
        return self.wins / self.played

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which holds up near 0% and 100%."""
        pull = _Z**2 / self.played
        middle = (self.share + pull / 2) / (1 + pull)
        reach = _Z * math.sqrt((self.share * (1 - self.share) + pull / 4) / self.played) / (1 + pull)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.1%} to {high:.1%})"


def rates(results: Iterable[tuple[str, float]]) -> dict[str, Rate]:
    """From each name's share of each win."""
    found: dict[str, Rate] = {}
    for name, share in results:
        so_far = found.get(name, Rate(0.0, 0))
        found[name] = Rate(so_far.wins + share, so_far.played + 1)
    return found
