"""Patrol and Quest."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from tek.rules import war
from tek.rules.abilities import announce, fire, standing
from tek.rules.counts import Moment
from tek.rules.effects import March, Reach
from tek.rules.events import Event
from tek.rules.factions import Power
from tek.rules.ground import can_leave, host, is_hostile, obstacle, obstacle_to_betrayal
from tek.rules.moves import Move
from tek.rules.resources import minus
from tek.rules.state import NEUTRAL, Seat, State, Step, without
from tek.rules.strength import force, payments


def patrols(state: State, seat: Seat) -> Iterator[Move]:
    for region in dict.fromkeys(seat.lying):
        yield Move("stand", region)
    yield from _journeys(state, seat, "patrol")


def quests(state: State, seat: Seat) -> Iterator[Move]:
    return _journeys(state, seat, "quest")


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


def _journeys(state: State, seat: Seat, action: str) -> Iterator[Move]:
    holders, previous = state.holders, ""
    for origin in seat.meeples:
        if origin == previous or (seat.lying and not can_leave(seat, origin)):
            continue
        previous, ways = origin, routes(state, seat, action, origin)
        for move in ways:
            if move.region not in holders:
                yield move
            elif not obstacle(state, seat, move.region):
                yield move
                if seat.allies and can_turn_on_ally(state, seat, move.region):
                    yield move._replace(war=True)
        if "March" in seat.powers and marches(state, seat, action, origin):
            yield from (move._replace(pair=True) for move in ways if not obstacle(state, seat, move.region, 2))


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
    state.events.append(Event("stand", seat.number, region=move.region))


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
    used: list[Power[Any]] = [*marches(state, seat, move.verb, move.origin)] if move.pair else []
    if "Reach" in seat.powers and all(way.region != move.region for way in state.board.routes[move.verb][move.origin]):
        used.append(_reaches(state, seat, move.verb, move.origin)[move.region])
    if used:
        announce(state, seat, used)
    for _ in range(1 + move.pair):
        state.lift(seat.number, move.origin)
        state.put(seat, move.region)
    state.events.append(Event(_kind(move), seat.number, number=1 + move.pair, region=move.region, origin=move.origin))


def _fire_arrival(state: State, seat: Seat, move: Move, met: Seat | None) -> None:
    fire(state, "enter", seat, met, move.region, move.origin, amount=1 + move.pair)
    fire(state, _kind(move), seat, met, move.region, move.origin, amount=1 + move.pair)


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
    state.events.append(Event("conquer", seat.number, move.amounts, region=journey.region))
    war.kill(state, NEUTRAL, journey.region, seat)
    fire(state, "conquer", seat, region=journey.region, origin=journey.origin, hand=move.amounts)
    _fire_arrival(state, seat, journey, None)
