"""What the worker can be asked to do, and the loop that does it in the other process."""

import contextlib
import signal
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from multiprocessing.connection import Connection
from typing import Generic, Self, TypeVar

from tek.bots import coach
from tek.bots.par import par
from tek.bots.processes import die_with_parent, lower_priority
from tek.bots.puzzles import missed, refereeing
from tek.bots.registry import remembering_bot
from tek.files.puzzles import MissedWin
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.rival import Memories

Result = TypeVar("Result")
Progress = Callable[[float], None]

_HURRIED_SECONDS = 0.05  # for an answer that has to be found in the window's own process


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

    level: str
    seed: int | None
    memories: Memories

    def do(self, progress: Progress) -> Move:
        return remembering_bot(self.level, self.seed, self.seconds, self.memories).choose(self.game)


@dataclass(frozen=True)
class Calling(Task[bool]):
    """Does a bot call for peace?"""

    level: str
    seed: int | None
    memories: Memories
    seat: int

    def do(self, progress: Progress) -> bool:
        return remembering_bot(self.level, self.seed, self.seconds, self.memories).calls_for_peace(self.game, self.seat)


@dataclass(frozen=True)
class Hinting(Task[coach.Hint]):
    """What does the coach advise?"""

    def do(self, progress: Progress) -> coach.Hint:
        return coach.hint(self.game, self.seconds)


@dataclass(frozen=True)
class Reviewing(Task[coach.Review]):
    """What does the coach make of the whole game?"""

    def do(self, progress: Progress) -> coach.Review:
        return coach.review(self.game, progress, self.seconds)


@dataclass(frozen=True)
class SettingPar(Task[int]):
    """What does a rival score in the person's seat?"""

    def do(self, progress: Progress) -> int:
        return par(self.game, progress)


@dataclass(frozen=True)
class Judging(Task[refereeing.Ruling]):
    """Has a puzzle's player kept the forced win, since so many moves were played?"""

    seat: int
    since: int

    def do(self, progress: Progress) -> refereeing.Ruling:
        return refereeing.ruling(self.game, self.seat, self.since)


@dataclass(frozen=True)
class Resisting(Task[Move]):
    """Which move makes a puzzle hardest for its player?"""

    seat: int

    def do(self, progress: Progress) -> Move:
        return refereeing.resistance(self.game.state, self.seat)


@dataclass(frozen=True)
class FindingMissedWins(Task[list[MissedWin]]):
    """Did a seat let a forced win slip?"""

    seat: int

    def do(self, progress: Progress) -> list[MissedWin]:
        return missed.missed_wins(self.game, self.seat)


def serve(pipe: Connection) -> None:
    """Says that it is ready. Then answers each task with any number of floats, for its progress, and its result."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the window decides what Ctrl+C means
    die_with_parent()
    lower_priority()
    with contextlib.suppress(EOFError, ConnectionError):
        pipe.send("ready")
        while True:
            task = pipe.recv()
            pipe.send(task.do(pipe.send))
