"""What is done for every process that the bots start, so that none outlives the game or crowds it."""

import contextlib
import multiprocessing
import os
import sys
import threading

import psutil

LOW = 10  # nicenesses
LOWEST = 19


def die_with_parent() -> None:
    """The parent's end of a pipe closes however it dies, so this works even if it is killed outright."""
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def lower_priority(pid: int | None, niceness: int) -> None:
    """The parent does it, since a new process would crowd it even while it loads."""
    with contextlib.suppress(psutil.Error):
        if sys.platform == "win32":
            psutil.Process(pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            psutil.Process(pid).nice(niceness)
