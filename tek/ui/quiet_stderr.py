"""Keeping native libraries off the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STDERR = 2  # native code writes to the descriptor, whatever `sys.stderr` is


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """ALSA and Wayland write to standard error when SDL looks for a device that is not there."""
    try:
        kept = os.dup(STDERR)
    except OSError:  # a windowed executable has no standard error
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), STDERR)
    try:
        yield
    finally:
        os.dup2(kept, STDERR)
        os.close(kept)
