"""Finding the files in a folder of data. A mod's folder is confined: nothing outside it is ever opened."""

import os
from pathlib import Path

from tek.files.disk import unreadable
from tek.files.errors import FaultCollector, bad_file
from tek.files.limits import MOST_MOD_BYTES, MOST_MOD_FILES

YAML = (".yaml", ".yml")


class DataFolder:
    """What cannot be listed is added to `faults`, and left out."""

    def __init__(self, root: Path, faults: FaultCollector, confined: bool) -> None:
        self.root, self.faults = root, faults
        self._fence = Path(os.path.realpath(root)) if confined else None
        self._files = self._bytes = 0

    def folders(self, parent: Path) -> list[Path]:
        return [path for path in self._list(parent) if path.is_dir()]

    def section(self, name: str) -> Path | None:
        return next((path for path in self.folders(self.root) if path.name.lower() == name), None)

    def files(self, folder: Path | None, suffixes: tuple[str, ...] = YAML) -> list[Path]:
        found = []
        for path in self._list(folder) if folder else ():
            with self.faults:
                if path.suffix.lower() in suffixes:
                    found.append(self._admit(path))
                elif path.suffix.lower() == ".txt" and path.stem.lower().endswith(suffixes):
                    raise bad_file(path, "an editor has added '.txt' to the name; take it off")
        return found

    def _list(self, folder: Path) -> list[Path]:
        """Hidden files are left by editors and archivers, not by authors."""
        with self.faults:
            self._confine(folder)
            try:
                return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
            except OSError as error:
                raise unreadable(folder, error) from None
        return []

    def _admit(self, path: Path) -> Path:
        if self._fence is None:
            return path
        self._confine(path)
        if not path.is_file():
            raise bad_file(path, "this is not an ordinary file")
        self._files, self._bytes = self._files + 1, self._bytes + path.stat().st_size
        if self._files > MOST_MOD_FILES or self._bytes > MOST_MOD_BYTES:
            raise bad_file(self.root, f"over the limit of {MOST_MOD_FILES} files or {MOST_MOD_BYTES:,} bytes for a mod")
        return path

    def _confine(self, path: Path) -> None:
        if self._fence and not Path(os.path.realpath(path)).is_relative_to(self._fence):
            raise bad_file(path, "this link leads out of the mod's folder")
