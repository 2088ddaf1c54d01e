"""What a level, a meeple or a retreat costs a seat, and paying for it."""

from typing import Any, NamedTuple

from tek.rules.abilities import announce, concerns, fire
from tek.rules.counts import Moment
from tek.rules.effects import Cost, Substitute
from tek.rules.factions import Power
from tek.rules.options import Purchase
from tek.rules.resources import INDEX, Amounts, Resource, minus, only, plus
from tek.rules.state import Seat, State

_HOOKS = {purchase: f"cost of {purchase}" for purchase in ("build", "research", "expand", "retreat")}


class Bill(NamedTuple):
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


def can_pay(state: State, seat: Seat, purchase: Purchase) -> bool:
    """Whether `bill` would find nothing lacking. Every turn asks this thrice, so it draws up no bill."""
    listed, level = state.rules.prices[purchase], next_level(seat, purchase)
    short = listed.base + listed.step * level - seat.town[INDEX[listed.resource]]
    if _HOOKS[purchase] in state.listeners:
        for _, _, change in _changes(state, seat, purchase, level):
            short += change
    if state.step.amount:
        short -= _discount(state, seat, purchase)
    if short > 0 and "Substitute" in seat.powers:
        for resource in {power.effect.pay for power in _substitutes(state, seat, listed.resource)}:
            short -= seat.town[INDEX[resource]]
    return short <= 0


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
                moment = Moment(state, owner, None if owner is seat else seat, amount=level)
                if power.applies(moment) and (change := cost.change * cost.times(moment)):
                    changes.append((owner, power, change))
    return changes


def _substitutes(state: State, seat: Seat, resource: Resource) -> list[Power[Substitute]]:
    return [
        power
        for power in seat.powers.get("Substitute", ())
        if resource in power.effect.lacking and power.effect.pay != resource and power.applies(Moment(state, seat))
    ]
