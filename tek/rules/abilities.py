"""Finding the abilities that apply, and firing those that are triggered."""

from collections.abc import Iterable
from typing import Any

from tek.rules.counts import Moment
from tek.rules.effects import Act, Gain, Steal, Trigger, Triggered, Who
from tek.rules.events import Event
from tek.rules.factions import E, Power
from tek.rules.resources import INDEX, NOTHING, Amounts, least, minus, only, plus
from tek.rules.state import Seat, State, Step

MOST_TOKENS = 99
MOST_TO_CHOOSE = 20

_BEFORE_A_BONUS = ("gain", "bid", "boost", "retreat", "place")


def standing(kind: type[E], moment: Moment) -> list[Power[E]]:
    """The seat's effects of one kind whose conditions hold."""
    return [power for power in moment.me.powers.get(kind.__name__, ()) if power.applies(moment)]


def concerns(who: Who, owner: Seat, actor: Seat | None) -> bool:
    if actor is owner:
        return who in ("me", "anyone")
    if actor is None:
        return who == "anyone"
    return who in ("rivals", "anyone") or (who == "allies" and actor.number in owner.allies)


def announce(state: State, seat: Seat, powers: Iterable[Power[Any]]) -> None:
    """Name abilities in the log, each once."""
    cards: dict[tuple[str, int], None] = {}
    for power in powers:
        if power.loan:
            cards[power.loan.faction, power.loan.level] = None
        cards[power.faction, power.level] = None
    state.events += [Event("ability", seat.number, number=level, name=faction) for faction, level in cards]


def receive(state: State, seat: Seat, amounts: Amounts) -> Amounts:
    """Put resources in a town, and return those that fit."""
    limit, before = state.rules.town_limit, seat.town
    after = plus(before, amounts)
    if max(after) <= limit:
        seat.town = after
        return amounts
    seat.town = least(after, (limit, limit, limit))
    return minus(seat.town, before)


def offer_choice(state: State, seat: Seat, amount: int) -> None:
    """Let a seat choose resources. Several such gains at once are one decision."""
    if min(seat.town) == state.rules.town_limit:
        return
    if state.agenda and state.agenda[0][:2] == ("gain", seat.number):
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
    for owner in state.seats:
        if when not in owner.powers:
            continue
        other, involved = target if owner is actor else actor, owner is actor or owner is target
        moment = Moment(state, owner, other, region, origin, hand, amount, involved)
        named = set()
        for power in owner.powers[when]:
            if concerns(power.effect.who, owner, actor) and power.applies(moment):
                since = len(state.events)
                if _happen(power.effect, moment, crop) and (power.faction, power.level) not in named:
                    named.add((power.faction, power.level))
                    caused, state.events[since:] = state.events[since:], []
                    announce(state, owner, [power])
                    state.events += caused


def _happen(effect: Triggered, moment: Moment, crop: str) -> bool:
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


def _gain(gain: Gain, moment: Moment, times: int, crop: str) -> bool:
    state, seat, since = moment.state, moment.me, len(moment.state.events)
    change, chosen = (gain.food * times, gain.ore * times, gain.mana * times), gain.any * times
    if gain.same:
        crop = crop or (state.board.regions[moment.region].ground.yields if moment.region else "")
        chosen += gain.same * times * (crop == "any")
        change = plus(change, only(crop, gain.same * times) if crop in INDEX else NOTHING)
    loss = minus(NOTHING, least(change, NOTHING))
    if any(lost := least(loss, seat.town)):
        seat.town = minus(seat.town, lost)
        state.events.append(Event("lose", seat.number, lost))
    if any(gained := receive(state, seat, plus(change, loss))):
        state.events.append(Event("gain", seat.number, gained))
    if tokens := max(0, min(seat.record.tokens + gain.tokens * times, MOST_TOKENS)) - seat.record.tokens:
        seat.record = seat.record._replace(tokens=seat.record.tokens + tokens)
        state.events.append(Event("tokens", seat.number, number=tokens))
    agenda = state.agenda
    if chosen:
        offer_choice(state, seat, chosen)
    return len(state.events) > since or state.agenda != agenda


def _steal(steal: Steal, moment: Moment, times: int) -> bool:
    state, thief, victim = moment.state, moment.me, moment.other
    if victim is None:
        return False
    resource = max(INDEX, key=lambda name: victim.town[INDEX[name]]) if steal.resource == "most" else steal.resource
    loot = least(only(resource, steal.amount * times), victim.town)
    if not any(loot):
        return False
    victim.town = minus(victim.town, loot)
    receive(state, thief, loot)
    state.events.append(Event("steal", thief.number, loot, other=victim.number))
    return True


def _act(act: Act, moment: Moment) -> bool:
    """An extra action waits until a war is settled, so wars never nest. It earns no other, so turns always end."""
    state = moment.state
    if state.in_bonus:
        return False
    at = next((n for n, step in enumerate(state.agenda) if step.phase not in _BEFORE_A_BONUS), len(state.agenda))
    state.agenda = (*state.agenda[:at], Step("bonus", moment.me.number, act.action, act.discount), *state.agenda[at:])
    return True
