"""The things that an ability can count."""

from collections.abc import Callable

from tek.rules.abilities.context import Context
from tek.rules.abilities.places import PLACES
from tek.rules.model.board import card_of
from tek.rules.model.effect import Count
from tek.rules.model.resources import RESOURCES, Resource
from tek.rules.model.state import Seat

Counter = Callable[[Context], int]


def _held(resource: Resource) -> Counter:
    return lambda context: context.me.town.of(resource)


def _held_strength(resource: Resource) -> Counter:
    return lambda context: context.me.town.of(resource) * context.state.rules.worth[resource]


def _in_hand(resource: Resource) -> Counter:
    return lambda context: context.hand.of(resource)


def _one_if(test: Callable[[Context], bool]) -> Counter:
    return lambda context: 1 if test(context) else 0


def _terrains(context: Context) -> int:
    return len({context.state.board.regions[region].terrain for region in context.me.meeples})


def _largest_group(context: Context) -> int:
    left = set(context.me.meeples)
    largest = 0
    while left:
        group = [left.pop()]
        for region in group:
            joined = left.intersection(context.state.board.regions[region].adjacent)
            left -= joined
            group += joined
        largest = max(largest, len(group))
    return largest


def _strength(context: Context) -> int:
    war = context.state.war
    return war.strength_of(context.me.number) if war and context.me.number in war.sides else 0


def _margin(context: Context) -> int:
    war = context.state.war
    return abs(war.attack - war.defence) if war else 0


Question = Callable[[Context], bool]

_SIDES: dict[str, Question] = {
    "attacking": lambda context: context.state.war is not None and context.state.war.attacker == context.me.number,
    "defending": lambda context: context.state.war is not None and context.state.war.defender == context.me.number,
    "betrayal": lambda context: context.state.war is not None and context.state.war.kind == "betrayal",
}
_CIRCUMSTANCES: dict[str, Question] = {
    "ending": lambda context: context.state.ending,
    "my_turn": lambda context: context.state.active == context.me.number,
    "involved": lambda context: context.involved,
    "allied": lambda context: context.other is not None and context.other.number in context.me.allies,
}
YES_OR_NO = (*_SIDES, *_CIRCUMSTANCES)

# What follows from a seat's own pieces, its town aside, from who is at war, and from what the effect is told.
_OF_OWN_PIECES: dict[str, Counter] = {
    "tower": lambda context: context.me.tower,
    "magic": lambda context: context.me.magic,
    "meeples": lambda context: len(context.me.meeples),
    "regions": lambda context: len(set(context.me.meeples)),
    "cards": lambda context: len(set(map(card_of, context.me.meeples))),
    "terrains": _terrains,
    "largest_group": _largest_group,
    "tokens": lambda context: context.me.stats.tokens,
    "allies": lambda context: len(context.me.allies),
    "rivals": lambda context: len(context.state.seats) - 1,
    "wars": lambda context: context.me.stats.wars,
    "recent_wars": lambda context: context.me.stats.recent_wars,
    "wins": lambda context: context.me.stats.wins,
    "losses": lambda context: context.me.stats.wars - context.me.stats.wins,
    "deaths": lambda context: context.me.stats.deaths,
    "betrayals": lambda context: context.me.stats.betrayals,
    **{f"hand_{resource}": _in_hand(resource) for resource in RESOURCES},
    "hand_size": lambda context: sum(context.hand),
    "hand_kinds": lambda context: context.hand.kinds,
    "amount": lambda context: context.amount,
    **{name: _one_if(test) for name, test in _SIDES.items()},
}

COUNTS: dict[str, Counter] = {
    **_OF_OWN_PIECES,
    **{resource: _held(resource) for resource in RESOURCES},
    **{f"{resource}_strength": _held_strength(resource) for resource in RESOURCES},
    "resources": lambda context: sum(context.me.town),
    "markers": lambda context: len(context.state.markers),
    "strength": _strength,
    "margin": _margin,
    "retreats": lambda context: context.state.war.retreats if context.state.war else 0,
    **{name: _one_if(test) for name, test in _CIRCUMSTANCES.items()},
}


def is_of_own_pieces(count: Count) -> bool:
    """Whether its value stays the same while the seat's own pieces do, so that a bot may remember it."""
    if count.their or count.form == "rivals":
        return False
    return count.form in ("number", "is") or count.name in _OF_OWN_PIECES


def _meeples_in(context: Context, seat: Seat, place: str) -> list[str]:
    """The region of each of a seat's meeples that is in a place."""
    regions = context.state.board.regions
    return [region for region in seat.meeples if PLACES[place](context, regions[region])]


def regions_with(context: Context, place: str, meeples: range) -> int:
    """How many regions in a place hold so many of the seat's meeples."""
    held = _meeples_in(context, context.me, place)
    return len({region for region in held if held.count(region) in meeples})


def _rival_meeples_in(context: Context, place: str) -> int:
    return sum(len(_meeples_in(context, rival, place)) for rival in context.state.rivals(context.me))


# What can be counted in a place.
PIECES: dict[str, Callable[[Context, str], int]] = {
    "meeples": lambda context, place: len(_meeples_in(context, context.me, place)),
    "regions": lambda context, place: len(set(_meeples_in(context, context.me, place))),
    "cards": lambda context, place: len(set(map(card_of, _meeples_in(context, context.me, place)))),
    "rival_meeples": _rival_meeples_in,
}
