"""Judging a position: each seat's chance of winning from it. No bid is ever looked at."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from tek.bots.evaluation import network as networks
from tek.bots.evaluation.kingdoms import Kingdom, KingdomCache
from tek.bots.evaluation.network import Network
from tek.bots.evaluation.table_features import TableFeatures, WarFeatures, table_features, war_features
from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies
from tek.rules.model.state import Seat, State
from tek.rules.phases import scoring

Values = Sequence[float]  # one for each seat

# Once a game is as good as decided, chances no longer tell moves apart. These keep every seat playing on to the end.
POINT = 0.002
FINISH = 0.02

_PROSPECTS_FROM = 3  # the magic level from which a scoring ability is worth playing for
_MOST_TABLES = 8192


class Evaluator:
    """The judge of one game's positions."""

    def __init__(self, state: State, network: Network | None = None) -> None:
        self.board = state.board
        self.judged = 0  # positions, as a measure of effort that no clock affects
        self._network = network or networks.read(networks.file_for(state.rules))
        self._caches = [KingdomCache(state, seat, self._network) for seat in state.seats]
        self.cards = [cache.card for cache in self._caches]
        self._table_units = lru_cache(_MOST_TABLES)(self._network.inputs(TableFeatures._fields).units)
        self._war_inputs = self._network.inputs(WarFeatures._fields)

    def values(self, state: State) -> Values:
        """What each seat plays for: its chance of winning, and a little for its points."""
        chances, scores = self._assess(state)
        weight = 1 + FINISH if state.step.phase == "over" else 1
        return [weight * chance + POINT * scores[index] for index, chance in enumerate(chances)]

    def chances(self, state: State) -> Values:
        return self._assess(state)[0]

    def describe(self, state: State) -> tuple[list[Kingdom], list[TableFeatures]]:
        """Every seat's features, but for those of a war."""
        kingdoms = []
        prospects = []
        for seat in state.seats:
            kingdoms.append(self._caches[seat.number - 1].measure(state, seat))
            prospects.append(self._prospect(state, seat) if seat.magic >= _PROSPECTS_FROM else 0)
        return kingdoms, table_features(state, kingdoms, prospects)

    def _assess(self, state: State) -> tuple[Values, list[int]]:
        """The chances and the scores."""
        self.judged += 1
        if state.step.phase == "over":
            winners = scoring.result(state).winners
            shares = [1 / len(winners) if seat.number in winners else 0.0 for seat in state.seats]
            return shares, [scoring.score(state, seat) for seat in state.seats]
        kingdoms, tables = self.describe(state)
        units = [kingdom.units + self._table_units(tables[index]) for index, kingdom in enumerate(kingdoms)]
        if war := state.war:
            for seat, features in zip(war.sides, war_features(state, war), strict=True):
                units[seat - 1] += self._war_inputs.units(features)
        strengths = list(map(self._network.strength, units))
        strongest = max(strengths)
        odds = [exp(strength - strongest) for strength in strengths]
        total = sum(odds)
        return [each / total for each in odds], [kingdom.points for kingdom in kingdoms]

    def _prospect(self, state: State, seat: Seat) -> int:
        """What the abilities that a seat has yet to learn would score now."""
        context = Context(state, seat)
        points = 0
        for power in self.cards[seat.number - 1].scores_to_come[seat.magic]:
            if applies(power, context):
                points += power.effect.points * power.effect.times(context)
        return points
