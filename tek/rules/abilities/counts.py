"""The things that an ability can count, and the places where it can look. A yes or no counts as 1 or 0."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import get_args

from tek.rules.model.board import LOST, Region
from tek.rules.model.resources import INDEX, NOTHING, Amounts
from tek.rules.model.rule_set import TerrainName
from tek.rules.model.state import NEUTRAL, Seat, State


@dataclass(slots=True)
class Context:
    """What is going on, as the owner of an ability sees it."""

    state: State
    me: Seat
    other: Seat | None = None  # the enemy, the ally, or the rival who acted
    region: str = ""
    origin: str = ""
    hand: Amounts = NOTHING  # what was bid, paid, given or collected
    amount: int = 0
    involved: bool = True  # false for a mere onlooker

    def between(self, me: Seat, other: Seat | None) -> "Context":
        """The same moment, as another seat sees it or with another seat in mind."""
        return Context(self.state, me, other, self.region, self.origin, self.hand, self.amount, self.involved)


Counter = Callable[[Context], int]
Place = Callable[[Context, Region], bool]


def _terrain(name: str) -> Place:
    return lambda _, region: region.terrain == name


def _held(index: int) -> Counter:
    return lambda m: m.me.town[index]


def _in_hand(index: int) -> Counter:
    return lambda m: m.hand[index]


def _held_strength(resource: str) -> Counter:
    return lambda m: sum(
        m.me.town[INDEX[name]] * worth for name, worth in m.state.rules.worth.items() if name == resource
    )


def _rival_meeples(moment: Context) -> list[str]:
    return [region for rival in moment.state.rivals(moment.me) for region in rival.meeples]


def _largest_group(moment: Context) -> int:
    regions, left, largest = moment.state.board.regions, set(moment.me.meeples), 0
    while left:
        group = [left.pop()]
        for region in group:
            joined = left.intersection(regions[region].adjacent)
            left -= joined
            group += joined
        largest = max(largest, len(group))
    return largest


PLACES: dict[str, Place] = {
    **{name: _terrain(name) for name in get_args(TerrainName)},
    "anywhere": lambda _, region: True,
    "coast": lambda _, region: region.coast,
    "inland": lambda _, region: not region.coast,
    "home": lambda m, region: region.card == str(m.me.number),
    "abroad": lambda m, region: region.card != str(m.me.number),
    "rival_card": lambda m, region: region.card not in (str(m.me.number), LOST),
    "their_home": lambda m, region: m.other is not None and region.card == str(m.other.number),
    "lost_kingdom": lambda _, region: region.card == LOST,
    "pair": lambda m, region: m.me.meeples.count(region.id) > 1,
    "shared": lambda m, region: len(set(m.state.holders.get(region.id, ())) - {NEUTRAL}) > 1,
    "here": lambda m, region: region.id == m.region,
    "next_door": lambda m, region: m.region in region.adjacent,
}

# What can be counted in a place: the regions to look at, and how to tally those of them that are in it.
PIECES: dict[str, tuple[Callable[[Context], Iterable[str]], Callable[[list[str]], int]]] = {
    "meeples": (lambda m: m.me.meeples, len),
    "regions": (lambda m: set(m.me.meeples), len),
    "cards": (lambda m: m.me.meeples, lambda regions: len({region[0] for region in regions})),
    "rival_meeples": (_rival_meeples, len),
}

COUNTS: dict[str, Counter] = {
    **{name: _held(index) for name, index in INDEX.items()},
    **{f"{name}_strength": _held_strength(name) for name in INDEX},
    "resources": lambda m: sum(m.me.town),
    "tower": lambda m: m.me.tower,
    "magic": lambda m: m.me.magic,
    "meeples": lambda m: len(m.me.meeples),
    "regions": lambda m: len(set(m.me.meeples)),
    "cards": lambda m: len({region[0] for region in m.me.meeples}),
    "terrains": lambda m: len({m.state.board.regions[region].terrain for region in m.me.meeples}),
    "largest_group": _largest_group,
    "tokens": lambda m: m.me.record.tokens,
    "allies": lambda m: len(m.me.allies),
    "rivals": lambda m: len(m.state.seats) - 1,
    "wars": lambda m: m.me.record.wars,
    "recent_wars": lambda m: m.me.record.recent_wars,
    "wins": lambda m: m.me.record.wins,
    "losses": lambda m: m.me.record.wars - m.me.record.wins,
    "deaths": lambda m: m.me.record.deaths,
    "betrayals": lambda m: m.me.record.betrayals,
    "markers": lambda m: len(m.state.markers),
    "ending": lambda m: m.state.ending,
    "my_turn": lambda m: m.state.active == m.me.number,
    **{f"hand_{name}": _in_hand(index) for name, index in INDEX.items()},
    "hand_size": lambda m: sum(m.hand),
    "hand_kinds": lambda m: len(m.hand) - m.hand.count(0),
    "amount": lambda m: m.amount,
    "involved": lambda m: m.involved,
    "allied": lambda m: m.other is not None and m.other.number in m.me.allies,
    "attacking": lambda m: m.state.war is not None and m.state.war.attacker == m.me.number,
    "defending": lambda m: m.state.war is not None and m.state.war.defender == m.me.number,
    "betrayal": lambda m: m.state.war is not None and m.state.war.kind == "betrayal",
}


def is_in(moment: Context, region: str, place: str) -> bool:
    return bool(region) and PLACES[place](moment, moment.state.board.regions[region])
