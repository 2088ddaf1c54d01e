"""All the cards on the table as one map. It never changes during a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from tek.rules.model.moves import Move
from tek.rules.model.resources import INDEX
from tek.rules.model.rule_set import RuleSet, Terrain, TerrainName
from tek.rules.model.territory import Territory

LOST = "L"  # the Lost Kingdom's card; the others go by their seat's number

Routes = Mapping[str, Move]  # from one region, by where they lead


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
    patrols: Routes  # to each adjacent region that is not closed


class Board:
    def __init__(self, rules: RuleSet, cards: Mapping[str, Territory]) -> None:
        terrains = tuple(rules.terrains.items())
        self.cards = dict(cards)
        self.regions = {region.id: region for card in cards for region in _regions(card, cards[card], terrains)}
        self.open = tuple([name for name, region in self.regions.items() if not region.ground.closed])
        self.routes: dict[str, Mapping[str, Routes]] = {
            "patrol": {name: self.regions[name].patrols for name in self.open},
            "quest": _quests(self.open, rules.quest_leaves_card),
        }

    def open_on(self, card: str) -> list[str]:
        return [name for name in self.open if name[0] == card]


# Regions and routes are made once and shared, so that neither a new game nor a list of legal moves makes new ones.


@lru_cache(maxsize=256)
def _regions(card: str, territory: Territory, terrains: tuple[tuple[TerrainName, Terrain], ...]) -> tuple[Region, ...]:
    grounds, regions = dict(terrains), []
    closed = {letter for letter, terrain in territory.terrains if grounds[terrain].closed}
    for letter, terrain in territory.terrains:
        beside = sorted(territory.neighbours[letter])
        shores = set().union(*[shore for shore in territory.shores if letter in shore])
        region = Region(
            id=card + letter,
            card=card,
            terrain=terrain,
            ground=grounds[terrain],
            crop=INDEX.get(grounds[terrain].yields),
            adjacent=tuple([card + other for other in beside]),
            across_water=tuple(sorted([card + other for other in shores if other != letter])),
            coast=bool(shores),
            patrols=routes_to("patrol", card + letter, tuple([card + each for each in beside if each not in closed])),
        )
        regions.append(region)
    return tuple(regions)


@lru_cache(maxsize=64)
def _quests(open_regions: tuple[str, ...], leave_card: bool) -> Mapping[str, Routes]:
    def far_enough(origin: str, region: str) -> bool:
        return region[0] != origin[0] if leave_card else region != origin

    return {
        origin: routes_to("quest", origin, tuple([region for region in open_regions if far_enough(origin, region)]))
        for origin in open_regions
    }


@lru_cache(maxsize=1024)
def routes_to(action: str, origin: str, regions: tuple[str, ...]) -> Routes:
    return {region: Move(action, region, origin) for region in regions}
