"""Language files: flat lists of `key: text`."""

from collections.abc import Iterable
from pathlib import Path

from tek.files.cards.data_folder import DataFolder
from tek.files.cards.ids import language_code
from tek.files.errors import FaultCollector
from tek.files.values import read
from tek.files.yaml.documents import read_document


def language_files(data: DataFolder) -> dict[str, list[Path]]:
    """By code. A language is one file, or a folder of them."""
    found: dict[str, list[Path]] = {}
    if section := data.section("languages"):
        for path in data.files(section):
            found.setdefault(language_code(path.stem), []).append(path)
        for folder in data.folders(section):
            found.setdefault(language_code(folder.name), []).extend(data.files(folder))
    return {code: paths for code, paths in found.items() if paths}


def read_phrases(paths: Iterable[Path]) -> dict[str, str]:
    phrases: dict[str, str] = {}
    faults = FaultCollector()
    for path in paths:
        with faults:
            phrases |= read(dict[str, str], read_document(path), path.stem)
    faults.raise_any()
    return phrases
