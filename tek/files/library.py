"""Everything that a game can be made from: the shipped cards and words, and those of the player's mods."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from tek.assets import DATA
from tek.files.cards.data_folder import DataFolder
from tek.files.cards.ids import language_code
from tek.files.cards.language_files import read_phrases
from tek.files.cards.mods import loose_files, mod_folders, read_mod
from tek.files.cards.packs import Pack, read_pack
from tek.files.cards.translations import SOURCE_LANGUAGE, fillable
from tek.files.errors import BadFile, FaultCollector
from tek.files.folders import mods_folder


@dataclass(frozen=True)
class Mod:
    """A folder among the player's mods, and what it adds to the game."""

    folder: Path  # or a file that lies loose among them, which is skipped
    pack: Pack  # empty if the mod was skipped
    error: BadFile | None = None  # why it was skipped

    @property
    def name(self) -> str:
        return self.folder.name


@dataclass(eq=False)
class Library(Pack):
    """The cards and words of several packs, taken together."""

    mods: list[Mod] = field(default_factory=list)
    _phrases: dict[str, Mapping[str, str]] = field(default_factory=dict, repr=False)

    @property
    def skipped_mods(self) -> list[BadFile]:
        """Why each of them was skipped."""
        return [mod.error for mod in self.mods if mod.error]

    @property
    def languages(self) -> list[str]:
        return sorted({*self.language_files, *self.words})

    def phrases(self, code: str) -> Mapping[str, str]:
        """A shipped language is read when it is first asked for. The mods' words are laid over it."""
        code = language_code(code)
        if code not in self._phrases:
            phrases = _shipped_phrases(*self.language_files.get(code, ()))
            if words := self.words.get(code):
                phrases = phrases | fillable(words, _shipped_phrases(*self.language_files.get(SOURCE_LANGUAGE, ())))
            self._phrases[code] = phrases
        return self._phrases[code]

    def add(self, pack: Pack) -> None:
        self.rules |= pack.rules
        self.factions |= pack.factions
        self.territories |= pack.territories
        self.crests |= pack.crests
        self.rivals |= pack.rivals
        self.portraits |= pack.portraits
        self.campaigns |= pack.campaigns
        for code, words in pack.words.items():
            self.words[code] = self.words.get(code, {}) | words


@cache
def _shipped_phrases(*paths: Path) -> dict[str, str]:
    """Read once for all the libraries that are built on them."""
    return read_phrases(paths)


@cache
def shipped() -> Library:
    faults = FaultCollector()
    pack = read_pack(DataFolder(DATA, faults, confined=False), {}, Pack())
    faults.raise_any()
    return Library(**vars(pack))


def installed(base: Library | None = None) -> Library:
    """The shipped cards, or another `base`, and the player's mods, which are read once until `forget_installed`."""
    return _installed_in(mods_folder(), base)


def forget_installed() -> None:
    _installed_in.cache_clear()


@cache
def _installed_in(folder: Path, base: Library | None) -> Library:
    library = with_mods(mod_folders(folder), base)
    library.mods += [Mod(Path(error.faults[0].file), Pack(), error) for error in loose_files(folder)]
    return library


def with_mods(folders: Iterable[Path], base: Library | None = None) -> Library:
    """The shipped cards and these mods. Of two mods that use one id, the later is skipped."""
    base = base or shipped()
    library = Library(language_files=base.language_files)
    library.add(base)
    for folder in folders:
        faults = FaultCollector()
        try:
            pack = read_mod(DataFolder(folder, faults, confined=True), base=base, taken=library)
            faults.raise_any()
        except BadFile as error:
            library.mods.append(Mod(folder, Pack(), error))
        else:
            library.mods.append(Mod(folder, pack))
            library.add(pack)
    return library
