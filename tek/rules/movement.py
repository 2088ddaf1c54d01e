"""Patrol and Quest."""

from collections.abc import Sequence
from typing import Any, Literal

from tek.rules import war
from tek.rules.abilities import announce, fire, standing
from tek.rules.counts import Moment
from tek.rules.effects import March, Reach
from tek.rules.events import event
from tek.rules.factions import Power
from tek.rules.ground import Obstacle, can_leave, host, is_hostile, obstacle, obstacle_to_betrayal
from tek.rules.moves import Move
from tek.rules.resources import NOTHING, minus
from tek.rules.state import NEUTRAL, Seat, State, Step, without
from tek.rules.strength import force, payments


def patrols(state: State, seat: Seat) -> list[Move]:
    journeys = _journeys(state, seat, "patrol")
    return [Move("stand", region) for region in dict.fromkeys(seat.lying)] + journeys if seat.lying else journeys


def quests(state: State, seat: Seat) -> list[Move]:
    return _journeys(state, seat, "quest")


def can_patrol(state: State, seat: Seat) -> bool:
    return _has_open_road(state, seat, "patrol") or bool(patrols(state, seat))


def can_quest(state: State, seat: Seat) -> bool:
    return _has_open_road(state, seat, "quest") or bool(quests(state, seat))


def _has_open_road(state: State, seat: Seat, action: str) -> bool:
    """Whether a meeple has an empty region in plain reach. Nearly always one has, and that saves listing the rest."""
    for origin in seat.meeples:
        if origin not in seat.lying:
            for move in state.board.routes[action][origin]:
                if move.region not in state.holders:
                    return True
    return False


def routes(state: State, seat: Seat, action: str, origin: str) -> Sequence[Move]:
    """Where a meeple could go from a region, if nobody were in the way."""
    usual = state.board.routes[action][origin]
    if "Reach" not in seat.powers:
        return usual
    further = (Move(action, region, origin) for region in _reaches(state, seat, action, origin))
    return list(dict.fromkeys((*usual, *further)))


def marches(state: State, seat: Seat, action: str, origin: str) -> list[Power[March]]:
    """The abilities that let a pair leave a region."""
    if not can_leave(seat, origin, 2):
        return []
    return [power for power in standing(March, Moment(state, seat, origin=origin)) if action in power.effect.action]


def can_turn_on_ally(state: State, seat: Seat, region: str) -> bool:
    return state.rules.betrayal == "by_moving" and not obstacle_to_betrayal(state, seat, region)


def _journeys(state: State, seat: Seat, action: str) -> list[Move]:
    holders, moves = state.holders, []
    barred: dict[str, Obstacle | None] = {}
    for origin in dict.fromkeys(seat.meeples):
        if seat.lying and not can_leave(seat, origin):
            continue
        ways = routes(state, seat, action, origin)
        for move in ways:
            if (region := move.region) not in holders:
                moves.append(move)
                continue
            if region not in barred:
                barred[region] = obstacle(state, seat, region)
            if not barred[region]:
                moves.append(move)
                if seat.allies and can_turn_on_ally(state, seat, region):
                    moves.append(move._replace(war=True))
        if "March" in seat.powers and marches(state, seat, action, origin):
            moves += [move._replace(pair=True) for move in ways if not obstacle(state, seat, move.region, 2)]
    return moves


def _reaches(state: State, seat: Seat, action: str, origin: str) -> dict[str, Power[Reach]]:
    """The regions that abilities bring within reach."""
    moment, found = Moment(state, seat, origin=origin), {}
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
            between = [way.region for way in board.routes["patrol"][origin] if not is_hostile(state, seat, way.region)]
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
    if all(way.region != move.region for way in state.board.routes[move.verb][move.origin]):
        used.append(_reaches(state, seat, move.verb, move.origin)[move.region])
    return used


def _fire_arrival(state: State, seat: Seat, move: Move, met: Seat | None) -> None:
    for when in ("enter", _kind(move)):
        if when in state.listeners:
            fire(state, when, seat, met, move.region, move.origin, amount=1 + move.pair)


# ---- A neutral that nobody defends


def siege(state: State) -> tuple[Move, Moment, int]:
    """The journey that waits for its payment, the payer's view of it, and the strength that it takes."""
    journey = state.step.journey
    assert journey, "a conquest always follows a journey"
    return journey, Moment(state, state.seat(state.step.seat), region=journey.region), len(state.neutrals())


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
