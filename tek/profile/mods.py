"""The player's mods: installing one from a folder or a zip."""

import os
import shutil
import tempfile
from collections.abc import Collection
from itertools import count
from pathlib import Path

from tek.files.cards.mod_layout import holdings
from tek.files.cards.mod_sources import ModFiles, read_mod_source
from tek.files.cards.mods import mod_folders
from tek.files.check import mod_faults
from tek.files.disk import retrying
from tek.files.errors import BadFile, FileFault
from tek.files.folders import home_folder, mods_folder
from tek.files.library import Mod, forget_installed, installed
from tek.profile.names import fresh_name


class WouldReplace(Exception):
    """The mod is sound, but installed ones of other names hold some of its cards."""

    def __init__(self, name: str, others: list[str]) -> None:
        super().__init__(name, others)
        self.name = name
        self.others = others


def install_mod(source: Path, may_replace: bool = False) -> tuple[Mod, Path | None]:
    """Copy a mod from a folder or a zip. `installed()` has its cards from then on.

    It replaces the mods that hold any of its cards; unless it `may_replace`, only one of its own name.
    Returns the mod, and the folder that now keeps those, if there were any.
    Raises `BadFile` if the mod has a fault, `WouldReplace`, or `OSError`. Then nothing has changed.
    """
    files = read_mod_source(source)
    mods_folder().mkdir(parents=True, exist_ok=True)
    # The draft is hidden, so it is never read as a mod, and on the same drive, so it is put in place in one step.
    with tempfile.TemporaryDirectory(prefix=".", dir=mods_folder(), ignore_cleanup_errors=True) as workspace:
        draft = Path(workspace, files.name)
        _unpack(files, draft)
        if faults := mod_faults(draft):
            raise BadFile(*[_in_source(fault, draft, files.origin) for fault in faults])
        held = holdings(draft)
        earlier = [folder for folder in mod_folders(mods_folder()) if held & holdings(folder)]
        others = [folder.name for folder in earlier if folder.name.casefold() != files.name.casefold()]
        if others and not may_replace:
            raise WouldReplace(files.name, others)
        was_in_mods = source.is_file() and source.parent.samefile(mods_folder())
        target = _free_folder(files.name, leaving=earlier)
        kept_in = _put_in_place(draft, target, leaving=[*earlier, source] if was_in_mods else earlier)
    forget_installed()
    return next(mod for mod in installed().mods if mod.folder == target), kept_in if earlier else None


def keeping_place() -> Path:
    """A new folder for what is taken out of the mods. The game never deletes a mod."""
    return home_folder() / "replaced-mods" / fresh_name()


def _unpack(files: ModFiles, folder: Path) -> None:
    folder.mkdir()
    for parts, content in files.contents.items():
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _free_folder(name: str, leaving: Collection[Path]) -> Path:
    """Letter case is ignored on every system, since Windows and macOS ignore it."""
    taken = {path.name.casefold() for path in mods_folder().iterdir() if path not in leaving}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return mods_folder() / next(each for each in names if each.casefold() not in taken)


def _in_source(fault: FileFault, draft: Path, origin: Path) -> FileFault:
    """The same fault, in the file that the player has and not in its copy."""
    return fault._replace(file=fault.file.replace(str(draft), str(origin), 1))


def _put_in_place(draft: Path, target: Path, leaving: Collection[Path]) -> Path:
    """Returns the folder that keeps what was `leaving`."""
    kept_in = keeping_place()
    try:
        for path in leaving:
            kept_in.mkdir(parents=True, exist_ok=True)
            shutil.move(path, kept_in / path.name)
        retrying(lambda: draft.rename(target))
    except BaseException:
        for path in leaving:
            if not os.path.lexists(path):
                shutil.move(kept_in / path.name, path)
        raise
    return kept_in
