"""Language files: flat lists of `key: text`."""

from collections.abc import Iterable
from pathlib import Path

from tek.files.documents import read_document
from tek.files.errors import Faults
from tek.files.ids import language_code
from tek.files.reading import read
from tek.files.shelf import Shelf


def language_files(shelf: Shelf) -> dict[str, list[Path]]:
    """By code. A language is one file, or a folder of them."""
    found: dict[str, list[Path]] = {}
    if section := shelf.section("languages"):
        for path in shelf.files(section):
            found.setdefault(language_code(path.stem), []).append(path)
        for folder in shelf.folders(section):
            found.setdefault(language_code(folder.name), []).extend(shelf.files(folder))
    return {code: paths for code, paths in found.items() if paths}


def read_phrases(paths: Iterable[Path]) -> dict[str, str]:
    phrases: dict[str, str] = {}
    faults = Faults()
    for path in paths:
        with faults:
            phrases |= read(dict[str, str], read_document(path), path.stem)
    faults.raise_any()
    return phrases
