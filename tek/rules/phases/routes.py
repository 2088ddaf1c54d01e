"""Where a meeple could go by a Patrol, a Quest or a retreat, if nobody were in the way."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing
from tek.rules.abilities.standing_effects import Open, Reach
from tek.rules.model.board import card_of
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.moves import Move, journey
from tek.rules.model.state import Seat, State
from tek.rules.phases.occupancy import capacities, is_hostile, overfills


def routes(state: State, seat: Seat, action: str, origin: str) -> Iterable[Move]:
    """The usual moves, and then those that abilities give, which are worked out only if the caller reads that far."""
    usual = state.board.open_exits(action, origin).values()
    if not seat.powers.of(Reach) and not seat.powers.of(Open):
        return usual
    return chain(usual, _special_moves(state, seat, action, origin))


def _special_moves(state: State, seat: Seat, action: str, origin: str) -> Iterator[Move]:
    for region in special_routes(state, seat, action, origin):
        yield journey(action, origin, region)


def special_routes(state: State, seat: Seat, action: str, origin: str) -> dict[str, list[Power[Effect]]]:
    """The destinations that only abilities give, each with the abilities that it takes."""
    board = state.board
    found: dict[str, list[Power[Effect]]] = {
        region: [power] for region, power in _reaches(state, seat, action, origin).items()
    }
    for region in board.open_exits(action, origin):
        found.pop(region, None)
    if seat.powers.of(Open):
        found |= {region: [] for region in board.exits(action, origin) if region in board.closed}
    for region in board.closed.intersection(found):
        if power := opening(state, seat, action, region, origin):
            found[region].append(power)
        else:
            del found[region]
    return found


def abilities_for(state: State, seat: Seat, move: Move) -> list[Power[Effect]]:
    """The abilities that a legal Patrol, Quest or retreat needs, to get there and to fit in."""
    needed: list[Power[Effect]] = []
    if move.region not in state.board.open_exits(move.verb, move.origin):
        needed += special_routes(state, seat, move.verb, move.origin)[move.region]
    if overfills(state, seat, move.region, move.party):
        needed += capacities(state, seat, move.region)
    return needed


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


def opening(state: State, seat: Seat, action: str, region: str, origin: str = "") -> Power[Open] | None:
    """The ability that lets a seat into a closed region, if it has one."""
    context = Context(state, seat, region=region, origin=origin)
    for power in standing(Open, context):
        if action in power.effect.action and power.effect.opens(context, region):
            return power
    return None
