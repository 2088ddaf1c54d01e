"""Short lines of play: how one begins, and how a plan is likely to go on."""

from collections.abc import Iterator, Sequence

from tek.bots.coach.change import Change
from tek.bots.planner import Plan, Planner, best
from tek.rules.model.moves import Move
from tek.rules.model.state import SET_UP, State
from tek.rules.phases import turn

_LONGEST_LINE = 40  # decisions


def first_plan(planner: Planner, state: State, line: Sequence[Move]) -> Plan:
    """The plan with which a line of play begins."""
    moves = line[:2] if line[0].verb == "choose" else line[:1]
    for move in moves:
        state = turn.preview(state, move)
    return planner.resolve(state, tuple(moves))


def likely_play(planner: Planner, change: Change, turns: int) -> Iterator[tuple[int, Move]]:
    """Everyone's first choices, until the seat has had so many more turns. It stops at a war, which is a gamble."""
    state = change.moved
    for _ in range(_LONGEST_LINE):
        seat = state.step.seat
        if state.step.phase in ("over", "bid") or planner.budget.is_overrun():
            return
        if state.step.phase in ("turn", *SET_UP) and not turns:
            return
        if state.step.asks("turn", change.seat):
            turns -= 1
        for move in best(planner.plans(state), seat).moves:
            yield seat, move
            state = turn.preview(state, move)
