"""While a puzzle is played: whether the player has kept the win, and how the rivals resist."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tek.bots.endgame import OutOfBudget, greediest
from tek.game import Game
from tek.puzzles.finding import prover_for
from tek.puzzles.proof import Decision, Judgement, Prover
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn

POSITIONS = 40_000  # for judging one decision: no fewer than the whole proof of a shipped puzzle may take
_RESISTING_POSITIONS = 3000
_MOST_TRAPS = 7  # of more moves than this, a rival simply takes the greediest


class Ruling(NamedTuple):
    """What the referee says of the player's decisions. With no `refutation`, nothing is proved against them."""

    length: int = 0  # how many moves of the game come before the refutation
    refutation: tuple[Move, ...] = ()  # it begins with the wrong decision, or with the attack that beats it
    wrong: Decision = ()


def decisions_made(game: Game, seat: int, since: int) -> Iterator[tuple[int, State, Decision]]:
    """Each that a seat made after so many moves, with the count of moves and the position before it."""
    history = game.history()
    state = game.at(since).state
    for length in range(since, len(history)):
        move = history[length].move
        if state.step.seat == seat and state.step.phase != "action":
            size = 2 if move.verb == "choose" else 1
            yield length, state, tuple(played.move for played in history[length : length + size])
        state = turn.preview(state, move)


def ruling(game: Game, seat: int, since: int) -> Ruling:
    """The first decision that is proved to throw the win away. Any doubt goes to the player."""
    for length, state, decision in decisions_made(game, seat, since):
        prover = prover_for(state, POSITIONS)
        with suppress(OutOfBudget):
            if prover.judge(state, decision) is Judgement.STOPPED:
                refutation = tuple(prover.punishment(state, decision))
                is_defence = state.war is not None and state.step.asks("bid", state.war.defender)
                return Ruling(length - 1 if is_defence else length, refutation, decision)
    return Ruling()


def resistance(state: State, seat: int) -> Move:
    """The move of a rival of `seat`: the one after which it is easiest to go wrong. It never reads a sealed bid."""
    greedy = greediest(state)
    moves = turn.legal_moves(state)
    if state.step.phase == "bid" or len(moves) > _MOST_TRAPS or len(moves) == 1:
        return greedy
    prover = prover_for(state, _RESISTING_POSITIONS, seat)
    ease: dict[Move, float] = {}
    with suppress(OutOfBudget):
        for move in dict.fromkeys([greedy, *moves]):
            ease[move] = _ease(turn.preview(state, move), prover)
    return min(ease, key=ease.__getitem__, default=greedy)


def _ease(state: State, prover: Prover) -> float:
    """The share of the seat's next decisions that win, if its rivals play for points until then."""
    while state.step.seat and state.step.seat != prover.seat:
        state = turn.preview(state, greediest(state))
    options = prover.decisions(state) if state.step.seat else [()]
    wins = [option for option in options if prover.judge(state, option) is Judgement.WINS]
    return len(wins) / len(options)
