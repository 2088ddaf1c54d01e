"""Where the player's own files are."""

import os
import sys
from functools import cache
from pathlib import Path


def home_folder() -> Path:
    """It may not exist yet: whoever writes there makes it."""
    if chosen := os.environ.get("TEK_HOME"):
        return Path(chosen).expanduser().absolute()
    return _usual_home()


def mods_folder() -> Path:
    return home_folder() / "mods"


@cache
def _usual_home() -> Path:
    if sys.platform == "darwin":  # platformdirs would heed XDG_DATA_HOME, which a terminal has and the app has not
        return Path.home() / "Library" / "Application Support" / "tek"
    from platformdirs import user_data_path  # slow to import, and a script that sets TEK_HOME never needs it

    return user_data_path("tek", appauthor=False)
