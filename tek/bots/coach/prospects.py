"""Looking beyond a move: the purchase that it prepares, how soon, and the race to end the game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tek.bots.coach import openings
from tek.bots.coach.change import Change
from tek.bots.coach.wording import Reason, because
from tek.rules.model.moves import COLLECT, Move
from tek.rules.model.resources import only
from tek.rules.model.rule_set import GROWTH, Purchase
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, growth, scoring, town, turn

_MOST_COLLECTS = 5


class Route(NamedTuple):
    """A way to a purchase, if no rival gets in it: so many Collects, and then perhaps a Trade."""

    turns: int  # of the seat's own, counting the one in which it buys
    trades: bool
    collects: int
    action: Purchase
    points: int


def plan(change: Change, intended: Sequence[Move] = ()) -> Reason | None:
    """The way to the first purchase among the moves that are `intended`, or else to one that has come nearer."""
    if change.after.war or change.after.step.phase == "over":
        return None
    found = routes(change.after, change.seat)
    if change.after.ending:
        found = [each for each in found if each.turns == 1 and _is_open(change, each)]
    wanted = [each for move in intended for each in found if each.action == move.verb]
    nearer = [each for each in found if each.action in _brought_nearer(change)]
    for options in (wanted, nearer, found):
        if options:
            return _describe(change, options[0])
    return None


def preparation(change: Change, plan: Reason | None) -> Reason | None:
    """What a move saves up for: the purchase of its plan if it can be said of that, and otherwise another."""
    before, after = change.seats
    planned = plan.values["action"] if plan else None
    purchases = sorted(GROWTH, key=lambda purchase: purchase != planned)
    nearer = _brought_nearer(change)
    for purchase in purchases:
        resource = change.after.rules.prices[purchase].resource
        has_levels_left = costs.next_level(after, purchase) < growth.top(change.after.rules, purchase)
        if purchase in nearer and not growth.is_at_top(change.after.rules, after, purchase):
            return because("prepares", action=purchase)
        gains = after.town.of(resource) > before.town.of(resource)
        if has_levels_left and gains and growth.can_buy(change.before, before, purchase):
            return because("saves_on", action=purchase)
    return None


def _brought_nearer(change: Change) -> list[str]:
    """The purchases for which the town lacks less than it did."""
    before, after = change.seats
    lacked = {purchase: costs.bill(change.before, before, purchase).short for purchase in GROWTH}
    return [purchase for purchase in GROWTH if costs.bill(change.after, after, purchase).short < lacked[purchase]]


def routes(state: State, seat: int) -> list[Route]:
    """The quickest to each purchase that is within reach, soonest first."""
    found = [route for purchase in GROWTH if (route := min(_routes_to(state, seat, purchase), default=None))]
    return sorted(found, key=lambda route: (route.turns, route.trades, route.collects, -route.points))


def _routes_to(state: State, seat: int, purchase: Purchase) -> Iterator[Route]:
    table = openings.acting(state, seat, purchase)
    resource = state.rules.prices[purchase].resource
    for collects in range(_MOST_COLLECTS + 1):
        turns = _turn_after(state, seat, collects)
        if points := _points(table, seat, purchase):
            yield Route(turns, False, collects, purchase, points)
            return
        if points := max((_points(traded, seat, purchase) for traded in _trades(table, seat, resource)), default=0):
            yield Route(turns + 1, True, collects, purchase, points)
        town.collect(table, table.seat(seat), COLLECT)
        _take_choices(table, seat, resource)


def _points(table: State, seat: int, purchase: Purchase) -> int:
    found = openings.bargains(table, seat, purchase)
    return max((each.points for each in found if each.action == purchase), default=0)


def _trades(table: State, seat: int, resource: str) -> Iterator[State]:
    for move in town.trades(table, table.seat(seat)):
        if move.word == resource:
            traded = table.copy()
            town.trade(traded, traded.seat(seat), move)
            _take_choices(traded, seat, resource)
            yield traded


def _take_choices(table: State, seat: int, resource: str) -> None:
    for step in table.agenda:
        if step.asks("gain", seat):
            table.give(table.seat(seat), only(resource, step.amount))
    table.agenda = ()


def _turn_after(state: State, seat: int, collects: int) -> int:
    """The first of a seat's own turns that can follow so many Collects. With following, those are on rivals' turns."""
    if not state.rules.following:
        return collects + 1
    steps = (state.step, *state.agenda)
    collected = len([step for step in steps if step.asks("follow", seat)])
    table = state.copy()
    table.active = openings.next_chooser(state)
    markers = len(state.markers)
    turns = 1
    for _ in range(len(state.seats) * (collects + 2)):  # a house rule could pass over one seat for ever
        if table.active != seat:
            collected += 1
        elif collected < collects:
            turns += 1
        else:
            break
        markers += 1
        table.active = turn.next_active(table, card_is_full=markers % state.rules.markers == 0)
    return turns


def _is_open(change: Change, route: Route) -> bool:
    return route.action in openings.open_actions(change.after, change.seat)


def _describe(change: Change, route: Route) -> Reason:
    points = because("points", number=route.points)
    if not change.after.ending and _left(change.after, change.seats[1])[route.action] == 1:
        points = because("points_and_end", points=points)
    steps = []
    if route.collects == 2:
        steps.append(because("step.collect_twice"))
    elif route.collects:
        steps.append(because("step.collect", number=route.collects))
    if route.trades:
        steps.append(because("step.trade"))
    if not steps and not _is_open(change, route):
        return because("plan.later", action=route.action, points=points)
    if not steps:
        return because("plan.ready", action=route.action, points=points)
    return because("plan.steps", steps=tuple(steps), action=route.action, points=points, number=route.turns)


# ---- The race


def race(state: State, seat: int) -> Reason:
    """Who has fewest purchases to make to trigger the end. Once it is triggered, who has most points."""
    me = state.seat(seat)
    if state.ending:
        leader = max(state.rivals(me), key=lambda rival: scoring.score(state, rival))
        lead = scoring.score(state, me) - scoring.score(state, leader)
        if lead == 0:
            return because("last_round.level", rival=leader.number)
        key = "last_round.ahead" if lead > 0 else "last_round.behind"
        return because(key, rival=leader.number, points=because("points", number=abs(lead)))
    rival = min(state.rivals(me), key=lambda rival: _to_go(state, rival)[0])
    mine, my_way = _to_go(state, me)
    theirs, their_way = _to_go(state, rival)
    key = "race.ahead" if mine < theirs else "race.behind" if mine > theirs else "race.level"
    return because(key, rival=rival.number, mine=_levels(my_way, mine), theirs=_levels(their_way, theirs))


def _to_go(state: State, seat: Seat) -> tuple[int, Purchase]:
    """Of two ways that are as short, the one whose next purchase is nearer."""
    left = _left(state, seat)
    shortest = min(left, key=lambda purchase: (left[purchase], costs.bill(state, seat, purchase).short))
    return left[shortest], shortest


def _left(state: State, seat: Seat) -> dict[Purchase, int]:
    """How many of each purchase would trigger the end."""
    rules = state.rules
    last_levels = zip(GROWTH, (rules.top_tower, rules.ending_magic, rules.meeples), strict=True)
    return {purchase: last + 1 - costs.next_level(seat, purchase) for purchase, last in last_levels}


def _levels(purchase: Purchase, number: int) -> Reason:
    key = {"build": "levels.build", "research": "levels.research", "expand": "levels.expand"}[purchase]
    return because(key, number=number)
