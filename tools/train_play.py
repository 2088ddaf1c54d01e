"""Self-play for `train_bots.py`: games in which every position is written down as the network sees it."""

import random
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import tek
from tek.bots.arena.table import play_one
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.network import read
from tek.bots.evaluation.seat_features import Land, Purse
from tek.bots.evaluation.table_features import Front, Situation, fronts
from tek.bots.levels import NormalBot
from tek.bots.planner import JUDGED_PHASES, Plan
from tek.files.library import shipped
from tek.rules.model.state import SET_UP, State
from tek.rules.phases.turn import OVER

FEATURES = (*Land._fields, *Purse._fields, *Situation._fields, *Front._fields)
TOP_LEVEL = 20
MOST_TURNS_A_SEAT = 70
WHIMS = 0.03  # how often a plan is drawn by lot, so that the network also meets what it would not choose
NO_FRONT = Front(*[0] * len(Front._fields))

_network = lru_cache(maxsize=1)(read)


class Lesson(NamedTuple):
    weights: Path
    rules: str
    seats: int
    seed: int


class Episode(NamedTuple):
    levels: bytes  # by position, seat and feature
    kinds: list[tuple[tuple[str, ...], ...]]  # of ability, by seat and magic level
    whims: list[bool]  # by position: whether the next plan was drawn by lot
    shares: list[float]  # of the win, by seat


class Explorer(NormalBot):
    NOISE = 0.1
    whim = False

    def plan(self, game: tek.Game) -> Plan:
        state = game.state
        if self.random.random() > WHIMS * (5 if state.step.phase in SET_UP else 1):
            return super().plan(game)
        self.whim = True
        return self.random.choice(self.planner(state).plans(state))


def self_play(lesson: Lesson) -> Episode:
    chance, network = random.Random(lesson.seed), _network(lesson.weights)
    factions = chance.sample(sorted(shipped().factions), lesson.seats)
    game = tek.new_game(factions, lesson.rules, lesson.seed, lost_kingdom=lesson.seats == 2 and chance.random() < 0.85)
    explorer = Explorer(lesson.seed)
    explorer.network = network
    state = game.state
    evaluator, levels, whims = explorer.evaluator(state), bytearray(), []
    while game.to_move and state.turns < MOST_TURNS_A_SEAT * lesson.seats:
        if state.step.phase in JUDGED_PHASES and not game.sealed:
            levels += _levels(evaluator, state)
            whims.append(False)
        explorer.whim = False
        play_one(game, [explorer] * lesson.seats)
        whims[-1] |= explorer.whim
    state.step = OVER  # a game that was cut short goes to whoever leads
    return Episode(bytes(levels), [each.kinds for each in evaluator.talents], whims, list(evaluator.chances(state)))


def _levels(evaluator: Evaluator, state: State) -> bytes:
    kingdoms, situations, _ = evaluator.describe(state)
    war = state.war
    at_war = dict(zip((war.attacker, war.defender), fronts(state, war), strict=True)) if war else {}
    return bytes(
        min(max(level, 0), TOP_LEVEL)
        for seat, (kingdom, situation) in enumerate(zip(kingdoms, situations, strict=True), 1)
        for level in (*kingdom.land, *kingdom.purse, *situation, *at_war.get(seat, NO_FRONT))
    )
