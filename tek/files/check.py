"""`tek check`: every fault at once, in the shipped data or in a mod.

It finds all that would stop a file from being read, and also what the game passes over when it starts.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from tek.assets import DATA
from tek.content.campaign import Campaign
from tek.files.campaigns import read_campaign
from tek.files.cards import long_texts
from tek.files.cards.data_folder import DataFolder
from tek.files.cards.ids import as_id
from tek.files.cards.language_files import read_phrases
from tek.files.cards.mod_layout import strays
from tek.files.cards.mods import read_mod
from tek.files.cards.packs import SECTIONS, Pack, read_pack
from tek.files.cards.territories import territory_keys
from tek.files.cards.translations import SOURCE_LANGUAGE, card_keys, translation_faults
from tek.files.disk import encode
from tek.files.errors import BadFile, FaultCollector, FileFault, bad_file, unknown
from tek.files.game_file import read_game
from tek.files.library import Library, shipped
from tek.files.limits import MOST_CARD_BYTES
from tek.files.values import to_yaml
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Keys
from tek.files.yaml.reading import refuse
from tek.files.yaml.writing import keys_of
from tek.rules.abilities.review import dead_ends
from tek.rules.endless import why_endless
from tek.rules.model.effect import Effect
from tek.rules.validation import Fault


def check(folder: Path | None) -> list[str]:
    """With no folder, the shipped data. A mod is looked at as if it were the only one installed."""
    faults = FaultCollector(limit=math.inf)
    with faults:
        if folder is None or folder.resolve() == DATA.resolve():
            _check_shipped_data(faults)
        else:
            _check_mod(folder, faults)
    return [str(fault) for fault in faults.in_order()]


def mod_faults(folder: Path) -> list[FileFault]:
    faults = FaultCollector(limit=math.inf)
    with faults:
        _check_mod(folder, faults)
    return faults.in_order()


def mod_warnings(folder: Path) -> list[FileFault]:
    """What an author should know, but need not mend: long texts, and cards in folders that are not the game's."""
    if folder.resolve() == DATA.resolve():
        return []
    data = DataFolder(folder, FaultCollector(limit=math.inf), confined=True)
    warnings: list[FileFault] = []
    with suppress(BadFile):  # it is among the faults
        pack = read_mod(data, base=shipped(), taken=shipped())
        warnings += [stray for stray in strays(folder, data.used) if _is_set_aside(stray, folder)]
        for path in data.files(data.section("factions")):
            warnings += long_texts.in_faction_file(path, pack.factions)
        for paths in pack.language_files.values():
            warnings += [warning for path in paths for warning in long_texts.in_language_file(path)]
    return warnings


def _is_set_aside(stray: FileFault, mod: Path) -> bool:
    """Whether it is in a folder of the author's own, such as one of drafts."""
    top, *within = Path(stray.file).relative_to(mod).parts
    return bool(within) and top.lower() not in SECTIONS


def _check_shipped_data(faults: FaultCollector) -> None:
    data = DataFolder(DATA, faults, confined=False)
    pack = read_pack(data, bases={}, taken=Pack())
    _check_campaigns(pack, Pack(), faults)
    _check_cards(pack, DATA, faults)
    for path in data.files(data.section("lessons")):
        with faults:
            read_game(path)
    for code, paths in pack.language_files.items():
        with faults:
            phrases = read_phrases(paths)
            if code == SOURCE_LANGUAGE:
                _check_translations(pack, phrases, faults)


def _check_mod(folder: Path, faults: FaultCollector) -> None:
    base = shipped()
    data = DataFolder(folder, faults, confined=True)
    pack = read_mod(data, base=base, taken=base)
    _check_campaigns(pack, base, faults)
    _check_translations(pack, {**card_keys(base), **base.phrases(SOURCE_LANGUAGE)}, faults)
    _check_cards(pack, folder, faults)
    faulty = {Path(fault.file) for fault in faults.found} - {folder}  # one fault is enough for all in a folder
    for stray in strays(folder, data.used):
        if faulty.isdisjoint(Path(stray.file).parents) and not _is_set_aside(stray, folder):
            faults.add(BadFile(stray))


def _check_campaigns(pack: Pack, base: Pack, faults: FaultCollector) -> None:
    """It waits for the cards to be sound, or every battle would complain of one that could not be read."""
    if faults.found:
        return
    library = Library()
    library.add(base)
    library.add(pack)
    for files in pack.campaigns.values():
        with faults:
            campaign = read_campaign(files, library)
            refuse(read_document(files.index), _unknown_lessons(campaign))


def _unknown_lessons(campaign: Campaign) -> Iterator[Fault]:
    abouts = [read_game(path).about for path in sorted((DATA / "lessons").glob("*.yaml"))]
    lessons = [about.lesson.id for about in abouts if about.lesson]
    for site in campaign.sites.values():
        if site.placing.lesson and site.placing.lesson not in lessons:
            yield Fault(("battles", site.name, "lesson"), unknown("lesson", site.placing.lesson, lessons))


def _check_cards(pack: Pack, folder: Path, faults: FaultCollector) -> None:
    """What can be wrong with cards that were read without a fault."""
    cards = {
        **{f"rule set '{rules.id}'": keys_of(rules) for rules in pack.rules.values()},
        **{f"faction '{faction.id}'": keys_of(faction) for faction in pack.factions.values()},
        **{f"territory '{card.id}'": territory_keys(card) for card in pack.territories.values()},
    }
    for card, keys in cards.items():
        if len(encode(to_yaml(keys))) > MOST_CARD_BYTES:
            cause = f"{card} is larger than the limit of {MOST_CARD_BYTES:,} bytes for a card in a save"
            faults.add(bad_file(folder, cause))
    data = DataFolder(folder, FaultCollector(), confined=True)  # its faults have been reported already
    for section, findings in (("rules", _rule_set_findings), ("factions", _faction_findings)):
        for path in data.files(data.section(section)):
            if found := list(findings(pack, as_id(path.stem))):
                with faults:
                    refuse(read_document(path), found)


def _rule_set_findings(pack: Pack, rules_id: str) -> Iterator[Fault]:
    if rules := pack.rules.get(rules_id):
        if cause := why_endless(rules):
            yield Fault(("prices",), cause)
        yield from _dead_ends(rules.effects, ("effects",))


def _faction_findings(pack: Pack, faction_id: str) -> Iterator[Fault]:
    if faction := pack.factions.get(faction_id):
        for level, ability in enumerate(faction.levels):
            yield from _dead_ends(ability.effects, ("levels", level, "effects"))


def _dead_ends(effects: Sequence[Effect], place: Keys) -> Iterator[Fault]:
    for index, effect in enumerate(effects):
        for cause in dead_ends(effect):
            yield Fault((*place, index), cause)


def _check_translations(pack: Pack, phrases: Mapping[str, str], faults: FaultCollector) -> None:
    originals = {**card_keys(pack), **phrases}
    unread_cards = {as_id(Path(fault.file).stem) for fault in faults.found}
    for paths in pack.language_files.values():
        for error in translation_faults(paths, originals, unread_cards):
            faults.add(error)
