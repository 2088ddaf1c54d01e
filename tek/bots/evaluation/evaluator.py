"""Judging a position: each seat's chance of winning from it. No bid is ever looked at."""

from collections.abc import Hashable, Sequence
from math import exp

from tek.bots.evaluation.card_features import talents
from tek.bots.evaluation.network import Network, trained
from tek.bots.evaluation.seat_features import PURCHASES, Estate, Land, Purse, estate, land, purse
from tek.bots.evaluation.table_features import Front, Kingdom, Situation, fronts, situations
from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import applies
from tek.rules.abilities.standing_effects import Score
from tek.rules.model.state import Seat, State
from tek.rules.phases import scoring

Values = Sequence[float]  # one for each seat

# Once a game is as good as decided, chances no longer tell moves apart. These keep every seat playing on to the end.
POINT = 0.002
FINISH = 0.02

_PROSPECTS_FROM = 3  # the magic level from which a scoring ability is worth playing for
_MOST_REMEMBERED = 20_000


class Evaluator:
    """Serves one game, and remembers the kingdoms that it has measured."""

    def __init__(self, state: State, network: Network | None = None) -> None:
        self.board = state.board
        self.talents = [talents(state, seat) for seat in state.seats]
        self.judged = 0  # positions, as a measure of effort that no clock affects
        self._network = network = network or trained()[state.rules.following]
        self._land_inputs, self._purse_inputs = network.inputs(Land._fields), network.inputs(Purse._fields)
        self._situation_inputs, self._front_inputs = network.inputs(Situation._fields), network.inputs(Front._fields)
        self._abilities = [[network.abilities(kinds) for kinds in each.kinds] for each in self.talents]
        self._price_setters = [index for index, each in enumerate(self.talents) if each.sets_prices]
        self._lands: dict[Hashable, tuple[Land, int]] = {}
        self._estates: dict[Hashable, Estate] = {}
        self._kingdoms: dict[Hashable, Kingdom] = {}

    def values(self, state: State) -> Values:
        """What each seat plays for: its chance of winning, and a little for its points."""
        chances, scores = self._assess(state)
        weight = 1 + FINISH if state.step.phase == "over" else 1
        return [weight * chance + POINT * scores[index] for index, chance in enumerate(chances)]

    def chances(self, state: State) -> Values:
        return self._assess(state)[0]

    def describe(self, state: State) -> tuple[list[Kingdom], list[Situation], list[int]]:
        """Every seat's features, and its score."""
        setters = tuple([(state.seats[index].tower, state.seats[index].magic) for index in self._price_setters])
        kingdoms, scores, prospects = [], [], []
        for seat in state.seats:
            kingdom = self._kingdom(state, seat, setters)
            kingdoms.append(kingdom)
            scores.append(scoring.score(state, seat) if _scores_by_others(state, seat, kingdom) else kingdom.points)
            prospects.append(self._prospect(state, seat) if seat.magic >= _PROSPECTS_FROM else 0)
        return kingdoms, situations(state, kingdoms, scores, prospects), scores

    def _assess(self, state: State) -> tuple[Values, list[int]]:
        self.judged += 1
        if state.step.phase == "over":
            winners = scoring.result(state).winners
            shares = [(seat.number in winners) / len(winners) for seat in state.seats]
            return shares, [scoring.score(state, seat) for seat in state.seats]
        kingdoms, found, scores = self.describe(state)
        units = [kingdom.units + self._situation_inputs.units(found[index]) for index, kingdom in enumerate(kingdoms)]
        if war := state.war:
            for seat, front in zip((war.attacker, war.defender), fronts(state, war), strict=True):
                units[seat - 1] += self._front_inputs.units(front)
        strengths = [self._network.strength(each) for each in units]
        strongest = max(strengths)
        odds = [exp(strength - strongest) for strength in strengths]
        total = sum(odds)
        return [each / total for each in odds], scores

    def _kingdom(self, state: State, seat: Seat, setters: Hashable) -> Kingdom:
        ground = (seat.number, seat.magic, seat.meeples, seat.lying, seat.allies)
        holding = (ground, seat.tower, seat.stats, seat.spent, setters, state.war is None)
        if kingdom := self._kingdoms.get((holding, seat.town)):
            return kingdom
        if len(self._kingdoms) > _MOST_REMEMBERED:
            self._lands, self._estates, self._kingdoms = {}, {}, {}
        if ground not in self._lands:
            held = land(state, seat, self.talents[seat.number - 1])
            self._lands[ground] = held, self._land_inputs.units(held) + self._abilities[seat.number - 1][seat.magic]
        held, units = self._lands[ground]
        if not (owned := self._estates.get(holding)):
            owned = self._estates[holding] = estate(state, seat, held)
        means = purse(state, seat, owned)
        lacks = (means.build_short, means.research_short, means.expand_short or not held.lone_meeples)
        ready = tuple([purchase for index, purchase in enumerate(PURCHASES) if not lacks[index]])
        kingdom = Kingdom(held, means, ready, owned.points, units + self._purse_inputs.units(means))
        self._kingdoms[holding, seat.town] = kingdom
        return kingdom

    def _prospect(self, state: State, seat: Seat) -> int:
        moment, points = Context(state, seat), 0
        for power in self.talents[seat.number - 1].scores:
            if power.source.level > seat.magic and applies(power, moment):
                points += power.effect.points * power.effect.times(moment)
        return points


def _scores_by_others(state: State, seat: Seat, kingdom: Kingdom) -> bool:
    """Whether a remembered score may be out of date: abilities look at rivals, and a capital may be shared."""
    return bool(seat.powers.of(Score)) or bool(kingdom.land.capitals and (seat.allies or state.war))
