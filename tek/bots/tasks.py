"""What the worker can be asked to do, and the loop that does it in the other process."""

import contextlib
import signal
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import Protocol, Self, TypeVar

from tek.bots import coach
from tek.bots.lifetime import die_with_parent, give_way
from tek.bots.registry import bot
from tek.game import Game
from tek.rules.model.moves import Move

Result_co = TypeVar("Result_co", covariant=True)
Progress = Callable[[float], None]

_HURRY = 0.05  # seconds for an answer that has to be found beside the window


class Task(Protocol[Result_co]):
    def do(self, progress: Progress) -> Result_co: ...

    def hurried(self) -> Self: ...


@dataclass(frozen=True)
class _Thinking:
    game: Game
    seconds: float

    def hurried(self) -> Self:
        return replace(self, seconds=min(self.seconds, _HURRY))


@dataclass(frozen=True)
class Choosing(_Thinking):
    level: str
    seed: int | None

    def do(self, progress: Progress) -> Move:
        return bot(self.level, self.seed, self.seconds).choose(self.game)


@dataclass(frozen=True)
class Calling(_Thinking):
    level: str
    seed: int | None
    seat: int

    def do(self, progress: Progress) -> bool:
        return bot(self.level, self.seed, self.seconds).calls_for_peace(self.game, self.seat)


@dataclass(frozen=True)
class Hinting(_Thinking):
    def do(self, progress: Progress) -> coach.Hint:
        return coach.hint(self.game, self.seconds)


@dataclass(frozen=True)
class Reviewing(_Thinking):
    def do(self, progress: Progress) -> coach.Review:
        return coach.review(self.game, progress, self.seconds)


def serve(pipe: Connection) -> None:
    """Answers each task with any number of floats, for its progress, and then its result."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window decides what Ctrl+C means
    die_with_parent()
    give_way()
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv().do(pipe.send))
