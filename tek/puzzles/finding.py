"""Telling whether a position is a puzzle."""

from collections import Counter

from tek.bots.endgame import OutOfBudget
from tek.puzzles.proof import Decision, Judgement, Prover, after
from tek.rules.model.state import State
from tek.rules.phases import scoring

MOST_MARKERS_LEFT = 3  # with more to be placed, a proof is out of reach


class NoPuzzle(Exception):
    """A position is not a puzzle. The message says why."""


class TooEasy(NoPuzzle):
    """There is a forced win, but it takes no finding."""


class NoWin(NoPuzzle):
    """Every move is proved to fail."""


def markers_left(state: State) -> int:
    return state.rules.markers - len(state.markers)


def horizon(state: State) -> int:
    """How many turns a proof looks ahead: to the end of the round, and further where seats may wait.

    There is time for each seat to wait once, or for one seat to wait before every marker.
    """
    waiting = 0 if state.rules.following else max(len(state.seats), markers_left(state))
    turn_under_way = 0 if state.step.phase == "turn" else 1
    return turn_under_way + markers_left(state) + waiting


def prover_for(state: State, positions: float, seat: int = 0) -> Prover:
    """For a seat, by default the one to move."""
    return Prover(seat or state.step.seat, positions, horizon(state))


def points_after(state: State, decision: Decision) -> int:
    """The mover's score, as soon as it has moved."""
    then = after(state, decision)
    return scoring.score(then, then.seat(state.step.seat))


def solution(state: State, prover: Prover, more_positions: float = 0) -> Decision:
    """The one decision that forces a win, where scoring the most does not single it out. Raises `NoPuzzle`.

    The prover is given `more_positions` once it has found a win, so that hopeless positions cost little.
    """
    try:
        return _only_win(state, prover, more_positions)
    except OutOfBudget:
        raise NoPuzzle("the proof is too long") from None


def _only_win(state: State, prover: Prover, more_positions: float) -> Decision:
    """Most positions fail on the moves that score most, or on the actions with few ways, so those are tried first."""
    points = {decision: points_after(state, decision) for decision in prover.decisions(state)}
    ways = Counter(decision[0] for decision in points)
    wins: list[Decision] = []
    for decision in sorted(points, key=lambda each: (-points[each], ways[each[0]])):
        judgement = prover.judge(state, decision)
        if judgement is Judgement.STOPPED:
            continue
        if judgement is Judgement.UNPROVED:
            raise NoPuzzle("a move is proved neither to win nor to fail")
        if wins:
            raise TooEasy("more than one move wins")
        if all(points[other] < points[decision] for other in points if other != decision):
            raise TooEasy("the move that scores most wins")
        wins.append(decision)
        prover.positions_left += more_positions
    if not wins:
        raise NoWin("no move forces a win")
    return wins[0]
