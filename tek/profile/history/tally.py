"""A count of games and wins."""

from typing import Annotated, NamedTuple

from tek.rules.model.bounds import Range

Count = Annotated[int, Range(0, 999_999_999)]
Points = Annotated[int, Range(-999_999, 999_999)]


class Outcome(NamedTuple):
    """How one game went."""

    won: bool
    score: Points


class Tally(NamedTuple):
    """How a number of games went."""

    games: Count = 0
    wins: Count = 0
    best_score: Points = 0

    def after(self, won: bool, score: int) -> "Tally":
        wins = self.wins + 1 if won else self.wins
        return Tally(self.games + 1, wins, max(self.best_score, score))
