"""Finding a forced win that a player let slip."""

from contextlib import suppress

from tek.bots.endgame import OutOfBudget, is_near_end, wins_alone
from tek.game import Game
from tek.puzzles.analysis import Study
from tek.puzzles.files import MissedWin
from tek.puzzles.finding import MOST_MARKERS_LEFT, markers_left, prover_for
from tek.puzzles.proof import Decision, Judgement
from tek.puzzles.refereeing import decisions_made
from tek.rules.model.state import State

_POSITIONS = 8000  # for each turn that is looked at
_MOST_TURNS = 6


def missed_wins(game: Game, seat: int) -> list[MissedWin]:
    """The last turn at which the seat could have forced a win within the round, if it did not go on to win."""
    if game.to_move is None and wins_alone(game.state, seat):
        return []
    turns = [(length, state, made) for length, state, made in decisions_made(game, seat, 0) if _is_in_reach(state)]
    for length, state, made in reversed(turns[-_MOST_TURNS:]):
        with suppress(OutOfBudget):
            if study := _better_than(state, made):
                return [MissedWin(length=length, **vars(study.analysis()))]
    return []


def _is_in_reach(state: State) -> bool:
    return state.step.phase == "turn" and markers_left(state) <= MOST_MARKERS_LEFT and is_near_end(state)


def _better_than(state: State, made: Decision) -> Study | None:
    prover = prover_for(state, _POSITIONS)
    first = prover.winning_move(state)
    if first is None or prover.judge(state, made) is Judgement.WINS:
        return None
    options = [decision for decision in prover.decisions(state) if decision[0] == first]
    right = next(decision for decision in options if prover.judge(state, decision) is Judgement.WINS)
    return Study(state, right, prover)
