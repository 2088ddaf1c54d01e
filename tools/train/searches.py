"""Self-play for `duel.py`: games of two in which some positions are searched, and each tree is written down."""

import math
import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import tek
from tek.bots.arena.table import play_one
from tek.bots.evaluation import network
from tek.bots.evaluation.evaluator import POINT, Evaluator
from tek.bots.planner import JUDGED_PHASES, Plan, Planner, best
from tek.bots.prior import Prior, situation, traits
from tek.bots.search import Node, grow_tree
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import scoring
from tools.train.learner import Kinds
from tools.train.self_play import MOST_TURNS_A_SEAT, Exercise, Explorer, as_bytes, deal, position_levels

SEARCH_RATE = 0.1  # of the decisions. The trees of one turn and the next are much alike, and teach less than two games.
POSITIONS = 250  # for each search
LEAST_LIKELIHOOD = 0.1  # more than in play, since a narrow tree has more nodes to learn from
TEMPERATURE = 0.04  # times a chance's variance: a move that is so much worse than the best is chosen 1/e as often
LEAST_VARIANCE = 0.01
LEAST_SHARE = 0.05  # of an action, for the ways of performing it to be worth learning


class Judgement(NamedTuple):
    """What the search made of a position."""

    levels: bytes  # by seat and feature
    kinds: tuple[Kinds, ...]  # by seat
    chance: float  # of the first seat
    visits: int


class Choice(NamedTuple):
    """How the search would choose among actions, or among the ways of performing one."""

    levels: bytes
    kinds: Kinds
    moves: list[Kinds]  # the traits of each
    shares: list[float]  # by move. For an action's ways, they add up to the action's share.


class Findings(NamedTuple):
    """What some searches found."""

    judgements: list[Judgement]
    choices: list[Choice]


class Searcher(Explorer):
    """It now and then searches, and keeps what it finds."""

    def __init__(self, seed: int, prior: Prior | None) -> None:
        super().__init__(seed)
        self._prior = prior
        self.findings = Findings([], [])

    def plan(self, game: tek.Game) -> Plan:
        state = game.state
        if state.step.phase not in JUDGED_PHASES or self.random.random() > SEARCH_RATE:
            return super().plan(game)
        seat = state.step.seat
        evaluator = self.evaluator(state)
        planner = Planner(evaluator, positions=POSITIONS)
        nodes = grow_tree(planner, seat, planner.plans(state), self._prior)
        chosen = best([node.plan._replace(values=node.values) for node in nodes], seat)
        root = Node(Plan((), state, chosen.values))
        root.children = nodes
        root.visits += 1 + sum(node.visits - 1 for node in nodes)
        for node in _searched(root):
            self.findings.judgements.append(_judgement(evaluator, node))
            if node.plan.state.step.phase == "turn" and not node.is_narrow:
                self.findings.choices.extend(_choices(evaluator, node))
        return chosen


def search_a_game(task: tuple[Exercise, Path | None]) -> Findings:
    """The path is that of the prior's weights."""
    exercise, replies = task
    game = deal(exercise)
    searcher = Searcher(exercise.seed, Prior(network.read(replies), LEAST_LIKELIHOOD) if replies else None)
    searcher.random = random.Random(f"search {exercise.seed}")  # or the luck of the deal would be that of the play
    searcher.network = network.read(exercise.weights)
    while game.to_move and game.state.turns < MOST_TURNS_A_SEAT * exercise.seats:
        play_one(game, [searcher] * exercise.seats)
    return searcher.findings


def _searched(node: Node) -> Iterator[Node]:
    if node.visits > 1:
        yield node
        for child in node.children:
            yield from _searched(child)


def _judgement(evaluator: Evaluator, node: Node) -> Judgement:
    """A value holds a little for the seat's points, which is no part of its chance."""
    state = node.plan.state
    first, second = (node.values[seat.number - 1] - POINT * scoring.score(state, seat) for seat in state.seats)
    chance = min(max((1 + first - second) / 2, 0.0), 1.0)
    kinds = tuple(card.kinds[seat.magic] for card, seat in zip(evaluator.cards, state.seats, strict=True))
    return Judgement(position_levels(evaluator, state), kinds, chance, node.visits)


def _choices(evaluator: Evaluator, node: Node) -> Iterator[Choice]:
    state = node.plan.state
    levels, kinds = situation(evaluator, state)
    ways: dict[Move, dict[Move, float]] = {}
    for child in node.children:
        moves = child.plan.moves
        ways.setdefault(moves[0], {})[moves[-1]] = child.values[state.step.seat - 1]
    actions = _shares({action: max(values.values()) for action, values in ways.items()}, 1.0)
    likely = [_shares(ways[action], share) for action, share in actions.items() if share >= LEAST_SHARE]
    for shares in (actions, *likely):
        if len(shares) > 1:
            yield Choice(as_bytes(levels), kinds, _traits_of_each(state, shares), list(shares.values()))


def _traits_of_each(state: State, moves: Mapping[Move, float]) -> list[Kinds]:
    return [tuple(traits(state, move)) for move in moves]


def _shares(values: Mapping[Move, float], whole: float) -> dict[Move, float]:
    top = max(values.values())
    chance = min(top, 1.0)
    temperature = TEMPERATURE * (chance * (1 - chance) + LEAST_VARIANCE)
    odds = {move: math.exp((value - top) / temperature) for move, value in values.items()}
    total = sum(odds.values())
    return {move: whole * each / total for move, each in odds.items()}
