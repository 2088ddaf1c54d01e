"""Who may enter a region, and what entering it would start."""

from typing import Literal

from tek.rules.abilities.counts import Context
from tek.rules.model.state import NEUTRAL, Seat, State
from tek.rules.phases.strength import can_field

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
    owners, rules = state.holders.get(region, ()), state.rules
    own = owners.count(seat.number)
    if own + party > rules.region_own_meeples:
        return "own_limit"
    if len(owners) + party > rules.region_all_meeples:
        return "crowded"
    if own or not owners:
        return None
    owner = owners[0]
    if owners.count(owner) < len(owners):
        return "crowded"
    if owner in seat.allies:
        return None
    if len(seat.meeples) <= party:
        return "last_meeple"
    if owner != NEUTRAL:
        return "whole_people" if len(owners) == len(state.seats[owner - 1].meeples) else None
    if rules.neutrals == "priced" and not can_field(Context(state, seat, region=region), len(state.neutrals())):
        return "too_weak"
    return None


def obstacle_to_betrayal(state: State, seat: Seat, region: str) -> Obstacle | None:
    """Why a meeple that may enter a region cannot declare war on an ally there, if it cannot."""
    ally = host(state, seat, region)
    if ally is None or ally not in seat.allies:
        return "no_ally_there"
    if len(seat.meeples) == 1:
        return "last_meeple"
    if set(state.seat(ally).meeples) == {region}:
        return "whole_people"
    return None if empty_regions(state) else "no_refuge"


def can_leave(seat: Seat, region: str, party: int = 1) -> bool:
    return seat.meeples.count(region) - seat.lying.count(region) >= party


def empty_regions(state: State) -> list[str]:
    return [region for region in state.board.open if region not in state.holders]
