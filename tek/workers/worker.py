"""Thinking in another process, so that the window never waits.

The window's thread only queues jobs and looks at them. A dispatcher thread does all that can block: it starts the
process, sends it a task, waits for the answer, and kills the process to cancel.
"""

import multiprocessing
import queue
import threading
import time
from typing import Any, Generic, TypeVar

from tek.bots.coach import Hint, Review
from tek.bots.registry import LEVEL_SECONDS, RIVAL_SECONDS
from tek.content.record import LEVELS
from tek.content.rival import Memories
from tek.game import Game
from tek.puzzles.files import MissedWin
from tek.puzzles.refereeing import Ruling
from tek.rules.model.moves import Move
from tek.workers import studies, tasks
from tek.workers.tasks import Task

Result = TypeVar("Result")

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

    def poll(self) -> Result | None:
        """The result once there is one; a cancelled job never has. Raises whatever the task raised."""
        if self._error:
            raise self._error
        return None if self.cancelled else self._result

    def finish(self, result: Result) -> None:
        self._result = result
        self.progress = 1.0
        self.done = True

    def fail(self, error: Exception) -> None:
        self._error = error


class _CancelledError(Exception):
    """Raised in the dispatcher's thread, to stop work on a job that is no longer wanted."""


class Worker:
    """The window's way to the bots and the coach. It does one job at a time: a new one cancels the one before."""

    def __init__(self, seconds: float = LEVEL_SECONDS) -> None:
        self._seconds = seconds
        self._job: Job[Any] | None = None
        self._dispatcher: _Dispatcher | None = None

    def move(self, level: str, view: Game, seed: int | None = None, memories: Memories | None = None) -> Job[Move]:
        """`level` may be a rival's id, and `memories` what that rival remembers of the people at the table."""
        moves = view.legal_moves()
        if len(moves) != 1:
            return self._start(tasks.Choosing(view.copy(), self._seconds_for(level), level, seed, memories or {}))
        self.cancel()
        forced: Job[Move] = Job()
        forced.finish(moves[0])
        return forced

    def call(
        self, level: str, view: Game, seat: int, seed: int | None = None, memories: Memories | None = None
    ) -> Job[bool]:
        return self._start(tasks.Calling(view.copy(), self._seconds_for(level), level, seed, memories or {}, seat))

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
        if self._job and not self._job.done:
            self._job.cancelled = True

    def close(self) -> None:
        """Returns within a second, and leaves no process behind. A later job starts one again."""
        self.cancel()
        if self._dispatcher:
            self._dispatcher.close()
            self._dispatcher = None

    @property
    def pid(self) -> int | None:
        """The id of the process, while there is one."""
        child = self._dispatcher.child if self._dispatcher else None
        return child.process.pid if child else None

    def _seconds_for(self, level: str) -> float:
        return self._seconds if level in LEVELS else self._seconds * RIVAL_SECONDS / LEVEL_SECONDS

    def _start(self, task: Task[Result]) -> Job[Result]:
        self.cancel()
        job: Job[Result] = Job()
        self._job = job
        if self._dispatcher is None:
            self._dispatcher = _Dispatcher()
            self._dispatcher.start()
        self._dispatcher.waiting.put((job, task))
        return job


class _Child:
    """The other process, and the pipe to it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._is_ready = False
        self.process = context.Process(target=tasks.serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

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

    def __init__(self) -> None:
        super().__init__(name="bots", daemon=True)
        self.waiting: queue.SimpleQueue[tuple[Job[Any], Task[Any]] | None] = queue.SimpleQueue()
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
        self.waiting.put(None)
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
                self.child = self.child or _Child()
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
