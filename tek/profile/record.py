"""All that is remembered of the player's games."""

import time
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

from tek.files.errors import FileFault
from tek.files.limits import MOST_FAULTS
from tek.profile.database import Database, Notice
from tek.profile.games import Games
from tek.profile.history import History
from tek.profile.importing import Import
from tek.profile.progress import Progress

RETRY_SECONDS = 5.0


@dataclass
class Origin:
    """Stored once the record has taken in whatever an earlier version left in its folder."""

    id: str = ""


class Record:
    """The record in a home folder, or with none in memory. It belongs to the thread that made it.

    No write fails. One that the disk refuses still shows in every answer, and is stored when it can be.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.history = History(self.database)
        self.games = Games(self.database, self.history)
        self.progress = Progress(self.database)
        self._last_try = time.monotonic()
        if folder and not self.database.is_unread and self.progress.find(Origin) is None:
            self._upgrade(folder)

    def _upgrade(self, folder: Path) -> None:
        upgrade = self.importing(folder)
        for _ in upgrade.steps():
            pass
        if upgrade.faults:
            self.database.notices.append(Notice("record.unread", {"faults": listed(upgrade.faults)}))
        self.progress.save(Origin(uuid4().hex))

    def importing(self, folder: Path) -> Import:
        return Import(self.database, self.games, self.history, self.progress, folder, self.folder)

    @property
    def trouble(self) -> str:
        """Why some changes are not on the disk, if they are not."""
        return self.database.trouble if self.database.waiting else ""

    def take_notices(self) -> list[Notice]:
        """What the player has yet to be told."""
        notices = self.database.notices.copy()
        self.database.notices.clear()
        return notices

    def update(self) -> None:
        """To be called often. Now and then it tries the disk again."""
        if self.trouble and time.monotonic() - self._last_try >= RETRY_SECONDS:
            self.store_waiting()

    def store_waiting(self) -> None:
        self._last_try = time.monotonic()
        self.database.store_waiting()
        if not self.trouble:
            self.games.unstored.clear()

    def close(self) -> None:
        self.database.close()


def listed(faults: list[FileFault]) -> str:
    return "\n".join(map(str, faults[:MOST_FAULTS]))
