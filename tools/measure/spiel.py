"""OpenSpiel's MCTSBot at our table. It plays any state that has its methods, with numbers for moves."""

import random
import time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from tek.bots import Bot
from tek.bots.war.bidding import unsealed
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import scoring, turn

MOST_TURNS = 300  # of one random playout
EXPLORATION = 2.0  # as in OpenSpiel's own example


class SpielState:
    """A position as OpenSpiel asks for it. An action is an index into the legal moves.

    A sealed bid is dealt afresh, at random, for each simulation.
    """

    def __init__(self, state: State, chance: random.Random | None = None) -> None:
        self._state = state
        self._chance = chance
        self._legal = turn.legal_moves(state)
        self._last_turn = state.turns + MOST_TURNS

    def clone(self) -> "SpielState":
        state = self._state.copy()
        if self._chance and state.war and len(state.war.bids) == 1:
            state = unsealed(state)
            turn.apply(state, self._chance.choice(turn.legal_moves(state)))
        return SpielState(state)

    def legal_actions(self, player: int | None = None) -> list[int]:
        return list(range(len(self._legal)))

    def apply_action(self, action: int) -> None:
        # With another sealed bid, a line that the tree has seen may offer fewer moves.
        turn.apply(self._state, self._legal[action % len(self._legal)])
        self._state.events.clear()
        self._legal = turn.legal_moves(self._state)

    def current_player(self) -> int:
        return self._state.step.seat - 1

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self._legal or self._state.turns >= self._last_turn

    def returns(self) -> list[float]:
        winners = scoring.result(self._state).winners
        return [2 / len(winners) - 1 if seat.number in winners else -1 for seat in self._state.seats]


class SpielGame:
    """What MCTSBot asks of a game's rules."""

    def get_type(self) -> pyspiel.GameType:
        return pyspiel.load_game("tic_tac_toe").get_type()  # any game of turns that pays out at its end

    def max_utility(self) -> float:
        return 1.0


class SpielBot(Bot):
    """MCTSBot as a bot. It counts simulations, so each decision gets as many as the last one's pace allows."""

    def __init__(self, seed: int, seconds: float) -> None:
        self._seconds = seconds
        self._chance = random.Random(seed)
        draws = np.random.RandomState(seed % 2**32)
        playouts = mcts.RandomRolloutEvaluator(1, draws)
        self._bot = mcts.MCTSBot(SpielGame(), EXPLORATION, 30, playouts, random_state=draws)
        self.spent: list[float] = []  # CPU seconds, by decision

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves()
        if len(moves) == 1:
            return moves[0]
        start = time.process_time()
        root = self._bot.mcts_search(SpielState(game.state, self._chance))
        self.spent.append(time.process_time() - start)
        self._bot.max_simulations = max(2, round(self._seconds * root.explore_count / max(self.spent[-1], 1e-3)))
        return moves[root.best_child().action]
