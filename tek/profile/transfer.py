"""Importing any folder that holds a record, even the home folder of this version."""

import shutil
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path

from tek.files.disk import unreadable
from tek.files.errors import bad_file
from tek.profile import layout
from tek.profile.database import FILE_NAME
from tek.profile.exporting import export
from tek.profile.importing import Import
from tek.profile.record import Record


def import_folder(record: Record, folder: Path) -> Generator[float, None, Import]:
    """Yields how much is done, from 0 to 1, and returns what came of it. Raises `BadFile` or `OSError`."""
    if not folder.exists():
        raise unreadable(folder, FileNotFoundError())
    if not layout.is_record(folder):
        raise bad_file(folder, "this is neither an export nor a home folder")
    with tempfile.TemporaryDirectory() as scratch:
        if (folder / FILE_NAME).exists() and not (record.folder and folder.samefile(record.folder)):
            yield from _export_a_copy(folder, Path(scratch, "home"), Path(scratch, "export"))
            folder = Path(scratch, "export")
        merge = record.importing(folder)
        yield from merge.steps()
    return merge


def import_whole(record: Record, folder: Path) -> Import:
    """The same, in one go."""
    steps = import_folder(record, folder)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        merge: Import = end.value
        return merge


def _export_a_copy(home: Path, copy: Path, export_folder: Path) -> Iterator[float]:
    """Opening a database writes to it, and the one that is imported must stay as it is."""
    copy.mkdir()
    for name in (FILE_NAME, f"{FILE_NAME}-wal"):
        with suppress(FileNotFoundError):
            shutil.copyfile(home / name, copy / name)
    with suppress(FileNotFoundError):
        shutil.copytree(home / layout.NAMED, copy / layout.NAMED)
    with closing(Record(copy)) as theirs:
        for _ in export(theirs, export_folder):
            yield 0
        if theirs.take_notices():
            raise bad_file(home / FILE_NAME, "it is damaged, or from a newer version")
