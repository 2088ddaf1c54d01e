"""Finding the conditions and counts of an effect that its own occasion can never satisfy.

Such an effect is harmless, so a card that has one still loads; `tek check` reports it.
"""

from collections.abc import Iterator

from tek.rules.abilities.conditions import is_met_by
from tek.rules.abilities.counts import YES_OR_NO
from tek.rules.abilities.standing_effects import Counted
from tek.rules.model.effect import Condition, Count, Detail, Effect
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import MAGIC_LEVELS, MOST_SEATS

_ANY = range(1000)  # a number in a phrase has at most three digits
_ZERO = range(1)
_ZERO_OR_ONE = range(2)
_VALUES = {
    **dict.fromkeys(YES_OR_NO, _ZERO_OR_ONE),
    "magic": range(MAGIC_LEVELS + 1),
    "rivals": range(1, MOST_SEATS),
    "allies": range(MOST_SEATS),
    "hand_kinds": range(len(RESOURCES) + 1),
}

# What a word of a phrase needs to be told.
_NEEDS: dict[str, Detail] = {
    **dict.fromkeys(("here", "next_door"), "here"),
    **dict.fromkeys(("allied", "their_home"), "other"),
    **dict.fromkeys(("attacking", "defending", "betrayal"), "sides"),
    **dict.fromkeys(("strength", "margin", "retreats"), "strengths"),
    **dict.fromkeys(("hand_food", "hand_ore", "hand_mana", "hand_size", "hand_kinds"), "hand"),
    "origin": "origin",
    "amount": "amount",
}
_LACKING: dict[Detail, str] = {
    "here": "this effect happens in no region",
    "origin": "no meeple leaves a region for this effect",
    "other": "this effect has no other seat",
    "hand": "this effect has no hand",
    "their_hand": "this effect does not see the other seat's hand",
    "amount": "this effect has no amount",
    "sides": "no war is on when this effect is asked",
    "strengths": "no bids have been revealed when this effect is asked",
}


def dead_ends(effect: Effect) -> Iterator[str]:
    for condition in effect.conditions:
        if not _can_hold(condition, effect):
            yield f"the condition '{condition.text}' can never hold{_because(condition.counts, effect)}"
    if isinstance(effect, Counted) and effect.per and max(_values(effect.per, effect)) < effect.every:
        yield f"'per: {effect.per.text}' never counts up to {effect.every}{_because((effect.per,), effect)}"


def _can_hold(condition: Condition, effect: Effect) -> bool:
    """Two unbroken ranges can meet a comparison only if their ends can, or a value that they share."""
    left = _values(condition.left, effect)
    right = _values(condition.right, effect) if condition.right else _ZERO
    trials = {left[0], left[-1], right[0], right[-1]}
    return any(is_met_by(condition, a, b) for a in trials if a in left for b in trials if b in right)


def _values(count: Count, effect: Effect) -> range:
    if count.form == "number":
        return range(int(count.name), int(count.name) + 1)
    if _missing(count, effect):
        return _ZERO
    if count.form == "is":
        return _ZERO_OR_ONE
    if count.form == "rivals":
        return range(MOST_SEATS)
    values = _VALUES.get(count.name, _ANY)
    return range(values.stop) if count.their else values


def _missing(count: Count, effect: Effect) -> list[Detail]:
    """What a count needs to be told, and the effect is not."""
    needs = [_NEEDS[word] for word in (count.name, count.qualifier) if word in _NEEDS]
    if count.their:
        needs = ["other", *["their_hand" if need == "hand" else need for need in needs]]
    told = effect.details()
    if "war" in told:
        told |= {"sides"}
    return [need for need in needs if need not in told]


def _because(counts: tuple[Count, ...], effect: Effect) -> str:
    missing = [detail for count in counts for detail in _missing(count, effect)]
    return f": {_LACKING[missing[0]]}" if missing else ""
