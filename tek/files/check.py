"""Every fault at once, in the shipped data or in a mod."""

import math
from collections.abc import Mapping
from pathlib import Path

from tek.assets import DATA
from tek.files.cards.data_folder import Shelf
from tek.files.cards.ids import as_id
from tek.files.cards.language_files import read_phrases
from tek.files.cards.mods import read_mod
from tek.files.cards.packs import Pack, read_pack
from tek.files.cards.translations import card_keys, slips
from tek.files.errors import Faults
from tek.files.game_file import read_game
from tek.files.library import shipped

_ORIGINAL_LANGUAGE = "en"
_GAME_SECTIONS = ("lessons", "challenges")


def check(folder: Path | None) -> list[str]:
    """With no folder, the shipped data. A mod is looked at as if it were the only one installed."""
    faults = Faults(most=math.inf)
    with faults:
        if folder is None or folder.resolve() == DATA.resolve():
            _check_data(faults)
        else:
            _check_mod(folder, faults)
    return [str(problem) for problem in faults.in_order()]


def _check_data(faults: Faults) -> None:
    shelf = Shelf(DATA, faults, confined=False)
    pack, languages = read_pack(shelf, {}, Pack()), {}
    for code, paths in pack.language_files.items():
        with faults:
            languages[code] = read_phrases(paths)
    for section in _GAME_SECTIONS:
        for path in shelf.files(shelf.section(section)):
            with faults:
                read_game(path)
    if _ORIGINAL_LANGUAGE in languages:
        _check_words(pack, languages[_ORIGINAL_LANGUAGE], faults)


def _check_mod(folder: Path, faults: Faults) -> None:
    base = shipped()
    pack = read_mod(folder, base, base, faults)
    _check_words(pack, {**card_keys(base), **base.phrases(_ORIGINAL_LANGUAGE)}, faults)


def _check_words(pack: Pack, phrases: Mapping[str, str], faults: Faults) -> None:
    originals = {**card_keys(pack), **phrases}
    unread = {as_id(Path(problem.file).stem) for problem in faults.problems}
    for paths in pack.language_files.values():
        for slip in slips(paths, originals, unread):
            faults.add(slip)
