"""A setting of the C library's memory allocator."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 512 * 1024


def return_large_blocks() -> None:
    """Have the memory of a large picture go back to the system when it is freed, as it does on Windows and macOS.

    Left to itself, glibc keeps it for the thread that painted it, which adds tens of megabytes: see the `memory`
    section of tools.bench.window.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
