"""What every bot can be asked, and the simplest one."""

import random
from abc import ABC, abstractmethod

from tek.game import Game
from tek.rules.model.moves import Move


class Bot(ABC):
    """A computer player."""

    @abstractmethod
    def choose(self, game: Game) -> Move:
        """One of the legal moves of the seat that is to move."""

    def calls_for_peace(self, game: Game, seat: int) -> bool:
        """Whether to call for peace before the bids, or to answer the other side's call."""
        return False


class RandomBot(Bot):
    """A player that makes any legal move, and never talks."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        return self._random.choice(choices(game))


def choices(game: Game) -> list[Move]:
    if moves := game.legal_moves():
        return moves
    raise ValueError("the game is over, so there is no move to choose")
