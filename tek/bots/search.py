"""Looking further ahead: a tree of plans that grows where play is likeliest to go."""

import gc
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tek.bots.evaluation.evaluator import Values
from tek.bots.planner import Plan, Planner, best
from tek.bots.war.bidding import GLANCE, war_values
from tek.rules.model.state import State

_EXPLORATION = 0.13  # low, because in a race a deep look at a few plans beats a shallow look at many
_LEAST_VARIANCE = 0.01  # so that even a decided game is explored
_FIRST_IMPRESSION = 0.5  # its weight in a node's value, which fades as the node is visited
_CAUTION = 0.1  # times a chance's variance: how far a plan is marked down when it has not been looked into


class Node:
    """A plan in the tree, and what the search has learnt of it."""

    __slots__ = ("children", "is_closed", "plan", "values", "visits")

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.values = plan.values
        self.visits = 1
        self.children: list[Node] = []
        self.is_closed = plan.state.step.phase == "over"  # nothing more can be learnt about it


def search(planner: Planner, seat: int, plans: Sequence[Plan]) -> list[Plan]:
    """A seat's plans, with the values that they have after looking ahead for as long as the budget allows."""
    with _collector_paused():
        return [node.plan._replace(values=node.values) for node in _search(planner, seat, plans)]


def search_warily(planner: Planner, seat: int, plans: Sequence[Plan]) -> list[Plan]:
    """As `search`, to choose by. Of many plans one will look best by luck, so the less known are marked down."""
    with _collector_paused():
        nodes = _search(planner, seat, plans)
        caution = _CAUTION * _variance(nodes, seat)
        return [_marked_down(node, seat, caution) for node in nodes]


def _marked_down(node: Node, seat: int, caution: float) -> Plan:
    values = list(node.values)
    if not node.is_closed:
        values[seat - 1] -= caution / math.sqrt(node.visits)
    return node.plan._replace(values=values)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A tree has no cycles, and Python would spend a tenth of the time looking for them."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def _search(planner: Planner, seat: int, plans: Sequence[Plan]) -> list[Node]:
    nodes = [Node(plan) for plan in plans]
    visits = 1
    while planner.budget.allows_a_step() and (node := _most_promising(nodes, seat, visits)):
        _grow(planner, node, seat)
        visits += 1
    return nodes


def _grow(planner: Planner, node: Node, seat: int) -> None:
    """Follow the most promising line to its end, add the replies there, and pass what they show back up."""
    path = [node]
    while child := _most_promising(node.children, node.plan.state.step.seat, node.visits):
        node = child
        path.append(node)
    if node.plan.state.step.phase == "bid":
        node.values = war_values(planner, node.plan.state, GLANCE)
        node.is_closed = True
    else:
        node.children = [Node(plan) for plan in _replies(planner, node.plan.state, seat)]
    for node in reversed(path):
        node.visits += 1
        if node.children:
            node.values = _backed_up(node)
            node.is_closed = all(child.is_closed for child in node.children)


def _replies(planner: Planner, state: State, seat: int) -> list[Plan]:
    """Of several rivals, each takes its first choice. Searching for them all makes every deep line look bleak."""
    plans = planner.plans(state)
    if state.step.seat == seat or len(state.seats) == 2:
        return plans
    return [best(plans, state.step.seat)]


def _backed_up(node: Node) -> Values:
    """The best reply's values, tempered by the first impression: errors of judgement partly cancel."""
    index = node.plan.state.step.seat - 1
    reply = max(node.children, key=lambda child: child.values[index])
    if reply.plan.state.step.phase == "over":
        return reply.values
    weight = _FIRST_IMPRESSION / math.sqrt(node.visits)
    return [later + weight * (first - later) for first, later in zip(node.plan.values, reply.values, strict=True)]


def _most_promising(nodes: list[Node], seat: int, visits: int) -> Node | None:
    open_nodes = [node for node in nodes if not node.is_closed]
    if not open_nodes:
        return None
    index = seat - 1
    bonus = _EXPLORATION * (_variance(open_nodes, seat) + _LEAST_VARIANCE) * math.sqrt(visits)
    return max(open_nodes, key=lambda node: node.values[index] + bonus / node.visits)


def _variance(nodes: list[Node], seat: int) -> float:
    """Of the result, after a seat's best plan. The network errs most where the game is most open."""
    chance = min(max([node.values[seat - 1] for node in nodes]), 1.0)
    return chance * (1 - chance)
