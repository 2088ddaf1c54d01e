"""Setting off the effects that wait for something to happen."""

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, concerns, use
from tek.rules.abilities.trigger_names import Trigger
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model import old_faults
from tek.rules.model.faction import Power
from tek.rules.model.resources import NOTHING, Amounts
from tek.rules.model.state import Seat, State


def trigger(
    state: State,
    when: Trigger,
    actor: Seat | None,
    target: Seat | None = None,
    region: str = "",
    origin: str = "",
    hand: Amounts = NOTHING,
    target_hand: Amounts = NOTHING,
    amount: int = 0,
    traded_for: str = "",
) -> None:
    """`actor` (None for a neutral) did something, perhaps to `target`. Seats answer in their order."""
    if when not in state.index.triggers:
        return
    for number in state.index.triggers[when]:
        owner = state.seats[number - 1]
        for power in owner.powers.of(Triggered):
            if when not in power.effect.when or not concerns(power.effect.who, owner, actor):
                continue
            if actor is None and power.effect.who == "rivals" and old_faults.neutral_is_no_rival(state.rules):
                continue
            context = Context(
                state,
                owner,
                other=target if owner is actor else actor,
                region=region,
                origin=origin,
                hand=hand,
                their_hand=target_hand if owner is actor else hand,
                amount=amount,
                traded_for=traded_for,
                involved=owner is actor or owner is target,
            )
            if applies(power, context):
                _fire(power, context)


def waits_for(seat: Seat, when: Trigger) -> bool:
    """Whether a seat has any effect with this trigger."""
    return any(when in power.effect.when for power in seat.powers.of(Triggered))


def _fire(power: Power[Triggered], context: Context) -> None:
    """An effect that changes nothing is not named, and not spent."""
    state = context.state
    first_event = len(state.events)
    agenda = state.agenda
    if repeats := power.effect.times(context):
        power.effect.happen(context, repeats)
    if len(state.events) > first_event or state.agenda != agenda:
        use(state, context.me, [power], before=first_event)
