"""The worker's tasks for the coach, for par and for puzzles. Its process loads them only when it is sent one."""

from dataclasses import dataclass

from tek.bots import coach
from tek.bots.par import par
from tek.puzzles import missed, refereeing
from tek.puzzles.files import MissedWin
from tek.rules.model.moves import Move
from tek.workers.tasks import Progress, Task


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
