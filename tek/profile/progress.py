"""What a feature remembers apart from finished games, such as how far the player is in each lesson."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import TypeVar

from tek.files.folders import home_folder
from tek.profile import store

T = TypeVar("T")


class Progress:
    """A file in `progress/` for each dataclass, named after it. So one feature's damage costs no other anything.

    Every field needs a default, and every number a `Range`. The class's name is part of the stored format.
    """

    def __init__(self, report: store.ReportFault) -> None:
        self._report = report

    def load(self, kind: type[T]) -> T:
        """The defaults, if there is no file or it cannot be used. The player is then told why."""
        value, error = store.load(kind, _path(kind))
        if error:
            self._report(error)
        return value

    def changing(self, kind: type[T]) -> AbstractContextManager[T]:
        """Read, change in a `with` block, and write, with no other window in between. Raises `OSError`."""
        _path(kind).parent.mkdir(parents=True, exist_ok=True)
        return store.changing(kind, _path(kind), self._report)


def _path(kind: type) -> Path:
    return home_folder() / "progress" / f"{kind.__name__.lower()}.yaml"
