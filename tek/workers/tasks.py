"""The worker's tasks for a bot in a seat, and the loop that does any task in the other process."""

import contextlib
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import Generic, NamedTuple, Self, TypeVar

from tek.bots.base import Bot
from tek.bots.processes import die_with_parent
from tek.bots.registry import remembering_bot
from tek.content.rival import Memories, Rival
from tek.game import Game
from tek.rules.model.moves import Move

Result = TypeVar("Result")
Progress = Callable[[float], None]

_HURRIED_SECONDS = 0.05  # for an answer that has to be found in the window's own process


class BotCard(NamedTuple):
    """All that another process needs to make a bot. A rival goes whole, so that process reads no mod."""

    who: str | Rival  # a level, or a rival
    seconds: float
    memories: Memories

    def bot(self, seed: int | None, seconds: float) -> Bot:
        return remembering_bot(self.who, seed, seconds, self.memories)


@dataclass(frozen=True)
class Task(ABC, Generic[Result]):
    """A question about a game, and the time allowed for it. It can be sent to another process."""

    game: Game
    seconds: float

    @abstractmethod
    def do(self, progress: Progress) -> Result: ...

    def hurried(self) -> Self:
        return replace(self, seconds=min(self.seconds, _HURRIED_SECONDS))


@dataclass(frozen=True)
class Choosing(Task[Move]):
    """Which move does a bot make?"""

    card: BotCard
    seed: int | None

    def do(self, progress: Progress) -> Move:
        return self.card.bot(self.seed, self.seconds).choose(self.game)


@dataclass(frozen=True)
class Calling(Task[bool]):
    """Does a bot call for peace?"""

    card: BotCard
    seed: int | None
    seat: int

    def do(self, progress: Progress) -> bool:
        return self.card.bot(self.seed, self.seconds).calls_for_peace(self.game, self.seat)


def serve(pipe: Connection) -> None:
    """Says that it is ready. Then answers each task with any number of floats, for its progress, and its result."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window decides what Ctrl+C means
    die_with_parent()
    with contextlib.suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            task = pipe.recv()
            pipe.send(task.do(pipe.send))
