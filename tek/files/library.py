"""Everything that a game can be made from: the shipped cards and words, and those of the player's mods."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tek.assets import DATA
from tek.files.cards.data_folder import DataFolder
from tek.files.cards.ids import language_code
from tek.files.cards.language_files import read_phrases
from tek.files.cards.mods import mods_in, read_mod
from tek.files.cards.packs import Pack, read_pack
from tek.files.errors import BadFile, FaultCollector
from tek.files.folders import home_folder


@dataclass
class Library(Pack):
    """The cards and words of several packs, taken together."""

    skipped_mods: list[BadFile] = field(default_factory=list)  # why each was left out
    _phrases: dict[str, Mapping[str, str]] = field(default_factory=dict, repr=False)

    @property
    def languages(self) -> list[str]:
        return sorted({*self.language_files, *self.words})

    def phrases(self, code: str) -> Mapping[str, str]:
        """A shipped language is read when it is first asked for. The mods' words are laid over it."""
        code = language_code(code)
        if code not in self._phrases:
            self._phrases[code] = read_phrases(self.language_files.get(code, ())) | self.words.get(code, {})
        return self._phrases[code]

    def add(self, pack: Pack) -> None:
        self.rules |= pack.rules
        self.factions |= pack.factions
        self.territories |= pack.territories
        self.crests |= pack.crests
        self.rivals |= pack.rivals
        self.portraits |= pack.portraits
        for code, words in pack.words.items():
            self.words[code] = self.words.get(code, {}) | words


@cache
def shipped() -> Library:
    faults = FaultCollector()
    pack = read_pack(DataFolder(DATA, faults, confined=False), {}, Pack())
    faults.raise_any()
    return Library(**vars(pack))


def installed() -> Library:
    return _with_mods(home_folder())


@cache
def _with_mods(home: Path) -> Library:
    library = Library(language_files=shipped().language_files)
    library.add(shipped())
    for mod in mods_in(home / "mods"):
        faults = FaultCollector()
        try:
            pack = read_mod(mod, shipped(), library, faults)
            faults.raise_any()
        except BadFile as error:
            library.skipped_mods.append(error)
        else:
            library.add(pack)
    return library
