"""The three bots that think: what each makes of a turn, a war and a call for peace."""

import math
import random
from abc import abstractmethod

from tek.bots import stalemate
from tek.bots.base import Bot, choices
from tek.bots.evaluation.evaluator import Judge
from tek.bots.evaluation.network import Network, trained
from tek.bots.plans import Plan, best, plans
from tek.bots.search import Budget, search
from tek.bots.war import talk
from tek.bots.war.bidding import CAREFUL, GLANCE, THOROUGH, Depth, Side, study, unsealed
from tek.game import Game
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.state import State
from tek.rules.phases import turn


class Planner(Bot):
    depth: Depth = CAREFUL

    def __init__(self, seed: int | None = None, network: Network | None = None) -> None:
        self.random = random.Random(seed)
        self._networks = dict.fromkeys((False, True), network) if network else trained()
        self._judge: Judge | None = None
        # Thinking already done, with the position that it holds for.
        self._intention: tuple[State, Move] | None = None
        self._war: tuple[State, dict[int, Side]] | None = None

    def choose(self, game: Game) -> Move:
        moves, state = choices(game), game.state
        if len(moves) == 1:
            return moves[0]
        if state.step.phase == "bid":
            return self.bid(game, self.side(state, state.step.seat))
        if stalemate.is_stalled(game):
            return stalemate.push_on(game, self.random)
        if self._intention and self._intention[0] == state.copy():
            return self._intention[1]
        first, *then = self.plan(state).moves
        self._intention = (turn.preview(state, first).copy(), then[0]) if then else None
        return first

    def calls_for_peace(self, game: Game, seat: int) -> bool:
        if not game.may_call(seat):
            return False
        return self.calls(game, self.side(game.state, seat))

    def judge(self, state: State) -> Judge:
        if self._judge is None or self._judge.board is not state.board:
            self._judge = Judge(state, self._networks[state.rules.following])
        return self._judge

    def side(self, state: State, seat: int) -> Side:
        state = unsealed(state)
        if self._war is None or self._war[0] != state:
            self._war = state, study(self.judge(state), state, self.depth)
        return self._war[1][seat]

    @abstractmethod
    def plan(self, state: State) -> Plan: ...

    def bid(self, game: Game, side: Side) -> Move:
        return self.random.choices(side.bids, talk.mix(game, side))[0]

    def calls(self, game: Game, side: Side) -> bool:
        return talk.calls(game, side, self.side(game.state, side.enemy), self.random)


class EasyBot(Planner):
    """A beginner: it overlooks actions, acts on impulse, guesses its bids, and believes whatever it is told."""

    depth = GLANCE
    IMPULSES = 0.3
    OVERLOOKS = 0.7
    CALLS = 0.4

    def plan(self, state: State) -> Plan:
        found = plans(self.judge(state), state)
        ideas = list(dict.fromkeys(plan.moves[0] for plan in found))
        if self.random.random() < self.IMPULSES:
            impulse = self.random.choice(ideas)
            return self.random.choice([plan for plan in found if plan.moves[0] == impulse])
        noticed = [idea for idea in ideas if self.random.random() > self.OVERLOOKS] or [self.random.choice(ideas)]
        return best([plan for plan in found if plan.moves[0] in noticed], state.step.seat)

    def bid(self, game: Game, side: Side) -> Move:
        hands = [move for move in side.bids if move != PEACE]
        return PEACE if side.seat in game.callers or not hands else self.random.choice(hands)

    def calls(self, game: Game, side: Side) -> bool:
        return talk.can_ally(side) and (side.enemy in game.callers or self.random.random() < self.CALLS)


class NormalBot(Planner):
    """Looks one decision ahead, and takes any plan that seems about as good as the best."""

    WAVERING = 0.05

    def plan(self, state: State) -> Plan:
        found, index = plans(self.judge(state), state), state.step.seat - 1
        chance = min(max([plan.values[index] for plan in found]), 1.0)
        spread = self.WAVERING * chance * (1 - chance) + 1e-6
        return max(found, key=lambda plan: self.random.gauss(plan.values[index], spread))


class HardBot(Planner):
    """Searches for `seconds`. Given `positions`, it judges only so many, and so plays alike on every machine."""

    _MARGIN = 0.88  # of the time allowed, to leave room for clearing up
    _POSITIONS_A_SECOND = 10_000  # about what a desktop computer judges

    def __init__(self, seed: int | None = None, seconds: float = 1.0, positions: float = math.inf) -> None:
        super().__init__(seed)
        self._seconds, self._positions = seconds * self._MARGIN, positions
        # Set by the effort allowed and not by the clock, so that the same war always gets the same odds.
        effort = min(seconds * self._POSITIONS_A_SECOND, positions)
        self.depth = THOROUGH if effort >= 2000 else CAREFUL if effort >= 300 else GLANCE

    def plan(self, state: State) -> Plan:
        judge = self.judge(state)
        budget = Budget(judge, self._seconds, self._positions)
        found = plans(judge, state)
        self.random.shuffle(found)
        return search(judge, state.step.seat, found, budget)
