"""What a level, a meeple or a retreat costs a seat, and paying for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import Cost, Substitute
from tek.rules.abilities.triggers import announce, concerns, fire
from tek.rules.model.faction import Faction, Power, fold
from tek.rules.model.resources import INDEX, Amounts, Resource, minus, only, plus
from tek.rules.model.rule_set import MAGIC_LEVELS, Purchase, RuleSet
from tek.rules.model.state import PriceRange, Seat, State

_HOOKS = {purchase: f"cost of {purchase}" for purchase in ("build", "research", "expand", "retreat")}


@dataclass(slots=True)
class Bill:
    resource: Resource
    price: int
    payment: Amounts  # what would leave the town
    short: int  # how much is lacking
    powers: list[tuple[Seat, Power[Any]]]  # the abilities that shaped it, and whose they are


def next_level(seat: Seat, purchase: Purchase) -> int:
    """The n in "level n costs n"."""
    if purchase == "build":
        return seat.tower + 1
    if purchase == "research":
        return seat.magic + 1
    return len(seat.meeples) + (purchase == "expand")


def bill(state: State, seat: Seat, purchase: Purchase) -> Bill:
    listed, level = state.rules.prices[purchase], next_level(seat, purchase)
    price, resource = listed.base + listed.step * level, listed.resource
    powers: list[tuple[Seat, Power[Any]]] = []
    for owner, power, change in _changes(state, seat, purchase, level):
        price += change
        powers.append((owner, power))
    price = max(price - _discount(state, seat, purchase), 0)
    short = max(price - seat.town[INDEX[resource]], 0)
    payment = only(resource, price - short)
    for substitute in _substitutes(state, seat, resource) if short else ():
        if used := min(short, minus(seat.town, payment)[INDEX[substitute.effect.pay]]):
            payment, short = plus(payment, only(substitute.effect.pay, used)), short - used
            powers.append((seat, substitute))
    return Bill(resource, price, payment, short, powers)


def can_pay(state: State, seat: Seat, purchase: Purchase, level: int) -> bool:
    """Whether `bill` would find nothing lacking. Every turn asks this thrice, so it does no more than it must."""
    index, step, least, most = state.price_ranges[purchase]
    spare = seat.town[index] - step * level
    if spare >= most:
        return True
    if state.step.amount:
        return not bill(state, seat, purchase).short
    if "Substitute" in seat.powers:
        listed = state.rules.prices[purchase].resource
        for resource in {power.effect.pay for power in _substitutes(state, seat, listed)}:
            spare += seat.town[INDEX[resource]]
    if spare < least:
        return False
    for _, _, change in _changes(state, seat, purchase, level):
        spare -= change
    return spare >= state.rules.prices[purchase].base


def price_ranges(rules: RuleSet, factions: Sequence[Faction]) -> dict[Purchase, PriceRange]:
    powers, ranges = [fold(factions, seat + 1, MAGIC_LEVELS) for seat in range(len(factions))], {}
    for purchase, price in rules.prices.items():
        effects = [power.effect for own in powers for power in own.get(_HOOKS[purchase], ())]
        changes = [cost.change * (cost.limit if cost.per else 1) for cost in effects]
        least = price.base + sum([change for change in changes if change < 0])
        most = price.base + sum([change for change in changes if change > 0])
        ranges[purchase] = (INDEX[price.resource], price.step, least, most)
    return ranges


def pay(state: State, seat: Seat, purchase: Purchase) -> Amounts:
    due = bill(state, seat, purchase)
    for owner, power in due.powers:
        announce(state, owner, [power])
    seat.town = minus(seat.town, due.payment)
    if due.price:
        fire(state, "pay", seat, hand=due.payment, amount=due.price)
    return due.payment


def _discount(state: State, seat: Seat, purchase: Purchase) -> int:
    """What an extra action takes off."""
    step = state.step
    return step.amount if step.phase == "bonus" and (step.seat, step.action) == (seat.number, purchase) else 0


def _changes(state: State, seat: Seat, purchase: Purchase, level: int) -> list[tuple[Seat, Power[Cost], int]]:
    """The abilities that change a price, whose they are, and by how much."""
    hook, changes = _HOOKS[purchase], []
    for index in state.listeners.get(hook, ()):
        owner = state.seats[index]
        for power in owner.powers.get(hook, ()):
            cost = power.effect
            if concerns(cost.who, owner, seat):
                moment = Context(state, owner, None if owner is seat else seat, amount=level)
                if power.applies(moment) and (change := cost.change * cost.times(moment)):
                    changes.append((owner, power, change))
    return changes


def _substitutes(state: State, seat: Seat, resource: Resource) -> list[Power[Substitute]]:
    return [
        power
        for power in seat.powers.get("Substitute", ())
        if resource in power.effect.lacking and power.effect.pay != resource and power.applies(Context(state, seat))
    ]
