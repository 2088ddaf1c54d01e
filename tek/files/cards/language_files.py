"""Language files: flat lists of `key: text`."""

from collections.abc import Iterable
from pathlib import Path

from tek.files.cards.data_folder import Shelf
from tek.files.cards.ids import language_code
from tek.files.errors import Faults
from tek.files.yaml.documents import read_document
from tek.files.yaml.reading import read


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
