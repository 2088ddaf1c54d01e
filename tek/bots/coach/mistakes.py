"""A second look at one decision: what it cost, why, and how a better one might have gone on."""

import math
from typing import NamedTuple

from tek.bots.coach.certainty import hedged
from tek.bots.coach.chances import estimate
from tek.bots.coach.change import Change
from tek.bots.coach.criticism import criticism
from tek.bots.coach.hints import first_plan, winning_reasons
from tek.bots.coach.reasons import reasons_to_prefer
from tek.bots.coach.wording import Reason, because
from tek.bots.endgame import Solver, Verdict, is_near_end
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Plan, Planner, best
from tek.bots.search import search
from tek.rules.model.moves import Move
from tek.rules.model.state import SET_UP, State
from tek.rules.phases import turn

SLIGHT = 0.01  # a smaller cost is within the network's own error
_LONGEST_LINE = 40  # moves


class Decision(NamedTuple):
    """A choice that a person made."""

    length: int  # moves played before it
    state: State
    played: Plan


class Mistake(NamedTuple):
    """A decision that cost a person some of their chance of winning."""

    length: int  # moves played before it
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float  # 1 only if it turned a certain win into a certain loss
    fault: Reason  # of the move played
    merits: tuple[Reason, ...]  # of the better one
    line: tuple[Move, ...]  # the better moves, and the play that might follow them


def second_look(evaluator: Evaluator, decision: Decision, seconds: float) -> Mistake | None:
    """Near the end the solver is asked first, and what it proves outweighs any estimate."""
    state = decision.state
    seat = state.step.seat
    played = Change(state, decision.played)
    if not is_near_end(state):
        return _by_search(evaluator, decision, Verdict.UNKNOWN, seconds)
    solver = Solver(math.inf, seconds / 4)
    before = solver.verdict(state, seat)
    if before is Verdict.LOST:
        return None
    after = Solver(math.inf, seconds / 4).verdict(played.moved, seat)
    if after is Verdict.WON:
        return None
    if before is Verdict.WON:
        return _missed_win(Planner(evaluator, seconds / 2), decision, after, solver.line(state))
    return _by_search(evaluator, decision, after, seconds / 2)


def _missed_win(planner: Planner, decision: Decision, after: Verdict, line: list[Move]) -> Mistake | None:
    better = Change(decision.state, first_plan(planner, decision.state, line))
    played = Change(decision.state, decision.played)
    if better.plan.moves == played.plan.moves:
        return None
    if after is Verdict.LOST:
        cost = 1.0
        fault = because("fault.threw_win")
    else:
        cost = 1 - _worth(planner, played)
        fault = criticism(played, better)
    if cost < SLIGHT:
        return None
    why = winning_reasons(better)
    return Mistake(decision.length, played.plan.moves, better.plan.moves, cost, fault, why, tuple(line))


def _by_search(evaluator: Evaluator, decision: Decision, after: Verdict, seconds: float) -> Mistake | None:
    """The better plan is weighed afresh, as the played one is, because the winner of a search is always flattered."""
    state = decision.state
    seat = state.step.seat
    planner = Planner(evaluator, seconds / 2)
    better = Change(state, best(search(planner, seat, planner.plans(state)), seat))
    played = Change(state, decision.played)
    if better.plan.moves == played.plan.moves:
        return None
    chance = _worth(Planner(evaluator, seconds / 4), better)
    kept = 0 if after is Verdict.LOST else _worth(Planner(evaluator, seconds / 4), played)
    if chance - kept < SLIGHT:
        return None
    fault = because("fault.lost") if after is Verdict.LOST else criticism(played, better)
    line = _likely_line(Planner(evaluator, seconds / 4), better)
    cost = hedged(chance - kept)
    why = reasons_to_prefer(better, played, chance)
    return Mistake(decision.length, played.plan.moves, better.plan.moves, cost, fault, why, line)


def _worth(planner: Planner, change: Change) -> float:
    (searched,) = search(planner, change.seat, [planner.resolve(change.after)])
    return estimate(searched, change.seat)


def _likely_line(planner: Planner, change: Change) -> tuple[Move, ...]:
    """Everyone's first choices, until the seat has had its next turn. It stops at a war, whose bids are a gamble."""
    line = list(change.plan.moves)
    state = change.moved
    has_moved_again = False
    while state.step.phase not in ("over", "bid") and len(line) < _LONGEST_LINE and not planner.budget.is_overrun():
        if state.step.phase in ("turn", *SET_UP):
            if has_moved_again:
                break
            has_moved_again = state.step.asks("turn", change.seat)
        for move in best(planner.plans(state), state.step.seat).moves:
            line.append(move)
            state = turn.preview(state, move)
    return tuple(line)
