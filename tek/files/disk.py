"""Bytes to and from the disk. A read is bounded, and a write happens whole or not at all."""

import errno
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from tek.files.errors import FileFault, Inaccessible, bad_file

T = TypeVar("T")

# Seconds between tries. They add up to little, because the window waits for them.
_RETRY_PAUSES = (0.005, 0.015, 0.03, 0.05)


def retrying(action: Callable[[], T]) -> T:
    """Windows refuses to touch a file that another program has open, as a virus scanner has for a moment."""
    for pause in _RETRY_PAUSES:
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def read_bytes(path: Path, limit: int) -> bytes:
    """One byte more than the `limit` is the most that is returned, which is enough to tell that a file is too large."""
    try:
        with retrying(lambda: path.open("rb")) as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None


def check_size(content: bytes, limit: int, file: object) -> None:
    if len(content) > limit:
        raise bad_file(file, f"the file is larger than the limit of {limit:,} bytes")


def unreadable(path: Path, error: Exception) -> Inaccessible:
    if isinstance(error, FileNotFoundError):
        cause = "there is no such file or folder"
    else:
        cause = f"it cannot be read: {getattr(error, 'strerror', None) or error}"
    return Inaccessible(FileFault(str(path), 0, cause))


def encode(text: str) -> bytes:
    """The bytes that `write_text` writes."""
    return text.encode("utf-8", "replace")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, encode(text))


def write_bytes(path: Path, content: bytes) -> None:
    """Whenever the program or the machine stops, the file holds all of its old content or all of the new.

    A symbolic link stays a link, and the file that it leads to keeps its permissions.
    """
    target = Path(os.path.realpath(path))
    if target.is_symlink():  # only a ring of links is left unresolved
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), str(path))
    if path.exists() and not path.is_file():  # a device or a pipe must be written to, never replaced
        path.write_bytes(content)
        return
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _copy_permissions(target, draft)
        retrying(lambda: draft.replace(target))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _copy_permissions(source: Path, target: Path) -> None:
    if os.name == "posix":  # all that Windows would copy is "read-only", which would stop a draft being cleared away
        with suppress(OSError):  # there may be no old file, and some drives have no permissions
            shutil.copymode(source, target)
