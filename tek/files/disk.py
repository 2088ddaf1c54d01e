"""Bytes to and from the disk. A read is bounded, and a write happens whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from tek.files.errors import Inaccessible, Problem, bad_file


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if len(content) > most:
        raise bad_file(path, f"the file is larger than the limit of {most:,} bytes")
    return content


def unreadable(path: Path, error: Exception) -> Inaccessible:
    if isinstance(error, FileNotFoundError):
        return Inaccessible(Problem(str(path), 0, "there is no such file or folder"))
    return Inaccessible(Problem(str(path), 0, f"it cannot be read: {getattr(error, 'strerror', None) or error}"))


def write_text(path: Path, text: str) -> None:
    """Whenever the program or the machine stops, the file holds all of its old text or all of the new."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(text.encode("utf-8", "replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
