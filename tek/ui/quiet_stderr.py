"""Keeping native libraries off the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def hushed() -> Iterator[None]:
    """ALSA and Wayland write to standard error when SDL looks for a device that is not there."""
    try:
        kept = os.dup(2)
    except OSError:  # a windowed executable has no standard error
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
