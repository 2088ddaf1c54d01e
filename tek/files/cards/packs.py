"""One folder of cards and words: the shipped data, or a mod."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from tek.files.cards.crests import PICTURES, read_crest
from tek.files.cards.data_folder import YAML, Shelf
from tek.files.cards.factions import read_faction
from tek.files.cards.ids import new_id
from tek.files.cards.language_files import language_files
from tek.files.cards.rule_sets import read_rule_sets
from tek.files.cards.territories import read_territory
from tek.files.errors import Faults, bad_file, unknown
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Node
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import RuleSet
from tek.rules.model.territory import Territory

Card = TypeVar("Card")

SECTIONS = ("rules", "factions", "territories", "languages", "crests")


@dataclass
class Pack:
    rules: dict[str, RuleSet] = field(default_factory=dict)
    factions: dict[str, Faction] = field(default_factory=dict)
    territories: dict[str, Territory] = field(default_factory=dict)
    crests: dict[str, bytes] = field(default_factory=dict)
    language_files: dict[str, list[Path]] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)  # what a mod's language files say, by code


def read_pack(shelf: Shelf, bases: Mapping[str, RuleSet], taken: Pack) -> Pack:
    """What is sound on a shelf; the rest is among its faults. No card may have an id that is `taken`."""
    factions = _by_id(shelf, "factions", taken.factions)
    rule_sets = _read_each(_by_id(shelf, "rules", taken.rules), lambda _, node: node, shelf.faults)
    return Pack(
        rules=read_rule_sets(rule_sets, lambda: bases, shelf.faults),
        factions=_read_each(factions, read_faction, shelf.faults),
        territories=_read_each(_by_id(shelf, "territories", taken.territories), read_territory, shelf.faults),
        crests=_crests(shelf, factions),
        language_files=language_files(shelf),
    )


def _by_id(shelf: Shelf, name: str, taken: Mapping[str, object], suffixes: tuple[str, ...] = YAML) -> dict[str, Path]:
    paths: dict[str, Path] = {}
    for path in shelf.files(shelf.section(name), suffixes):
        with shelf.faults:
            card_id = new_id(path.stem, Node(str(path), 0))
            if card_id in taken or card_id in paths:
                shelf.faults.add(bad_file(path, f"the id '{card_id}' is already taken; give the file another name"))
            paths[card_id] = path
    return paths


def _read_each(paths: Mapping[str, Path], read_card: Callable[[str, Node], Card], faults: Faults) -> dict[str, Card]:
    cards = {}
    for card_id, path in paths.items():
        with faults:
            cards[card_id] = read_card(card_id, read_document(path))
    return cards


def _crests(shelf: Shelf, factions: Mapping[str, Path]) -> dict[str, bytes]:
    crests = {}
    for faction, path in _by_id(shelf, "crests", {}, PICTURES).items():
        with shelf.faults:
            if faction not in factions:
                raise bad_file(path, f"a crest is named after its faction: {unknown('faction', faction, factions)}")
            crests[faction] = read_crest(path)
    return crests
