"""A mod: a folder of cards and words from somebody else. It stands alone, and is taken whole or not at all."""

import math
from contextlib import suppress
from pathlib import Path

from tek.files.cards.campaign_files import campaign_files
from tek.files.cards.crests import PICTURES
from tek.files.cards.data_folder import YAML, DataFolder
from tek.files.cards.language_files import read_phrases
from tek.files.cards.mod_layout import is_litter, meant_section
from tek.files.cards.packs import SECTIONS, Pack, read_pack
from tek.files.disk import unreadable
from tek.files.errors import BadFile, FaultCollector, bad_file, unknown
from tek.rules.model.setup import suits


def mod_folders(parent: Path) -> list[Path]:
    """In the order of their names, which is the order of their claims to an id."""
    try:
        return sorted(path for path in parent.iterdir() if path.is_dir() and not path.name.startswith((".", "__")))
    except OSError:
        return []


def loose_files(parent: Path) -> list[BadFile]:
    """The zips and the cards that lie among the mods, each with why it is not read. A zip may lie beside its folder."""
    errors = []
    with suppress(OSError):
        for path in sorted(parent.iterdir()):
            if is_litter(path.name) or not path.is_file():
                continue
            if path.suffix.lower() == ".zip" and not path.with_suffix("").is_dir():
                errors.append(
                    bad_file(path, "this zip is not installed yet; install it from Mods, or by 'tek install'")
                )
            elif path.suffix.lower() in YAML:
                errors.append(bad_file(path, "a card belongs in a mod's folder, as in 'mods/mine/factions/moles.yaml'"))
    return errors


def read_mod(data: DataFolder, base: Pack, taken: Pack) -> Pack:
    """A mod may build on the cards of the `base`, and may not reuse an id that is `taken`."""
    folder = data.root
    faults = data.faults
    if folder.is_file():
        raise bad_file(folder, "this is a file; name the mod's whole folder")
    try:
        pack = read_pack(data, base.rules, taken)
        _check_folder_names(data)
    except OSError as error:
        raise unreadable(folder, error) from None
    if not faults.found:
        _check_playable(pack, base, data)
    for code, paths in pack.language_files.items():
        with faults:
            pack.words[code] = read_phrases(paths)  # now, so that a fault cannot surface in the middle of a game
    return pack


def picture_files(folder: Path) -> list[Path]:
    """A mod's crests, portraits and maps, as far as they can be listed. `read_mod` reports the rest."""
    data = DataFolder(folder, FaultCollector(limit=math.inf), confined=True)
    likenesses = [path for section in ("crests", "portraits") for path in data.files(data.section(section), PICTURES)]
    return likenesses + [files.picture for files in campaign_files(data, taken=()).values() if files.picture]


def _check_folder_names(data: DataFolder) -> None:
    """A mod may hold other folders, but not one that was plainly meant for the game."""
    for folder in data.folders(data.root):
        if folder.name.lower() not in SECTIONS and meant_section(folder.name):
            data.faults.add(bad_file(folder, unknown("folder", folder.name, SECTIONS)))


def _check_playable(pack: Pack, base: Pack, data: DataFolder) -> None:
    if pack.is_empty():
        cause = f"no files were found in folders named {', '.join(SECTIONS)}; a mod is the folder that holds those"
        data.faults.add(bad_file(data.root, cause))
    territories = [*base.territories.values(), *pack.territories.values()]
    for rules in pack.rules.values():
        if not any(suits(territory, rules) for territory in territories):
            data.faults.add(bad_file(data.root, f"no territory has only the terrains of rule set '{rules.id}'"))
