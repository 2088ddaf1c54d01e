"""Patrol and Quest."""

from collections.abc import Iterator
from itertools import chain

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing, use
from tek.rules.abilities.standing_effects import March
from tek.rules.abilities.triggers import trigger
from tek.rules.model.events import Conquered, Patrolled, Quested, StoodUp
from tek.rules.model.faction import Power
from tek.rules.model.moves import Move
from tek.rules.model.resources import minus
from tek.rules.model.state import NEUTRAL, Seat, State, Step, without
from tek.rules.phases import aftermath, war
from tek.rules.phases.occupancy import Obstacle, can_leave, host, obstacle, obstacle_to_betrayal
from tek.rules.phases.routes import abilities_for, routes
from tek.rules.phases.strength import force, payments


def patrols(state: State, seat: Seat) -> Iterator[Move]:
    journeys = _journeys(state, seat, "patrol")
    if not seat.lying:
        return journeys
    return chain([Move("stand", region) for region in dict.fromkeys(seat.lying)], journeys)


def quests(state: State, seat: Seat) -> Iterator[Move]:
    return _journeys(state, seat, "quest")


def _journeys(state: State, seat: Seat, action: str) -> Iterator[Move]:
    obstacles: dict[str, Obstacle | None] = {}  # they are the same from wherever a meeple comes
    for origin in dict.fromkeys(seat.meeples):
        if origin in seat.lying and not can_leave(seat, origin):
            continue
        for move in routes(state, seat, action, origin):
            region = move.region
            if region in state.holders:
                if region not in obstacles:
                    obstacles[region] = obstacle(state, seat, region)
                if obstacles[region]:
                    continue
            yield move
        if seat.allies and state.rules.betrayal == "by_moving":
            for move in routes(state, seat, action, origin):
                if not obstacles.get(move.region) and not obstacle_to_betrayal(state, seat, move.region):
                    yield Move(action, move.region, origin, war=True)
        if seat.powers.of(March) and marches(state, seat, action, origin):
            for move in routes(state, seat, action, origin):
                if not obstacle(state, seat, move.region, party=2):
                    yield Move(action, move.region, origin, pair=True)


def marches(state: State, seat: Seat, action: str, origin: str) -> list[Power[March]]:
    """The abilities that let a pair leave a region."""
    if not can_leave(seat, origin, party=2):
        return []
    return [power for power in standing(March, Context(state, seat, origin=origin)) if action in power.effect.action]


def stand(state: State, seat: Seat, move: Move) -> None:
    seat.lying = without(seat.lying, move.region)
    state.events.append(StoodUp(seat.number, move.region))
    trigger(state, "stand", seat, region=move.region)


def travel(state: State, seat: Seat, move: Move) -> None:
    owner = host(state, seat, move.region)
    if owner == NEUTRAL and state.rules.neutrals == "priced":
        state.ask(Step("conquer", seat.number, journey=move))
        return
    _arrive(state, seat, move)
    met = None if owner is None or owner == NEUTRAL else state.seat(owner)
    if met and move.war:
        war.betray(state, seat, met, move.region)
    elif owner is not None and owner not in seat.allies:
        war.invade(state, seat, owner, move.region)
    _trigger_arrival(state, seat, move, met)
    war.proclaim(state)


def _arrive(state: State, seat: Seat, move: Move) -> None:
    needed = abilities_for(state, seat, move)
    if move.pair:
        use(state, seat, marches(state, seat, move.verb, move.origin))
    use(state, seat, needed)
    for _ in range(move.party):
        state.lift(seat.number, move.origin)
        state.put(seat, move.region)
    event = Patrolled if move.verb == "patrol" else Quested
    state.events.append(event(seat.number, move.origin, move.region, move.party))


def _trigger_arrival(state: State, seat: Seat, move: Move, met: Seat | None) -> None:
    for when in ("enter", "patrol" if move.verb == "patrol" else "quest"):
        trigger(state, when, seat, target=met, region=move.region, origin=move.origin, amount=move.party)


# ---- A neutral that nobody defends


def waiting_journey(state: State) -> Move:
    """The Patrol or Quest that waits for its payment."""
    assert state.step.journey, "a conquest always follows a journey"
    return state.step.journey


def legal_payments(state: State, seat: Seat) -> list[Move]:
    return [Move("pay", amounts=hand) for hand in payments(state, seat, waiting_journey(state).region)]


def conquer(state: State, seat: Seat, move: Move) -> None:
    trip = waiting_journey(state)
    hand = force(Context(state, seat, region=trip.region), move.amounts)
    use(state, seat, [power for _, power in hand.powers])
    _arrive(state, seat, trip)
    seat.town = minus(seat.town, move.amounts)
    state.events.append(Conquered(seat.number, move.amounts, trip.region))
    aftermath.kill(state, NEUTRAL, trip.region, seat)
    trigger(state, "conquer", seat, region=trip.region, origin=trip.origin, hand=move.amounts)
    _trigger_arrival(state, seat, trip, met=None)
