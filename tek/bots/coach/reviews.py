"""Looking back on a game: how the chances went, and where each person gave most away."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tek.bots.coach import chances
from tek.bots.coach.mistakes import Decision, Mistake, second_look
from tek.bots.endgame import is_near_end
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Planner, best
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn
from tek.rules.phases.opening import begin

_MOST_MISTAKES = 3
_SUSPECTS = 8  # for each person, the moves that get a second look for seeming the worst
_LAST_DECISIONS = 3  # and those that get one in any case, since a glance misjudges an ending
_LAST_TURNS = 8  # whose chances are searched for, besides all those after the end is triggered
_CHANCES_SHARE = 0.3  # of the time

Progress = Callable[[float], None]


class Point(NamedTuple):
    """The chances at one moment of a game."""

    length: int  # moves played
    chances: tuple[float, ...]  # by seat; exactly 0 or 1 only if that is certain
    turns: int  # that had ended


class Review(NamedTuple):
    """What the coach makes of a game."""

    points: tuple[Point, ...]
    mistakes: dict[int, tuple[Mistake, ...]]  # for each seat that a person plays, the costliest first

    def decided_at(self) -> Point | None:
        """The point from which on one seat could always force the win, if that was before the last."""
        last = self.points[-1]
        if 1 not in last.chances:
            return None
        decided = None
        for point in reversed(self.points[:-1]):
            if point.chances != last.chances:
                break
            decided = point
        return decided


def review(game: Game, progress: Progress | None = None, seconds: float = 6.0) -> Review:
    """A quick look at every decision finds the suspects. They and the last turns share `seconds` of search."""
    report = progress or (lambda _: None)
    moves = [played.move for played in game.history()]
    states = _states(game, moves)
    evaluator = Evaluator(states[0])
    planner = Planner(evaluator, seconds)
    people = [seat for seat, player in enumerate(game.players, 1) if not player.bot]
    points = {length: chances.glanced(planner, states[length]) for length in _charted(states)}
    suspects = [each for seat in people for each in _suspects(planner, list(_decisions(planner, states, moves, seat)))]

    late = [length for length in reversed(points) if _is_late(states[length], states[-1])]
    for done, share in enumerate(_shares(seconds * _CHANCES_SHARE, len(late))):
        report(_CHANCES_SHARE * done / len(late))
        points[late[done]] = chances.searched(evaluator, states[late[done]], share)

    mistakes: dict[int, list[Mistake]] = {seat: [] for seat in people}
    for done, share in enumerate(_shares(seconds * (1 - _CHANCES_SHARE), len(suspects))):
        report(_CHANCES_SHARE + (1 - _CHANCES_SHARE) * done / len(suspects))
        if mistake := second_look(evaluator, suspects[done], share):
            mistakes[suspects[done].state.step.seat].append(mistake)
    report(1.0)
    return Review(
        tuple(Point(length, found, states[length].turns) for length, found in points.items()),
        {seat: tuple(sorted(found, key=lambda each: -each.cost)[:_MOST_MISTAKES]) for seat, found in mistakes.items()},
    )


def _shares(seconds: float, jobs: int) -> Iterator[float]:
    """The time for each of some jobs in turn. What one leaves unused goes to those after it."""
    deadline = time.perf_counter() + seconds
    for jobs_left in range(jobs, 0, -1):
        yield (deadline - time.perf_counter()) / jobs_left


def _states(game: Game, moves: Sequence[Move]) -> list[State]:
    states = [begin(game.setup)]
    for move in moves:
        states.append(turn.preview(states[-1], move))
    return states


def _charted(states: Sequence[State]) -> list[int]:
    """The moments on the graph: the first, the beginning of each turn, and the last."""
    lengths = {state.turns: length for length, state in reversed(list(enumerate(states))) if state.step.phase == "turn"}
    return sorted({0, *lengths.values(), len(states) - 1})


def _is_late(state: State, last: State) -> bool:
    if state.step.phase != "turn":
        return False
    return state.ending or (is_near_end(state) and last.turns - state.turns <= _LAST_TURNS)


def _decisions(planner: Planner, states: Sequence[State], moves: Sequence[Move], seat: int) -> Iterator[Decision]:
    """Bids are left out: a good bid is a gamble, and one that lost was not therefore wrong."""
    for length, state in enumerate(states[:-1]):
        if state.step.seat == seat and state.step.phase not in ("action", "bid"):
            chose_an_action = states[length + 1].step.phase == "action"
            end = length + 2 if chose_an_action else length + 1
            if end < len(states):
                yield Decision(length, state, planner.resolve(states[end], tuple(moves[length:end])))


def _suspects(planner: Planner, decisions: Sequence[Decision]) -> list[Decision]:
    def cost(decision: Decision) -> float:
        seat = decision.state.step.seat
        return best(planner.plans(decision.state), seat).values[seat - 1] - decision.played.values[seat - 1]

    last = [decision for decision in decisions[-_LAST_DECISIONS:] if is_near_end(decision.state)]
    earlier = decisions[: len(decisions) - len(last)]
    return [*last, *sorted(earlier, key=cost, reverse=True)[:_SUSPECTS]]
