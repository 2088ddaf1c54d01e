"""Looking one decision ahead."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tek.bots.budget import Budget
from tek.bots.evaluation.evaluator import Evaluator, Values
from tek.bots.shortlist import Shortlist, SpareMeeples
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn

# The network is trained on positions in these phases alone. Any other is a follow-up, which a plan sees through.
JUDGED_PHASES = frozenset({"take", "settle", "turn", "follow", "bid", "over"})


class Plan(NamedTuple):
    """One thing that a seat might do, and where it leads. To choose an action and to perform it is one plan."""

    moves: tuple[Move, ...]
    state: State
    values: Values


def best(plans: Iterable[Plan], seat: int) -> Plan:
    return max(plans, key=lambda plan: plan.values[seat - 1])


class Planner:
    """Makes and judges plans for one decision, within its budget."""

    def __init__(self, evaluator: Evaluator, seconds: float = math.inf, positions: float = math.inf) -> None:
        self.evaluator = evaluator
        self.budget = Budget(evaluator, seconds, positions)
        self._spare_meeples: SpareMeeples = {}

    def shortlist(self, state: State) -> Shortlist:
        return Shortlist(self.evaluator, state, self._spare_meeples)

    def plans(self, state: State) -> list[Plan]:
        """What the seat that is to move might do, in any phase but the bidding."""
        shortlist = self.shortlist(state)
        return [plan for move in shortlist.of(state) for plan in self.plans_after(state, move, shortlist)]

    def plans_after(self, state: State, move: Move, shortlist: Shortlist) -> Iterator[Plan]:
        """The plans that begin with one move."""
        after = turn.preview(state, move)
        if after.step.phase != "action":
            yield self.resolve(after, (move,))
            return
        for then in shortlist.of(after):
            yield self.resolve(turn.preview(after, then), (move, then))

    def resolve(self, state: State, moves: tuple[Move, ...] = ()) -> Plan:
        """The plan whose moves led to a state, once each seat has made the best of its follow-up decisions.

        Only the first of them is chosen for where it leads. Trying every combination would take exponential time.
        """
        if not self._awaits_follow_up(state):
            return Plan(moves, state, self.evaluator.values(state))
        if state.step.phase == "gain":
            outcomes = [self._resolve_greedily(state)]
        else:
            outcomes = [self._resolve_greedily(option) for option in self._options(state)]
        return best(outcomes, state.step.seat)._replace(moves=moves)

    def _resolve_greedily(self, state: State) -> Plan:
        plan = None
        while self._awaits_follow_up(state):
            options = [Plan((), option, self.evaluator.values(option)) for option in self._options(state)]
            plan = best(options, state.step.seat)
            state = plan.state
        return plan or Plan((), state, self.evaluator.values(state))

    def _awaits_follow_up(self, state: State) -> bool:
        """Out of time, a position is judged as it stands."""
        return state.step.phase not in JUDGED_PHASES and not self.budget.is_overrun()

    def _options(self, state: State) -> list[State]:
        return [turn.preview(state, move) for move in self.shortlist(state).of(state)]
