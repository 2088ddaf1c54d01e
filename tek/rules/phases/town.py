"""Filling a town: Collect, Trade, and resources of a seat's own choice."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import MixedTrade
from tek.rules.abilities.triggers import announce, fire, offer_choice, receive, standing
from tek.rules.model.events import event
from tek.rules.model.faction import Power
from tek.rules.model.moves import COLLECT, Move
from tek.rules.model.resources import INDEX, RESOURCES, Amounts, minus, only, splits, within
from tek.rules.model.state import Seat, State

# ---- Collect


def harvest(state: State, seat: Seat) -> tuple[Amounts, int]:
    """What a seat's regions yield, and how many more resources it may choose."""
    crops, regions = [0, 0, 0], state.board.regions
    chosen = state.rules.lone_meeple_bonus if len(seat.meeples) == 1 else 0
    for name in set(seat.meeples):
        region = regions[name]
        if region.crop is not None:
            crops[region.crop] += 1
        elif region.ground.yields == "any":
            chosen += 1
    return (crops[0], crops[1], crops[2]), chosen


def can_collect(state: State, seat: Seat) -> bool:
    """Whether collecting would raise a resource."""
    regions, limit = state.board.regions, state.rules.town_limit
    for name in seat.meeples:
        crop = regions[name].crop
        if crop is not None and seat.town[crop] < limit:
            return True
    return _gains_otherwise(state, seat)


def _gains_otherwise(state: State, seat: Seat) -> bool:
    """Collecting is tried, so that abilities count."""
    if not harvest(state, seat)[1] and "collect" not in seat.powers:
        return False
    trial = state.copy()
    collector = trial.seat(seat.number)
    collect(trial, collector, COLLECT)
    may_choose = any(step.asks("gain", seat.number) for step in trial.agenda)
    return may_choose or max(minus(collector.town, seat.town)) > 0


def collect(state: State, seat: Seat, move: Move) -> None:
    crops, chosen = harvest(state, seat)
    state.events.append(event("collect", seat.number, receive(state, seat, crops)))
    if chosen:
        offer_choice(state, seat, chosen)
    fire(state, "collect", seat, None, "", "", crops, sum(crops) + chosen)


# ---- Trade


def trades(state: State, seat: Seat) -> Sequence[Move]:
    return _trades(seat.town, state.rules.town_limit, mixed_trades(state, seat) if "MixedTrade" in seat.powers else ())


def can_trade(state: State, seat: Seat) -> bool:
    """A mixed trade needs no thought: where one is possible, so is a plain one."""
    food, ore, mana = seat.town
    limit = state.rules.town_limit
    return (food < limit and ore + mana > 0) or (ore < limit and food + mana > 0) or (mana < limit and food + ore > 0)


def mixed_trades(state: State, seat: Seat) -> tuple[str, ...]:
    """The resources for which a seat may give the other two together."""
    return tuple([power.effect.take for power in standing(MixedTrade, Context(state, seat))])


@lru_cache(maxsize=4096)
def _trades(town: Amounts, limit: int, mixed: tuple[str, ...]) -> tuple[Move, ...]:
    moves = []
    for taken, held in zip(RESOURCES, town, strict=True):
        if taken in mixed:
            gifts = within(minus(town, only(taken, held)))
        else:
            gifts = [only(name, n + 1) for name in RESOURCES if name != taken for n in range(town[INDEX[name]])]
        moves += [_trade(gift, taken) for gift in gifts if 0 < sum(gift) <= limit - held]
    return tuple(moves)


@cache
def _trade(gift: Amounts, taken: str) -> Move:
    return Move("trade", amounts=gift, word=taken)


def trade(state: State, seat: Seat, move: Move) -> None:
    if move.amounts.count(0) < 2:
        announce(state, seat, _mixers(state, seat, move.word))
    amount = sum(move.amounts)
    seat.town = minus(seat.town, move.amounts)
    receive(state, seat, only(move.word, amount))
    state.events.append(event("trade", seat.number, move.amounts, amount, name=move.word))
    fire(state, "trade", seat, hand=move.amounts, amount=amount, crop=move.word)


def _mixers(state: State, seat: Seat, taken: str) -> list[Power[MixedTrade]]:
    return [power for power in standing(MixedTrade, Context(state, seat)) if power.effect.take == taken]


# ---- A free choice


def legal_takes(state: State, seat: Seat) -> Sequence[Move]:
    return _handfuls("take", state.rules.start_resources, state.rules.town_limit)


def legal_gains(state: State, seat: Seat) -> Sequence[Move]:
    return _handfuls("gain", state.step.amount, state.step.amount)


@cache
def _handfuls(verb: str, total: int, limit: int) -> tuple[Move, ...]:
    return tuple(Move(verb, amounts=amounts) for amounts in splits(total) if max(amounts) <= limit)


def take(state: State, seat: Seat, move: Move) -> None:
    state.events.append(
        event("take" if move.verb == "take" else "gain", seat.number, receive(state, seat, move.amounts))
    )
