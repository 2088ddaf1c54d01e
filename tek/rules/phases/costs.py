"""What a level, a meeple or a retreat costs a seat, and paying for it."""

from dataclasses import dataclass

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, concerns, use
from tek.rules.abilities.standing_effects import Cost, Substitute
from tek.rules.abilities.triggers import trigger
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.resources import Amounts, Resource, minus, only, plus
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Seat, State


@dataclass(slots=True)
class Bill:
    """A price, and how far a seat's town would cover it."""

    resource: Resource
    price: int
    payment: Amounts  # what would leave the town
    short: int  # how much is lacking
    powers: list[tuple[Seat, Power[Effect]]]  # the abilities that shaped it, and whose they are


def next_level(seat: Seat, purchase: Purchase) -> int:
    """The n in "level n costs n"."""
    match purchase:
        case "build":
            return seat.tower + 1
        case "research":
            return seat.magic + 1
        case "expand":
            return len(seat.meeples) + 1
        case "retreat":
            return len(seat.meeples)


def bill(state: State, seat: Seat, purchase: Purchase) -> Bill:
    resource = state.rules.prices[purchase].resource
    price, powers = _price(state, seat, purchase)
    covered = min(price, seat.town.of(resource))
    due = Bill(resource, price, payment=only(resource, covered), short=price - covered, powers=powers)
    for substitute in seat.powers.of(Substitute):
        _substitute(state, seat, due, substitute)
    return due


def pay(state: State, seat: Seat, purchase: Purchase) -> Amounts:
    due = bill(state, seat, purchase)
    for owner, power in due.powers:
        use(state, owner, [power])
    seat.town = minus(seat.town, due.payment)
    if due.price:
        trigger(state, "pay", seat, hand=due.payment, amount=due.price)
    return due.payment


def _price(state: State, seat: Seat, purchase: Purchase) -> tuple[int, list[tuple[Seat, Power[Effect]]]]:
    """The price, with the abilities that changed it and whose they are."""
    listed = state.rules.prices[purchase]
    level = next_level(seat, purchase)
    price = listed.base + listed.step * level
    powers: list[tuple[Seat, Power[Effect]]] = []
    for owner in state.seats:
        for power in owner.powers.of(Cost):
            cost = power.effect
            if purchase not in cost.action or not concerns(cost.who, owner, seat):
                continue
            context = Context(state, owner, other=None if owner is seat else seat, amount=level)
            if applies(power, context) and (change := cost.change * cost.times(context)):
                price += change
                powers.append((owner, power))
    if state.step.action == purchase and state.step.asks("bonus", seat.number):
        price -= state.step.amount
    return max(price, 0), powers


def _substitute(state: State, seat: Seat, due: Bill, power: Power[Substitute]) -> None:
    """Pay for what a bill lacks with another resource, as far as that goes."""
    other = power.effect.pay
    if not due.short or due.resource not in power.effect.lacking or other == due.resource:
        return
    used = min(due.short, seat.town.of(other) - due.payment.of(other))
    if used and applies(power, Context(state, seat)):
        due.payment = plus(due.payment, only(other, used))
        due.short -= used
        due.powers.append((seat, power))
