"""Looking further ahead: a tree of plans that grows where play is likeliest to go."""

import math
import time
from collections.abc import Sequence

from tek.bots.evaluation.evaluator import Judge, Values
from tek.bots.plans import Plan, best, plans
from tek.bots.war.bidding import GLANCE, war_values
from tek.rules.model.state import State

_CURIOSITY = 0.06  # low, because in a race a deep look at a few plans beats a shallow look at many
_DOUBT = 0.5


class Budget:
    """So many seconds, or so many positions judged, whichever runs out first."""

    def __init__(self, judge: Judge, seconds: float = math.inf, positions: float = math.inf) -> None:
        self._judge, self._most_judged = judge, judge.judged + positions
        self._asked, self._longest_step = time.perf_counter(), 0.0
        self._deadline = self._asked + seconds

    def spent(self) -> bool:
        """Time is up once a step as long as the longest so far would overrun it."""
        now = time.perf_counter()
        self._asked, self._longest_step = now, max(self._longest_step, now - self._asked)
        return self._judge.judged >= self._most_judged or now + self._longest_step >= self._deadline


class Node:
    __slots__ = ("children", "closed", "plan", "values", "visits")

    def __init__(self, plan: Plan) -> None:
        self.plan, self.values, self.visits = plan, plan.values, 1
        self.children: list[Node] = []
        self.closed = plan.state.step.phase == "over"  # nothing more can be learnt about it


def search(judge: Judge, seat: int, found: Sequence[Plan], budget: Budget) -> Plan:
    """The best of a seat's plans."""
    nodes, visits = [Node(plan) for plan in found], 1
    while not budget.spent() and (node := _most_promising(nodes, seat, visits)):
        _grow(judge, node, seat)
        visits += 1
    return _most_trusted(nodes, seat).plan


def foresee(judge: Judge, seat: int, plan: Plan, budget: Budget) -> Values:
    """What a seat's plan is worth after looking ahead."""
    node = Node(plan)
    while not budget.spent() and not node.closed:
        _grow(judge, node, seat)
    return node.values


def _grow(judge: Judge, node: Node, seat: int) -> None:
    path = [node]
    while node.children and (child := _most_promising(node.children, node.plan.state.step.seat, node.visits)):
        node = child
        path.append(node)
    if node.plan.state.step.phase == "bid":
        node.values, node.closed = war_values(judge, node.plan.state, GLANCE), True
    else:
        node.children = [Node(plan) for plan in _replies(judge, node.plan.state, seat)]
    for node in reversed(path):
        node.visits += 1
        if node.children:
            node.values = _backed_up(node)
            node.closed = all(child.closed for child in node.children)


def _replies(judge: Judge, state: State, seat: int) -> list[Plan]:
    """Of several rivals, each takes its first choice. Searching for them all makes every deep line look bleak."""
    found = plans(judge, state)
    return found if state.step.seat == seat or len(state.seats) == 2 else [best(found, state.step.seat)]


def _backed_up(node: Node) -> Values:
    """The best reply's values, tempered by the first impression: errors of judgement partly cancel."""
    reply = _most_trusted(node.children, node.plan.state.step.seat)
    if reply.plan.state.step.phase == "over":
        return reply.values
    doubt = _DOUBT / math.sqrt(node.visits)
    return [value + doubt * (node.plan.values[index] - value) for index, value in enumerate(reply.values)]


def _most_promising(nodes: list[Node], seat: int, visits: int) -> Node | None:
    open_nodes = [node for node in nodes if not node.closed]
    if not open_nodes:
        return None
    # The judge errs most where the game is most open.
    chance = min(max([node.values[seat - 1] for node in open_nodes]), 1.0)
    spread = _CURIOSITY * (chance * (1 - chance) + 0.01) * math.sqrt(visits)
    return max(open_nodes, key=lambda node: node.values[seat - 1] + spread / node.visits)


def _most_trusted(nodes: list[Node], seat: int) -> Node:
    return max(nodes, key=lambda node: node.values[seat - 1])
