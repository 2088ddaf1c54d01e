"""A faction card in a file."""

from collections.abc import Iterator

from tek.files.cards.effects import effect_faults
from tek.files.values import read_fields
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import refuse
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.rules.validation import Fault


def read_faction(card_id: str, node: Node) -> Faction:
    faction = read_fields(Faction, node, card_id, given={"id": card_id})
    refuse(node, _faults(faction))
    return faction


def _faults(faction: Faction) -> Iterator[Fault]:
    if not faction.name.strip():
        yield Fault(("name",), "'name' is empty")
    if len(faction.levels) != MAGIC_LEVELS:
        yield Fault(("levels",), f"a faction has {MAGIC_LEVELS} levels, not {len(faction.levels)}")
    for level, ability in enumerate(faction.levels):
        yield from effect_faults(ability.effects, ("levels", level, "effects"), "an ability")
