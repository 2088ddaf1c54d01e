"""Keeping two windows out of one file. The system frees a lock when its process dies, so none goes stale."""

import errno
import os
import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tek.files.folders import home_folder

if sys.platform == "win32":
    import msvcrt

    def _lock_without_waiting(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def _lock_without_waiting(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


_PATIENCE = 2.0  # seconds
_PAUSE = 0.005
_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP)  # some network drives: better saved unguarded than not saved


class Busy(OSError):
    """Another window holds the lock."""


class Lock:
    """One window's sole right to a file, held from now until it is released or forgotten.

    Raises `Busy`, or another `OSError`.
    """

    def __init__(self, guarded: Path) -> None:
        self.path = home_folder() / "locks" / f"{guarded.stem}.lock"
        self.path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.path, os.O_RDWR | os.O_CREAT, 0o666)
        self.release = weakref.finalize(self, os.close, descriptor)
        try:
            _lock_without_waiting(descriptor)
        except (BlockingIOError, PermissionError):
            self.release()
            raise Busy(errno.EBUSY, "in use by another window", str(guarded)) from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise


@contextmanager
def locked(guarded: Path) -> Iterator[None]:
    """Waits a moment for another window to finish."""
    lock = _wait_for(guarded)
    try:
        yield
    finally:
        lock.release()


def _wait_for(guarded: Path) -> Lock:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return Lock(guarded)
        except Busy:
            if time.monotonic() > deadline:
                raise
            time.sleep(_PAUSE)
