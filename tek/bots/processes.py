"""What every process that the bots start must do, so that none outlives the game or crowds it."""

import contextlib
import multiprocessing
import os
import sys
import threading

_NICENESS = 10
_BELOW_NORMAL = 0x4000  # a priority class of Windows


def die_with_parent() -> None:
    """The parent's end of a pipe closes however it dies, so this works even if it is killed outright."""
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent:
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL)
    else:
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
