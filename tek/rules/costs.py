"""What a level, a meeple or a retreat costs a seat, and paying for it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tek.rules.abilities import announce, concerns, fire, standing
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
    resource = state.rules.prices[purchase].resource
    price = _price(state, seat, purchase)
    powers: list[tuple[Seat, Power[Any]]] = [(owner, power) for owner, power, _ in _changes(state, seat, purchase)]
    payment = only(resource, min(price, seat.town[INDEX[resource]]))
    for power in standing(Substitute, Moment(state, seat)) if sum(payment) < price else ():
        spare = minus(seat.town, payment)[INDEX[power.effect.pay]]
        if resource in power.effect.lacking and (used := min(price - sum(payment), spare)):
            payment = plus(payment, only(power.effect.pay, used))
            powers.append((seat, power))
    return Bill(resource, price, payment, price - sum(payment), powers)


def can_pay(state: State, seat: Seat, purchase: Purchase) -> bool:
    if seat.town[INDEX[state.rules.prices[purchase].resource]] >= _price(state, seat, purchase):
        return True
    return "Substitute" in seat.powers and not bill(state, seat, purchase).short


def pay(state: State, seat: Seat, purchase: Purchase) -> Amounts:
    due = bill(state, seat, purchase)
    for owner, power in due.powers:
        announce(state, owner, [power])
    seat.town = minus(seat.town, due.payment)
    if due.price:
        fire(state, "pay", seat, hand=due.payment, amount=due.price)
    return due.payment


def _price(state: State, seat: Seat, purchase: Purchase) -> int:
    listed, hook = state.rules.prices[purchase], _HOOKS[purchase]
    price = listed.base + listed.step * next_level(seat, purchase)
    for owner in state.seats:
        if hook in owner.powers:
            price += sum([change for _, _, change in _changes(state, seat, purchase)])
            break
    if state.step.phase == "bonus" and (state.step.seat, state.step.action) == (seat.number, purchase):
        price -= state.step.amount
    return price if price > 0 else 0


def _changes(state: State, seat: Seat, purchase: Purchase) -> Iterator[tuple[Seat, Power[Cost], int]]:
    for owner in state.seats:
        for power in owner.powers.get(_HOOKS[purchase], ()):
            if concerns(power.effect.who, owner, seat):
                moment = Moment(state, owner, None if owner is seat else seat, amount=next_level(seat, purchase))
                if power.applies(moment) and (change := power.effect.change * power.effect.times(moment)):
                    yield owner, power, change
