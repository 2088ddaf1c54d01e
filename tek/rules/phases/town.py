"""A seat's town: Collect, Trade, and gains and losses of the seat's own choice."""

from functools import lru_cache
from typing import NamedTuple

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing, use
from tek.rules.abilities.standing_effects import MixedTrade
from tek.rules.abilities.triggered_effects import offer_choice
from tek.rules.abilities.triggers import trigger, waits_for
from tek.rules.model.events import Collected, Gained, Lost, Traded
from tek.rules.model.faction import Power
from tek.rules.model.moves import COLLECT, Move, handful, handfuls
from tek.rules.model.resources import RESOURCES, Amounts, minus, only, tally, within
from tek.rules.model.state import Seat, State

# ---- Collect


class Harvest(NamedTuple):
    """What a seat's regions yield, before abilities."""

    crops: Amounts
    chosen: int  # how many more resources it may choose


def harvest(state: State, seat: Seat) -> Harvest:
    crops = [seat.crop(state.board.regions[region]) for region in set(seat.meeples)]
    chosen = crops.count("any")
    if len(seat.meeples) == 1:
        chosen += state.rules.lone_meeple_bonus
    return Harvest(tally(crops), chosen)


def can_collect(state: State, seat: Seat) -> bool:
    """Whether collecting would raise a resource."""
    for region in seat.meeples:
        crop = seat.crop(state.board.regions[region])
        if crop in RESOURCES and seat.town.of(crop) < state.rules.town_limit:
            return True
    if harvest(state, seat).chosen or waits_for(seat, "collect"):
        return _gains_by_trying(state, seat)
    return False


def _gains_by_trying(state: State, seat: Seat) -> bool:
    trial = state.copy()
    collector = trial.seat(seat.number)
    collect(trial, collector, COLLECT)
    may_choose = any(step.asks("gain", seat.number) for step in trial.agenda)
    return may_choose or max(minus(collector.town, seat.town)) > 0


def collect(state: State, seat: Seat, move: Move) -> None:
    crops, chosen = harvest(state, seat)
    state.events.append(Collected(seat.number, state.give(seat, crops), chosen))
    if chosen:
        offer_choice(state, seat, chosen)
    trigger(state, "collect", seat, hand=crops, amount=sum(crops) + chosen)


# ---- Trade


def trades(state: State, seat: Seat) -> tuple[Move, ...]:
    mixed: tuple[str, ...] = ()
    if seat.powers.of(MixedTrade):
        mixed = tuple([power.effect.take for power in standing(MixedTrade, Context(state, seat))])
    return _trades(seat.town, state.rules.town_limit, mixed)


@lru_cache(maxsize=4096)
def _trades(town: Amounts, town_limit: int, mixed: tuple[str, ...]) -> tuple[Move, ...]:
    """`mixed` are the resources that the other two may buy together.

    It is remembered: nearly every turn asks whether a Trade is possible, and a search meets the same towns again.
    """
    moves = []
    for taken in RESOURCES:
        others = minus(town, only(taken, town.of(taken)))
        if taken in mixed:
            gifts = within(others)
        else:
            gifts = [only(given, amount) for given in RESOURCES for amount in range(1, others.of(given) + 1)]
        room = town_limit - town.of(taken)
        moves += [handful("trade", *gift, taken) for gift in gifts if 0 < sum(gift) <= room]
    return tuple(moves)


def mixed_trades(state: State, seat: Seat, taken: str) -> list[Power[MixedTrade]]:
    """The abilities that let a seat give the other two resources together for this one."""
    return [power for power in standing(MixedTrade, Context(state, seat)) if power.effect.take == taken]


def trade(state: State, seat: Seat, move: Move) -> None:
    if move.amounts.kinds > 1:
        use(state, seat, mixed_trades(state, seat, move.word))
    amount = sum(move.amounts)
    seat.town = minus(seat.town, move.amounts)
    taken = state.give(seat, only(move.word, amount))
    state.events.append(Traded(seat.number, move.amounts, taken))
    trigger(state, "trade", seat, hand=move.amounts, amount=amount, traded_for=move.word)


# ---- A free choice


def legal_gains(state: State, seat: Seat) -> list[Move]:
    return handfuls("gain", state.step.amount)


def gain(state: State, seat: Seat, move: Move) -> None:
    state.events.append(Gained(seat.number, state.give(seat, move.amounts)))


def legal_discards(state: State, seat: Seat) -> list[Move]:
    return [Move("discard", amounts=amounts) for amounts in within(seat.town) if sum(amounts) == state.step.amount]


def discard(state: State, seat: Seat, move: Move) -> None:
    seat.town = minus(seat.town, move.amounts)
    state.events.append(Lost(seat.number, move.amounts))
