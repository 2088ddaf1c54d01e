"""Each seat's chance of winning: by the network and a search, and near the end by proof."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.bots.coach.certainty import hedged
from tek.bots.coach.lines import first_plan
from tek.bots.endgame import Solver, Verdict
from tek.bots.evaluation.evaluator import POINT, Evaluator
from tek.bots.planner import Plan, Planner
from tek.bots.search import search_warily
from tek.bots.war.bidding import CAREFUL, war_values
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import scoring

Chances = tuple[float, ...]  # by seat; exactly 0 or 1 only if that is certain

POSITIONS_A_SECOND = 12_000  # about what a desktop computer judges
_PATIENCE = 20  # how many times slower a machine or a mod may be before the clock cuts a search short


class Look(NamedTuple):
    """What the coach makes of one position."""

    chances: Chances
    plans: Sequence[Plan] = ()  # of the seat that decides, the best first; none for a bid
    forced_win: Sequence[Move] = ()  # to the end of the game, if that seat has one


class Analyst:
    """Looks at the positions of one game. Its effort is counted in positions, so every machine finds the same."""

    def __init__(self, state: State) -> None:
        self._evaluator = Evaluator(state)
        self._solver = Solver(0)

    def planner(self, positions: float) -> Planner:
        return Planner(self._evaluator, _PATIENCE * positions / POSITIONS_A_SECOND, positions)

    def glance(self, state: State) -> Look:
        """By the network alone."""
        chances = self._evaluator.chances(self.planner(1).resolve(state).state)
        is_over = state.step.phase == "over"
        return Look(tuple(chances) if is_over else _shared_out(chances, [seat.number for seat in state.seats]))

    def look(self, state: State, positions: float, proofs: float = 0) -> Look:
        """So many `positions` are searched, and the solver tries as many more as `proofs`."""
        if state.step.phase == "over":
            return self.glance(state)
        seats = [seat.number for seat in state.seats]
        hopeful = self._hopeful(state, seats, proofs) if proofs else seats
        planner = self.planner(positions)
        if state.step.phase == "bid":
            war = Plan((), state, war_values(planner, state, CAREFUL))
            return Look(_shared_out([estimate(war, seat) for seat in seats], hopeful))
        mover = state.step.seat
        if len(hopeful) == 1:
            chances = _shared_out([1] * len(seats), hopeful)
            if self._solver.proven_winner(state) == mover:
                line = self._solver.line(state)
                return Look(chances, [first_plan(planner, state, line)], line)
        plans = search_warily(planner, mover, planner.plans(state))
        plans.sort(key=lambda plan: -plan.values[mover - 1])
        return Look(_shared_out([estimate(plans[0], seat) for seat in seats], hopeful), plans)

    def _hopeful(self, state: State, seats: list[int], proofs: float) -> list[int]:
        self._solver.positions_left = proofs
        return [seat for seat, verdict in self._solver.standings(state, seats).items() if verdict is not Verdict.LOST]


def estimate(plan: Plan, seat: int) -> float:
    """A plan's value to a seat, without the little that it plays for besides the win."""
    return hedged(plan.values[seat - 1] - POINT * scoring.score(plan.state, plan.state.seat(seat)))


def _shared_out(estimates: Sequence[float], hopeful: Sequence[int]) -> Chances:
    """Made up to the whole, among the seats that have not certainly lost."""
    weights = [hedged(each) if seat in hopeful else 0 for seat, each in enumerate(estimates, 1)]
    return tuple(weight / sum(weights) for weight in weights)
