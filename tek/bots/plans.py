"""Looking one decision ahead. To choose an action and to perform it is one plan."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.bots.evaluation.evaluator import Judge, Values
from tek.bots.shortlist import Shortlist
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn

# The judge knows only positions between these decisions, so a plan sees them through.
LOOSE_ENDS = ("action", "gain", "bonus", "boost", "retreat", "place", "conquer")


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    state: State  # where it leads
    values: Values


def plans(judge: Judge, state: State) -> list[Plan]:
    """What the seat that is to move might do, in any phase but the bidding."""
    shortlist, found = Shortlist(judge, state), []
    for move in shortlist.of(state):
        after = turn.preview(state, move)
        if after.step.phase == "action":
            found += [settled(judge, turn.preview(after, then), (move, then)) for then in shortlist.of(after)]
        else:
            found.append(settled(judge, after, (move,)))
    return found


def settled(judge: Judge, state: State, moves: tuple[Move, ...] = ()) -> Plan:
    """The plan whose moves led to a state, once each seat has made the best of its loose ends."""
    if state.step.phase not in LOOSE_ENDS:
        return Plan(moves, state, judge.values(state))
    ending = best(plans(judge, state), state.step.seat)
    return Plan(moves, ending.state, ending.values)


def best(found: Sequence[Plan], seat: int) -> Plan:
    return max(found, key=lambda plan: plan.values[seat - 1])
