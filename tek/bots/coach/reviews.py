"""Looking back on a game: how the chances went, and where each person gave most away."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tek.bots.evaluation.evaluator import Judge
from tek.bots.plans import Plan, best, plans, settled
from tek.bots.search import Budget, foresee, search
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.setup import begin
from tek.rules.model.state import State
from tek.rules.phases import turn

_MOST_MISTAKES = 3
_SUSPECTS = 8  # for each person, the moves that get a second look
_SLIGHT = 0.01  # a smaller cost is within the judge's own error


class Point(NamedTuple):
    length: int  # moves played
    chances: tuple[float, ...]  # by seat


class Mistake(NamedTuple):
    length: int  # moves played before it
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float  # in the chance of winning


class Review(NamedTuple):
    points: tuple[Point, ...]
    mistakes: dict[int, tuple[Mistake, ...]]  # for each seat that a person plays, the costliest first


class _Decision(NamedTuple):
    length: int
    state: State
    played: Plan


def review(game: Game, progress: Callable[[float], None] | None = None, seconds: float = 6.0) -> Review:
    """A quick look at every decision finds the suspects, and `seconds` of search are shared out among them."""
    report = progress or (lambda _: None)
    moves = [played.move for played in game.history()]
    states = _states(game, moves)
    judge = Judge(states[0])
    people = [seat for seat, player in enumerate(game.players, 1) if not player.bot]
    suspects: list[_Decision] = []
    for done, seat in enumerate(people):
        report(0.2 * done / len(people))
        suspects += _suspects(judge, list(_decisions(judge, states, moves, seat)))
    mistakes: dict[int, list[Mistake]] = {seat: [] for seat in people}
    deadline = time.perf_counter() + seconds
    for done, decision in enumerate(suspects):
        report(0.2 + 0.8 * done / len(suspects))
        mistake = _second_look(judge, decision, (deadline - time.perf_counter()) / (len(suspects) - done))
        if mistake.cost >= _SLIGHT:
            mistakes[decision.state.step.seat].append(mistake)
    report(1.0)
    costliest = {seat: sorted(found, key=lambda each: -each.cost)[:_MOST_MISTAKES] for seat, found in mistakes.items()}
    return Review(_points(judge, states), {seat: tuple(found) for seat, found in costliest.items()})


def _states(game: Game, moves: Sequence[Move]) -> list[State]:
    states = [begin(game.setup)]
    for move in moves:
        states.append(turn.preview(states[-1], move))
    return states


def _points(judge: Judge, states: Sequence[State]) -> tuple[Point, ...]:
    """One for the first position, one as each turn begins, and one for the last."""
    lengths = {state.turns: length for length, state in reversed(list(enumerate(states))) if state.step.phase == "turn"}
    return tuple(
        Point(length, tuple(judge.chances(settled(judge, states[length]).state)))
        for length in sorted({0, *lengths.values(), len(states) - 1})
    )


def _decisions(judge: Judge, states: Sequence[State], moves: Sequence[Move], seat: int) -> Iterator[_Decision]:
    """Bids are left out: a good bid is a gamble, and one that lost was not therefore wrong."""
    for length, state in enumerate(states[:-1]):
        if state.step.seat == seat and state.step.phase not in ("action", "bid"):
            end = length + 1 + (states[length + 1].step.phase == "action")
            if end < len(states):
                yield _Decision(length, state, settled(judge, states[end], tuple(moves[length:end])))


def _suspects(judge: Judge, decisions: Sequence[_Decision]) -> list[_Decision]:
    def cost(decision: _Decision) -> float:
        seat = decision.state.step.seat
        return best(plans(judge, decision.state), seat).values[seat - 1] - decision.played.values[seat - 1]

    return sorted(decisions, key=cost, reverse=True)[:_SUSPECTS]


def _second_look(judge: Judge, decision: _Decision, seconds: float) -> Mistake:
    """The better plan is weighed afresh, as the played one is, because the winner of a search is always flattered."""
    seat, played = decision.state.step.seat, decision.played
    better = search(judge, seat, plans(judge, decision.state), Budget(judge, seconds / 2))
    if better.moves == played.moves:
        return Mistake(decision.length, played.moves, better.moves, 0.0)
    gained, kept = (foresee(judge, seat, plan, Budget(judge, seconds / 4))[seat - 1] for plan in (better, played))
    return Mistake(decision.length, played.moves, better.moves, min(gained - kept, 1.0))
