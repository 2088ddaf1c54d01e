"""Where a meeple could go by a Patrol, a Quest or a retreat, if nobody were in the way."""

from collections.abc import Sequence

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing
from tek.rules.abilities.standing_effects import Open, Reach
from tek.rules.model.board import card_of
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.state import Seat, State
from tek.rules.phases.occupancy import is_hostile

Routes = dict[str, tuple[Power[Effect], ...]]  # each destination, with the abilities that it takes to get there


def routes(state: State, seat: Seat, action: str, origin: str) -> Routes:
    found: Routes = dict.fromkeys(state.board.exits(action, origin), ())
    if seat.powers.of(Reach):
        for region, reach in _reaches(state, seat, action, origin).items():
            found.setdefault(region, (reach,))
    for region in found.keys() & state.board.closed:
        if opening := _opening(state, seat, action, origin, region):
            found[region] += (opening,)
        else:
            del found[region]
    return found


def _reaches(state: State, seat: Seat, action: str, origin: str) -> dict[str, Power[Reach]]:
    """The regions that abilities bring within reach."""
    context = Context(state, seat, origin=origin)
    found = {}
    for power in standing(Reach, context):
        reach = power.effect
        if action in reach.action and reach.origin.contains(context, origin):
            for region in _in_range(state, seat, origin, reach):
                if region != origin and reach.to.contains(context, region):
                    found[region] = power
    return found


def _in_range(state: State, seat: Seat, origin: str, reach: Reach) -> Sequence[str]:
    board = state.board
    match reach.range:
        case "two_steps":
            beside = board.regions[origin].adjacent
            between = [region for region in beside if region in board.open and not is_hostile(state, seat, region)]
            return [region for first in between for region in board.regions[first].adjacent]
        case "across_water":
            return board.regions[origin].across_water
        case "same_card":
            return [region for region in board.regions if card_of(region) == card_of(origin)]
        case "any_card":
            return list(board.regions)


def _opening(state: State, seat: Seat, action: str, origin: str, region: str) -> Power[Open] | None:
    """The ability that lets a seat into a closed region, if it has one. Only `to: water` opens water."""
    context = Context(state, seat, region=region, origin=origin)
    is_water = state.board.regions[region].terrain == "water"
    for power in standing(Open, context):
        place = power.effect.to
        if action in power.effect.action and place.contains(context, region) and is_water == (place.text == "water"):
            return power
    return None
