"""A dataclass stored in a small file of its own. Whatever is found there, the game starts and nothing is destroyed."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol, TypeVar, runtime_checkable

from tek.files.disk import retrying, write_text
from tek.files.errors import BadFile, FileFault, Inaccessible, NewerFormat
from tek.files.limits import FORMAT
from tek.files.values import read_fields, to_yaml
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Keys
from tek.files.yaml.reading import refuse
from tek.profile.locks import locked
from tek.profile.names import fresh_name

T = TypeVar("T")

ReportFault = Callable[[BadFile], None]  # tells the player of a stored file that could not be used


@runtime_checkable
class Checked(Protocol):
    """A stored value whose fields could each be in range and yet be impossible together."""

    def faults(self) -> Iterator[tuple[Keys, str]]:
        """Each is a place in the file and a cause."""


def load(kind: type[T], path: Path) -> tuple[T, BadFile | None]:
    """What the file holds, or else the defaults and what was wrong. A damaged file is set aside."""
    if not os.path.lexists(path):
        return kind(), None
    try:
        return _read(kind, path), None
    except (NewerFormat, Inaccessible) as error:
        return kind(), error
    except BadFile as error:
        return kind(), _set_aside(path, error)


def _read(kind: type[T], path: Path) -> T:
    root = read_document(path)
    value = read_fields(kind, root, path.stem)
    if isinstance(value, Checked):
        refuse(root, value.faults())
    return value


@contextmanager
def changing(kind: type[T], path: Path, report: ReportFault = lambda _: None) -> Iterator[T]:
    """Read, change and write, with no other window in between. Raises `OSError`.

    A file that is from a newer version, or that could be neither read nor set aside, is left as it is.
    """
    with locked(path):
        value, error = load(kind, path)
        if error:
            report(error)
        yield value
        if isinstance(error, NewerFormat):
            return
        if error and os.path.lexists(path):
            raise OSError(errno.EACCES, error.faults[0].cause, str(path))
        write_text(path, to_yaml({"format": FORMAT, **vars(value)}))


def name_for_damaged(path: Path) -> Path:
    return path.with_name(f"{path.stem}-damaged-{fresh_name(path.suffix)}")


def _set_aside(path: Path, error: BadFile) -> BadFile:
    """Returns the error, with a line that says where the file now is."""
    aside = name_for_damaged(path)
    try:
        retrying(lambda: path.rename(aside))
    except OSError:
        return error
    return BadFile(*error.faults, FileFault(str(path), 0, f"it has been set aside as {aside.name}"))
