"""A mod as a player receives it: a folder or a zip. All of it is read, within the limits, before any is written."""

import re
import stat
import zipfile
import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from tek.files.cards.data_folder import YAML, mod_too_large
from tek.files.cards.mod_layout import is_litter, looks_like_a_card, meant_section
from tek.files.cards.packs import SECTIONS
from tek.files.disk import read_bytes, unreadable
from tek.files.errors import BadFile, bad_file, quoted
from tek.files.limits import MOST_MOD_BYTES, MOST_MOD_FILES, MOST_NESTING, MOST_ZIP_BYTES

Parts = tuple[str, ...]  # a path inside a mod: its folders, then the file's name
File = tuple[Parts, bytes]

_UTF8_NAME_FLAG = 0x800
_ENCRYPTED_FLAG = 0x1
_UNIX_MODE_SHIFT = 16
_UNREADABLE = "\ufffd"  # marks a name that a zip gives in a code page which it does not name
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
    """Hidden files are left behind, as is what lies beside the mod's folder. Raises `BadFile`."""
    try:
        files = _within_limits(_folder_files(source) if source.is_dir() else _zip_files(source), source)
    except OSError as error:
        raise unreadable(source, error) from None
    root = _root(files, source)
    inside = []
    for parts, content in files:
        if parts[: len(root)] == root:
            inside.append((parts[len(root) :], content))
        elif looks_like_a_card(content) and parts[-1].lower().endswith(YAML):
            raise bad_file(source, f"{quoted('/'.join(parts))} is outside the mod's folder, {quoted('/'.join(root))}")
    inside = [(parts, content) for parts, content in inside if _can_be_named(parts, source)]
    _check_distinct([parts for parts, _ in inside], source)
    own_name = source.resolve().name if source.is_dir() else source.stem
    return ModFiles(_mod_name([own_name, *root]), source.joinpath(*root), dict(inside))


def _within_limits(files: Iterator[File], source: Path) -> list[File]:
    gathered = []
    size = 0
    for parts, content in files:
        if len(parts) > MOST_NESTING:
            raise bad_file(source, f"folders are nested deeper than the limit of {MOST_NESTING}")
        gathered.append((parts, content))
        size += len(content)
        if len(gathered) > MOST_MOD_FILES or size > MOST_MOD_BYTES:
            raise mod_too_large(source)
    return gathered


def _root(files: list[File], source: Path) -> Parts:
    """The mod is the outermost folder that holds one of the game's folders, or failing that a misspelt one."""
    folders = {parts[:depth] for parts, _ in files for depth in range(1, len(parts))}
    roots = {folder[:-1] for folder in folders if folder[-1].lower() in SECTIONS}
    roots = roots or {folder[:-1] for folder in folders if meant_section(folder[-1])}
    first, *rest = sorted(roots, key=lambda root: (len(root), root)) or [()]
    if others := [root for root in rest if root[: len(first)] != first]:
        names = ", ".join(quoted("/".join(root)) for root in [first, *others])
        raise bad_file(source, f"this holds several mods; unpack it, and install each by itself: {names}")
    return first


def _mod_name(names: list[str]) -> str:
    """The innermost that can be a folder's. One that began with '.' or '__' would be taken for a hidden one."""
    usable = [name.lstrip("._") for name in names if _UNREADABLE not in name]
    return next((name for name in reversed(usable) if name and not _UNSAFE_NAME.search(name)), "mod")


def _can_be_named(parts: Parts, source: Path) -> bool:
    """A note whose name cannot be read is left behind. Any other bad name is a fault."""
    if _UNREADABLE in "".join(parts):
        if parts[0].lower() not in SECTIONS:
            return False
        raise bad_file(
            source,
            f"the zip does not say what encoding the name {quoted('/'.join(parts))} is in; "
            "unpack the zip, and install its folder, or zip it again with names in UTF-8",
        )
    for name in parts:
        if _UNSAFE_NAME.search(name):
            raise bad_file(source, f"{quoted(name)} cannot be the name of a file or folder on every system")
    return True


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


# ---- Folders


def _folder_files(root: Path) -> Iterator[File]:
    folders = [root]
    for folder in folders:
        for path in folder.iterdir():
            if is_litter(path.name):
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


def _zip_files(source: Path) -> Iterator[File]:
    if source.stat().st_size > MOST_ZIP_BYTES:
        raise mod_too_large(source)
    if not source.is_file() or not zipfile.is_zipfile(source):
        raise bad_file(source, "this is neither a folder nor a zip")
    try:
        with zipfile.ZipFile(source) as archive:
            for entry in archive.infolist():
                name = _entry_name(entry)
                parts = _entry_parts(name, source)
                if name.endswith("/") or not parts or any(map(is_litter, parts)):
                    continue
                _check_entry(entry, source)
                with archive.open(entry) as file:
                    yield parts, file.read(MOST_MOD_BYTES + 1)  # the size that an entry claims may be a lie
    except BadFile:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise bad_file(source, f"the zip is damaged: {error}") from None


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Some programs part folders with backslashes. Beside a slash, one is half of a character in some code page."""
    separator = "/" if "/" in entry.orig_filename else "\\"
    names = entry.orig_filename.split(separator)
    if not entry.flag_bits & _UTF8_NAME_FLAG:
        names = [_unflagged(name) for name in names]
    return "/".join(names).replace("\\", "/")


def _unflagged(name: str) -> str:
    """By the standard it is in code page 437, as Python has read it. But macOS and Linux write UTF-8 without saying so.

    Windows writes the system's own code page, which only for Western letters agrees with the standard.
    """
    try:
        return name.encode("cp437").decode("utf-8")
    except UnicodeDecodeError:
        is_western = re.fullmatch(r"[ -\[\]-~À-ÖØ-öø-ÿ]*", name) and re.search("[A-Za-z]{2}", name.partition(".")[0])
        return name if is_western else re.sub(r"[^\x00-\x7f]\\?", _UNREADABLE, name)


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
