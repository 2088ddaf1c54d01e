"""Each seat's chance of winning: by the network early in a game, and by search and proof near its end."""

import math
from collections.abc import Sequence

from tek.bots.coach.certainty import hedged
from tek.bots.endgame import Solver, Verdict
from tek.bots.evaluation.evaluator import POINT, Evaluator
from tek.bots.planner import Plan, Planner, best
from tek.bots.search import search
from tek.rules.model.state import State
from tek.rules.phases import scoring

Chances = tuple[float, ...]  # by seat

_SOLVING_SHARE = 0.6  # of the time for one position


def glanced(planner: Planner, state: State) -> Chances:
    if state.step.phase == "over":
        return tuple(planner.evaluator.chances(state))
    return _shared_out(planner.evaluator.chances(planner.resolve(state).state))


def searched(evaluator: Evaluator, state: State, seconds: float) -> Chances:
    """For a position in which a seat is to choose. A seat that has certainly won has 1, and one that has lost 0."""
    standings = Solver(math.inf, seconds * _SOLVING_SHARE).standings(state, [seat.number for seat in state.seats])
    hopeful = [seat for seat, verdict in standings.items() if verdict is not Verdict.LOST]
    if len(hopeful) == 1:
        return _shared_out([1] * len(standings), hopeful)
    seat = state.step.seat
    planner = Planner(evaluator, seconds * (1 - _SOLVING_SHARE))
    plan = best(search(planner, seat, planner.plans(state)), seat)
    return _shared_out([estimate(plan, each) for each in standings], hopeful)


def estimate(plan: Plan, seat: int) -> float:
    """A plan's value to a seat, without the little that it plays for besides the win."""
    return hedged(plan.values[seat - 1] - POINT * scoring.score(plan.state, plan.state.seat(seat)))


def _shared_out(estimates: Sequence[float], hopeful: Sequence[int] = ()) -> Chances:
    """Made up to the whole, among the seats that are `hopeful` if any are named."""
    weights = [hedged(each) if not hopeful or seat in hopeful else 0 for seat, each in enumerate(estimates, 1)]
    return tuple(weight / sum(weights) for weight in weights)
