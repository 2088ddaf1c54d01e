"""What a hand is worth in a war, and which hands a seat may bid."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing
from tek.rules.abilities.standing_effects import Boost, Strength, WinTies, Worth
from tek.rules.model.effect import Effect
from tek.rules.model.events import Part
from tek.rules.model.faction import Power
from tek.rules.model.moves import PEACE, Move, handful
from tek.rules.model.resources import NOTHING, RESOURCES, Amounts, capped, minus, only, within
from tek.rules.model.state import Seat, State, War

_Revaluations = list[tuple[Seat, Power[Worth]]]  # the abilities that change a resource's worth, and whose they are

_EMPTY_BID = Move("bid", amounts=NOTHING)


class Force(NamedTuple):
    """A hand's strength, item by item."""

    parts: tuple[Part, ...]
    powers: list[tuple[Seat, Power[Effect]]]  # the abilities that counted, and whose they are
    strength: int


def side(state: State, war: War, seat: int) -> Context:
    """A war as one of its two sides sees it."""
    return Context(state, state.seat(seat), other=state.seat(war.enemy(seat)), region=war.regions[0])


def worths(context: Context) -> Amounts:
    """The strength of one of each resource in a seat's hand."""
    return _worths(context, _revaluations(context))


def _worths(context: Context, revaluations: _Revaluations) -> Amounts:
    worth = dict(context.state.rules.worth)
    for _, power in revaluations:
        worth[power.effect.resource] = power.effect.value
    return Amounts(worth["food"], worth["ore"], worth["mana"])


def _revaluations(context: Context) -> _Revaluations:
    """The enemy's come last, so that they prevail."""
    found = [(context.me, power) for power in standing(Worth, context) if power.effect.whose == "mine"]
    enemy = context.other
    if enemy and enemy.powers.of(Worth):
        theirs = Context(context.state, enemy, other=context.me, region=context.region)
        found += [(enemy, power) for power in standing(Worth, theirs) if power.effect.whose == "theirs"]
    return found


def force(context: Context, hand: Amounts) -> Force:
    revaluations = _revaluations(context)
    return _force(context, hand, _worths(context, revaluations), revaluations)


def _force(context: Context, hand: Amounts, worth: Amounts, revaluations: _Revaluations) -> Force:
    parts = [
        Part(resource, amount * each, amount)
        for resource, amount, each in zip(RESOURCES, hand, worth, strict=True)
        if amount
    ]
    powers: list[tuple[Seat, Power[Effect]]] = [
        (owner, power) for owner, power in revaluations if hand.of(power.effect.resource)
    ]
    if context.me.powers.of(Strength):
        holding = Context(context.state, context.me, other=context.other, region=context.region, hand=hand)
        for power in standing(Strength, holding):
            if change := power.effect.change * power.effect.times(holding):
                parts.append(Part("ability", change, source=power.source))
                powers.append((context.me, power))
    total = sum([part.value for part in parts])
    limit = context.state.rules.hand_limit
    if limit and total > limit:
        parts.append(Part("limit", limit - total, limit))
        total = limit
    return Force(tuple(parts), powers, total)


def most_to_bid(context: Context) -> Amounts:
    """All that is in the town, but for what is worth nothing."""
    town = context.me.town
    worth = worths(context)
    return Amounts(town.food if worth.food else 0, town.ore if worth.ore else 0, town.mana if worth.mana else 0)


def bids(state: State, war: War, seat: int) -> list[Move]:
    """The legal bids of either side, whichever of them is to bid now."""
    context = side(state, war, seat)
    moves = list(_bids_within(most_to_bid(context)))
    if not _may_bid_nothing(context, war):
        moves.remove(_EMPTY_BID)
    if war.peace:
        moves.append(PEACE)
    return moves


@lru_cache(maxsize=1024)
def _bids_within(most: Amounts) -> tuple[Move, ...]:
    """It is remembered: a full town allows a thousand bids, and a search lists them for every war that it imagines."""
    hands = product(range(most.food + 1), range(most.ore + 1), range(most.mana + 1))
    return tuple([handful("bid", *hand) for hand in hands])


def _may_bid_nothing(context: Context, war: War) -> bool:
    rule = context.state.rules.empty_hand
    if rule == "always" or not war.peace:
        return True
    return rule == "with_strength" and force(context, NOTHING).strength > 0


def reach(context: Context, hand: Amounts) -> int:
    """A hand's strength, with the best boost that could be added to it from what is left in the town."""
    left = minus(context.me.town, hand)
    boosts = [power.effect.resource for power in standing(Boost, context) if left.of(power.effect.resource)]
    extra = max((worths(context).of(resource) for resource in boosts), default=0)
    return force(context, hand).strength + extra


def utmost(context: Context) -> int:
    """The most that a side could field, a boost included. It rests on public knowledge alone."""
    return max(0, *[reach(context, hand) for hand in within(most_to_bid(context))])


def tie_winner(state: State, war: War) -> int:
    """The defender, unless only the attacker wins ties."""
    if standing(WinTies, side(state, war, war.attacker)) and not standing(WinTies, side(state, war, war.defender)):
        return war.attacker
    return war.defender


def payments(state: State, seat: Seat, region: str) -> Iterator[Amounts]:
    """The hands that beat a neutral that nobody defends, and from which nothing could be spared."""
    context = Context(state, seat, region=region)
    needed = len(state.neutrals())
    revaluations = _revaluations(context)
    worth = _worths(context, revaluations)
    enough = set()
    for hand in within(capped(most_to_bid(context), needed)):
        if _force(context, hand, worth, revaluations).strength >= needed:
            enough.add(hand)
            if not any(minus(hand, only(resource, 1)) in enough for resource in RESOURCES):
                yield hand
