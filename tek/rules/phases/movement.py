"""Patrol and Quest."""

from collections.abc import Sequence
from typing import Any, Literal

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import March, Reach
from tek.rules.abilities.triggers import announce, fire, standing
from tek.rules.model.board import Routes, routes_to
from tek.rules.model.events import event
from tek.rules.model.faction import Power
from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, minus
from tek.rules.model.state import NEUTRAL, Seat, State, Step, without
from tek.rules.phases import war
from tek.rules.phases.occupancy import Obstacle, can_leave, host, is_hostile, obstacle, obstacle_to_betrayal
from tek.rules.phases.strength import force, payments


def patrols(state: State, seat: Seat) -> list[Move]:
    journeys = _journeys(state, seat, "patrol")
    return [Move("stand", region) for region in dict.fromkeys(seat.lying)] + journeys if seat.lying else journeys


def quests(state: State, seat: Seat) -> list[Move]:
    return _journeys(state, seat, "quest")


def can_travel(state: State, seat: Seat, action: str) -> bool:
    """Nearly always a meeple has an empty region in plain reach, and that saves listing the rest."""
    for origin in seat.meeples:
        if origin not in seat.lying:
            for region in state.board.routes[action][origin]:
                if region not in state.holders:
                    return True
    return bool(patrols(state, seat) if action == "patrol" else quests(state, seat))


def routes(state: State, seat: Seat, action: str, origin: str) -> Routes:
    """Where a meeple could go from a region, if nobody were in the way."""
    usual = state.board.routes[action][origin]
    if "Reach" not in seat.powers:
        return usual
    return {**usual, **routes_to(action, origin, tuple(_reaches(state, seat, action, origin)))}


def marches(state: State, seat: Seat, action: str, origin: str) -> list[Power[March]]:
    """The abilities that let a pair leave a region."""
    if not can_leave(seat, origin, 2):
        return []
    return [power for power in standing(March, Context(state, seat, origin=origin)) if action in power.effect.action]


def _journeys(state: State, seat: Seat, action: str) -> list[Move]:
    moves: list[Move] = []
    barred: dict[str, Obstacle | None] = {}
    for origin in dict.fromkeys(seat.meeples):
        if seat.lying and not can_leave(seat, origin):
            continue
        ways = routes(state, seat, action, origin)
        free = {**ways}
        for region in ways.keys() & state.holders:
            if region not in barred:
                barred[region] = obstacle(state, seat, region)
            if barred[region]:
                del free[region]
        moves += free.values()
        if seat.allies and state.rules.betrayal == "by_moving":
            moves += _as_betrayals(state, seat, free)
        if "March" in seat.powers and marches(state, seat, action, origin):
            moves += _as_pairs(state, seat, ways)
    return moves


def _as_betrayals(state: State, seat: Seat, ways: Routes) -> list[Move]:
    return [move._replace(war=True) for region, move in ways.items() if not obstacle_to_betrayal(state, seat, region)]


def _as_pairs(state: State, seat: Seat, ways: Routes) -> list[Move]:
    return [move._replace(pair=True) for region, move in ways.items() if not obstacle(state, seat, region, 2)]


def _reaches(state: State, seat: Seat, action: str, origin: str) -> dict[str, Power[Reach]]:
    """The regions that abilities bring within reach."""
    moment, found = Context(state, seat, origin=origin), {}
    for power in standing(Reach, moment):
        reach = power.effect
        if action in reach.action and reach.origin.holds(moment, origin):
            for region in _in_range(state, seat, origin, reach):
                if region != origin and region in state.board.open and reach.to.holds(moment, region):
                    found[region] = power
    return found


def _in_range(state: State, seat: Seat, origin: str, reach: Reach) -> Sequence[str]:
    board = state.board
    match reach.range:
        case "two_steps":
            between = [region for region in board.routes["patrol"][origin] if not is_hostile(state, seat, region)]
            return [region for first in between for region in board.regions[first].adjacent]
        case "across_water":
            return board.regions[origin].across_water
        case "same_card":
            return board.open_on(origin[0])
        case "any_card":
            return board.open


def stand(state: State, seat: Seat, move: Move) -> None:
    seat.lying = without(seat.lying, move.region)
    state.events.append(event("stand", seat.number, region=move.region))


def travel(state: State, seat: Seat, move: Move) -> None:
    owner = host(state, seat, move.region)
    if owner == NEUTRAL and state.rules.neutrals == "priced":
        state.ask(Step("conquer", seat.number, journey=move))
        return
    _arrive(state, seat, move)
    if owner is not None and move.war:
        war.betray(state, seat, state.seat(owner), move.region)
    elif owner is not None and owner not in seat.allies:
        war.invade(state, seat, owner, move.region)
    _fire_arrival(state, seat, move, state.seat(owner) if owner else None)
    war.proclaim(state)


def _kind(move: Move) -> Literal["patrol", "quest"]:
    return "patrol" if move.verb == "patrol" else "quest"


def _arrive(state: State, seat: Seat, move: Move) -> None:
    if move.pair or "Reach" in seat.powers:
        announce(state, seat, _abilities_used(state, seat, move))
    party = 1 + move.pair
    for _ in range(party):
        state.lift(seat.number, move.origin)
        state.put(seat, move.region)
    state.events.append(event(_kind(move), seat.number, NOTHING, party, move.region, move.origin))


def _abilities_used(state: State, seat: Seat, move: Move) -> list[Power[Any]]:
    used: list[Power[Any]] = [*marches(state, seat, move.verb, move.origin)] if move.pair else []
    if move.region not in state.board.routes[move.verb][move.origin]:
        used.append(_reaches(state, seat, move.verb, move.origin)[move.region])
    return used


def _fire_arrival(state: State, seat: Seat, move: Move, met: Seat | None) -> None:
    for when in ("enter", _kind(move)):
        if when in state.listeners:
            fire(state, when, seat, met, move.region, move.origin, amount=1 + move.pair)


# ---- A neutral that nobody defends


def siege(state: State) -> tuple[Move, Context, int]:
    """The journey that waits for its payment, the payer's view of it, and the strength that it takes."""
    journey = state.step.journey
    assert journey, "a conquest always follows a journey"
    return journey, Context(state, state.seat(state.step.seat), region=journey.region), len(state.neutrals())


def legal_payments(state: State, seat: Seat) -> Sequence[Move]:
    _, moment, needed = siege(state)
    return [Move("pay", amounts=hand) for hand in payments(moment, needed)]


def conquer(state: State, seat: Seat, move: Move) -> None:
    journey, moment, _ = siege(state)
    announce(state, seat, [power for _, power in force(moment, move.amounts).powers])
    _arrive(state, seat, journey)
    seat.town = minus(seat.town, move.amounts)
    state.events.append(event("conquer", seat.number, move.amounts, region=journey.region))
    war.kill(state, NEUTRAL, journey.region, seat)
    fire(state, "conquer", seat, region=journey.region, origin=journey.origin, hand=move.amounts)
    _fire_arrival(state, seat, journey, None)
