"""Showing a folder in the system's file manager."""

import os
import subprocess
import sys
import threading
from pathlib import Path


def show_folder(folder: Path) -> None:
    """The folder is made if it is missing. This does not wait for the file manager. Raises `OSError`."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        os.startfile(folder)
        return
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    process = subprocess.Popen(
        [opener, folder.absolute()],
        env=_system_environment(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    threading.Thread(target=process.wait, daemon=True).start()  # or it would linger as a zombie


def _system_environment() -> dict[str, str]:
    """The packaged game puts its own libraries first, and the file manager must not load those."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
