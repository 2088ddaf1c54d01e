"""Setting off the effects that wait for something to happen."""

from collections.abc import Iterable, Sequence

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies, concerns, use
from tek.rules.abilities.trigger_names import Trigger
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model import old_faults
from tek.rules.model.faction import Power
from tek.rules.model.resources import NOTHING, Amounts
from tek.rules.model.state import Seat, State

SHARED: tuple[Trigger, ...] = ("clear", "war", "ally")  # what happens to several seats at once

Answer = tuple[int, Power[Triggered]]  # an effect that was set off, and the seat whose it is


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
    spared: Sequence[Answer] = (),
) -> list[Answer]:
    """`actor` (None for a neutral) did something, perhaps to `target`. Seats answer in their order."""
    answers: list[Answer] = []
    if when not in state.index.triggers:
        return answers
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
            if applies(power, context) and (number, power) not in spared:
                _fire(power, context)
                answers.append((number, power))
    return answers


def trigger_together(state: State, when: Trigger, sides: Iterable[tuple[Seat, Seat | None]], region: str = "") -> None:
    """One of the `SHARED`, by actor and target. An effect answers once, unless it is about the other seat."""
    spared: list[Answer] = []
    for actor, target in sides:
        answers = trigger(state, when, actor, target, region, spared=spared)
        if not old_faults.shared_occasion_fires_for_each_seat(state.rules):
            spared += [(number, power) for number, power in answers if not power.effect.is_about_the_other_seat()]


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
