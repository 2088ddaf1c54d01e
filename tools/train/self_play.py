"""Self-play for `train_bots.py`: games in which every position is written down as the network sees it."""

import random
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import tek
from tek.bots.arena.table import play_one
from tek.bots.evaluation import network
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.seat_features import LandFeatures, TownFeatures
from tek.bots.evaluation.table_features import TableFeatures, WarFeatures, war_features
from tek.bots.levels import NormalBot
from tek.bots.planner import JUDGED_PHASES, Plan
from tek.files.library import shipped
from tek.rules.model.state import SET_UP, State
from tek.rules.phases.turn import OVER

FEATURES = (*LandFeatures._fields, *TownFeatures._fields, *TableFeatures._fields, *WarFeatures._fields)
TOP_LEVEL = 20
MOST_TURNS_A_SEAT = 70
LOST_KINGDOM_RATE = 0.85  # of games of two
# How often a plan is drawn by lot, so that the network also meets what it would not choose.
EXPLORATION = 0.03
SET_UP_EXPLORATION = 0.15


class Exercise(NamedTuple):
    """One game of self-play that is to be played."""

    weights: Path
    rules: str
    forbid_standoff: bool
    seats: int
    seed: int


class Episode(NamedTuple):
    """One game of self-play, as the learner reads it."""

    levels: bytes  # by position, seat and feature
    kinds: list[tuple[tuple[str, ...], ...]]  # of ability, by seat and magic level
    explored: list[bool]  # by position: whether the next plan was drawn by lot
    shares: list[float]  # of the win, by seat


class Explorer(NormalBot):
    """`normal`, but now and then it tries a plan at random."""

    NOISE = 0.1
    has_explored = False

    def plan(self, game: tek.Game) -> Plan:
        state = game.state
        if self.random.random() > (SET_UP_EXPLORATION if state.step.phase in SET_UP else EXPLORATION):
            return super().plan(game)
        self.has_explored = True
        return self.random.choice(self.planner(state).plans(state))


def without_standoffs(game: tek.Game) -> tek.Game:
    """A new game like another, with `forbid_standoff`."""
    return tek.Game(replace(game.setup, rules=replace(game.setup.rules, forbid_standoff=True)))


def self_play(exercise: Exercise) -> Episode:
    game = _deal(exercise)
    state = game.state
    explorer = Explorer(exercise.seed)
    explorer.network = network.read(exercise.weights)
    evaluator = explorer.evaluator(state)
    levels = bytearray()
    explored = []
    while game.to_move and state.turns < MOST_TURNS_A_SEAT * exercise.seats:
        if state.step.phase in JUDGED_PHASES and not game.sealed:
            levels += _levels(evaluator, state)
            explored.append(False)
        explorer.has_explored = False
        play_one(game, [explorer] * exercise.seats)
        explored[-1] |= explorer.has_explored
    state.step = OVER  # a game that was cut short goes to whoever leads
    return Episode(bytes(levels), [card.kinds for card in evaluator.cards], explored, list(evaluator.chances(state)))


def _deal(exercise: Exercise) -> tek.Game:
    chance = random.Random(exercise.seed)
    factions = chance.sample(sorted(shipped().factions), exercise.seats)
    lost_kingdom = exercise.seats == 2 and chance.random() < LOST_KINGDOM_RATE
    game = tek.new_game(factions, exercise.rules, exercise.seed, lost_kingdom=lost_kingdom)
    return without_standoffs(game) if exercise.forbid_standoff else game


def _levels(evaluator: Evaluator, state: State) -> bytes:
    kingdoms, tables = evaluator.describe(state)
    at_war = dict(zip(state.war.sides, war_features(state, state.war), strict=True)) if state.war else {}
    return bytes(
        min(max(level, 0), TOP_LEVEL)
        for seat, (kingdom, table) in enumerate(zip(kingdoms, tables, strict=True), 1)
        for level in (*kingdom.land, *kingdom.town, *table, *at_war.get(seat, WarFeatures()))
    )
