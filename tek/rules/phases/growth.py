"""Build, Research and Expand: the three ways to grow, each of which can trigger the end."""

from collections.abc import Iterator

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing, use
from tek.rules.abilities.standing_effects import Spread
from tek.rules.abilities.triggers import trigger
from tek.rules.model import old_faults
from tek.rules.model.events import Built, EndTriggered, Expanded, Researched
from tek.rules.model.faction import Power
from tek.rules.model.moves import BUILD, RESEARCH, Move
from tek.rules.model.rule_set import MAGIC_LEVELS, Purchase, RuleSet
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs
from tek.rules.phases.occupancy import capacities, extra_room
from tek.rules.phases.routes import opening


def top(rules: RuleSet, purchase: Purchase) -> int:
    """The last level, or meeple, that there is."""
    if purchase == "build":
        return rules.top_tower
    if purchase == "research":
        return MAGIC_LEVELS
    return rules.meeples


def is_at_top(rules: RuleSet, seat: Seat, purchase: Purchase) -> bool:
    return costs.next_level(seat, purchase) > top(rules, purchase)


def can_buy(state: State, seat: Seat, purchase: Purchase) -> bool:
    return not costs.bill(state, seat, purchase).short and not is_at_top(state.rules, seat, purchase)


def builds(state: State, seat: Seat) -> list[Move]:
    return [BUILD] if can_buy(state, seat, "build") else []


def researches(state: State, seat: Seat) -> list[Move]:
    return [RESEARCH] if can_buy(state, seat, "research") else []


def expansions(state: State, seat: Seat) -> Iterator[Move]:
    if not can_buy(state, seat, "expand"):
        return
    for region in dict.fromkeys(seat.meeples):
        has_room = _room_lacking(state, seat, region) <= extra_room(state, seat, region)
        if has_room and is_open_to_expand(state, seat, region):
            yield Move("expand", region)
    if seat.powers.of(Spread):
        for region in _spreads(state, seat):
            yield Move("expand", region)


def is_open_to_expand(state: State, seat: Seat, region: str) -> bool:
    if region not in state.board.closed or opening(state, seat, "expand", region):
        return True
    return region in seat.meeples and old_faults.expand_ignores_closed_terrain(state.rules)


def _room_lacking(state: State, seat: Seat, region: str) -> int:
    """A meeple is added beside a seat's only one in a region, and must fit. By how many is that too tight?"""
    beyond_one = seat.meeples.count(region) - 1
    beyond_full = len(state.holders[region]) + 1 - state.rules.region_all_meeples
    return max(beyond_one, beyond_full)


def _spreads(state: State, seat: Seat) -> dict[str, Power[Spread]]:
    """The empty regions that abilities let a seat Expand into."""
    context = Context(state, seat)
    return {
        region: power
        for power in standing(Spread, context)
        for origin in seat.meeples
        for region in state.board.regions[origin].adjacent
        if region not in state.holders and is_open_to_expand(state, seat, region)
        if power.effect.to.contains(context, region)
    }


def build(state: State, seat: Seat, move: Move) -> None:
    paid = costs.pay(state, seat, "build")
    seat.tower += 1
    state.events.append(Built(seat.number, paid, level=seat.tower))
    _see_to_the_end(state, seat, "build")
    trigger(state, "build", seat, hand=paid, amount=seat.tower)


def research(state: State, seat: Seat, move: Move) -> None:
    paid = costs.pay(state, seat, "research")
    seat.set_magic(seat.magic + 1)
    state.events.append(Researched(seat.number, paid, level=seat.magic))
    _see_to_the_end(state, seat, "research")
    trigger(state, "research", seat, hand=paid, amount=seat.magic)


def expand(state: State, seat: Seat, move: Move) -> None:
    if move.region not in seat.meeples:
        use(state, seat, [_spreads(state, seat)[move.region]])
    elif _room_lacking(state, seat, move.region) > 0:
        use(state, seat, capacities(state, seat, move.region))
    if move.region in state.board.closed and (power := opening(state, seat, "expand", move.region)):
        use(state, seat, [power])
    paid = costs.pay(state, seat, "expand")
    state.put(seat, move.region)
    state.events.append(Expanded(seat.number, paid, move.region))
    _see_to_the_end(state, seat, "expand")
    trigger(state, "expand", seat, region=move.region, hand=paid, amount=len(seat.meeples))


def ends_the_game(rules: RuleSet, seat: Seat) -> bool:
    return len(seat.meeples) >= rules.meeples or seat.tower >= rules.top_tower or seat.magic >= rules.ending_magic


def _see_to_the_end(state: State, seat: Seat, action: str) -> None:
    if not state.ending and ends_the_game(state.rules, seat):
        state.ending = True
        state.events.append(EndTriggered(seat.number, action))
