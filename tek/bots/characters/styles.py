"""What a player of each style likes, over and above winning. Every liking is in log-odds: 1 turns 50% into 73%."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tek.bots.evaluation.seat_features import income
from tek.bots.war.talk import Manners
from tek.content.rival import Style
from tek.rules.model.resources import RESOURCES, plus
from tek.rules.model.rule_set import Purchase
from tek.rules.model.state import Seat, State
from tek.rules.phases import costs, growth, scoring
from tek.rules.phases.war import can_ally

# One who has set its heart on a purchase
_LEVEL = 1.2
_LAST_LEVEL = 2.0
_SAVINGS = 0.1
_INCOME = 0.3
# A settler, whose way to the end is the longest
_SETTLEMENT = 0.8  # more for each meeple
_ROOM = 1.0  # a lone meeple, to Expand beside
_GRANARY = 0.9  # more for each food of income
_FULL_GRANARY = 4
# A warlord
_ATTACK = 0.9
_ARMS = 0.03
# A diplomat and a schemer
_ALLY = 0.8
_ENVOY = 0.7  # an attack that may end in an alliance
_FEUD = -1.2  # one that cannot
_BETRAYAL = 2.0
_TRESPASSER = 0.15
# A beginner
_POINT = 0.5
_RESOURCE = 0.04
_FIELD = 0.2


class Taste(NamedTuple):
    """A style as a bot plays it."""

    liking: Callable[[State, Seat], float]  # for the position that a plan leads to
    favourite: Purchase | None = None
    manners: Manners = Manners()


def is_attacking(state: State, seat: Seat) -> bool:
    return state.war is not None and state.war.attacker == seat.number


def in_hand(state: State, seat: Seat) -> float:
    """A position as a beginner sees it: its own points, resources and income, and nothing of what comes next."""
    crops, chosen = income(state, seat)
    return _POINT * scoring.score(state, seat) + _RESOURCE * sum(seat.town) + _FIELD * (sum(crops) + chosen)


def _devotion(purchase: Purchase, state: State, seat: Seat) -> float:
    resource = state.rules.prices[purchase].resource
    crops = income(state, seat).crops
    level = costs.next_level(seat, purchase)
    liking = _LEVEL * level + _SAVINGS * seat.town.of(resource) + _INCOME * crops.of(resource)
    return liking + _LAST_LEVEL if growth.is_at_top(state.rules, seat, purchase) else liking


def _wanderlust(state: State, seat: Seat) -> float:
    crops, chosen = income(state, seat)
    liking = _devotion("expand", state, seat) + _SETTLEMENT * len(seat.meeples)
    liking += _GRANARY * min(crops.food + chosen, _FULL_GRANARY)
    has_room = any(len(state.holders[region]) == 1 for region in seat.meeples)
    return liking + _ROOM if has_room else liking


def _belligerence(state: State, seat: Seat) -> float:
    in_sight = plus(seat.town, income(state, seat).crops)
    arms = sum(state.rules.worth[resource] * held for resource, held in zip(RESOURCES, in_sight, strict=True))
    return _ARMS * arms + (_ATTACK if is_attacking(state, seat) else 0)


def _friendliness(state: State, seat: Seat) -> float:
    liking = _ALLY * len(seat.allies) - _BETRAYAL * seat.stats.betrayals
    if is_attacking(state, seat):
        liking += _ENVOY if _may_end_in_alliance(state) else _FEUD
    return liking


def _guile(state: State, seat: Seat) -> float:
    rival_cards = {rival.card for rival in state.rivals(seat)}
    trespassers = [region for region in seat.meeples if state.board.regions[region].card in rival_cards]
    liking = _BETRAYAL * seat.stats.betrayals + _TRESPASSER * len(trespassers)
    if is_attacking(state, seat) and _may_end_in_alliance(state):
        liking += _ENVOY
    return liking


def _may_end_in_alliance(state: State) -> bool:
    return state.war is not None and state.war.peace and can_ally(state)


TASTES: dict[Style, Taste] = {
    "builder": Taste(partial(_devotion, "build"), "build"),
    "scholar": Taste(partial(_devotion, "research"), "research"),
    "settler": Taste(_wanderlust, "expand"),
    "warlord": Taste(_belligerence, manners=Manners(wants_peace="never", bluff_rate=0)),
    "diplomat": Taste(_friendliness, manners=Manners(wants_peace="always", bluff_rate=0, lie_rate=0)),
    "schemer": Taste(_guile, manners=Manners(bluff_rate=0.5, temptation=0, lie_rate=0.4)),
}
