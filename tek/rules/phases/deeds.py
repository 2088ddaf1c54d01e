"""The decisions that only abilities give: a deed done at will, and the choice of a rival to harm."""

from collections.abc import Iterator

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, use
from tek.rules.abilities.triggered_effects import Harm, Triggered
from tek.rules.model.events import DeedPaid, MeepleGivenUp
from tek.rules.model.faction import Power
from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, minus
from tek.rules.model.state import Seat, State


def deeds(seat: Seat) -> dict[int, Power[Triggered]]:
    """A seat's deeds by their numbers, which follow the order of its card."""
    return dict(enumerate([power for power in seat.powers.of(Triggered) if power.effect.is_deed], 1))


def is_ready(state: State, seat: Seat, power: Power[Triggered]) -> bool:
    """Whether a deed may be done now by a seat that can pay."""
    context = Context(state, seat)
    return applies(power, context) and power.effect.times(context) > 0


def legal_deeds(state: State, seat: Seat) -> Iterator[Move]:
    """A seat never gives up its last meeple."""
    for number, power in deeds(seat).items():
        price = power.effect.price
        if not is_ready(state, seat, power) or min(minus(seat.town, price.amounts)) < 0:
            continue
        if not price.meeple:
            yield Move("deed", deed=number)
        elif len(seat.meeples) > 1:
            for region in dict.fromkeys(seat.meeples):
                yield Move("deed", region, deed=number)


def do(state: State, seat: Seat, move: Move) -> None:
    power = deeds(seat)[move.deed]
    price = power.effect.price
    context = Context(state, seat)
    repeats = power.effect.times(context)
    use(state, seat, [power])
    if price.amounts != NOTHING:
        seat.town = minus(seat.town, price.amounts)
        state.events.append(DeedPaid(seat.number, price.amounts))
    if price.meeple:
        state.lift(seat.number, move.region)
        state.events.append(MeepleGivenUp(seat.number, move.region))
    power.effect.happen(context, repeats)


def legal_targets(state: State, seat: Seat) -> list[Move]:
    return [Move("target", seat=rival.number) for rival in state.rivals(seat)]


def strike_target(state: State, seat: Seat, move: Move) -> None:
    harm = state.step.effect
    assert isinstance(harm, Harm), "only a harm asks for a target"
    harm.strike(state, state.seat(move.seat), state.step.repeats)
