"""Finding the abilities that apply, and firing those that are triggered."""

from collections.abc import Iterable
from typing import Any

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import Act, Gain, Steal, Trigger, Triggered, Who
from tek.rules.model.events import Event, event
from tek.rules.model.faction import E, Power
from tek.rules.model.resources import INDEX, NOTHING, Amounts, least, minus, only, plus
from tek.rules.model.state import Seat, State, Step

MOST_TOKENS = 99
MOST_TO_CHOOSE = 20

_BEFORE_A_BONUS = ("gain", "bid", "boost", "retreat", "place")


def standing(kind: type[E], moment: Context) -> list[Power[E]]:
    """The seat's effects of one kind whose conditions hold."""
    powers = moment.me.powers.get(kind.__name__)
    return [power for power in powers if power.applies(moment)] if powers else []


def concerns(who: Who, owner: Seat, actor: Seat | None) -> bool:
    if actor is owner:
        return who in ("me", "anyone")
    if actor is None:
        return who == "anyone"
    return who in ("rivals", "anyone") or (who == "allies" and actor.number in owner.allies)


def announce(state: State, seat: Seat, powers: Iterable[Power[Any]]) -> None:
    """Name abilities in the log, each once."""
    events: list[Event] = []
    for power in powers:
        events += [line for line in _naming(seat, power) if line not in events]
    state.events += events


def _naming(seat: Seat, power: Power[Any]) -> list[Event]:
    """A borrowed ability is named after the one that borrows it."""
    own, loan = event("ability", seat.number, number=power.level, name=power.faction), power.loan
    return [event("ability", seat.number, number=loan.level, name=loan.faction), own] if loan else [own]


def receive(state: State, seat: Seat, amounts: Amounts) -> Amounts:
    """Put resources in a town, and return those that fit."""
    limit, before = state.rules.town_limit, seat.town
    seat.town = food, ore, mana = plus(before, amounts)
    if food <= limit and ore <= limit and mana <= limit:
        return amounts
    seat.town = least(seat.town, (limit, limit, limit))
    return minus(seat.town, before)


def offer_choice(state: State, seat: Seat, amount: int) -> None:
    """Let a seat choose resources. Several such gains at once are one decision."""
    if min(seat.town) == state.rules.town_limit:
        return
    if state.agenda and state.agenda[0].asks("gain", seat.number):
        amount += state.agenda[0].amount
        state.agenda = state.agenda[1:]
    state.ask(Step("gain", seat.number, amount=min(amount, MOST_TO_CHOOSE)))


def fire(
    state: State,
    when: Trigger,
    actor: Seat | None,
    target: Seat | None = None,
    region: str = "",
    origin: str = "",
    hand: Amounts = NOTHING,
    amount: int = 0,
    crop: str = "",
) -> None:
    """`actor` (None for a neutral) did something, perhaps to `target`. `crop` is the resource that it took."""
    for index in state.listeners.get(when, ()):
        owner = state.seats[index]
        named: list[Event] = []
        for power in owner.powers.get(when, ()):
            if not concerns(power.effect.who, owner, actor):
                continue
            other, involved = target if owner is actor else actor, owner is actor or owner is target
            moment, since = Context(state, owner, other, region, origin, hand, amount, involved), len(state.events)
            if power.applies(moment) and _happen(power.effect, moment, crop):
                naming = _naming(owner, power)
                if naming != named:  # an ability of several effects is named once, ahead of what it causes
                    state.events[since:since] = named = naming


def _happen(effect: Triggered, moment: Context, crop: str) -> bool:
    """Carry out an effect, and say whether it did anything."""
    times = effect.times(moment)
    match effect:
        case Gain() if times:
            return _gain(effect, moment, times, crop)
        case Steal() if times:
            return _steal(effect, moment, times)
        case Act() if times:
            return _act(effect, moment)
    return False


def _gain(gain: Gain, moment: Context, times: int, crop: str) -> bool:
    state, seat, since = moment.state, moment.me, len(moment.state.events)
    change, chosen = _reward(gain, moment, times, crop)
    if min(change) < 0:
        loss = minus(NOTHING, least(change, NOTHING))
        change = plus(change, loss)
        _lose(state, seat, loss)
    if any(gained := receive(state, seat, change)):
        state.events.append(event("gain", seat.number, gained))
    if gain.tokens:
        _add_tokens(state, seat, gain.tokens * times)
    agenda = state.agenda
    if chosen:
        offer_choice(state, seat, chosen)
    return len(state.events) > since or state.agenda != agenda


def _reward(gain: Gain, moment: Context, times: int, crop: str) -> tuple[Amounts, int]:
    """The resources that a gain names, and how many more may be chosen."""
    regions, crops = moment.state.board.regions, []
    if gain.same and (crop or moment.region):
        crops += [crop or regions[moment.region].ground.yields] * gain.same
    if gain.yields:
        crops += [regions[name].ground.yields for name in set(moment.me.meeples) if gain.yields.holds(moment, name)]
    food, ore, mana = gain.food + crops.count("food"), gain.ore + crops.count("ore"), gain.mana + crops.count("mana")
    return (food * times, ore * times, mana * times), (gain.any + crops.count("any")) * times


def _lose(state: State, seat: Seat, amounts: Amounts) -> None:
    if any(lost := least(amounts, seat.town)):
        seat.town = minus(seat.town, lost)
        state.events.append(event("lose", seat.number, lost))


def _add_tokens(state: State, seat: Seat, amount: int) -> None:
    held = seat.record.tokens
    if change := max(0, min(held + amount, MOST_TOKENS)) - held:
        seat.record = seat.record._replace(tokens=held + change)
        state.events.append(event("tokens", seat.number, number=change))


def _steal(steal: Steal, moment: Context, times: int) -> bool:
    state, thief, victim = moment.state, moment.me, moment.other
    if steal.victim == "owner":
        victim = next((rival for rival in state.rivals(thief) if str(rival.number) == moment.region[:1]), None)
    if victim is None:
        return False
    resource = max(INDEX, key=lambda name: victim.town[INDEX[name]]) if steal.resource == "most" else steal.resource
    loot = least(only(resource, steal.amount * times), victim.town)
    if not any(loot):
        return False
    victim.town = minus(victim.town, loot)
    receive(state, thief, loot)
    state.events.append(event("steal", thief.number, loot, other=victim.number))
    return True


def _act(act: Act, moment: Context) -> bool:
    """An extra action waits until a war is settled, so wars never nest. It earns no other, so turns always end."""
    state = moment.state
    if state.in_bonus:
        return False
    at = next((n for n, step in enumerate(state.agenda) if step.phase not in _BEFORE_A_BONUS), len(state.agenda))
    state.agenda = (*state.agenda[:at], Step("bonus", moment.me.number, act.action, act.discount), *state.agenda[at:])
    return True
