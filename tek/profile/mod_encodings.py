"""Converting an installed mod from the code pages that version 1.1 read. Only its player can tell which it is in."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tek.files.cards.data_folder import YAML
from tek.files.cards.mod_layout import every_file
from tek.files.cards.packs import SECTIONS
from tek.files.disk import read_bytes, write_text
from tek.files.errors import BadFile
from tek.files.library import forget_installed
from tek.files.limits import MOST_BYTES
from tek.files.yaml.decoding import characters
from tek.profile.mods import keeping_place

CODE_PAGES = {"Windows-1252": "cp1252", "Big5": "cp950"}


@dataclass(frozen=True)
class OldFile:
    """A file that is not Unicode, and what it says in each code page that can read it."""

    path: Path
    readings: Mapping[str, str]


def old_files(mod: Path) -> list[OldFile]:
    found = []
    for path in every_file(mod):
        if path.suffix.lower() in YAML and path.relative_to(mod).parts[0].lower() in SECTIONS:
            with suppress(BadFile):
                if readings := _readings(read_bytes(path, MOST_BYTES)):
                    found.append(OldFile(path, readings))
    return found


def _readings(content: bytes) -> dict[str, str]:
    """There are none of a file that is Unicode already, or too large to have been read whole."""
    with suppress(UnicodeDecodeError):
        characters(content)
        return {}
    readings = {}
    for name, codec in CODE_PAGES.items():
        with suppress(UnicodeDecodeError):
            readings[name] = content.decode(codec)
    return readings if len(content) <= MOST_BYTES else {}


def convert(mod: Path, texts: Mapping[Path, str]) -> Path:
    """Write these files of a mod as UTF-8, and return the folder that keeps the originals. Raises `OSError`."""
    kept_in = keeping_place() / mod.name
    shutil.copytree(mod, kept_in, symlinks=True)
    for path, text in texts.items():
        write_text(path, text)
    forget_installed()
    return kept_in
