"""Measuring a seat's kingdom, and remembering the measures: most moves leave most of the table as it was.

A measure is remembered by the seat's own pieces. That is sound only if the abilities that bear on it look at nothing
else. Where one does, that measure is taken afresh every time, and becomes part of the key.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from tek.bots.evaluation import seat_features
from tek.bots.evaluation.card_features import card_features, places_named
from tek.bots.evaluation.network import Network
from tek.bots.evaluation.seat_features import Arms, LandFeatures, TownFeatures, Track
from tek.rules.abilities.counts import is_of_own_pieces
from tek.rules.abilities.standing_effects import Cost, Score, Strength, Substitute, Worth
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Power
from tek.rules.model.rule_set import GROWTH, Purchase
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, scoring

_MOST_ESTATES = 5_000


class Kingdom(NamedTuple):
    """The features of one seat by itself."""

    land: LandFeatures
    town: TownFeatures
    ready: tuple[str, ...]  # the purchases that it can make now
    points: int
    units: int  # all of this, as the network has taken it in


class _Estate(NamedTuple):
    """What stays the same while only the town changes."""

    land: LandFeatures
    tracks: tuple[Track, ...]
    arms: Arms
    points: int
    units: int
    kingdoms: dict[Hashable, Kingdom]  # by the town


class _Unsteady(NamedTuple):
    """Which of a seat's measures can change while its own pieces do not."""

    land: bool
    bills: tuple[Purchase, ...]
    arms: bool
    points: bool


class KingdomCache:
    """The kingdoms that one seat has had, in the positions of one game."""

    def __init__(self, state: State, seat: Seat, network: Network) -> None:
        self.card = card_features(seat)
        self._land_inputs = network.inputs(LandFeatures._fields)
        self._town_inputs = network.inputs(TownFeatures._fields)
        self._ability_units = [network.abilities(kinds) for kinds in self.card.kinds]
        self._unsteady = [_unsteady(state, seat, magic, self.card.places) for magic in range(len(seat.powers_at))]
        regions = state.board.regions.values()
        self._capitals = [region.id for region in regions if region.ground.points_alone or region.ground.points_shared]
        self._estates: dict[Hashable, _Estate] = {}

    def measure(self, state: State, seat: Seat) -> Kingdom:
        unsteady = self._unsteady[seat.magic]
        land = seat_features.land_features(state, seat, self.card.places) if unsteady.land else None
        arms = seat_features.arms(state, seat) if unsteady.arms else None
        prices: tuple[int, ...] = ()
        shortfalls: tuple[int, ...] = ()
        # An extra action may come with a discount.
        for purchase in GROWTH if state.step.phase == "bonus" else unsteady.bills:
            bill = costs.bill(state, seat, purchase)
            prices += (bill.price,)
            shortfalls += (bill.short,)
        estate_key = (self._pieces(state, seat), land, arms, prices)
        estate = self._estates.get(estate_key) or self._add_estate(estate_key, state, seat)
        town_key = (seat.town, shortfalls)
        kingdom = estate.kingdoms.get(town_key)
        if kingdom is None:
            kingdom = self._kingdom(state, seat, estate)
            estate.kingdoms[town_key] = kingdom
        return kingdom._replace(points=scoring.score(state, seat)) if unsteady.points else kingdom

    def _pieces(self, state: State, seat: Seat) -> Hashable:
        war = state.war and (state.war.attacker, state.war.defender, state.war.kind)
        capitals = tuple(map(state.holders.get, self._capitals))  # a shared one scores less
        return seat.magic, seat.tower, seat.meeples, seat.lying, seat.allies, seat.stats, seat.spent, war, capitals

    def _add_estate(self, key: Hashable, state: State, seat: Seat) -> _Estate:
        if len(self._estates) > _MOST_ESTATES:
            self._estates.clear()
        land = seat_features.land_features(state, seat, self.card.places)
        self._estates[key] = _Estate(
            land=land,
            tracks=seat_features.tracks(state, seat, land, seat_features.prices(state, seat)),
            arms=seat_features.arms(state, seat),
            points=scoring.score(state, seat),
            units=self._land_inputs.units(land) + self._ability_units[seat.magic],
            kingdoms={},
        )
        return self._estates[key]

    def _kingdom(self, state: State, seat: Seat, estate: _Estate) -> Kingdom:
        town = seat_features.town_features(state, seat, estate.tracks, estate.arms)
        ready = []
        if not town.build_short:
            ready.append("build")
        if not town.research_short:
            ready.append("research")
        if not town.expand_short and estate.land.lone_meeples:
            ready.append("expand")
        return Kingdom(estate.land, town, tuple(ready), estate.points, estate.units + self._town_inputs.units(town))


def _unsteady(state: State, seat: Seat, magic: int, favoured_places: tuple[str, ...]) -> _Unsteady:
    own = seat.powers_at[magic]
    rivals = [rival.powers_at[-1] for rival in state.rivals(seat)]
    on_collect = [power for power in own.of(Triggered) if "collect" in power.effect.when]
    watching = [power.effect for powers in rivals for power in powers.of(Triggered) if power.effect.who != "me"]
    is_watched = bool(on_collect) and any("collect" in effect.when for effect in watching)
    charges = [power for powers in rivals for power in powers.of(Cost) if power.effect.who != "me"]
    charges += [power for power in own.of(Cost) if _look_further([power])]
    bills = tuple(purchase for purchase in GROWTH if any(purchase in power.effect.action for power in charges))
    return _Unsteady(
        land=is_watched or _look_further(on_collect) or "shared" in favoured_places,
        bills=GROWTH if _look_further(own.of(Substitute)) else bills,
        arms=_look_further([*own.of(Worth), *own.of(Strength)]),
        points=_look_further(own.of(Score)),
    )


def _look_further(powers: Iterable[Power[Effect]]) -> bool:
    """Whether any of these depends on more than its owner's own pieces."""
    return any(
        any(loan.conditions for loan in power.loans)
        or "shared" in places_named(power.effect)
        or not all(map(is_of_own_pieces, power.effect.counts()))
        for power in powers
    )
