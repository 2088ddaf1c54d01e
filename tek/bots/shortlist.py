"""Which of the legal moves are worth a look. Most journeys and trades differ from another in nothing that matters."""

from collections.abc import Hashable, Sequence

from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.evaluation.seat_features import PURCHASES
from tek.rules.abilities.context import Context
from tek.rules.abilities.places import PLACES
from tek.rules.abilities.standing_effects import Score
from tek.rules.model.board import LOST
from tek.rules.model.moves import Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, turn

_FEW = 3
_MOST_HANDFULS = 28


class Shortlist:
    """Picks for the seat that is to move, and may go on to pick the moves that perform the action it chooses."""

    def __init__(self, evaluator: Evaluator, state: State) -> None:
        self._evaluator, self._state = evaluator, state
        self._seat = state.seat(state.step.seat)
        self._without: dict[str, float] = {}
        self._kinds: dict[str, Hashable] = {}

    def of(self, state: State) -> Sequence[Move]:
        moves = turn.legal_moves(state)
        if len(moves) <= _FEW:
            return moves
        if state.step.phase in ("take", "gain"):
            return moves[:: -(-len(moves) // _MOST_HANDFULS)]
        journeys = [move for move in moves if move.verb in ("patrol", "quest")]
        trades = [move for move in moves if move.verb == "trade"]
        others = [move for move in moves if move.verb not in ("patrol", "quest", "trade")]
        if trades:
            trades = _useful_trades(state, self._seat, trades)
        return [*others, *self._distinct(journeys), *trades]

    def _distinct(self, journeys: list[Move]) -> list[Move]:
        """One journey to each kind of region, made by the meeple that is least missed."""
        origins = dict.fromkeys([move.origin for move in journeys])
        if len(origins) > 1:
            values = {origin: self._value_without(origin) for origin in origins}
            journeys = sorted(journeys, key=lambda move: -values[move.origin])
        distinct: dict[Hashable, Move] = {}
        for move in journeys:
            distinct.setdefault((move.verb, self._kind(move.region), move.pair, move.war), move)
        return list(distinct.values())

    def _value_without(self, origin: str) -> float:
        if origin not in self._without:
            trial = self._state.copy()
            trial.lift(self._seat.number, origin)
            self._without[origin] = self._evaluator.values(trial)[self._seat.number - 1]
        return self._without[origin]

    def _kind(self, name: str) -> Hashable:
        if name not in self._kinds:
            state, region = self._state, self._state.board.regions[name]
            moment, places = Context(state, self._seat), self._evaluator.talents[self._seat.number - 1].places
            card_matters = region.card == LOST or state.seat(int(region.card)).powers.of(Score)
            self._kinds[name] = (
                region.terrain,
                state.holders.get(name),
                region.card if card_matters else "",
                *[PLACES[place](moment, region) for place in places],
            )
        return self._kinds[name]


def _useful_trades(state: State, seat: Seat, trades: list[Move]) -> list[Move]:
    """For each pair of resources: the most, just enough for the next purchase, and all that the other's can spare."""
    spare = list(seat.town)
    for purchase in PURCHASES:
        bill = costs.bill(state, seat, purchase)
        spare[RESOURCES.index(bill.resource)] = seat.town.of(bill.resource) - bill.price
    useful = []
    most: dict[Hashable, Move] = {}
    for move in trades:
        amount, given = sum(move.amounts), tuple([bool(each) for each in move.amounts])
        if amount > sum(most.setdefault((move.word, given), move).amounts):
            most[move.word, given] = move
        if sum(given) == 1 and amount in (-spare[RESOURCES.index(move.word)], spare[given.index(True)]):
            useful.append(move)
    return list(dict.fromkeys([*useful, *most.values()]))
