"""A faction card in a file."""

from collections.abc import Iterator

from tek.files.limits import MOST_CONDITIONS, MOST_EFFECTS
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import read_fields, refuse
from tek.files.yaml.writing import keys_of
from tek.rules.model.effect import Effect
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
        if len(ability.effects) > MOST_EFFECTS:
            yield Fault(("levels", level, "effects"), f"an ability has more than the limit of {MOST_EFFECTS} effects")
        for index, effect in enumerate(ability.effects):
            yield from (Fault(("levels", level, "effects", index), cause) for cause in _slips(effect))


def _slips(effect: Effect) -> Iterator[str]:
    """An effect that can do nothing is a mistake that its author would otherwise find only in play."""
    if len(effect.conditions) > MOST_CONDITIONS:
        yield f"an effect has more than the limit of {MOST_CONDITIONS} conditions"
    yield from (f"'{key}' is empty" for key, value in keys_of(effect).items() if value == ())
    yield from effect.mistakes()
