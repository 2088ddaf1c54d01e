"""What a move caused. The log, the animation and the sound all read these, and none holds a sealed bid."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from tek.rules.model.faction import Source
from tek.rules.model.resources import Amounts

WarKind = Literal["invasion", "betrayal", "neutral"]
Why = Literal["strength", "tie", "peace", "truce"]  # a war was won


class Part(NamedTuple):
    """One line of an itemised strength or score."""

    name: str  # a resource, "ability", "limit", "tower" and so on
    value: int
    amount: int = 0  # how many of them make that value
    source: Source | None = None  # which ability


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened."""

    kind: ClassVar[str]  # its name in the language files


@dataclass(frozen=True, slots=True)
class SeatEvent(Event):
    """Something that a seat did, or that befell it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Income(SeatEvent):
    """An event that fills the seat's town."""

    gained: Amounts


@dataclass(frozen=True, slots=True)
class Payment(SeatEvent):
    """An event that the seat pays for."""

    paid: Amounts


@dataclass(frozen=True, slots=True)
class Journey(SeatEvent):
    """A Patrol or a Quest."""

    origin: str
    region: str
    meeples: int


@dataclass(frozen=True, slots=True)
class Took(Income):
    """The resources that a seat starts with."""

    kind = "take"


@dataclass(frozen=True, slots=True)
class Settled(SeatEvent):
    """A seat's first meeples are placed."""

    kind = "settle"
    region: str
    meeples: int


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    """The markers come off the action card, and a round begins."""

    kind = "clear"


@dataclass(frozen=True, slots=True)
class Chose(SeatEvent):
    """A marker is put on an action."""

    kind = "choose"
    action: str


@dataclass(frozen=True, slots=True)
class Passed(SeatEvent):
    """An action is left undone."""

    kind = "pass"


@dataclass(frozen=True, slots=True)
class Collected(Income):
    """A harvest, as far as it fits in the town."""

    kind = "collect"
    chosen: int  # how many more resources the seat is about to choose


@dataclass(frozen=True, slots=True)
class Gained(Income):
    """Resources from an ability, or of the seat's own choice."""

    kind = "gain"


@dataclass(frozen=True, slots=True)
class Lost(SeatEvent):
    """Resources that an ability takes away."""

    kind = "lose"
    lost: Amounts


@dataclass(frozen=True, slots=True)
class Stole(SeatEvent):
    """Resources taken from a rival. What does not fit in the thief's town is lost."""

    kind = "steal"
    victim: int
    loot: Amounts


@dataclass(frozen=True, slots=True)
class TokensChanged(SeatEvent):
    """Tokens gained, or spent if the change is negative."""

    kind = "tokens"
    change: int


@dataclass(frozen=True, slots=True)
class Patrolled(Journey):
    """A Patrol."""

    kind = "patrol"


@dataclass(frozen=True, slots=True)
class Quested(Journey):
    """A Quest."""

    kind = "quest"


@dataclass(frozen=True, slots=True)
class StoodUp(SeatEvent):
    """A lying meeple stands up."""

    kind = "stand"
    region: str


@dataclass(frozen=True, slots=True)
class Built(Payment):
    """A tower rises to a level."""

    kind = "build"
    level: int


@dataclass(frozen=True, slots=True)
class Researched(Payment):
    """Magic rises to a level."""

    kind = "research"
    level: int


@dataclass(frozen=True, slots=True)
class Expanded(Payment):
    """A meeple is added."""

    kind = "expand"
    region: str


@dataclass(frozen=True, slots=True)
class Traded(Payment):
    """A Trade."""

    kind = "trade"
    taken: Amounts


@dataclass(frozen=True, slots=True)
class AbilityUsed(SeatEvent):
    """An ability makes a difference. What it brings comes next."""

    kind = "ability"
    source: Source


@dataclass(frozen=True, slots=True)
class DeedPaid(Payment):
    """The resources that a deed costs."""

    kind = "deed"


@dataclass(frozen=True, slots=True)
class MeepleGivenUp(SeatEvent):
    """The meeple that a deed costs goes back to the supply."""

    kind = "give_up"
    region: str


@dataclass(frozen=True, slots=True)
class LevelLost(SeatEvent):
    """An ability knocks a tower or magic down to a level."""

    kind = "level_lost"
    track: Literal["tower", "magic"]
    level: int


@dataclass(frozen=True, slots=True)
class WarBegan(SeatEvent):
    """The seat attacks."""

    kind = "war"
    defender: int
    region: str
    cause: WarKind


@dataclass(frozen=True, slots=True)
class CalledForPeace(SeatEvent):
    """Table talk, which binds nobody."""

    kind = "call"


@dataclass(frozen=True, slots=True)
class BidSealed(SeatEvent):
    """A bid is made. What it is stays out of the event."""

    kind = "seal"


@dataclass(frozen=True, slots=True)
class HandRevealed(Payment):
    """A bid of resources is shown, and discarded."""

    kind = "reveal"
    strength: int
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class PeaceRevealed(SeatEvent):
    """An offer of peace is shown."""

    kind = "reveal.peace"


@dataclass(frozen=True, slots=True)
class Boosted(Payment):
    """A resource is added after the reveal."""

    kind = "boost"
    strength: int  # with it


@dataclass(frozen=True, slots=True)
class WarWon(SeatEvent):
    """The seat wins a war."""

    kind = "victory"
    loser: int
    region: str
    why: Why


@dataclass(frozen=True, slots=True)
class Died(SeatEvent):
    """Meeples leave the map. They are the seat's, or a neutral if the seat is `NEUTRAL`."""

    kind = "death"
    region: str
    meeples: int


@dataclass(frozen=True, slots=True)
class Retreated(Payment):
    """A beaten meeple steps away."""

    kind = "retreat"
    origin: str
    region: str


@dataclass(frozen=True, slots=True)
class Placed(SeatEvent):
    """A seat that had no meeple left starts again."""

    kind = "place"
    region: str


@dataclass(frozen=True, slots=True)
class Conquered(Payment):
    """A neutral that nobody defends is paid for."""

    kind = "conquer"
    region: str


@dataclass(frozen=True, slots=True)
class Allied(SeatEvent):
    """Two offers of peace make an alliance."""

    kind = "alliance"
    ally: int
    region: str


@dataclass(frozen=True, slots=True)
class Betrayed(SeatEvent):
    """The seat ends an alliance."""

    kind = "betrayal"
    ally: int


@dataclass(frozen=True, slots=True)
class EndTriggered(SeatEvent):
    """The round under way is now the last."""

    kind = "ending"
    action: str  # the one that did it


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    """The last turn has ended."""

    kind = "over"


def seat_of(event: Event) -> int | None:
    """Whom an event is about, if anybody."""
    return event.seat if isinstance(event, SeatEvent) else None
