"""The bot that plays a named rival."""

import math
from dataclasses import replace

from tek.bots.characters.attacks import prospect, setbacks, utmost_defence
from tek.bots.characters.dithering import follows_through, recent_moves, takes_back
from tek.bots.characters.purposes import Sense, sense_at_leisure, sense_of
from tek.bots.characters.styles import TASTES, in_hand, is_attacking
from tek.bots.planner import Plan, Planner, best
from tek.bots.search import search_warily
from tek.bots.thinking import ThinkingBot
from tek.bots.war.bidding import Side, affordable_depth
from tek.bots.war.talk import Negotiator
from tek.content.rival import Memories, Rival
from tek.game import Game
from tek.rules.model.moves import COLLECT, PASS, PEACE, Move
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import State
from tek.rules.phases.war import can_ally, current

_ORDINARY_ZEAL = 50  # at which a style's likings count as they are written
_NERVE = 0.1  # a reckless rival's liking for an attack, in log-odds
_TRUSTING_GRUDGE = 2
_NOISE = 0.01  # in log-odds, so that two games differ
_HIGHEST_VALUE = 1.1  # a won game, with its points
_LEAST_ODDS = 0.005
_POSITIONS_TO_SOLVE = 1000  # from which a rival proves endings, as `hard` does
_STOUTEST_DEFENCE = 8  # that a rival will pay to overcome without calculating


class RivalBot(ThinkingBot):
    """A player with a character. With few `positions` it overlooks actions; with many it searches as `hard` does."""

    def __init__(self, rival: Rival, seed: int | None, seconds: float, memories: Memories) -> None:
        super().__init__(seed, seconds, rival.positions)
        self._rival = rival
        self._taste = TASTES[rival.style]
        self._insight = rival.insight / 100
        self.calculates = rival.insight == 100  # and so may bluff
        manners = self._taste.manners
        if "trusting" in rival.flaws:
            manners = replace(manners, wants_peace="always", grudge=_TRUSTING_GRUDGE)
        self.negotiator = Negotiator(manners, memories)
        self.war_depth = affordable_depth(seconds, rival.positions)
        self.solves_endings = rival.positions >= _POSITIONS_TO_SOLVE

    # ---- Turns

    def plan(self, game: Game) -> Plan:
        seat = game.state.step.seat
        planner = self.planner(game.state)
        plans = search_warily(planner, seat, self._noticed(game, planner))
        if self.calculates:
            soundest = best(plans, seat)
            plans = [plan for plan in plans if plan is soundest or not self._is_a_gamble(game, plan)]
        return max(plans, key=lambda plan: self._appeal(plan, seat))

    def _noticed(self, game: Game, planner: Planner) -> list[Plan]:
        """The most sensible plans among the obvious moves and others, drawn by lot while its positions last."""
        state = game.state
        shortlist = planner.shortlist(state)
        moves = list(shortlist.of(state))
        self.random.shuffle(moves)
        moves.sort(key=_is_obvious, reverse=True)
        may_overlook = state.step.phase in ("turn", "follow")
        recent = recent_moves(game, state.step.seat)
        found: dict[Sense, list[Plan]] = {}
        for move in moves:
            for plan in planner.plans_after(state, move, shortlist):
                found.setdefault(self._sense(game, plan, recent), []).append(plan)
            can_act = any(plan.moves[-1] != PASS for plan in found.get(Sense.SOUND, ()))
            if may_overlook and can_act and not _is_obvious(move) and not planner.budget.has_positions():
                break
        return found[min(found)]

    def _sense(self, game: Game, plan: Plan, recent: list[Move]) -> Sense:
        state = game.state
        if self._is_foolish(game, plan):
            return Sense.FOOLISH
        if takes_back(plan.moves[-1], recent):
            return Sense.HARMFUL
        if "timid" in self._rival.flaws and _fights(plan.state, state.step.seat) > _fights(state, state.step.seat):
            return Sense.AIMLESS
        if self.calculates:
            return Sense.SOUND
        sense = sense_of(state, plan, self._taste.favourite)
        content_with = self._rival.content_with
        if sense != Sense.SOUND or content_with is None or follows_through(state.rules, plan.moves[-1], recent):
            return sense
        return sense_at_leisure(state, plan, self._taste, content_with)

    def _appeal(self, plan: Plan, number: int) -> float:
        state = plan.state
        seat = state.seat(number)
        appeal = self._insight * _log_odds(plan.values[number - 1])
        appeal += (1 - self._insight) * in_hand(state, seat)
        appeal += self._rival.zeal / _ORDINARY_ZEAL * self._taste.liking(state, seat)
        if "reckless" in self._rival.flaws:
            appeal += _NERVE * _fights(state, number)
        return self.random.gauss(appeal, _NOISE)

    # ---- Starting a war

    def _is_foolish(self, game: Game, plan: Plan) -> bool:
        """Short of calculating, it starts only the wars that it is sure to win at a fair price."""
        if not self._picks_a_fight(game, plan):
            return False
        if not self.calculates:
            return utmost_defence(plan.state) > _STOUTEST_DEFENCE or prospect(plan.state) != "sure"
        odds = prospect(plan.state)
        has_failed_here = current(plan.state).regions[0] in setbacks(game, game.state.step.seat).regions
        return odds == "hopeless" or (odds == "outgunned" and has_failed_here)

    def _is_a_gamble(self, game: Game, plan: Plan) -> bool:
        return self._picks_a_fight(game, plan) and prospect(plan.state) != "sure"

    def _picks_a_fight(self, game: Game, plan: Plan) -> bool:
        starts_a_war = not game.state.war and plan.state.step.asks("bid", game.state.step.seat)
        return starts_a_war and not self._comes_in_peace(game, plan.state)

    def _comes_in_peace(self, game: Game, state: State) -> bool:
        """Whether the rival, as the attacker, seeks an alliance and has reason to expect one."""
        war = current(state)
        if not war.peace or not can_ally(state) or not self.negotiator.always_wants_pact(game, war.defender):
            return False
        return war.defender not in setbacks(game, war.attacker).unfriendly

    # ---- Fighting one

    def calls(self, game: Game, side: Side) -> bool:
        """An attacker does not ask again for a peace that has been refused."""
        is_attacker = current(game.state).attacker == side.seat
        if is_attacker and side.enemy not in game.callers and side.enemy in setbacks(game, side.seat).unfriendly:
            return False
        return super().calls(game, side)

    def bid(self, game: Game, side: Side) -> Move:
        """Short of calculating, it pays for the wars that it starts, and defends by temperament."""
        hands = [move for move in side.bids if move != PEACE]
        if self.calculates or side.seat in game.callers or not hands:
            return super().bid(game, side)
        war = current(game.state)
        if war.attacker == side.seat:
            return hands[-1]
        if war.kind == "neutral" or self.random.random() < self._insight:
            return super().bid(game, side)
        if "reckless" in self._rival.flaws or prospect(game.state) != "sure":
            return hands[-1]
        return hands[0]


def _is_obvious(move: Move) -> bool:
    action = move.word if move.verb == "choose" else move.verb
    return move == COLLECT or action in GROWTH


def _fights(state: State, number: int) -> int:
    """The neutrals that a seat has beaten, and one more if it is attacking."""
    seat = state.seat(number)
    return seat.stats.neutrals_beaten + is_attacking(state, seat)


def _log_odds(value: float) -> float:
    return math.log(max(value, _LEAST_ODDS) / max(_HIGHEST_VALUE - value, _LEAST_ODDS))
