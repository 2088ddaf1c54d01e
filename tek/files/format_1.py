"""Game files of format 1, which are played under the rules and cards of their day. Nothing here bears on a new game.

A save carries its cards, and lacks only their revision. A typed file names them, and gets those in `data/format-1`.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from tek.assets import DATA
from tek.files.cards.data_folder import DataFolder
from tek.files.cards.language_files import read_phrases
from tek.files.cards.packs import Pack, read_pack
from tek.files.errors import FaultCollector
from tek.files.library import Library, installed, shipped
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import RuleSet


def library() -> Library:
    """The cards that such a file can name. A mod that builds on a shipped rule set builds on the old one."""
    return installed(_shipped())


def as_then_read(rules: RuleSet) -> RuleSet:
    return replace(rules, revision=1)


def ability_phrases(faction: Faction, level: int, code: str) -> Mapping[str, str]:
    """The translations that fit an ability, if it is one of format 1 that has been reworded since."""
    old = _old_cards().factions.get(faction.id)
    if old is None or old.levels[level - 1] != faction.levels[level - 1]:
        return {}
    return _old_phrases(code)


@cache
def _old_phrases(code: str) -> Mapping[str, str]:
    return read_phrases(_old_cards().language_files.get(code, ()))


@cache
def _old_cards() -> Pack:
    faults = FaultCollector()
    cards = read_pack(DataFolder(DATA / "format-1", faults, confined=False), bases={}, taken=Pack())
    faults.raise_any()
    return cards


@cache
def _shipped() -> Library:
    old = Library(language_files=shipped().language_files)
    old.add(shipped())
    old.add(_old_cards())
    return old
