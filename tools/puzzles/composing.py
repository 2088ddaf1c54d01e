"""Composing puzzles from the endings of one game of self-play.

A position with one winning move lies on the edge between won and lost, and play seldom lands there with several markers
left. So a close ending is given a new action card, and is then walked along that edge: while the mover has no win a
town is changed in its favour, and while it has an easy one, against it. The map and the levels stay as played.
"""

import random
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tek.files.values import to_yaml
from tek.puzzles.files import Puzzle
from tek.puzzles.finding import NoPuzzle, NoWin, TooEasy, horizon, solution
from tek.puzzles.proof import Decision, Judgement
from tek.rules.model.resources import RESOURCES, minus, only
from tek.rules.model.rule_set import ACTIONS
from tek.rules.model.setup import Setup
from tek.rules.model.state import State
from tek.rules.phases.opening import begin
from tools.puzzles.prove import prove
from tools.puzzles.search import Endings, Hasty, kind_of, position_of, self_play

WORK = 40_000  # positions that may be spent on one game's walks
SEATS = 2  # with more, the mover has no second turn in the round
ENDINGS_BETWEEN_WALKS = 5  # neighbouring ones are much alike
RICHEST_TOWN = 8  # as a walk begins. Each resource adds trades and bids, for the proof and for the player.
LARGEST_NUDGE = 2
MOST_STEPS = 25
MOST_STEPS_ONE_WAY = 6  # by then the edge is not to be reached through the towns
LOOK = 2500  # positions for one step. A walk that needs more is given up.
PROOF = 6000  # the referee searches while the player waits, so no puzzle may need more


class Card(NamedTuple):
    """What the action card is to be like."""

    markers_left: int
    taken: tuple[str, ...]  # the actions that are sure to have a marker


# One is drawn for each walk. A proof is in reach only if few wars can be started, or few trades made.
DEEP_CARDS = 3 * [Card(3, ("quest", "patrol"))] + 2 * [Card(2, ("quest", "trade"))]
SHORT_CARDS = [Card(1, ("quest", "trade"))]


class Scout(Hasty):
    """A prover that takes a move to fail if it finds no win after it."""

    def judge(self, state: State, decision: Decision = ()) -> Judgement:
        wins = self._wins_after(state, decision, self._horizons(state)[-1])
        return Judgement.WINS if wins else Judgement.STOPPED


def compose(seed: int) -> list[str]:
    """The puzzles that come of the game with this seed, each as the YAML of a `Position`."""
    return _compose(seed, DEEP_CARDS)


def compose_short(seed: int) -> list[str]:
    """Those with one marker left cost so little that the rare themes turn up among them."""
    return _compose(seed, SHORT_CARDS)


def _compose(seed: int, cards: Sequence[Card]) -> list[str]:
    chance = random.Random(seed)
    setup, forks = self_play(seed, SEATS, chance)
    found: dict[Hashable, str] = {}
    work_left = WORK
    for ending in islice(Endings(forks, chance).close_positions(), 0, None, ENDINGS_BETWEEN_WALKS):
        start = _beginning(setup, ending, chance.choice(cards), chance)
        scout = Scout(start.step.seat, LOOK, horizon(start))
        for state, right in _walk(start, scout, chance):
            idea = (state.step.seat, state.markers_left, *map(kind_of, right))
            if idea in found:
                continue
            position = to_yaml(vars(position_of(setup, state)))
            if isinstance(prove(position, PROOF), Puzzle):
                found[idea] = position
        work_left -= scout.positions_used
        if work_left <= 0:
            break
    return list(found.values())


def _beginning(setup: Setup, ending: State, card: Card, chance: random.Random) -> State:
    """With other markers and smaller towns, and holding only what a puzzle's file can."""
    state = ending.copy()
    in_order = dict.fromkeys([*card.taken, *_triggers(state), *chance.sample(ACTIONS, len(ACTIONS))])
    state.markers = tuple(in_order)[: state.rules.markers - card.markers_left]
    for seat in state.seats:
        while sum(seat.town) > RICHEST_TOWN:
            (resource,) = chance.choices(RESOURCES, seat.town)
            seat.town = minus(seat.town, only(resource, 1))
    return begin(position_of(setup, state).setup())


def _triggers(state: State) -> Iterator[str]:
    """The actions that have triggered the end. That was in this round, so they have a marker."""
    for seat in state.seats:
        if seat.tower == state.rules.top_tower:
            yield "build"
        if seat.magic >= state.rules.ending_magic:
            yield "research"
        if len(seat.meeples) == state.rules.meeples:
            yield "expand"


def _walk(state: State, scout: Scout, chance: random.Random) -> Iterator[tuple[State, Decision]]:
    """The likely puzzles on the way. One scout serves throughout, as what settles one step tends to settle the next."""
    helps: list[bool] = []
    for _ in range(MOST_STEPS):
        scout.positions_left = LOOK
        try:
            right = solution(state, scout)
        except NoWin:
            helps.append(True)
        except TooEasy:
            helps.append(False)
        except NoPuzzle:
            return
        else:
            yield state, right
            helps.append(False)
        if helps[-MOST_STEPS_ONE_WAY:].count(helps[-1]) == MOST_STEPS_ONE_WAY:
            return
        state = _nudged(state, helps[-1], chance)


def _nudged(state: State, helps_the_mover: bool, chance: random.Random) -> State:
    """With a little more or less of one resource in one town."""
    state = state.copy()
    gainers = [seat for seat in state.seats if (seat.number == state.step.seat) == helps_the_mover]
    losers = [seat for seat in state.seats if seat not in gainers]
    gains = [(seat, resource) for seat in gainers for resource in RESOURCES]
    losses = [(seat, resource) for seat in losers for resource in RESOURCES if seat.town.of(resource)]
    seat, resource = chance.choice(gains + losses)
    amount = chance.randint(1, LARGEST_NUDGE)
    if seat in gainers:
        state.give(seat, only(resource, amount))
    else:
        seat.town = minus(seat.town, only(resource, min(amount, seat.town.of(resource))))
    return state
