"""What a move caused. The log, the animation and the sound all read these, and none holds a sealed bid."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, ParamSpec, cast

from tek.rules.model.resources import NOTHING, Amounts

Fields = ParamSpec("Fields")

Kind = Literal[
    "take",  # amounts
    "settle",  # region, number of meeples
    "clear",
    "choose",  # name: the action
    "pass",
    "collect",  # amounts
    "gain",  # amounts
    "lose",  # amounts
    "steal",  # amounts, from other
    "tokens",  # number gained
    "patrol",  # origin, region, number of meeples
    "quest",  # origin, region, number of meeples
    "stand",  # region
    "build",  # number: the level; amounts paid
    "research",  # number: the level; amounts paid
    "expand",  # region, number in play; amounts paid
    "trade",  # amounts given; name and number taken
    "ability",  # name: the faction; number: the level
    "war",  # other, region; name: the kind of war
    "call",
    "seal",
    "reveal",  # amounts, number: the strength, parts; name: "peace" if that was the bid
    "boost",  # amounts, number: the strength now
    "victory",  # other; name: why
    "death",  # region, number of meeples; seat 0 is a neutral
    "retreat",  # origin, region, amounts paid
    "place",  # region
    "conquer",  # region, amounts paid
    "alliance",  # other
    "betrayal",  # other
    "ending",  # name: what triggered it
    "over",
]


class Part(NamedTuple):
    """One line of an itemised strength or score."""

    source: str  # a resource, "ability", "limit", "tower" and so on
    value: int
    amount: int = 0  # how many of the source; for an ability, its level
    faction: str = ""  # whose ability


class Event(NamedTuple):
    kind: Kind
    seat: int = 0
    amounts: Amounts = NOTHING
    number: int = 0
    region: str = ""
    origin: str = ""
    name: str = ""
    other: int = 0
    parts: tuple[Part, ...] = ()


def _remembering(make: Callable[Fields, Event]) -> Callable[Fields, Event]:
    return cast(Callable[Fields, Event], lru_cache(maxsize=16384)(make))


# Games repeat the same events endlessly, and finding one is several times quicker than making it.
event = _remembering(Event)
