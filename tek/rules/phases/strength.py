"""What a hand is worth in a war, and which hands a seat may bid."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import Boost, Strength, WinTies, Worth
from tek.rules.abilities.triggers import standing
from tek.rules.model.events import Part
from tek.rules.model.faction import Power
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.resources import INDEX, NOTHING, RESOURCES, Amounts, minus, only, within
from tek.rules.model.state import Seat, State, War


class Force(NamedTuple):
    parts: tuple[Part, ...]
    powers: list[tuple[Seat, Power[Any]]]  # the abilities that counted, and whose they are
    strength: int


def side(state: State, war: War, seat: int) -> Context:
    """A war as one of its two sides sees it."""
    return Context(state, state.seats[seat - 1], state.seats[war.enemy(seat) - 1], war.regions[0])


def worths(moment: Context) -> Amounts:
    return _worths(moment, _revaluations(moment))


def _worths(moment: Context, revaluations: list[tuple[Seat, Power[Worth]]]) -> Amounts:
    worth = moment.state.rules.worth
    for _, power in revaluations:
        worth = {**worth, power.effect.resource: power.effect.value}
    return (worth["food"], worth["ore"], worth["mana"])


def force(moment: Context, hand: Amounts) -> Force:
    """A hand's strength, item by item."""
    revaluations, parts, total = _revaluations(moment), [], 0
    for resource, amount, worth in zip(RESOURCES, hand, _worths(moment, revaluations), strict=True):
        if amount:
            parts.append(Part(resource, amount * worth, amount))
            total += amount * worth
    powers: list[tuple[Seat, Power[Any]]] = [
        (owner, power) for owner, power in revaluations if hand[INDEX[power.effect.resource]]
    ]
    if "Strength" in moment.me.powers:
        moment = Context(moment.state, moment.me, moment.other, moment.region, hand=hand)
        for power in standing(Strength, moment):
            if change := power.effect.change * power.effect.times(moment):
                parts.append(Part("ability", change, power.level, power.faction))
                powers.append((moment.me, power))
                total += change
    if 0 < (limit := moment.state.rules.hand_limit) < total:
        parts.append(Part("limit", limit - total, limit))
        total = limit
    return Force(tuple(parts), powers, total)


def most_to_bid(moment: Context) -> Amounts:
    """All that is in the town, but for what is worth nothing."""
    town, values = moment.me.town, worths(moment)
    return (town[0] if values[0] else 0, town[1] if values[1] else 0, town[2] if values[2] else 0)


def bids(state: State, war: War, seat: int) -> Sequence[Move]:
    empty = state.rules.empty_hand == "always" or not war.peace
    return _bids(most_to_bid(side(state, war, seat)), empty, war.peace)


def utmost(moment: Context) -> int:
    """The most that a side could field, a boost included. It rests on public knowledge alone."""
    boosts = [power.effect.resource for power in standing(Boost, moment)]
    values, best = worths(moment), 0
    for hand in within(most_to_bid(moment)):
        left = minus(moment.me.town, hand)
        extra = max((values[INDEX[resource]] for resource in boosts if left[INDEX[resource]]), default=0)
        best = max(best, force(moment, hand).strength + extra)
    return best


def tie_winner(state: State, war: War) -> int:
    """The defender, unless only the attacker wins ties."""
    attacker, defender = (standing(WinTies, side(state, war, seat)) for seat in (war.attacker, war.defender))
    return war.attacker if attacker and not defender else war.defender


def payments(moment: Context, needed: int) -> list[Amounts]:
    """The hands that reach a strength, and from which nothing could be spared."""
    most = most_to_bid(moment)
    most = (min(most[0], needed), min(most[1], needed), min(most[2], needed))
    enough = {hand for hand in within(most) if force(moment, hand).strength >= needed}
    return sorted(hand for hand in enough if all(minus(hand, only(name, 1)) not in enough for name in RESOURCES))


def can_field(moment: Context, needed: int) -> bool:
    """Whether `payments` has any. The whole town nearly always settles the question."""
    most = most_to_bid(moment)
    if "Strength" not in moment.me.powers:
        return force(moment, most).strength >= needed
    return bool(payments(moment, needed))


def _revaluations(moment: Context) -> list[tuple[Seat, Power[Worth]]]:
    """The enemy's come last, so that they prevail."""
    me, enemy, found = moment.me, moment.other, []
    if "Worth" in me.powers:
        found += [(me, power) for power in standing(Worth, moment) if power.effect.whose == "mine"]
    if enemy and "Worth" in enemy.powers:
        theirs = standing(Worth, moment.between(enemy, me))
        found += [(enemy, power) for power in theirs if power.effect.whose == "theirs"]
    return found


@lru_cache(maxsize=2048)
def _bids(most: Amounts, empty: bool, peace: bool) -> tuple[Move, ...]:
    hands = [_bid(hand) for hand in within(most) if empty or hand != NOTHING]
    return (*hands, PEACE) if peace else tuple(hands)


@lru_cache(maxsize=4096)
def _bid(hand: Amounts) -> Move:
    return Move("bid", amounts=hand)
