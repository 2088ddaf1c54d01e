"""In the war that ends a game, most hands are alike, and the solver need not try every pair of them."""

from collections.abc import Hashable, Iterator

from tek.rules.abilities.standing_effects import Boost, Retreat, Score, WinTies
from tek.rules.abilities.triggered_effects import Gain, Triggered
from tek.rules.model.effect import Count
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import RESOURCES, Resource
from tek.rules.model.state import State, War
from tek.rules.phases import strength

_AFTER_THE_REVEAL = {"win", "lose", "death", "ally"}
_COUNTS_OF_A_WHOLE_HAND = {"resources", "hand_size", "hand_kinds", "strength", "margin"}


def telling_bids(state: State, war: War, seat: int) -> list[Move]:
    """Legal bids that between them bring about every ending that any of a seat's bids could, against any one bid.

    If nothing follows a war but the scoring, a hand matters only by whether it wins and by the resources that some
    ability counts. So of the hands that are alike in those resources, the weakest and the strongest stand for all.
    """
    bids = strength.bids(state, war, seat)
    counted = _counted_resources(state, war)
    if counted is None:
        return bids
    side = strength.side(state, war, seat)
    groups: dict[Hashable, list[Move]] = {}
    for bid in sorted(bids, key=lambda bid: strength.force(side, bid.amounts).strength):
        likeness = PEACE if bid == PEACE else tuple(bid.amounts.of(resource) for resource in counted)
        groups.setdefault(likeness, []).append(bid)
    return list(dict.fromkeys(bid for group in groups.values() for bid in (group[-1], group[0])))


def _counted_resources(state: State, war: War) -> list[Resource] | None:
    """Those that can bear on the result, or None if more than that can."""
    rules = state.rules
    is_last = state.is_last_turn and all(step.phase == "bid" for step in state.agenda)
    if not is_last or rules.retreat or "resources" in rules.tie_breaks or _has_a_sequel(state, war):
        return None
    names = {count.name for count in _counts(state)}
    if names & _COUNTS_OF_A_WHOLE_HAND:
        return None
    return [resource for resource in RESOURCES if any(resource in name.split("_") for name in names)]


def _has_a_sequel(state: State, war: War) -> bool:
    """Whether an ability could spend or take resources after the reveal."""
    for seat in state.seats:
        if seat.number in war.sides and any(isinstance(power.effect, Boost | Retreat) for power in seat.powers):
            return True
        for power in seat.powers.of(Triggered):
            if _AFTER_THE_REVEAL.intersection(power.effect.when) and not isinstance(power.effect, Gain):
                return True
    return False


def _counts(state: State) -> Iterator[Count]:
    """Whatever an ability might count from the reveal on."""
    for seat in state.seats:
        for power in seat.powers:
            effect = power.effect
            is_later = isinstance(effect, Triggered) and _AFTER_THE_REVEAL.intersection(effect.when)
            if is_later or isinstance(effect, Score | WinTies):
                yield from effect.counts()
            for loan in power.loans:
                yield from (count for condition in loan.conditions for count in condition.counts)
