"""A mod as a player receives it: a folder or a zip. All of it is read, within the limits, before any is written."""

import re
import stat
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tek.files.cards.data_folder import mod_too_large
from tek.files.cards.packs import SECTIONS
from tek.files.disk import read_bytes, unreadable
from tek.files.errors import BadFile, bad_file, quoted
from tek.files.limits import MOST_MOD_BYTES, MOST_MOD_FILES, MOST_NESTING, MOST_ZIP_BYTES

Parts = tuple[str, ...]  # a path inside a mod: its folders, then the file's name

_UTF8_NAME_FLAG = 0x800
_ENCRYPTED_FLAG = 0x1
_UNIX_MODE_SHIFT = 16
# Python unpacks the other methods without a bound on the memory that they take.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
# What Windows would take for a drive, a device or another name. One rule serves all systems, so a mod can be passed on.
_UNSAFE_NAME = re.compile(
    r'[<>:"|?*\\\x00-\x1f]|[. ]$|^(con|conin\$|conout\$|prn|aux|nul|com\d|lpt\d) *(\.|$)', re.IGNORECASE
)


@dataclass(frozen=True)
class ModFiles:
    """The files of a mod. Every name in it is safe to write, and no path leads out of the mod's folder."""

    name: str
    origin: Path  # the mod's folder, as messages name it
    contents: dict[Parts, bytes]


def read_mod_source(source: Path) -> ModFiles:
    """Hidden files are left behind. Raises `BadFile`."""
    try:
        if source.is_dir():
            name = source.resolve().name
            contents = _gather(_folder_files(source), source)
        else:
            name = source.stem
            contents = _gather(_zip_files(source), source)
    except OSError as error:
        raise unreadable(source, error) from None
    origin = source
    while wrapper := _wrapping_folder(contents):
        name = wrapper
        origin /= wrapper
        contents = {parts[1:]: content for parts, content in contents.items()}
    name = name.lstrip("._") or "mod"  # such a folder would be taken for a hidden one
    _check_names((name,), source)
    return ModFiles(name, origin, contents)


def _gather(files: Iterator[tuple[Parts, bytes]], source: Path) -> dict[Parts, bytes]:
    contents = {}
    size = 0
    for parts, content in files:
        _check_names(parts, source)
        if parts in contents:
            raise _repeated(parts, source)
        contents[parts] = content
        size += len(content)
        if len(contents) > MOST_MOD_FILES or size > MOST_MOD_BYTES:
            raise mod_too_large(source)
    _check_distinct(contents, source)
    return contents


def _check_distinct(paths: Collection[Parts], source: Path) -> None:
    """No file may have the name of another, or of a folder, on a system that ignores letter case."""
    folded_paths = [tuple(name.casefold() for name in parts) for parts in paths]
    taken = {parts[:depth] for parts in folded_paths for depth in range(1, len(parts))}
    for parts in folded_paths:
        if parts in taken:
            raise _repeated(parts, source)
        taken.add(parts)


def _repeated(parts: Parts, source: Path) -> BadFile:
    return bad_file(source, f"there are two files named {quoted('/'.join(parts))}")


def _check_names(parts: Parts, source: Path) -> None:
    if len(parts) > MOST_NESTING:
        raise bad_file(source, f"folders are nested deeper than the limit of {MOST_NESTING}")
    for name in parts:
        if _UNSAFE_NAME.search(name):
            raise bad_file(source, f"{quoted(name)} cannot be the name of a file or folder on every system")


def _wrapping_folder(contents: dict[Parts, bytes]) -> str | None:
    """The one folder that holds the whole mod, as in most zips. Loose files beside it mean that there is none."""
    tops = {parts[0] for parts in contents}
    if len(tops) != 1 or any(len(parts) == 1 for parts in contents):
        return None
    top = tops.pop()
    return None if top.lower() in SECTIONS else top


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


# ---- Folders


def _folder_files(root: Path) -> Iterator[tuple[Parts, bytes]]:
    folders = [root]
    for folder in folders:
        for path in folder.iterdir():
            if _is_hidden(path.name):
                continue
            if path.is_symlink() or not path.resolve().is_relative_to(root.resolve()):  # or a junction, on Windows
                raise bad_file(path, "this is a link; put a copy of what it leads to in its place")
            if path.is_dir():
                folders.append(path)
            elif path.is_file():
                yield path.relative_to(root).parts, read_bytes(path, MOST_MOD_BYTES)
            else:
                raise bad_file(path, "this is not an ordinary file")
            if len(folders) > MOST_MOD_FILES:
                raise mod_too_large(root)


# ---- Zips


def _zip_files(source: Path) -> Iterator[tuple[Parts, bytes]]:
    if source.stat().st_size > MOST_ZIP_BYTES:
        raise mod_too_large(source)
    if not source.is_file() or not zipfile.is_zipfile(source):
        raise bad_file(source, "this is neither a folder nor a zip")
    try:
        with zipfile.ZipFile(source) as archive:
            for entry in archive.infolist():
                name = _entry_name(entry)
                parts = _entry_parts(name, source)
                if name.endswith("/") or not parts or any(map(_is_hidden, parts)):
                    continue
                _check_entry(entry, source)
                with archive.open(entry) as file:
                    yield parts, file.read(MOST_MOD_BYTES + 1)  # the size that an entry claims may be a lie
    except BadFile:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise bad_file(source, f"the zip is damaged: {error}") from None


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Zip programs write names in UTF-8 or the system's own encoding without saying so, and some use backslashes."""
    name = entry.orig_filename
    if not entry.flag_bits & _UTF8_NAME_FLAG:
        with suppress(UnicodeDecodeError):
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")


def _entry_parts(name: str, source: Path) -> Parts:
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if name.startswith("/") or ".." in parts or re.match("[A-Za-z]:", name):
        raise bad_file(source, f"{quoted(name)} leads out of the mod's folder")
    return parts


def _check_entry(entry: zipfile.ZipInfo, source: Path) -> None:
    name = quoted(_entry_name(entry))
    if stat.S_ISLNK(entry.external_attr >> _UNIX_MODE_SHIFT):
        raise bad_file(source, f"{name} is a link; put a copy of what it leads to in its place")
    if entry.flag_bits & _ENCRYPTED_FLAG:
        raise bad_file(source, f"{name} needs a password; unpack the zip, and install its folder")
    if entry.compress_type not in _SAFE_METHODS:
        raise bad_file(source, f"{name} is packed in an unusual way; unpack the zip, and install its folder")
