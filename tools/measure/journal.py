"""Long measurements that can be stopped, and taken up again."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tek.bots.arena.pool import as_they_come


class Journal:
    """A file of results by key, one to a line. Delete it when the rules or the bots have changed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._known: dict[str, Any] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        for line in path.read_text(encoding="utf-8").splitlines():
            with suppress(json.JSONDecodeError):  # a line that was cut short
                key, result = json.loads(line)
                self._known[key] = result

    def results(self, work: Callable[[Any], Any], tasks: Mapping[str, Any]) -> list[Any]:
        """The result of each task, in order and as JSON holds it. Only those not yet in the file are worked out."""
        missing = {key: task for key, task in tasks.items() if key not in self._known}
        with self._path.open("a", encoding="utf-8") as file:
            for key, result in zip(missing, as_they_come(work, list(missing.values())), strict=True):
                line = json.dumps([key, result])
                file.write(f"\n{line}")
                file.flush()
                self._known[key] = json.loads(line)[1]
        return [self._known[key] for key in tasks]
