"""What every bot that thinks has in common."""

import math
import random
from abc import abstractmethod

from tek.bots import stalemate
from tek.bots.base import Bot, choices
from tek.bots.endgame import Solver, is_near_end
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.network import Network
from tek.bots.planner import Plan, Planner
from tek.bots.war.bidding import CAREFUL, Depth, Side, study, unsealed
from tek.bots.war.talk import Negotiator
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import turn

_THINKING_SHARE = 0.92  # of the time allowed, to leave room for clearing up
_SOLVING_SHARE = 0.25  # near the end


class ThinkingBot(Bot):
    """A bot that judges positions. Each kind picks among its plans in its own way, and may bid and talk so too."""

    def __init__(self, seed: int | None = None, seconds: float = math.inf, positions: float = math.inf) -> None:
        self.random = random.Random(seed)
        self.seconds = seconds
        self.positions = positions
        self.war_depth: Depth = CAREFUL
        self.solves_endings = False
        self.negotiator = Negotiator()
        self.network: Network | None = None  # in place of the shipped one
        self._evaluator: Evaluator | None = None
        # Thinking already done, with the position that it holds for.
        self._second_half: tuple[State, Move] | None = None
        self._studied_war: tuple[State, dict[int, Side]] | None = None

    def choose(self, game: Game) -> Move:
        moves = choices(game)
        state = game.state
        if len(moves) == 1:
            return moves[0]
        if self._would_solve(state):
            solver = Solver(self.positions, self.seconds * _SOLVING_SHARE)
            if move := solver.winning_move(state):
                return move
        if state.step.phase == "bid":
            return self.bid(game, self.side(state, state.step.seat))
        if stalemate.is_stalled(game):
            return stalemate.push_on(game, self.random)
        if self._second_half and self._second_half[0] == state.copy():
            return self._second_half[1]
        first, *then = self.plan(game).moves
        self._second_half = (turn.preview(state, first).copy(), then[0]) if then else None
        return first

    def calls_for_peace(self, game: Game, seat: int) -> bool:
        return game.may_call(seat) and self.calls(game, self.side(game.state, seat))

    @abstractmethod
    def plan(self, game: Game) -> Plan:
        """What to do in any phase but the bidding."""

    def bid(self, game: Game, side: Side) -> Move:
        return self.random.choices(side.bids, self.negotiator.mix(game, side))[0]

    def calls(self, game: Game, side: Side) -> bool:
        return self.negotiator.calls(game, side, self.side(game.state, side.enemy), self.random)

    def evaluator(self, state: State) -> Evaluator:
        if self._evaluator is None or self._evaluator.board is not state.board:
            self._evaluator = Evaluator(state, self.network)
        return self._evaluator

    def planner(self, state: State, share: float = 1.0) -> Planner:
        """Its budget runs from now, for a share of the bot's time."""
        if self._would_solve(state):
            share -= _SOLVING_SHARE
        return Planner(self.evaluator(state), self.seconds * share * _THINKING_SHARE, self.positions)

    def side(self, state: State, seat: int) -> Side:
        """The war that waits for its bids, as one of its two seats sees it."""
        state = unsealed(state)
        if self._studied_war is None or self._studied_war[0] != state:
            self._studied_war = (state, study(self.planner(state), state, self.war_depth))
        return self._studied_war[1][seat]

    def _would_solve(self, state: State) -> bool:
        return self.solves_endings and is_near_end(state)
