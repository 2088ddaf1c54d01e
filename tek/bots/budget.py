"""How much thought one decision may take."""

import math
import time

from tek.bots.evaluation.evaluator import Evaluator

# Enough for a first look at any position of the shipped cards, so that a seeded bot repeats on a busy machine.
_LEAST_WORK = 0.03  # seconds of the processor's time


class Budget:
    """So many seconds from now, or so many positions judged, whichever runs out first."""

    def __init__(self, evaluator: Evaluator, seconds: float = math.inf, positions: float = math.inf) -> None:
        self._evaluator = evaluator
        self._most_judged = evaluator.judged + positions
        self._work_began = time.thread_time()
        self._step_began = time.perf_counter()
        self._longest_step = 0.0
        self._deadline = self._step_began + seconds

    def has_positions(self) -> bool:
        return self._evaluator.judged < self._most_judged

    def allows_a_step(self) -> bool:
        """Asked between the steps of a search. Time is up once a step like the longest so far would overrun it."""
        now = time.perf_counter()
        self._longest_step = max(self._longest_step, now - self._step_began)
        self._step_began = now
        return self.has_positions() and now + self._longest_step < self._deadline

    def is_overrun(self) -> bool:
        """Asked within a step, which a mod can make as long as it likes. If so, the step must cut its corners."""
        return time.perf_counter() > self._deadline and time.thread_time() > self._work_began + _LEAST_WORK
