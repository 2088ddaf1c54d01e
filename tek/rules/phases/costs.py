"""What a level, a meeple or a retreat costs a seat, and paying for it."""

from typing import NamedTuple

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, concerns, standing, use
from tek.rules.abilities.standing_effects import Cost, Substitute
from tek.rules.abilities.triggers import trigger
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.resources import Amounts, Resource, minus, only, plus
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Seat, State

Reasons = list[tuple[Seat, Power[Effect]]]  # abilities, and whose they are


class Bill(NamedTuple):
    """A price, and how far a seat's town would cover it."""

    resource: Resource
    price: int
    payment: Amounts  # what would leave the town
    short: int  # how much is lacking
    powers: Reasons  # those that shaped it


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
    price, powers = _price(state, seat, purchase, next_level(seat, purchase))
    short = max(price - seat.town.of(resource), 0)
    payment = only(resource, price - short)
    for other, power in _substitutes(state, seat, resource).items():
        if used := min(short, seat.town.of(other)):
            payment = plus(payment, only(other, used))
            short -= used
            powers.append((seat, power))
    return Bill(resource, price, payment, short, powers)


def can_afford(state: State, seat: Seat, purchase: Purchase, level: int) -> bool:
    """Whether the price is within all that a seat could pay it with."""
    resource = state.rules.prices[purchase].resource
    price, _ = _price(state, seat, purchase, level)
    means: int = getattr(seat.town, resource)
    if seat.powers.of(Substitute):
        for other in _substitutes(state, seat, resource):
            means += seat.town.of(other)
    return price <= means


def pay(state: State, seat: Seat, purchase: Purchase) -> Amounts:
    due = bill(state, seat, purchase)
    for owner, power in due.powers:
        use(state, owner, [power])
    seat.town = minus(seat.town, due.payment)
    if due.price:
        trigger(state, "pay", seat, hand=due.payment, amount=due.price)
    return due.payment


def _price(state: State, seat: Seat, purchase: Purchase, level: int) -> tuple[int, Reasons]:
    listed = state.rules.prices[purchase]
    price = listed.base + listed.step * level
    reasons: Reasons = []
    for number in state.index.price_changers:
        owner = state.seats[number - 1]
        for power in owner.powers.of(Cost):
            if purchase in power.effect.action and (change := _change(state, owner, power, seat, level)):
                price += change
                reasons.append((owner, power))
    if state.step.action == purchase and state.step.asks("bonus", seat.number):
        price -= state.step.amount
    return (price if price > 0 else 0), reasons


def _change(state: State, owner: Seat, power: Power[Cost], buyer: Seat, level: int) -> int:
    """What one ability adds to the price that a seat pays."""
    cost = power.effect
    if not concerns(cost.who, owner, buyer):
        return 0
    context = Context(state, owner, other=None if owner is buyer else buyer, amount=level)
    return cost.change * cost.times(context) if applies(power, context) else 0


def _substitutes(state: State, seat: Seat, resource: Resource) -> dict[Resource, Power[Substitute]]:
    """The other resources that may pay for what is lacking of one, in the order in which they do."""
    found: dict[Resource, Power[Substitute]] = {}
    for power in standing(Substitute, Context(state, seat)):
        if resource in power.effect.lacking and power.effect.pay != resource:
            found.setdefault(power.effect.pay, power)
    return found
