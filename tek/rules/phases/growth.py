"""Build, Research and Expand: the three ways to grow, each of which can trigger the end."""

from collections.abc import Sequence
from functools import cache

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import Spread
from tek.rules.abilities.triggers import announce, fire, standing
from tek.rules.model.events import Event, event
from tek.rules.model.faction import Power, fold
from tek.rules.model.moves import BUILD, RESEARCH, Move
from tek.rules.model.rule_set import MAGIC_LEVELS, Purchase, RuleSet
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs


def top(rules: RuleSet, purchase: Purchase) -> int:
    """The last level, or meeple, that there is."""
    return rules.top_tower if purchase == "build" else MAGIC_LEVELS if purchase == "research" else rules.meeples


def builds(state: State, seat: Seat) -> Sequence[Move]:
    level = seat.tower + 1
    return (BUILD,) if costs.can_pay(state, seat, "build", level) and level <= state.rules.top_tower else ()


def researches(state: State, seat: Seat) -> Sequence[Move]:
    level = seat.magic + 1
    return (RESEARCH,) if costs.can_pay(state, seat, "research", level) and level <= MAGIC_LEVELS else ()


def expansions(state: State, seat: Seat) -> Sequence[Move]:
    level = len(seat.meeples) + 1
    if not costs.can_pay(state, seat, "expand", level) or level > state.rules.meeples:
        return ()
    moves, room = [], state.rules.region_all_meeples
    for region in seat.meeples:
        if seat.meeples.count(region) == 1 and len(state.holders[region]) < room:
            moves.append(_expansion(region))
    if "Spread" in seat.powers:
        moves += map(_expansion, _spreads(state, seat))
    return moves


@cache
def _expansion(region: str) -> Move:
    return Move("expand", region)


def _spreads(state: State, seat: Seat) -> dict[str, Power[Spread]]:
    moment = Context(state, seat)
    return {
        region: power
        for power in standing(Spread, moment)
        for origin in seat.meeples
        for region in state.board.routes["patrol"][origin]
        if region not in state.holders and power.effect.to.holds(moment, region)
    }


def build(state: State, seat: Seat, move: Move) -> None:
    paid = costs.pay(state, seat, "build")
    seat.tower += 1
    _grown(state, seat, event("build", seat.number, paid, seat.tower))
    fire(state, "build", seat, hand=paid, amount=seat.tower)


def research(state: State, seat: Seat, move: Move) -> None:
    paid = costs.pay(state, seat, "research")
    seat.magic += 1
    seat.powers = fold([each.faction for each in state.seats], seat.number, seat.magic)
    _grown(state, seat, event("research", seat.number, paid, seat.magic))
    fire(state, "research", seat, hand=paid, amount=seat.magic)


def expand(state: State, seat: Seat, move: Move) -> None:
    if move.region not in seat.meeples:
        announce(state, seat, [_spreads(state, seat)[move.region]])
    paid = costs.pay(state, seat, "expand")
    state.put(seat, move.region)
    _grown(state, seat, event("expand", seat.number, paid, len(seat.meeples), move.region))
    fire(state, "expand", seat, region=move.region, hand=paid, amount=len(seat.meeples))


def ends_the_game(rules: RuleSet, seat: Seat) -> bool:
    return len(seat.meeples) >= rules.meeples or seat.tower >= rules.top_tower or seat.magic >= rules.ending_magic


def _grown(state: State, seat: Seat, growth: Event) -> None:
    state.events.append(growth)
    if not state.ending and ends_the_game(state.rules, seat):
        state.ending = True
        state.events.append(event("ending", seat.number, number=growth.number, name=growth.kind))
