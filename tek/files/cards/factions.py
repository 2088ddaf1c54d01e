"""A faction card in a file."""

from collections.abc import Iterator

from tek.files.limits import MOST_CONDITIONS, MOST_EFFECTS
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import read_fields, refuse
from tek.files.yaml.writing import keys_of
from tek.rules.abilities.effects import Counted, Effect, Gain, Steal, Swap, Triggered
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.rules.validation import Fault

_NOWHERE = {"turn", "clear", "fill", "collect", "build", "research", "trade", "pay"}  # triggers with no region
_ALONE = {*_NOWHERE, "expand", "conquer"}  # and those with no other seat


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
    if isinstance(effect, Counted) and effect.per is None and effect.every != 1:
        yield "'every' needs 'per', to say what is counted"
    if isinstance(effect, Swap) and effect.action == effect.instead:
        yield f"a swap of {effect.action} for itself does nothing"
    if isinstance(effect, Gain) and not any(
        (effect.food, effect.ore, effect.mana, effect.any, effect.same, effect.yields, effect.tokens)
    ):
        yield "a gain needs an amount of food, ore, mana, any, same or tokens, or else 'yields'"
    if isinstance(effect, Triggered) and effect.when:
        yield from _unprovided(effect)


def _unprovided(effect: Triggered) -> Iterator[str]:
    """What an effect relies on, and none of its triggers gives."""
    when = f"'when: {effect.when[0]}'"
    if _NOWHERE.issuperset(effect.when):
        counts = [effect.per, *[count for test in effect.conditions for count in (test.left, test.right)]]
        if name := next((count.name for count in counts if count and count.form == "is"), None):
            yield f"{when} has no '{name}', as it happens in no region; count 'regions in' a place instead"
        if isinstance(effect, Gain) and effect.same and "trade" not in effect.when:
            yield f"'same' needs a Trade or a region, and {when} has neither; 'yields' gives the crops of your regions"
        if isinstance(effect, Steal) and effect.victim == "owner":
            yield f"'from: owner' needs a region, and {when} has none"
    if isinstance(effect, Steal) and (effect.victim, effect.who) == ("other", "me") and _ALONE.issuperset(effect.when):
        yield f"{when} has no other seat to steal from"
