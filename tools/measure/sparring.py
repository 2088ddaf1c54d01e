"""Bots with one fixed habit each, to measure the real ones against."""

import math
import random
from collections.abc import Callable

from tek.bots import Bot, bot
from tek.bots.levels import HardBot, NormalBot
from tek.bots.planner import Plan, best
from tek.bots.war.bidding import THOROUGH
from tek.game import Game
from tek.rules.model.moves import COLLECT, PASS, PEACE, Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import State
from tek.rules.phases import strength
from tek.rules.phases.turn import legal_moves, preview
from tek.rules.phases.war import current


class Buyer(Bot):
    """A bot that buys what it can, and otherwise collects. Where it can do neither, it passes or draws lots."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, game: Game) -> Move:
        moves = game.legal_moves()
        buys = [move for move in moves if _buys(game.state, move)]
        return self._random.choice(buys or [move for move in moves if move in (COLLECT, PASS)] or moves)


def _buys(state: State, move: Move) -> bool:
    ways = legal_moves(preview(state, move)) if move.verb == "choose" else [move]
    return any(way.verb in GROWTH for way in ways)


class Casual(Buyer):
    """A stand-in for a new player: it spreads out, buys what it can, and otherwise collects. It starts no war."""

    def choose(self, game: Game) -> Move:
        spreading = [move for move in game.legal_moves() if _spreads_out(game.state, move)]
        return self._random.choice(spreading) if spreading else super().choose(game)


def _spreads_out(state: State, move: Move) -> bool:
    """Whether a move takes one of a pair to an empty region that yields something, or chooses an action that can."""
    if move.verb == "choose":
        after = preview(state, move)
        return any(_spreads_out(after, way) for way in legal_moves(after))
    if move.verb not in ("patrol", "quest") or move.pair or move.region in state.holders:
        return False
    is_crowded = state.seat(state.step.seat).meeples.count(move.origin) > 1
    return is_crowded and state.board.regions[move.region].ground.yields in RESOURCES


class Miser(NormalBot):
    """A `normal` that never places the last marker except to buy something."""

    def plan(self, game: Game) -> Plan:
        state = game.state
        if state.step.phase != "turn" or len(state.markers) < state.rules.markers - 1:
            return super().plan(game)
        found = self.planner(state).plans(state)
        thrifty = [plan for plan in found if plan.moves[0].verb != "choose" or plan.moves[-1].verb in GROWTH]
        return best(thrifty or found, state.step.seat)


Habit = Callable[[Game, list[Move]], Move]  # picks from the legal bids, which come weakest first, peace before all


def _nothing(game: Game, bids: list[Move]) -> Move:
    """An empty hand, or peace where that is the only free bid."""
    return next((move for move in bids if move != PEACE and not any(move.amounts)), bids[0])


def _just_enough(game: Game, bids: list[Move]) -> Move:
    """The least that beats all that the rival could field; failing that, nothing."""
    state = game.state
    war = current(state)
    most = strength.utmost(strength.side(state, war, war.enemy(state.step.seat)))
    needed = most if strength.tie_winner(state, war) == state.step.seat else most + 1
    return next((move for move in bids if move != PEACE and _strength(game, move) >= needed), _nothing(game, bids))


def _strength(game: Game, bid: Move) -> int:
    side = strength.side(game.state, current(game.state), game.state.step.seat)
    return -1 if bid == PEACE else strength.force(side, bid.amounts).strength


HABITS: dict[str, Habit] = {
    "nothing": _nothing,
    "everything": lambda _, bids: bids[-1],
    "peace": lambda _, bids: bids[0],
    "enough": _just_enough,
}


class Bidder(NormalBot):
    """A `normal` that bids as `hard` or by a habit, so that a match measures the bidding alone."""

    def __init__(self, seed: int, habit: Habit | None = None) -> None:
        super().__init__(seed)
        self.war_depth = THOROUGH
        self._habit = habit

    def choose(self, game: Game) -> Move:
        if not self._habit or game.state.step.phase != "bid":
            return super().choose(game)
        return self._habit(game, sorted(game.legal_moves(), key=lambda move: _strength(game, move)))

    def calls_for_peace(self, game: Game, seat: int) -> bool:
        if self._habit:
            return self._habit is HABITS["peace"]
        return super().calls_for_peace(game, seat)


def sparring_partner(name: str, seed: int, seconds: float) -> Bot:
    """A level, a habit, or `hard@N`: `hard` held to N positions a decision, whatever the machine."""
    match name.split("@"):
        case ["hard", positions]:
            return HardBot(seed, math.inf, int(positions))
        case ["buyer"]:
            return Buyer(seed)
        case ["casual"]:
            return Casual(seed)
        case ["miser"]:
            return Miser(seed)
        case ["bidder", habit]:
            return Bidder(seed, HABITS.get(habit))
    return bot(name, seed, seconds)
