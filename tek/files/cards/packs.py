"""One folder of cards and words: the shipped data, or a mod."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from tek.content.record import LEVELS
from tek.content.rival import Rival
from tek.files.cards.campaign_files import CampaignFiles, campaign_files
from tek.files.cards.crests import PICTURES, read_crest
from tek.files.cards.data_folder import YAML, DataFolder
from tek.files.cards.factions import read_faction
from tek.files.cards.ids import new_id
from tek.files.cards.language_files import language_files
from tek.files.cards.rivals import read_rival
from tek.files.cards.rule_sets import read_rule_sets
from tek.files.cards.territories import read_territory
from tek.files.errors import FaultCollector, bad_file, unknown
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Node
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import RuleSet
from tek.rules.model.territory import Territory

Card = TypeVar("Card")

SECTIONS = ("rules", "factions", "territories", "languages", "crests", "rivals", "portraits", "campaigns")


@dataclass(eq=False)
class Pack:
    """Cards by id, with their pictures and words."""

    rules: dict[str, RuleSet] = field(default_factory=dict)
    factions: dict[str, Faction] = field(default_factory=dict)
    territories: dict[str, Territory] = field(default_factory=dict)
    crests: dict[str, bytes] = field(default_factory=dict)
    rivals: dict[str, Rival] = field(default_factory=dict)
    portraits: dict[str, bytes] = field(default_factory=dict)  # those of a mod's rivals
    campaigns: dict[str, CampaignFiles] = field(default_factory=dict)
    language_files: dict[str, list[Path]] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)  # what a mod's language files say, by code

    def is_empty(self) -> bool:
        return not any(vars(self).values())


def read_pack(data: DataFolder, bases: Mapping[str, RuleSet], taken: Pack) -> Pack:
    """What is sound in a folder; the rest is among its faults. No card may have an id that is `taken`."""
    factions = _files_by_id(data, "factions", taken.factions)
    rivals = _files_by_id(data, "rivals", dict.fromkeys([*LEVELS, *taken.rivals]))
    rule_sets = _read_each(_files_by_id(data, "rules", taken.rules), lambda _, node: node, data.faults)
    return Pack(
        rules=read_rule_sets(rule_sets, lambda: bases, data.faults),
        factions=_read_each(factions, read_faction, data.faults),
        territories=_read_each(_files_by_id(data, "territories", taken.territories), read_territory, data.faults),
        crests=_pictures(data, "crest", "faction", factions),
        rivals=_read_each(rivals, partial(read_rival, factions=[*taken.factions, *factions]), data.faults),
        portraits=_pictures(data, "portrait", "rival", rivals) if rivals else {},
        campaigns=campaign_files(data, taken.campaigns),
        language_files=language_files(data),
    )


def _files_by_id(
    data: DataFolder, name: str, taken: Mapping[str, object], suffixes: tuple[str, ...] = YAML
) -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for path in data.files(data.section(name), suffixes):
        with data.faults:
            card_id = new_id(path.stem, Node(str(path), 0))
            if card_id in taken or card_id in paths:
                data.faults.add(bad_file(path, f"the id '{card_id}' is already taken; give the file another name"))
            paths[card_id] = path
    return paths


def _read_each(
    paths: Mapping[str, Path], read_card: Callable[[str, Node], Card], faults: FaultCollector
) -> dict[str, Card]:
    cards = {}
    for card_id, path in paths.items():
        with faults:
            cards[card_id] = read_card(card_id, read_document(path))
    return cards


def _pictures(data: DataFolder, kind: str, owner_kind: str, owners: Mapping[str, Path]) -> dict[str, bytes]:
    """The crests of factions, or the portraits of rivals."""
    pictures = {}
    for owner, path in _files_by_id(data, f"{kind}s", {}, PICTURES).items():
        with data.faults:
            if owner not in owners:
                raise bad_file(path, f"a {kind} is named after its {owner_kind}: {unknown(owner_kind, owner, owners)}")
            pictures[owner] = read_crest(path)
    return pictures
