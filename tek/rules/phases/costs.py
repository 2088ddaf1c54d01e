"""What a level, a meeple or a retreat costs a seat, and paying for it."""

from dataclasses import dataclass

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, concerns, standing, use
from tek.rules.abilities.standing_effects import Cost, Substitute
from tek.rules.abilities.triggers import trigger
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.resources import NOTHING, Amounts, Resource, minus, only, plus
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Seat, State

Reasons = list[tuple[Seat, Power[Effect]]]  # abilities, and whose they are


@dataclass(slots=True)
class Bill:
    """A price, and how far a seat's town would cover it."""

    resource: Resource
    price: int
    short: int  # how much is lacking
    powers: Reasons  # those that shaped it
    substitutes: Amounts = NOTHING  # the other resources that help to pay

    @property
    def payment(self) -> Amounts:
        """What would leave the town."""
        in_kind = only(self.resource, self.price - self.short - sum(self.substitutes))
        return in_kind if self.substitutes == NOTHING else plus(in_kind, self.substitutes)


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
    listed = state.rules.prices[purchase]
    level = next_level(seat, purchase)
    price = listed.at(level)
    powers: Reasons = []
    for number in state.index.price_changers[purchase]:
        owner = state.seats[number - 1]
        for power in owner.powers.of(Cost):
            if purchase in power.effect.action and (change := _change(state, owner, power, seat, level)):
                price += change
                powers.append((owner, power))
    if state.step.action == purchase and state.step.asks("bonus", seat.number):
        price -= state.step.discount
    if price < 0:
        price = 0

    held = seat.town.of(listed.resource)
    due = Bill(listed.resource, price, price - held if price > held else 0, powers)
    if due.short and seat.powers.of(Substitute):
        _substitute(state, seat, due)
    return due


def pay(state: State, seat: Seat, purchase: Purchase) -> Amounts:
    due = bill(state, seat, purchase)
    payment = due.payment
    for owner, power in due.powers:
        use(state, owner, [power])
    seat.town = minus(seat.town, payment)
    if due.price:
        trigger(state, "pay", seat, hand=payment, amount=due.price)
    return payment


def _change(state: State, owner: Seat, power: Power[Cost], buyer: Seat, level: int) -> int:
    """What one ability adds to the price that a seat pays."""
    cost = power.effect
    if not concerns(cost.who, owner, buyer):
        return 0
    context = Context(state, owner, other=None if owner is buyer else buyer, amount=level)
    return cost.change * cost.times(context) if applies(power, context) else 0


def _substitute(state: State, seat: Seat, due: Bill) -> None:
    """Other resources pay for what is lacking, in the order of the abilities that let them."""
    for power in standing(Substitute, Context(state, seat)):
        other = power.effect.pay
        if due.resource not in power.effect.lacking or other == due.resource:
            continue
        if used := min(due.short, seat.town.of(other) - due.substitutes.of(other)):
            due.substitutes = plus(due.substitutes, only(other, used))
            due.short -= used
            due.powers.append((seat, power))
