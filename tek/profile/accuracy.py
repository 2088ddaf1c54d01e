"""What the coach's reviews found in the player's latest games."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from tek.rules.model.bounds import Range

Count = Annotated[int, Range(0, 999_999)]


class Findings(NamedTuple):
    """Of one game."""

    length: Count  # its moves, since a game can be taken back and finished again
    choices: Count
    sound: Count  # those of them that were no mistake
    mistakes: dict[str, Count]  # by kind


@dataclass
class Accuracy:
    """The findings, by the id of the game."""

    games: dict[str, Findings] = field(default_factory=dict)

    def add(self, game_id: str, findings: Findings, latest: Collection[str]) -> None:
        """Those of games that are no longer among the `latest` are dropped."""
        self.games = {each: found for each, found in self.games.items() if each in latest} | {game_id: findings}

    def merge(self, other: "Accuracy") -> None:
        self.games |= other.games | self.games


def share_sound(games: Collection[Findings]) -> float:
    """Of all the choices in some games, of which there is at least one."""
    return min(1, sum(game.sound for game in games) / sum(game.choices for game in games))


def mistakes_in(games: Iterable[Findings]) -> Counter[str]:
    return sum((Counter(game.mistakes) for game in games), Counter[str]())
