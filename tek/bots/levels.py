"""The three plain levels that think."""

import math

from tek.bots.planner import Plan, best
from tek.bots.search import search_warily
from tek.bots.thinking import ThinkingBot
from tek.bots.war.bidding import GLANCE, Side, affordable_depth
from tek.bots.war.talk import can_ally
from tek.game import Game
from tek.rules.model.moves import PEACE, Move


class EasyBot(ThinkingBot):
    """A beginner: it overlooks actions, acts on impulse, guesses its bids, and believes whatever it is told."""

    IMPULSE_RATE = 0.3
    OVERSIGHT_RATE = 0.7
    CALL_RATE = 0.4

    def __init__(self, seed: int | None = None, seconds: float = math.inf) -> None:
        super().__init__(seed, seconds)
        self.war_depth = GLANCE

    def plan(self, game: Game) -> Plan:
        plans = self.planner(game.state).plans(game.state)
        ideas = list(dict.fromkeys(plan.moves[0] for plan in plans))
        if self.random.random() < self.IMPULSE_RATE:
            impulse = self.random.choice(ideas)
            return self.random.choice([plan for plan in plans if plan.moves[0] == impulse])
        noticed = [idea for idea in ideas if self.random.random() > self.OVERSIGHT_RATE] or [self.random.choice(ideas)]
        return best([plan for plan in plans if plan.moves[0] in noticed], game.state.step.seat)

    def bid(self, game: Game, side: Side) -> Move:
        hands = [move for move in side.bids if move != PEACE]
        if side.seat in game.callers or not hands:
            return PEACE
        return self.random.choice(hands)

    def calls(self, game: Game, side: Side) -> bool:
        return can_ally(side) and (side.enemy in game.callers or self.random.random() < self.CALL_RATE)


class NormalBot(ThinkingBot):
    """A steady player: it looks one decision ahead, and takes any plan that seems about as good as the best."""

    NOISE = 0.05
    _LEAST_NOISE = 1e-6  # to break ties

    def plan(self, game: Game) -> Plan:
        plans = self.planner(game.state).plans(game.state)
        index = game.state.step.seat - 1
        chance = min(max([plan.values[index] for plan in plans]), 1.0)
        spread = self.NOISE * chance * (1 - chance) + self._LEAST_NOISE
        return max(plans, key=lambda plan: self.random.gauss(plan.values[index], spread))


class HardBot(ThinkingBot):
    """A player that searches for `seconds`. Held to so many `positions`, it plays alike on every machine."""

    def __init__(self, seed: int | None = None, seconds: float = 1.0, positions: float = math.inf) -> None:
        super().__init__(seed, seconds, positions)
        self.war_depth = affordable_depth(seconds, positions)
        self.solves_endings = True

    def plan(self, game: Game) -> Plan:
        seat = game.state.step.seat
        planner = self.planner(game.state)
        plans = planner.plans(game.state)
        self.random.shuffle(plans)
        return best(search_warily(planner, seat, plans), seat)
