"""How the player has done at puzzles."""

import math
from dataclasses import dataclass, field
from typing import Annotated

from tek.profile import rating
from tek.profile.rating import Duel, Rating
from tek.puzzles.files import MissedWin, Points
from tek.rules.model.bounds import Range

MOST_POINTS = 9999


@dataclass
class Puzzles:
    """The puzzle rating, and what has been tried."""

    points: Points = 650  # the puzzle rating, which is apart from that of games
    deviation: Annotated[int, Range(1, 999)] = 220
    solved: dict[str, bool] = field(default_factory=dict)  # for each that has been tried, the latest last
    missed_wins: dict[str, MissedWin] = field(default_factory=dict)  # by the name of the finished game's file
    searched: tuple[str, ...] = ()  # the latest of those files to have been searched for one

    @property
    def rating(self) -> Rating:
        return Rating(self.points, self.deviation)

    def add_try(self, puzzle_id: str, difficulty: int, solved: bool, knew_theme: bool = False) -> None:
        """Only the first try moves the rating, and never at a missed win, where the player has seen how it went."""
        if puzzle_id not in self.solved and puzzle_id not in self.missed_wins:
            new = rating.after(self.rating, [Duel(difficulty, 1.0 if solved else 0.0)])
            change = new.points - self.points
            if solved and knew_theme:
                change = math.ceil(change / 2)
            self.points = min(self.points + change, MOST_POINTS)
            self.deviation = round(new.deviation)
        self.solved[puzzle_id] = self.solved.pop(puzzle_id, False) or solved

    def merge(self, other: "Puzzles") -> None:
        """The rating is that of whichever has tried more."""
        if len(other.solved) > len(self.solved) or self == Puzzles():
            self.points = other.points
            self.deviation = other.deviation
        for puzzle_id, solved in other.solved.items():
            self.solved[puzzle_id] = self.solved.get(puzzle_id, False) or solved
        self.missed_wins |= other.missed_wins
        self.searched = tuple(dict.fromkeys((*self.searched, *other.searched)))


@dataclass
class LeftPuzzle:
    """One that was set and has had no try. It is kept under the puzzle's id."""

    knew_theme: bool = False
