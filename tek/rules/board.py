"""All the cards on the table as one map. It never changes during a game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from tek.rules.moves import Move
from tek.rules.options import RuleSet, Terrain, TerrainName
from tek.rules.resources import INDEX
from tek.rules.territory import Territory

LOST = "L"  # the Lost Kingdom's card; the others go by their seat's number


@dataclass(frozen=True, slots=True)
class Region:
    id: str
    card: str
    terrain: TerrainName
    ground: Terrain  # what the rule set says of that terrain
    crop: int | None  # the index of the resource that it yields, if it yields a certain one
    adjacent: tuple[str, ...]
    across_water: tuple[str, ...]
    coast: bool


class Board:
    def __init__(self, rules: RuleSet, cards: Mapping[str, Territory]) -> None:
        self.cards = dict(cards)
        self.regions = {region.id: region for card in cards for region in _regions(rules, card, cards[card])}
        self.open = tuple(name for name, region in self.regions.items() if not region.ground.closed)
        self.routes = {
            "patrol": {name: _routes("patrol", name, self._open_beside(name)) for name in self.open},
            "quest": {name: _routes("quest", name, self._quests(name, rules)) for name in self.open},
        }

    def open_on(self, card: str) -> list[str]:
        return [name for name in self.open if name[0] == card]

    def _open_beside(self, origin: str) -> tuple[str, ...]:
        return tuple(name for name in self.regions[origin].adjacent if name in self.open)

    def _quests(self, origin: str, rules: RuleSet) -> tuple[str, ...]:
        if rules.quest_leaves_card:
            return tuple([name for name in self.open if name[0] != origin[0]])
        return tuple([name for name in self.open if name != origin])


def _regions(rules: RuleSet, card: str, territory: Territory) -> Iterator[Region]:
    for letter, terrain in territory.terrains:
        shores = set().union(*[shore for shore in territory.shores if letter in shore])
        yield Region(
            id=card + letter,
            card=card,
            terrain=terrain,
            ground=rules.terrains[terrain],
            crop=INDEX.get(rules.terrains[terrain].yields),
            adjacent=tuple(sorted([card + other for other in territory.neighbours[letter]])),
            across_water=tuple(sorted([card + other for other in shores if other != letter])),
            coast=bool(shores),
        )


@lru_cache(maxsize=1024)
def _routes(verb: str, origin: str, destinations: tuple[str, ...]) -> tuple[Move, ...]:
    """Made once and shared, so that listing the legal moves makes no new ones."""
    return tuple(Move(verb, region, origin) for region in destinations)
