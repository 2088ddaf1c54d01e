"""All the cards on the table as one map. It never changes during a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tek.rules.model.moves import Move, journey
from tek.rules.model.rule_set import RuleSet, Terrain, TerrainName
from tek.rules.model.territory import Territory

LOST = "L"  # the Lost Kingdom's card; the others go by their seat's number

Routes = Mapping[str, Move]  # from one region, by where they lead

_WATER = Terrain(closed=True)


@dataclass(frozen=True, slots=True)
class Region:
    """A place where meeples stand. Its id is its card and its letter, as in "2C"."""

    id: str
    card: str
    terrain: TerrainName | Literal["water"]
    ground: Terrain  # what the rule set says of that terrain
    adjacent: tuple[str, ...]
    across_water: tuple[str, ...]
    coast: bool
    border: bool


class Board:
    """The regions of every card. Bodies of water are among them only `with_water`, when an ability can enter them."""

    def __init__(self, rules: RuleSet, cards: Mapping[str, Territory], with_water: bool = False) -> None:
        self.cards = dict(cards)
        self.regions: dict[str, Region] = {}
        terrains = tuple(rules.terrains.items())
        for card, territory in cards.items():
            self.regions |= _land(card, territory, terrains)
            if with_water:
                self._add_water(card, territory)
        self.open = tuple(name for name, region in self.regions.items() if not region.ground.closed)
        self.closed = frozenset(self.regions).difference(self.open)
        self._rules = rules
        self._open_exits: dict[tuple[str, str], Routes] = {}

    def open_on(self, card: str) -> list[str]:
        return [name for name in self.open if card_of(name) == card]

    def exits(self, action: str, origin: str) -> tuple[str, ...]:
        """Where a Patrol, a Quest or a retreat leads from a region, closed terrain included."""
        if action == "quest":
            return _quests(self._rules, self.regions[origin], self.regions.values())
        return self.regions[origin].adjacent

    def open_exits(self, action: str, origin: str) -> Routes:
        """The moves to those of the exits that are not closed. They are remembered, as most decisions ask for them."""
        routes = self._open_exits.get((action, origin))
        if routes is None:
            exits = self.exits(action, origin)
            routes = {region: journey(action, origin, region) for region in exits if region not in self.closed}
            self._open_exits[action, origin] = routes
        return routes

    def _add_water(self, card: str, territory: Territory) -> None:
        for letter, cells in territory.waters.items():
            water = Region(
                id=card + letter,
                card=card,
                terrain="water",
                ground=_WATER,
                adjacent=_names(card, territory.around(cells)),
                across_water=(),
                coast=False,
                border=territory.touches_edge(cells),
            )
            self.regions[water.id] = water
            for name in water.adjacent:
                shore = self.regions[name]
                self.regions[name] = replace(shore, adjacent=tuple(sorted((*shore.adjacent, water.id))))


def card_of(region: str) -> str:
    return region[0]


@lru_cache(maxsize=256)
def _land(card: str, territory: Territory, terrains: tuple[tuple[TerrainName, Terrain], ...]) -> Mapping[str, Region]:
    """It is remembered: the same few cards are dealt again and again, and this is much of setting out a game."""
    grounds = dict(terrains)
    regions = {}
    for letter, terrain in territory.terrains:
        on_its_waters = {other for shore in territory.shores if letter in shore for other in shore}
        regions[card + letter] = Region(
            id=card + letter,
            card=card,
            terrain=terrain,
            ground=grounds[terrain],
            adjacent=_names(card, territory.neighbours[letter]),
            across_water=_names(card, on_its_waters - {letter}),
            coast=bool(on_its_waters),
            border=letter in territory.borders,
        )
    return regions


def _names(card: str, letters: Iterable[str]) -> tuple[str, ...]:
    return tuple([card + letter for letter in sorted(letters)])


def _quests(rules: RuleSet, origin: Region, regions: Iterable[Region]) -> tuple[str, ...]:
    if rules.quest_between_borders:
        regions = [region for region in regions if origin.border and region.border]
    if rules.quest_leaves_card:
        return tuple([region.id for region in regions if region.card != origin.card])
    return tuple([region.id for region in regions if region is not origin])
