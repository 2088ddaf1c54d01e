"""Names for new files. Nothing that a player typed is ever part of one."""

import hashlib
import os
from datetime import datetime
from pathlib import Path


def fresh_name(extension: str = "") -> str:
    """The time, for whoever looks in the folder, and enough chance that two windows never pick the same."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(6).hex()}{extension}"


def name_for_damaged(path: Path) -> Path:
    return path.with_name(f"{path.stem}-damaged-{fresh_name(path.suffix)}")


def digest(text: str) -> str:
    """A short name that the same text always gets."""
    return hashlib.blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()
