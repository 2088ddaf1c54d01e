"""Thinking in other processes, so that neither a window nor a server ever waits.

The caller's thread only queues jobs and looks at them. A dispatcher thread for each process does all that can block:
it starts the process, sends it a task, waits for the answer, and kills the process to cancel.

`pebble`'s pool can cancel too, but it cannot tell a task's progress, and an idle one looks for work only ten times a
second, which a war's chain of short questions would feel.
"""

import multiprocessing
import queue
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from tek.bots.coach import Hint, Review
from tek.bots.processes import LOW, lower_priority
from tek.bots.registry import LEVEL_SECONDS, RIVAL_SECONDS
from tek.content.record import LEVELS
from tek.content.rival import Memories
from tek.files.library import installed
from tek.game import Game
from tek.puzzles.files import MissedWin
from tek.puzzles.refereeing import Ruling
from tek.rules.model.moves import Move
from tek.workers import studies, tasks
from tek.workers.tasks import BotCard, Task

Result = TypeVar("Result")

STAND_IN = "normal"  # plays for a rival whose mod has gone, and for a person who is out of time or has resigned

_DECISIONS_A_REVIEW = 6  # a review may take as long as so many decisions
_ATTEMPTS = 2
_POLL_SECONDS = 0.02  # between two looks at whether a job was cancelled
_HUNG_SECONDS = 20.0  # of silence beyond a task's own time, after which the process is given up
_CLOSING_SECONDS = 0.5


class Job(Generic[Result]):
    """An answer that is on its way."""

    def __init__(self) -> None:
        self.progress = 0.0
        self.done = False
        self.cancelled = False
        self._result: Result | None = None
        self._error: Exception | None = None
        self._notify: Callable[[], object] = lambda: None

    def when_done(self, notify: Callable[[], object]) -> None:
        """It is called from another thread. A job that is done already needs only to be polled."""
        self._notify = notify

    def cancel(self) -> None:
        """An answer that has come is kept."""
        if not self.done:
            self.cancelled = True

    def poll(self) -> Result | None:
        """The result once there is one; a cancelled job never has. Raises whatever the task raised."""
        if self._error:
            raise self._error
        return None if self.cancelled else self._result

    def finish(self, result: Result) -> None:
        self._result = result
        self.progress = 1.0
        self.done = True
        self._notify()

    def fail(self, error: Exception) -> None:
        self._error = error
        self.done = True
        self._notify()


_Queue = queue.SimpleQueue[tuple[Job[Any], Task[Any]] | None]  # None stops a dispatcher


class _CancelledError(Exception):
    """Raised in the dispatcher's thread, to stop work on a job that is no longer wanted."""


class Worker:
    """The way to the bots and the coach. Jobs wait their turn, and a process is started only when one is needed."""

    def __init__(self, seconds: float = LEVEL_SECONDS, processes: int = 2, niceness: int = LOW) -> None:
        self._seconds = seconds
        self._processes = processes
        self._niceness = niceness
        self._jobs: list[Job[Any]] = []  # among them, all that are not yet done
        self._waiting: _Queue = queue.SimpleQueue()
        self._dispatchers: list[_Dispatcher] = []

    def bot(self, name: str, memories: Memories | None = None) -> BotCard:
        """A level or a rival, with what it remembers of the people at the table. It outlasts the rival's mod."""
        if name in LEVELS:
            return BotCard(name, self._seconds, {})
        rival = installed().rivals.get(name)
        if rival is None:
            return self.bot(STAND_IN)
        return BotCard(rival, self._seconds * RIVAL_SECONDS / LEVEL_SECONDS, memories or {})

    def move(self, bot: BotCard, view: Game, seed: int | None = None) -> Job[Move]:
        moves = view.legal_moves()
        if len(moves) != 1:
            return self._start(tasks.Choosing(view.copy(), bot.seconds, bot, seed))
        forced: Job[Move] = Job()
        forced.finish(moves[0])
        return forced

    def call(self, bot: BotCard, view: Game, seat: int, seed: int | None = None) -> Job[bool]:
        return self._start(tasks.Calling(view.copy(), bot.seconds, bot, seed, seat))

    def hint(self, view: Game) -> Job[Hint]:
        return self._start(studies.Hinting(view.copy(), self._seconds))

    def review(self, game: Game) -> Job[Review]:
        return self._start(studies.Reviewing(game.copy(), self._seconds * _DECISIONS_A_REVIEW))

    def par(self, game: Game) -> Job[int]:
        return self._start(studies.SettingPar(game.copy(), self._seconds))

    def judge(self, view: Game, seat: int, since: int) -> Job[Ruling]:
        return self._start(studies.Judging(view.copy(), self._seconds, seat, since))

    def resist(self, view: Game, seat: int) -> Job[Move]:
        """The next move, for a rival of the `seat` that plays a puzzle."""
        return self._start(studies.Resisting(view.copy(), self._seconds, seat))

    def missed_wins(self, game: Game, seat: int) -> Job[list[MissedWin]]:
        return self._start(studies.FindingMissedWins(game.copy(), self._seconds, seat))

    def cancel(self) -> None:
        """Every job."""
        for job in self._jobs:
            job.cancel()

    def close(self) -> None:
        """Returns within a second for each process, and leaves none behind. A later job starts one again."""
        self.cancel()
        for _ in self._dispatchers:
            self._waiting.put(None)
        for dispatcher in self._dispatchers:
            dispatcher.close()
        self._dispatchers = []
        self._waiting = queue.SimpleQueue()

    @property
    def pids(self) -> list[int]:
        children = [dispatcher.child for dispatcher in self._dispatchers]
        return [child.process.pid for child in children if child and child.process.pid]

    def _start(self, task: Task[Result]) -> Job[Result]:
        job: Job[Result] = Job()
        self._jobs = [*(each for each in self._jobs if not each.done and not each.cancelled), job]
        if len(self._dispatchers) < min(len(self._jobs), self._processes):
            self._dispatchers.append(_Dispatcher(self._waiting, self._niceness))
            self._dispatchers[-1].start()
        self._waiting.put((job, task))
        return job


class _Child:
    """The other process, and the pipe to it."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._is_ready = False
        self.process = context.Process(target=tasks.serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()
        lower_priority(self.process.pid, niceness)

    def do(self, job: Job[Result], task: Task[Result]) -> Result:
        if not self._is_ready:
            # On Windows this process holds the child's end of the pipe until the child takes it over. A task sent
            # to a child that dies before then would block for ever, so the child speaks first.
            self._receive(job, _HUNG_SECONDS)
            self._is_ready = True
        self._pipe.send(task)
        while isinstance(answer := self._receive(job, task.seconds + _HUNG_SECONDS), float):
            job.progress = answer
        result: Result = answer
        return result

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()

    def _receive(self, job: Job[Any], seconds: float) -> Any:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if job.cancelled:
                raise _CancelledError
            if self._pipe.poll(_POLL_SECONDS):
                return self._pipe.recv()
            if not self.process.is_alive():
                raise EOFError
        raise TimeoutError


class _Dispatcher(threading.Thread):
    """The thread that takes each waiting job to the other process, and brings back the answer."""

    def __init__(self, waiting: _Queue, niceness: int) -> None:
        super().__init__(name="bots", daemon=True)
        self.waiting = waiting
        self._niceness = niceness
        self.child: _Child | None = None

    def run(self) -> None:
        for job, task in iter(self.waiting.get, None):
            try:
                job.finish(self._do(job, task))
            except _CancelledError:
                pass
            except Exception as error:
                job.fail(error)
        self._stop_child()

    def close(self) -> None:
        """Killing the child frees this thread from any wait. If it is thinking by itself, it is left to finish."""
        if child := self.child:
            child.process.kill()
        self.join(_CLOSING_SECONDS)

    def _do(self, job: Job[Result], task: Task[Result]) -> Result:
        """With no process to be had, the answer is found here, in a moment, since that slows the window."""

        def report(progress: float) -> None:
            if job.cancelled:
                raise _CancelledError
            job.progress = progress

        for _ in range(_ATTEMPTS):
            report(0.0)
            try:
                self.child = self.child or _Child(self._niceness)
                return self.child.do(job, task)
            except (OSError, EOFError, _CancelledError):
                self._stop_child()
        report(0.0)
        return task.hurried().do(report)

    def _stop_child(self) -> None:
        child = self.child
        self.child = None
        if child:
            child.stop()
