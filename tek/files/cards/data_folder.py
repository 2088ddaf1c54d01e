"""Finding the files in a folder of data. A mod's folder is confined: nothing outside it is ever opened."""

import os
from pathlib import Path

from tek.files.disk import unreadable
from tek.files.errors import BadFile, FaultCollector, bad_file
from tek.files.limits import MOST_MOD_BYTES, MOST_MOD_FILES

YAML = (".yaml", ".yml")


def mod_too_large(mod: Path) -> BadFile:
    return bad_file(mod, f"over the limit of {MOST_MOD_FILES} files or {MOST_MOD_BYTES:,} bytes for a mod")


class DataFolder:
    """The shipped data or a mod, as files to list. What cannot be listed is added to `faults`, and left out."""

    def __init__(self, root: Path, faults: FaultCollector, confined: bool) -> None:
        self.root = root
        self.faults = faults
        self.used: set[Path] = set()  # the files that have been found for a reader
        self._confined = confined
        self._real_root = Path(os.path.realpath(root))
        self._file_count = 0
        self._byte_count = 0

    def folders(self, parent: Path) -> list[Path]:
        return [path for path in self._list(parent) if path.is_dir()]

    def section(self, name: str) -> Path | None:
        return next((path for path in self.folders(self.root) if path.name.lower() == name), None)

    def files(self, folder: Path | None, suffixes: tuple[str, ...] = YAML) -> list[Path]:
        if folder is None:
            return []
        found = []
        for path in self._list(folder):
            with self.faults:
                if path.suffix.lower() in suffixes:
                    self.used.add(path)
                    self._check_limits(path)
                    found.append(path)
                elif path.suffix.lower() == ".txt" and path.stem.lower().endswith(suffixes):
                    self.used.add(path)
                    raise bad_file(path, "an editor has added '.txt' to the name; take it off")
        return found

    def _list(self, folder: Path) -> list[Path]:
        """Hidden files are left by editors and archivers, not by authors."""
        with self.faults:
            self._check_inside(folder)
            try:
                return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
            except OSError as error:
                raise unreadable(folder, error) from None
        return []

    def _check_limits(self, path: Path) -> None:
        if not self._confined:
            return
        self._check_inside(path)
        if not path.is_file():
            raise bad_file(path, "this is not an ordinary file")
        self._file_count += 1
        self._byte_count += path.stat().st_size
        if self._file_count > MOST_MOD_FILES or self._byte_count > MOST_MOD_BYTES:
            raise mod_too_large(self.root)

    def _check_inside(self, path: Path) -> None:
        if self._confined and not Path(os.path.realpath(path)).is_relative_to(self._real_root):
            raise bad_file(path, "this link leads out of the mod's folder")
