"""The bot that plays a named rival."""

import math
from dataclasses import replace

from tek.bots.characters.dithering import recent_moves, takes_back
from tek.bots.characters.styles import TASTES, in_hand, is_attacking
from tek.bots.planner import Plan, Planner
from tek.bots.search import search_warily
from tek.bots.thinking import ThinkingBot
from tek.bots.war.bidding import Side, affordable_depth
from tek.bots.war.talk import Negotiator
from tek.content.rival import Memories, Rival
from tek.game import Game
from tek.rules.model.moves import COLLECT, PASS, PEACE, Move

_ORDINARY_ZEAL = 50  # at which a style's likings count as they are written
_NERVE = {"timid": -1.5, "reckless": 0.1}  # the liking for an attack, in log-odds
_TRUSTING_GRUDGE = 2
_NOISE = 0.01  # in log-odds, so that two games differ
_HIGHEST_VALUE = 1.1  # a won game, with its points
_LEAST_ODDS = 0.005
_POSITIONS_TO_SOLVE = 1000  # from which a rival proves endings, as `hard` does


class RivalBot(ThinkingBot):
    """A player with a character. With few `positions` it overlooks actions; with many it searches as `hard` does."""

    def __init__(self, rival: Rival, seed: int | None, seconds: float, memories: Memories) -> None:
        super().__init__(seed, seconds, rival.positions)
        self._rival = rival
        self._taste = TASTES[rival.style]
        self._insight = rival.insight / 100
        manners = self._taste.manners
        if "trusting" in rival.flaws:
            manners = replace(manners, wants_peace="always", grudge=_TRUSTING_GRUDGE)
        self.negotiator = Negotiator(manners, memories)
        self.war_depth = affordable_depth(seconds, rival.positions)
        self.solves_endings = rival.positions >= _POSITIONS_TO_SOLVE

    def plan(self, game: Game) -> Plan:
        seat = game.state.step.seat
        planner = self.planner(game.state)
        plans = search_warily(planner, seat, self._noticed(game, planner))
        return max(plans, key=lambda plan: self._appeal(plan, seat))

    def bid(self, game: Game, side: Side) -> Move:
        """What it lacks in insight, it bids by temperament."""
        hands = [move for move in side.bids if move != PEACE]
        if side.seat in game.callers or not hands or self.random.random() < self._insight:
            return super().bid(game, side)
        if "reckless" in self._rival.flaws:
            return hands[-1]
        if "timid" in self._rival.flaws:
            return self.random.choice(hands[: math.ceil(len(hands) / 2)])
        return self.random.choice(hands)

    def _noticed(self, game: Game, planner: Planner) -> list[Plan]:
        """The obvious plans, and those of other moves, drawn by lot: at least one, and enough to do more than pass."""
        state = game.state
        shortlist = planner.shortlist(state)
        moves = list(shortlist.of(state))
        self.random.shuffle(moves)
        moves.sort(key=self._is_obvious, reverse=True)
        may_overlook = state.step.phase in ("turn", "follow")
        recent = recent_moves(game, state.step.seat)
        steady: list[Plan] = []
        dithering: list[Plan] = []
        for move in moves:
            for plan in planner.plans_after(state, move, shortlist):
                if takes_back(plan.moves[-1], recent):
                    dithering.append(plan)
                else:
                    steady.append(plan)
            has_an_idea = any(plan.moves[-1] != PASS for plan in steady)
            if may_overlook and has_an_idea and not self._is_obvious(move) and not planner.budget.has_positions():
                break
        return steady or dithering

    def _is_obvious(self, move: Move) -> bool:
        action = move.word if move.verb == "choose" else move.verb
        return move == COLLECT or action == self._taste.favourite_action

    def _appeal(self, plan: Plan, number: int) -> float:
        state = plan.state
        seat = state.seat(number)
        appeal = self._insight * _log_odds(plan.values[number - 1])
        appeal += (1 - self._insight) * in_hand(state, seat)
        appeal += self._rival.zeal / _ORDINARY_ZEAL * self._taste.liking(state, seat)
        if is_attacking(state, seat):
            appeal += sum(_NERVE.get(flaw, 0) for flaw in self._rival.flaws)
        return self.random.gauss(appeal, _NOISE)


def _log_odds(value: float) -> float:
    return math.log(max(value, _LEAST_ODDS) / max(_HIGHEST_VALUE - value, _LEAST_ODDS))
