"""Names for new files. Nothing that a player typed is ever part of one."""

import os
from datetime import datetime


def fresh_name(extension: str = "") -> str:
    """The time, for whoever looks in the folder, and enough chance that two windows never pick the same."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(6).hex()}{extension}"
