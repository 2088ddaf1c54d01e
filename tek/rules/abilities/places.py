"""The places that an ability can name, each as a test of a region."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from tek.rules.abilities.context import Context
from tek.rules.model.board import LOST, Region
from tek.rules.model.rule_set import TerrainName
from tek.rules.model.state import NEUTRAL

Test = Callable[[Context, Region], bool]


def _of_terrain(name: str) -> Test:
    return lambda context, region: region.terrain == name


def _is_shared(context: Context, region: Region) -> bool:
    seats = set(context.state.holders.get(region.id, ())) - {NEUTRAL}
    return len(seats) > 1


PLACES: dict[str, Test] = {
    **{name: _of_terrain(name) for name in (*get_args(TerrainName), "water")},
    "anywhere": lambda context, region: True,
    "closed": lambda context, region: region.ground.closed and region.terrain != "water",
    "border": lambda context, region: region.border,
    "coast": lambda context, region: region.coast,
    "inland": lambda context, region: not region.coast and region.terrain != "water",
    "home": lambda context, region: region.card == context.me.card,
    "abroad": lambda context, region: region.card != context.me.card,
    "rival_card": lambda context, region: region.card not in (context.me.card, LOST),
    "their_home": lambda context, region: context.other is not None and region.card == context.other.card,
    "lost_kingdom": lambda context, region: region.card == LOST,
    "pair": lambda context, region: context.me.meeples.count(region.id) > 1,
    "shared": _is_shared,
    "here": lambda context, region: region.id == context.region,
    "next_door": lambda context, region: context.region in region.adjacent,
}


def is_in(context: Context, region: str, place: str) -> bool:
    return bool(region) and PLACES[place](context, context.state.board.regions[region])


@dataclass(frozen=True, slots=True)
class Place:
    """One of `PLACES`, as a file names it."""

    text: str

    def contains(self, context: Context, region: str) -> bool:
        return is_in(context, region, self.text)


ANYWHERE = Place("anywhere")
