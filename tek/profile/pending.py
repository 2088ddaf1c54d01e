"""Writes that failed and are tried again: a full disk may be cleared, and a virus scanner lets go of a file."""

from collections.abc import Callable, Hashable
from contextlib import suppress

RETRY_SECONDS = 5.0

Write = Callable[[], object]


class PendingWrites:
    """The last write of each subject, such as one game or one setting, for as long as it has not succeeded."""

    def __init__(self) -> None:
        self._writes: dict[Hashable, Write] = {}
        self._waited = 0.0

    def write(self, subject: Hashable, write: Write) -> None:
        """Write now, in place of any earlier write of the subject. Raises `OSError`, and will then try again."""
        self._waited = 0.0
        self._writes[subject] = write
        write()
        del self._writes[subject]

    def update(self, seconds: float) -> None:
        """Let time pass."""
        if not self._writes:
            return
        self._waited += seconds
        if self._waited >= RETRY_SECONDS:
            self.retry()

    def retry(self) -> None:
        for subject, write in list(self._writes.items()):
            with suppress(OSError):  # the player was told of the first failure
                self.write(subject, write)
