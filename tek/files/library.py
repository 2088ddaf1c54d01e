"""Everything that a game can be made from: the shipped cards and words, and those of the player's mods."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tek.assets import DATA
from tek.files.errors import BadFile, Faults
from tek.files.folders import mods_folder
from tek.files.ids import language_code
from tek.files.mods import mods_in, read_mod
from tek.files.packs import Pack, read_pack
from tek.files.phrasebooks import read_phrases
from tek.files.shelf import Shelf


@dataclass
class Library(Pack):
    problems: list[BadFile] = field(default_factory=list)  # one for each mod that was skipped
    _phrases: dict[str, Mapping[str, str]] = field(default_factory=dict, repr=False)

    @property
    def languages(self) -> list[str]:
        return sorted(self.language_files)

    def phrases(self, code: str) -> Mapping[str, str]:
        if code not in self._phrases:
            self._phrases[code] = read_phrases(self.language_files.get(language_code(code), ()))
        return self._phrases[code]

    def add(self, pack: Pack) -> None:
        self.rules |= pack.rules
        self.factions |= pack.factions
        self.territories |= pack.territories
        self.crests |= pack.crests
        for code, paths in pack.language_files.items():
            self.language_files[code] = [*self.language_files.get(code, ()), *paths]


@cache
def shipped() -> Library:
    library, faults = Library(), Faults()
    library.add(read_pack(Shelf(DATA, faults, confined=False), {}, Pack()))
    faults.raise_any()
    return library


def installed() -> Library:
    return _with_mods(mods_folder())


@cache
def _with_mods(folder: Path) -> Library:
    library = Library()
    library.add(shipped())
    for mod in mods_in(folder):
        faults = Faults()
        try:
            pack = read_mod(mod, shipped(), library, faults)
            faults.raise_any()
        except BadFile as error:
            library.problems.append(error)
        else:
            library.add(pack)
    return library
