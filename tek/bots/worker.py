"""Thinking in another process, so that the window never waits.

The window's thread only queues jobs and looks at them. A courier thread does all that can block: it starts the
process, sends it a task, waits for the answer, and kills the process to cancel.
"""

import multiprocessing
import queue
import threading
from typing import Any, Generic, TypeVar

from tek.bots import tasks
from tek.bots.coach import Hint, Review
from tek.bots.tasks import Task
from tek.game import Game
from tek.rules.model.moves import Move

Result = TypeVar("Result")

_REVIEW = 6  # a review may take as long as so many decisions
_ATTEMPTS = 2
_PATIENCE = 0.02  # seconds between two looks at whether a job was cancelled
_SILENCE = 20.0  # seconds without a word, after which the process counts as hung


class Job(Generic[Result]):
    def __init__(self) -> None:
        self.progress = 0.0
        self.done = self.cancelled = False
        self._result: Result | None = None
        self._error: Exception | None = None

    def poll(self) -> Result | None:
        """The result once there is one; a cancelled job never has. Raises what even the last resort raised."""
        if self._error:
            raise self._error
        return None if self.cancelled else self._result

    def finish(self, result: Result) -> None:
        self._result, self.progress, self.done = result, 1.0, True

    def fail(self, error: Exception) -> None:
        self._error = error


class _CancelledError(Exception):
    pass


class Worker:
    """Does one job at a time: a new one cancels the one before."""

    def __init__(self, seconds: float = 1.0) -> None:
        self._seconds = seconds
        self._job: Job[Any] | None = None
        self._courier: _Courier | None = None

    def move(self, level: str, view: Game, seed: int | None = None) -> Job[Move]:
        if len(moves := view.legal_moves()) != 1:
            return self._start(tasks.Choosing(view.copy(), self._seconds, level, seed))
        self.cancel()
        forced: Job[Move] = Job()
        forced.finish(moves[0])
        return forced

    def call(self, level: str, view: Game, seat: int, seed: int | None = None) -> Job[bool]:
        return self._start(tasks.Calling(view.copy(), self._seconds, level, seed, seat))

    def hint(self, view: Game) -> Job[Hint]:
        return self._start(tasks.Hinting(view.copy(), self._seconds))

    def review(self, game: Game) -> Job[Review]:
        return self._start(tasks.Reviewing(game.copy(), self._seconds * _REVIEW))

    def cancel(self) -> None:
        if self._job and not self._job.done:
            self._job.cancelled = True

    def close(self) -> None:
        """Leaves no process behind. A later job starts one again."""
        self.cancel()
        if self._courier:
            self._courier.errands.put(None)
            self._courier.join()
            self._courier = None

    @property
    def pid(self) -> int | None:
        """The id of the process, while there is one."""
        thinker = self._courier.thinker if self._courier else None
        return thinker.process.pid if thinker else None

    def _start(self, task: Task[Result]) -> Job[Result]:
        self.cancel()
        job: Job[Result] = Job()
        self._job = job
        if self._courier is None:
            self._courier = _Courier()
            self._courier.start()
        self._courier.errands.put((job, task))
        return job


class _Thinker:
    """The other process, and the pipe to it."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=tasks.serve, args=(theirs,), daemon=True)
        with theirs:
            self.process.start()

    def do(self, job: Job[Result], task: Task[Result]) -> Result:
        self.pipe.send(task)
        while isinstance(answer := self._listen(job), float):
            job.progress = answer
        result: Result = answer
        return result

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def _listen(self, job: Job[Any]) -> Any:
        for _ in range(round(_SILENCE / _PATIENCE)):
            if job.cancelled:
                raise _CancelledError
            if self.pipe.poll(_PATIENCE):
                return self.pipe.recv()
        raise TimeoutError


class _Courier(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="courier", daemon=True)
        self.errands: queue.SimpleQueue[tuple[Job[Any], Task[Any]] | None] = queue.SimpleQueue()
        self.thinker: _Thinker | None = None

    def run(self) -> None:
        for job, task in iter(self.errands.get, None):
            try:
                if not job.cancelled:
                    job.finish(self._deliver(job, task))
            except _CancelledError:
                self._dismiss()
            except Exception as error:
                job.fail(error)
        self._dismiss()

    def _deliver(self, job: Job[Result], task: Task[Result]) -> Result:
        for _ in range(_ATTEMPTS):
            try:
                self.thinker = self.thinker or _Thinker()
                return self.thinker.do(job, task)
            except (OSError, EOFError):
                self._dismiss()

        def report(progress: float) -> None:
            if job.cancelled:
                raise _CancelledError
            job.progress = progress

        return task.hurried().do(report)

    def _dismiss(self) -> None:
        thinker, self.thinker = self.thinker, None
        if thinker:
            thinker.stop()
