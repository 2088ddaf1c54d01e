"""Looking after the player's record between frames."""

import time

from tek.profile.history.catch_up import catch_up
from tek.ui.context import AppContext
from tek.ui.scenes.message import Message

CATCH_UP_SECONDS = 0.02  # of one frame


class ProgressWatch:
    """Counts finished saves that the record lacks, a few at a time, and tells the player of damaged progress."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._catching_up = catch_up(app.history)
        self._told: set[str] = set()

    def catch_up_a_little(self) -> None:
        self._app.attempt(self._catch_up_until_the_deadline, "warning.progress")

    def _catch_up_until_the_deadline(self) -> None:
        deadline = time.perf_counter() + CATCH_UP_SECONDS
        for _ in self._catching_up:
            if time.perf_counter() > deadline:
                return

    def tell_of_faults(self) -> None:
        """Once for each fault, though a file from a newer version is met again and again."""
        app = self._app
        while app.bad_progress:
            faults = str(app.bad_progress.pop())
            if faults not in self._told:
                self._told.add(faults)
                self._catching_up = catch_up(app.history)
                words = f"{app.say('dialog.bad_progress_words')}\n\n{faults}"
                app.stage.push(Message(app, app.say("dialog.bad_progress"), words))
