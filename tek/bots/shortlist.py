"""Which of the legal moves are worth a look. Most journeys and trades differ from another in nothing that matters."""

import math
from collections.abc import Hashable, Sequence

from tek.bots.evaluation.evaluator import Evaluator
from tek.rules.abilities.context import Context
from tek.rules.abilities.places import PLACES
from tek.rules.abilities.standing_effects import Score
from tek.rules.model.board import LOST
from tek.rules.model.moves import Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import GROWTH
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, turn

# For a seat and its meeples, how well it does without each. A search shares this: it changes little in a few turns.
SpareMeeples = dict[Hashable, dict[str, float]]

_FEW = 3  # moves, of which none need be left out
_MOST_OF_A_SORT = 28


class Shortlist:
    """A sieve for the moves of the seat that is to move, and then for those that perform the action it chooses."""

    def __init__(self, evaluator: Evaluator, state: State, spare_meeples: SpareMeeples) -> None:
        self._evaluator = evaluator
        self._state = state
        self._seat = state.seat(state.step.seat)
        self._spare_meeples = spare_meeples
        self._kinds: dict[str, Hashable] = {}

    def of(self, state: State) -> Sequence[Move]:
        moves = turn.legal_moves(state)
        if len(moves) <= _FEW or state.step.phase == "turn":
            return moves
        journeys = [move for move in moves if move.verb in ("patrol", "quest")]
        trades = [move for move in moves if move.verb == "trade"]
        others = [move for move in moves if move.verb not in ("patrol", "quest", "trade")]
        return [*_spread(others), *self._distinct(journeys), *_useful_trades(state, self._seat, trades)]

    def _distinct(self, journeys: list[Move]) -> list[Move]:
        """One journey to each kind of region, made by the meeple that is least missed."""
        if len({move.origin for move in journeys}) > 1:
            values = self._values_without()
            journeys = sorted(journeys, key=lambda move: -values[move.origin])
        distinct: dict[Hashable, Move] = {}
        for move in journeys:
            distinct.setdefault((move.verb, self._kind(move.region), move.pair, move.war), move)
        return list(distinct.values())

    def _values_without(self) -> dict[str, float]:
        seat = self._seat
        values = self._spare_meeples.setdefault((seat.number, seat.meeples), {})
        for region in seat.meeples:
            if region not in values:
                trial = self._state.copy()
                trial.lift(seat.number, region)
                values[region] = self._evaluator.values(trial)[seat.number - 1]
        return values

    def _kind(self, name: str) -> Hashable:
        """All that is likely to matter about a region."""
        if name not in self._kinds:
            state = self._state
            region = state.board.regions[name]
            context = Context(state, self._seat)
            places = self._evaluator.cards[self._seat.number - 1].places
            card_matters = region.card == LOST or state.seat(int(region.card)).powers.of(Score)
            self._kinds[name] = (
                region.terrain,
                state.holders.get(name),
                region.card if card_matters else "",
                *[PLACES[place](context, region) for place in places],
            )
        return self._kinds[name]


def _spread(moves: list[Move]) -> list[Move]:
    """Of too many, such as the ways to choose twenty resources, an even sample and the last."""
    if len(moves) <= _MOST_OF_A_SORT:
        return moves
    return [*moves[: -1 : math.ceil(len(moves) / _MOST_OF_A_SORT)], moves[-1]]


def _useful_trades(state: State, seat: Seat, trades: list[Move]) -> list[Move]:
    """For each pair of resources: the most, just enough for the next purchase, and all that the other's can spare."""
    if not trades:
        return []
    spare: dict[str, int] = dict(zip(RESOURCES, seat.town, strict=True))
    for purchase in GROWTH:
        bill = costs.bill(state, seat, purchase)
        spare[bill.resource] = seat.town.of(bill.resource) - bill.price
    useful = []
    largest: dict[Hashable, Move] = {}
    for move in trades:
        amount = sum(move.amounts)
        given = tuple([resource for index, resource in enumerate(RESOURCES) if move.amounts[index]])
        if amount > sum(largest.setdefault((move.word, given), move).amounts):
            largest[move.word, given] = move
        if len(given) == 1 and amount in (-spare[move.word], spare[given[0]]):
            useful.append(move)
    return list(dict.fromkeys([*useful, *largest.values()]))
