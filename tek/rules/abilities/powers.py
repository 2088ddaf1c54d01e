"""Which effects a seat has, which of them apply now, and noting that one has been used."""

from collections.abc import Iterable, Iterator, Sequence

from tek.rules.abilities.conditions import all_hold
from tek.rules.abilities.context import Context
from tek.rules.abilities.standing_effects import Borrow, Cost, Who
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model import old_faults
from tek.rules.model.effect import Effect, Period
from tek.rules.model.events import AbilityUsed
from tek.rules.model.faction import HOUSE_RULE, Kind, Loan, Power, Powers, Source
from tek.rules.model.rule_set import PURCHASES
from tek.rules.model.setup import Setup
from tek.rules.model.state import EffectIndex, Seat, State, seats_after

# ---- What a seat has


def powers_by_level(setup: Setup, seat: int) -> tuple[Powers, ...]:
    """What a seat has at each magic level, from 0."""
    faction = setup.factions[seat - 1]
    levels = [(HOUSE_RULE, setup.rules.effects)]
    levels += [(Source(faction.id, level), ability.effects) for level, ability in enumerate(faction.levels, 1)]
    held = Powers()
    by_level = []
    for source, effects in levels:
        for effect in effects:
            if isinstance(effect, Borrow):
                held = Powers(_with_borrowed(setup, list(held), list(_borrowed(setup, seat, effect, source))))
            else:
                held = Powers([Power(effect, source)], earlier=held)
        by_level.append(held)
    return tuple(by_level)


def _borrowed(setup: Setup, seat: int, borrow: Borrow, source: Source) -> Iterator[Power[Effect]]:
    """Nobody lends what it has only borrowed."""
    rivals = seats_after(seat, len(setup.factions))
    lenders = {"rivals": rivals, "next": rivals[:1], "previous": rivals[-1:]}[borrow.lender]
    cards = {setup.factions[lender - 1].id: setup.factions[lender - 1] for lender in lenders}
    for card in cards.values():
        owners = tuple(lender for lender in lenders if setup.factions[lender - 1].id == card.id)
        loan = Loan(source, owners, borrow.conditions)
        for effect in card.levels[borrow.level - 1].effects:
            if not isinstance(effect, Borrow):
                yield Power(effect, Source(card.id, borrow.level), (loan,))


def _with_borrowed(setup: Setup, held: list[Power[Effect]], borrowed: list[Power[Effect]]) -> list[Power[Effect]]:
    """An ability is had once, however many lend it: a second loan is only another way to have it."""
    if old_faults.ability_is_borrowed_twice(setup.rules):
        return held + borrowed
    loans = {power.source: power.loans for power in borrowed}
    had = {power.source for power in held if power.loans}
    renewed = [
        power._replace(loans=power.loans + loans.get(power.source, ())) if power.loans else power for power in held
    ]
    return renewed + [power for power in borrowed if power.source not in had]


def index_effects(seats: Sequence[Seat]) -> EffectIndex:
    triggers: dict[str, list[int]] = {}
    price_changers: dict[str, list[int]] = {purchase: [] for purchase in PURCHASES}
    spenders = []
    for seat in seats:
        powers = seat.powers_at[-1]
        for when in {when for power in powers.of(Triggered) for when in power.effect.when}:
            triggers.setdefault(when, []).append(seat.number)
        for purchase in {purchase for power in powers.of(Cost) for purchase in power.effect.action}:
            price_changers[purchase].append(seat.number)
        if any(power.effect.spent_for for power in powers):
            spenders.append(seat.number)
    return EffectIndex(triggers, price_changers, tuple(spenders))


def borrowed_now(state: State, seat: Seat, level: int) -> list[Source]:
    """The abilities that a level of a seat's card borrows as things stand, whether or not it has reached that level."""
    context = Context(state, seat)
    sources = [
        power.source
        for power in seat.powers_at[-1]
        if any(loan.source.level == level and _stands(loan, context) for loan in power.loans)
    ]
    return list(dict.fromkeys(sources))


def war_abilities(state: State, seat: Seat) -> list[Source]:
    """Those of a seat's abilities that can bear on a war."""
    context = Context(state, seat)
    sources = [
        power.source
        for power in seat.powers
        if "war" in power.effect.details() and not is_spent(seat, power) and _is_lent(power, context)
    ]
    return list(dict.fromkeys(sources))


# ---- What applies now


def standing(kind: type[Kind], context: Context) -> Sequence[Power[Kind]]:
    """The seat's effects of one kind that apply."""
    powers = context.me.powers.of(kind)
    return [power for power in powers if applies(power, context)] if powers else ()


def applies(power: Power[Effect], context: Context) -> bool:
    if context.me.spent and is_spent(context.me, power):
        return False
    if power.loans and not _is_lent(power, context):
        return False
    return all_hold(power.effect.conditions, context)


def concerns(who: Who, owner: Seat, actor: Seat | None) -> bool:
    """Whether an effect's `who` takes in the seat that acts. None stands for a neutral."""
    if actor is owner:
        return who in ("me", "anyone")
    if who == "allies":
        return actor is not None and actor.number in owner.allies
    return who in ("rivals", "anyone")


def _is_lent(power: Power[Effect], context: Context) -> bool:
    """Whether a loan of it stands, if it needs one."""
    return not power.loans or any(_stands(loan, context) for loan in power.loans)


def _stands(loan: Loan, context: Context) -> bool:
    return any(all_hold(loan.conditions, context.facing(context.state.seat(lender))) for lender in loan.lenders)


# ---- Using one


def use(state: State, seat: Seat, powers: Iterable[Power[Effect]], before: int | None = None) -> None:
    """Name abilities in the log, each once in a move, and spend the effects that may be used only once.

    `before` is the index of the first event that they caused, if they have already happened.
    """
    place = len(state.events) if before is None else before
    for power in powers:
        if power.effect.spent_for:
            seat.spent += (power._replace(loans=()),)
        sources = (power.loans[0].source, power.source) if power.loans else (power.source,)
        for source in sources:
            event = AbilityUsed(seat.number, source)
            if event not in state.events:
                state.events.insert(place, event)
                place += 1


def refresh(state: State, *periods: Period) -> None:
    """The effects that were spent for one of these periods may be used again."""
    for number in state.index.spenders:
        seat = state.seat(number)
        seat.spent = tuple(power for power in seat.spent if power.effect.spent_for not in periods)


def is_spent(seat: Seat, power: Power[Effect]) -> bool:
    return power._replace(loans=()) in seat.spent
