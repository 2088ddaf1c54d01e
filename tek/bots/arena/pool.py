"""Sharing games out among the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tek.bots.processes import die_with_parent

Task = TypeVar("Task")
Result = TypeVar("Result")

_MOST_PROCESSES = 60  # Windows cannot wait for more


def in_parallel(work: Callable[[Task], Result], tasks: Sequence[Task], isolated: bool = False) -> list[Result]:
    """The results in order. `isolated` work is never done in this process, so it cannot bring this process down."""
    return list(as_they_come(work, tasks, isolated))


def as_they_come(work: Callable[[Task], Result], tasks: Sequence[Task], isolated: bool = False) -> Iterator[Result]:
    processes = min(_cores(), len(tasks))
    if processes < 2 and not isolated:
        yield from _with_progress_bar(map(work, tasks), len(tasks))
        return
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start)
    try:
        yield from _with_progress_bar(pool.map(work, tasks), len(tasks))
    finally:
        pool.shutdown(cancel_futures=True)


def _with_progress_bar(results: Iterable[Result], total: int) -> Iterable[Result]:
    """The bar is on standard error, and only if that is a terminal."""
    from tqdm import tqdm  # slow to import, and the window never needs it

    return tqdm(results, total=total, unit="game", leave=False, disable=None)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_PROCESSES)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    die_with_parent()
