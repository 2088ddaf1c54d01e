"""What lies where in a mod's folder, going by the names of its files and a glance inside them."""

import math
import os
import re
import stat
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tek.files.cards.data_folder import YAML, DataFolder
from tek.files.cards.ids import as_id
from tek.files.cards.language_files import language_files, read_phrases
from tek.files.cards.packs import SECTIONS
from tek.files.disk import read_bytes
from tek.files.errors import BadFile, FaultCollector, FileFault, nearest
from tek.files.limits import MOST_CARD_BYTES, MOST_MOD_FILES

Holding = tuple[str, ...]  # a kind of thing, and which one

_CARD_SECTIONS = ("rules", "factions", "territories", "rivals")
_PICTURE_SECTIONS = ("crests", "portraits")
_PICTURES = (".svg", ".svgz", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".avif")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt", ".pages")
_NOTES = re.compile(r"(read.?me|licen[sc]e|change|credits|notes)|.*(\.md|\.html|\.bak|~)$", re.IGNORECASE)
_KEY = re.compile(rb'(?:^|[{,])[ \t-]*"?([a-z_]+)"?:', re.MULTILINE | re.IGNORECASE)
_TELLING_KEYS = (
    {"levels", "effects"},
    {"map", "regions"},
    {"based_on"},
    {"tower_points"},
    {"style", "positions"},
    {"battles"},
)


def meant_section(name: str) -> str | None:
    """The folder of the game's that a name is, or is plainly a misspelling of."""
    return nearest(name, SECTIONS, likeness=0.75)


def every_file(mod: Path) -> list[Path]:
    """The ordinary files that are not hidden, up to as many as a mod may have. No link is followed."""
    return list(islice(_walk(mod), MOST_MOD_FILES))


def _walk(mod: Path) -> Iterator[Path]:
    for folder, folders, names in islice(os.walk(mod), MOST_MOD_FILES):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        paths = [Path(folder, name) for name in sorted(names) if not is_litter(name)]
        yield from (path for path in paths if _is_ordinary(path))


def _is_ordinary(path: Path) -> bool:
    with suppress(OSError):
        return stat.S_ISREG(path.lstat().st_mode)
    return False


def is_litter(name: str) -> bool:
    """Whether a system or an archiver left it, and not the author. A Mac keeps a folder's picture in 'Icon\\r'."""
    return name.startswith(".") or name.lower() in ("__macosx", "icon\r", "thumbs.db", "desktop.ini")


# ---- Which mod it is


def holdings(mod: Path) -> set[Holding]:
    """What a mod is known by, even a faulty one: two that share any of this are versions of one mod."""
    data = DataFolder(mod, FaultCollector(limit=math.inf), confined=True)
    held: set[Holding] = {
        (kind, as_id(path.stem)) for kind in _CARD_SECTIONS for path in data.files(data.section(kind))
    }
    if campaigns := data.section("campaigns"):
        held |= {("campaigns", as_id(folder.name)) for folder in data.folders(campaigns)}
    return held or set(_translations(data))


def _translations(data: DataFolder) -> Iterator[Holding]:
    """Several mods may reword one phrase, so only one that names a language is known whatever its folder is called."""
    for code, paths in language_files(data).items():
        with suppress(BadFile):
            for key in read_phrases(paths):
                yield (code, key) if key == "language.name" else (code, key, data.root.name.casefold())


# ---- What was meant for the game, and would be passed over


def strays(mod: Path, used: Collection[Path]) -> Iterator[FileFault]:
    """The files that look like cards or crests, and are not among those that were `used`."""
    pictured = {as_id(path.stem) for path in used if path.suffix.lower() in _PICTURES}
    owners = {as_id(path.stem) for path in used if path.parent.name.lower() in ("factions", "rivals")}
    for path in every_file(mod):
        if path in used or _NOTES.match(path.name):
            continue
        section = path.relative_to(mod).parts[0].lower()
        if path.suffix.lower() in _PICTURES:
            is_wanted = section in _PICTURE_SECTIONS or as_id(path.stem) in owners
            if section == "campaigns" and path.stem.lower() == "map" and "map" not in pictured:
                yield FileFault(str(path), 0, "this map is not read; make it an SVG or a PNG, beside 'campaign.yaml'")
            elif is_wanted and as_id(path.stem) not in pictured:
                cause = "this picture is not read; a crest or a portrait is an SVG or a PNG, in 'crests' or 'portraits'"
                yield FileFault(str(path), 0, f"{cause}, named after a faction or a rival of the mod")
        elif (section in SECTIONS and path.suffix.lower() in YAML + _DOCUMENTS) or _holds_a_card(path):
            cause = "this file is not read; a card is plain text, with a name that ends in '.yaml'"
            yield FileFault(str(path), 0, f"{cause}, directly in its kind's folder, such as 'factions'")


def _holds_a_card(path: Path) -> bool:
    with suppress(BadFile):
        return looks_like_a_card(read_bytes(path, MOST_CARD_BYTES))
    return False


def looks_like_a_card(content: bytes) -> bool:
    """A game file may carry cards, but is none, unless it is a battle."""
    keys = {key.decode().lower() for key in _KEY.findall(content.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe"))}
    if "seats" in keys:
        return "battle" in keys
    return any(telling <= keys for telling in _TELLING_KEYS)
