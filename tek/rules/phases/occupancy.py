"""Who may enter a region, and what entering it would start."""

from typing import Literal

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing
from tek.rules.abilities.standing_effects import MOST_EXTRA_ROOM, Capacity
from tek.rules.model import old_faults
from tek.rules.model.faction import Power
from tek.rules.model.state import NEUTRAL, Seat, State
from tek.rules.phases.strength import payments

Obstacle = Literal["own_limit", "crowded", "last_meeple", "whole_people", "too_weak", "no_ally_there", "no_refuge"]


def host(state: State, seat: Seat, region: str) -> int | None:
    """Whose meeple, other than the seat's own, is in a region."""
    for owner in state.holders.get(region, ()):
        if owner != seat.number:
            return owner
    return None


def is_hostile(state: State, seat: Seat, region: str) -> bool:
    owner = host(state, seat, region)
    return owner is not None and owner not in seat.allies


def obstacle(state: State, seat: Seat, region: str, party: int = 1) -> Obstacle | None:
    """Why so many of a seat's meeples cannot enter a region, if they cannot."""
    owners = state.holders.get(region)
    if owners is None:
        return None
    room = extra_room(state, seat, region) if seat.powers.of(Capacity) else 0
    if overfull := overfills(state, seat, region, party - room):
        return overfull
    if seat.number in owners:
        return None
    if len(set(owners)) > 1:
        return "crowded"
    if owners[0] in seat.allies:
        return None
    return _obstacle_to_war(state, seat, region, party)


def overfills(state: State, seat: Seat, region: str, newcomers: int) -> Obstacle | None:
    """Which of the rule set's limits so many more meeples would break, if any."""
    owners = state.holders.get(region, ())
    if owners.count(seat.number) + newcomers > state.rules.region_own_meeples:
        return "own_limit"
    if len(owners) + newcomers > state.rules.region_all_meeples:
        return "crowded"
    return None


def _obstacle_to_war(state: State, seat: Seat, region: str, party: int) -> Obstacle | None:
    """No seat may be wiped out by a war, and a neutral that nobody defends must be paid for."""
    defenders = state.holders[region]
    if len(seat.meeples) <= party:
        return "last_meeple"
    if defenders[0] != NEUTRAL:
        return "whole_people" if len(defenders) == len(state.seats[defenders[0] - 1].meeples) else None
    if state.rules.neutrals == "priced" and next(payments(state, seat, region), None) is None:
        return "too_weak"
    return None


def obstacle_to_betrayal(state: State, seat: Seat, region: str) -> Obstacle | None:
    """Why a meeple that may enter a region cannot declare war on an ally there, if it cannot."""
    ally = host(state, seat, region)
    if ally is None or ally not in seat.allies:
        return "no_ally_there"
    if (overfull := overfills(state, seat, region, 1)) and not old_faults.capacity_makes_room_to_attack(state.rules):
        return overfull
    if len(seat.meeples) == 1:
        return "last_meeple"
    if set(state.seat(ally).meeples) == {region}:
        return "whole_people"
    return None if empty_regions(state) else "no_refuge"


def capacities(state: State, seat: Seat, region: str) -> list[Power[Capacity]]:
    """The abilities that make more room for a seat in a region. They make none for an attack."""
    if is_hostile(state, seat, region) and not old_faults.capacity_makes_room_to_attack(state.rules):
        return []
    context = Context(state, seat, region=region)
    return [power for power in standing(Capacity, context) if power.effect.place.contains(context, region)]


def extra_room(state: State, seat: Seat, region: str) -> int:
    if not seat.powers.of(Capacity):
        return 0
    return min(sum(power.effect.extra for power in capacities(state, seat, region)), MOST_EXTRA_ROOM)


def can_leave(seat: Seat, region: str, party: int = 1) -> bool:
    return seat.meeples.count(region) - seat.lying.count(region) >= party


def empty_regions(state: State) -> list[str]:
    return [region for region in state.board.open if region not in state.holders]
