"""Which replies are worth judging, as a network has learnt from what the search went on to choose."""

import math
from collections.abc import Sequence

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.network import Network
from tek.bots.evaluation.seat_features import LandFeatures, TownFeatures
from tek.bots.evaluation.table_features import TableFeatures
from tek.bots.planner import Plan, Planner
from tek.rules.model.moves import Move
from tek.rules.model.state import NEUTRAL, State
from tek.rules.phases import turn

_KINGDOM = (*LandFeatures._fields, *TownFeatures._fields)
FEATURES = (*_KINGDOM, *TableFeatures._fields, *[f"rival {name}" for name in _KINGDOM])

_LARGE_TRADE = 6
_FULL_TOWN = 9


class Prior:
    """A guess at a seat's best plans, made without playing them. A move's traits are inputs, as abilities are."""

    def __init__(self, network: Network, least_likelihood: float) -> None:
        self._network = network
        self._least_likelihood = least_likelihood  # of a plan that is judged, against that of the likeliest
        self._inputs = network.inputs(FEATURES)

    def likely_plans(self, planner: Planner, state: State) -> list[Plan]:
        """Some of `planner.plans(state)` for a turn, and at least one."""
        units = self._units(planner, state)
        shortlist = planner.shortlist(state)
        plans = []
        for move, likelihood in self._likely(state, units, shortlist.of(state), 1.0):
            after = turn.preview(state, move)
            if after.step.phase != "action":
                plans.append(planner.resolve(after, (move,)))
                continue
            for then, _ in self._likely(state, units, shortlist.of(after), likelihood):
                plans.append(planner.resolve(turn.preview(after, then), (move, then)))
        return plans

    def _units(self, planner: Planner, state: State) -> int:
        levels, kinds = situation(planner.evaluator, state)
        return self._inputs.units(levels) + self._network.abilities(kinds)

    def _likely(self, state: State, units: int, moves: Sequence[Move], most: float) -> list[tuple[Move, float]]:
        """The moves that are likely enough, if the best of them has the likelihood `most`."""
        if len(moves) == 1:
            return [(moves[0], most)]
        scores = [self._network.strength(units + self._network.abilities(traits(state, move))) for move in moves]
        top = max(scores)
        likelihoods = [most * math.exp(score - top) for score in scores]
        return [pair for pair in zip(moves, likelihoods, strict=True) if pair[1] >= self._least_likelihood]


def situation(evaluator: Evaluator, state: State) -> tuple[tuple[int, ...], tuple[str, ...]]:
    """The levels of `FEATURES` for the seat that is to move, and its kinds of ability."""
    index = state.step.seat - 1
    kingdoms, tables = evaluator.describe(state)
    own, rival = kingdoms[index], kingdoms[index - 1]
    levels = (*own.land, *own.town, *tables[index], *rival.land, *rival.town)
    return levels, evaluator.cards[index].kinds[state.seats[index].magic]


def traits(state: State, move: Move) -> list[str]:
    """These words are keys in the network's file."""
    if move.verb == "choose":
        return [f"choose {move.word}"]
    if move.verb == "trade":
        return _trade_traits(state, move)
    if move.region:
        return _region_traits(state, move)
    return [move.verb]


def _trade_traits(state: State, move: Move) -> list[str]:
    amount = sum(move.amounts)
    given = "".join(["1" if each else "0" for each in move.amounts])
    held = state.seat(state.step.seat).town.of(move.word) + amount
    return [
        f"trade for {move.word}",
        f"trade {given}",
        f"trade to {move.word} {min(held, _FULL_TOWN)}",
        f"trade {min(amount, _LARGE_TRADE)}",
    ]


def _region_traits(state: State, move: Move) -> list[str]:
    terrain = state.board.regions[move.region].terrain
    holder = _holder(state, move.region)
    found = [f"{move.verb} to {terrain}", f"{move.verb} to {holder}"]
    if move.origin:
        left = state.board.regions[move.origin].terrain
        found += [f"from {left}", f"from {len(state.holders[move.origin])} to {holder}", f"{left} to {terrain}"]
    return found


def _holder(state: State, region: str) -> str:
    if region not in state.holders:
        return "empty"
    return {state.step.seat: "own", NEUTRAL: "neutral"}.get(state.holders[region][0], "rival")
