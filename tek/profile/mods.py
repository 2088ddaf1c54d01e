"""The player's mods: listing them, and installing one from a folder or a zip."""

import os
import shutil
import tempfile
from pathlib import Path

from tek.files.cards.mod_sources import ModFiles, read_mod_source
from tek.files.cards.mods import mod_folders
from tek.files.check import mod_faults
from tek.files.disk import retrying
from tek.files.errors import BadFile, FileFault
from tek.files.folders import home_folder, mods_folder
from tek.files.library import Mod, forget_installed, installed, with_mods
from tek.profile.locks import locked
from tek.profile.names import fresh_name


def installed_mods() -> list[Mod]:
    """Every mod in the mods folder, by name, with those that were skipped."""
    return installed().mods


def install_mod(source: Path) -> tuple[Mod, Path | None]:
    """Copy a mod from a folder or a zip. `installed()` has its cards from then on.

    Returns the mod, and the folder that now keeps the one of the same name that it replaced, if there was one.
    Raises `BadFile` if the mod has a fault, and `OSError` if it cannot be written. Either way, nothing has changed.
    """
    files = read_mod_source(source)
    mods_folder().mkdir(parents=True, exist_ok=True)
    # The draft is hidden, so it is never read as a mod, and on the same drive, so it is put in place in one step.
    with (
        locked(mods_folder()),
        tempfile.TemporaryDirectory(prefix=".", dir=mods_folder(), ignore_cleanup_errors=True) as workspace,
    ):
        draft = Path(workspace, files.name)
        _unpack(files, draft)
        target = _folder_named(files.name)
        if faults := mod_faults(draft) or _clashes(draft, target):
            raise BadFile(*[_in_source(fault, draft, files.origin) for fault in faults])
        replaced = _put_in_place(draft, target)
    forget_installed()
    return next(mod for mod in installed_mods() if mod.folder == target), replaced


def _unpack(files: ModFiles, folder: Path) -> None:
    folder.mkdir()
    for parts, content in files.contents.items():
        path = folder.joinpath(*parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def _folder_named(name: str) -> Path:
    """Letter case is ignored on every system, since Windows and macOS ignore it."""
    namesakes = (folder for folder in mod_folders(mods_folder()) if folder.name.casefold() == name.casefold())
    return next(namesakes, mods_folder() / name)


def _clashes(draft: Path, target: Path) -> list[FileFault]:
    """The draft is read last, whatever its name, so that it cannot take an id from a mod that is there already."""
    others = [folder for folder in mod_folders(mods_folder()) if folder != target]
    error = with_mods([*others, draft]).mods[-1].error
    return list(error.faults) if error else []


def _in_source(fault: FileFault, draft: Path, origin: Path) -> FileFault:
    """The same fault, in the file that the player has and not in its copy."""
    return fault._replace(file=fault.file.replace(str(draft), str(origin), 1))


def _put_in_place(draft: Path, target: Path) -> Path | None:
    if not os.path.lexists(target):
        retrying(lambda: draft.rename(target))
        return None
    replaced = home_folder() / "replaced-mods" / fresh_name() / target.name
    replaced.parent.mkdir(parents=True)
    shutil.move(target, replaced)
    try:
        retrying(lambda: draft.rename(target))
    except BaseException:
        shutil.move(replaced, target)
        raise
    return replaced
