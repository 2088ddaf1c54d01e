"""Looking back on a game: how the chances went, and where each person gave most away."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.planner import Plan, Planner, best
from tek.bots.search import search
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn
from tek.rules.phases.opening import begin

_MOST_MISTAKES = 3
_SUSPECTS = 8  # for each person, the moves that get a second look
_SLIGHT = 0.01  # a smaller cost is within the network's own error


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
    evaluator = Evaluator(states[0])
    planner = Planner(evaluator, seconds)
    points = _points(planner, states)
    people = [seat for seat, player in enumerate(game.players, 1) if not player.bot]
    suspects: list[_Decision] = []
    for done, seat in enumerate(people):
        report(0.2 * done / len(people))
        suspects += _suspects(planner, list(_decisions(planner, states, moves, seat)))
    mistakes: dict[int, list[Mistake]] = {seat: [] for seat in people}
    deadline = time.perf_counter() + seconds
    for done, decision in enumerate(suspects):
        report(0.2 + 0.8 * done / len(suspects))
        mistake = _second_look(evaluator, decision, (deadline - time.perf_counter()) / (len(suspects) - done))
        if mistake.cost >= _SLIGHT:
            mistakes[decision.state.step.seat].append(mistake)
    report(1.0)
    costliest = {seat: sorted(found, key=lambda each: -each.cost)[:_MOST_MISTAKES] for seat, found in mistakes.items()}
    return Review(points, {seat: tuple(found) for seat, found in costliest.items()})


def _states(game: Game, moves: Sequence[Move]) -> list[State]:
    states = [begin(game.setup)]
    for move in moves:
        states.append(turn.preview(states[-1], move))
    return states


def _points(planner: Planner, states: Sequence[State]) -> tuple[Point, ...]:
    """One for the first position, one as each turn begins, and one for the last."""
    lengths = {state.turns: length for length, state in reversed(list(enumerate(states))) if state.step.phase == "turn"}
    return tuple(
        Point(length, tuple(planner.evaluator.chances(planner.resolve(states[length]).state)))
        for length in sorted({0, *lengths.values(), len(states) - 1})
    )


def _decisions(planner: Planner, states: Sequence[State], moves: Sequence[Move], seat: int) -> Iterator[_Decision]:
    """Bids are left out: a good bid is a gamble, and one that lost was not therefore wrong."""
    for length, state in enumerate(states[:-1]):
        if state.step.seat == seat and state.step.phase not in ("action", "bid"):
            end = length + 1 + (states[length + 1].step.phase == "action")
            if end < len(states):
                yield _Decision(length, state, planner.resolve(states[end], tuple(moves[length:end])))


def _suspects(planner: Planner, decisions: Sequence[_Decision]) -> list[_Decision]:
    def cost(decision: _Decision) -> float:
        seat = decision.state.step.seat
        return best(planner.plans(decision.state), seat).values[seat - 1] - decision.played.values[seat - 1]

    return sorted(decisions, key=cost, reverse=True)[:_SUSPECTS]


def _second_look(evaluator: Evaluator, decision: _Decision, seconds: float) -> Mistake:
    """The better plan is weighed afresh, as the played one is, because the winner of a search is always flattered."""
    seat, played = decision.state.step.seat, decision.played
    planner = Planner(evaluator, seconds / 2)
    better = best(search(planner, seat, planner.plans(decision.state)), seat)
    if better.moves == played.moves:
        return Mistake(decision.length, played.moves, better.moves, 0.0)
    gained = _worth(Planner(evaluator, seconds / 4), seat, better)
    kept = _worth(Planner(evaluator, seconds / 4), seat, played)
    return Mistake(decision.length, played.moves, better.moves, min(gained - kept, 1.0))


def _worth(planner: Planner, seat: int, plan: Plan) -> float:
    (searched,) = search(planner, seat, [planner.resolve(plan.state)])
    return searched.values[seat - 1]
