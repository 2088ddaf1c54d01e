"""Sharing games out among the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

from tek.bots.lifetime import die_with_parent

Task = TypeVar("Task")
Result = TypeVar("Result")


def in_parallel(work: Callable[[Task], Result], tasks: Sequence[Task], unit: str = "game") -> list[Result]:
    """The results in order, with a progress bar on standard error."""
    cores = min(_cores(), len(tasks))
    if cores < 2:
        return list(tqdm(map(work, tasks), total=len(tasks), unit=unit, leave=False))
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _start)
    try:
        return list(tqdm(pool.map(work, tasks), total=len(tasks), unit=unit, leave=False))
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, 60)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    die_with_parent()
