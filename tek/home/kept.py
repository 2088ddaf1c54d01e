"""A small file that the game keeps for itself. Whatever is found in it, the game starts and nothing is destroyed."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from tek.files.disk import write_text
from tek.files.errors import BadFile, FileFault, Inaccessible, NewerFormat
from tek.files.limits import FORMAT
from tek.files.yaml.documents import read_document
from tek.files.yaml.reading import read_fields
from tek.files.yaml.writing import to_yaml
from tek.home.locks import locked
from tek.home.names import fresh_name

T = TypeVar("T")


def load(kind: type[T], path: Path) -> tuple[T, BadFile | None]:
    """What the file holds, or else the defaults and what was wrong. A damaged file is set aside."""
    if not os.path.lexists(path):
        return kind(), None
    try:
        return read_fields(kind, read_document(path), path.stem), None
    except (NewerFormat, Inaccessible) as error:
        return kind(), error
    except BadFile as error:
        with suppress(OSError):
            aside = path.rename(path.with_name(f"{path.stem}-damaged-{fresh_name()}"))
            return kind(), BadFile(*error.faults, FileFault(str(path), 0, f"it has been set aside as {aside.name}"))
        return kind(), error


def save(value: Any, path: Path) -> None:
    """Raises `OSError`."""
    _write(value, path, load(type(value), path)[1])


@contextmanager
def changing(kind: type[T], path: Path) -> Iterator[T]:
    """Read, change and write, with no other window in between. Raises `OSError`."""
    with locked(path):
        value, trouble = load(kind, path)
        yield value
        _write(value, path, trouble)


def _write(value: Any, path: Path, trouble: BadFile | None) -> None:
    """A file that is from a newer version, or that could be neither read nor set aside, is left as it is."""
    if isinstance(trouble, NewerFormat):
        return
    if trouble and os.path.lexists(path):
        raise OSError(errno.EACCES, trouble.faults[0].cause, str(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_text(path, to_yaml({"format": FORMAT, **vars(value)}))
