"""What passes between a table and a visitor, besides the acts and updates of `tek.host.messages`.

A visitor is the host's own screen, a desktop guest or a browser. A chair is known by its colour, which lasts from one
game to the next, while its seat's number does not.
"""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tek.content.record import Colour, GameRecord
from tek.host.messages import Act, Refusal, Update
from tek.rules.model.faction import Faction
from tek.seating.standings import Standing

Stage = Literal["gathering", "draft", "playing", "finished"]

# ---- From a visitor


@dataclass(frozen=True)
class Rename:
    """The visitor's own chair."""

    name: str


@dataclass(frozen=True)
class Start:
    """The owner does not wait any longer. A table whose owner is away starts once everyone has arrived."""


@dataclass(frozen=True)
class Pick:
    """In the draft."""

    faction: str


@dataclass(frozen=True)
class Rematch:
    """It is dealt when the owner asks, or when everyone who is there has."""

    draft: bool = False


@dataclass(frozen=True)
class Reissue:
    """A new invite for a chair, or with no colour for watchers. The old one stops working.

    A chair that was taken onto a phone returns to the screen, and the phone may ask for that too.
    """

    colour: Colour | None


@dataclass(frozen=True)
class Admit:
    """Give whoever knocks a chair, or with no colour let them watch."""

    knock: int
    colour: Colour | None


@dataclass(frozen=True)
class TurnAway:
    knock: int


@dataclass(frozen=True)
class CloseTable:
    """For good. Every invite stops working, and each copy of the game stays as it is."""


Order = Rename | Start | Pick | Rematch | Reissue | Admit | TurnAway | CloseTable
FromVisitor = Act | Order

# ---- From the table


@dataclass(frozen=True)
class ChairView:
    """One chair, as everyone may know it."""

    colour: Colour
    name: str = ""
    bot: str | None = None
    faction: str = ""
    guest: bool = False  # with neither this nor a bot, it is a person's at the host's screen
    taken: bool = False  # its invite has been used
    present: bool = False
    wants_rematch: bool = False
    invite: str = ""  # only for the owner, and only until it is taken


class Knocker(NamedTuple):
    number: int
    name: str


@dataclass(frozen=True)
class Lobby:
    """The table round the game, as one visitor may know it. It is sent whole, whenever any of it changes."""

    stage: Stage
    chairs: tuple[ChairView, ...]  # in the order of the seats, once the draft or the game has begun
    rules: str  # the rule set's id
    rules_name: str
    own: tuple[Colour, ...] = ()  # none for a watcher
    is_owner: bool = False
    beside_screen: bool = False  # the visitor's chair was taken from the host's screen, and may be given back
    offered: tuple[str, ...] = ()  # the factions of the draft, with those that have been picked
    picker: Colour | None = None
    may_pick: bool = False  # the owner may pick for someone who is away
    standings: tuple[Standing, ...] = ()  # over the finished games at this table
    hints: bool = False  # whether they are allowed
    watchers: int = 0
    watch_invite: str = ""
    knockers: tuple[Knocker, ...] = ()  # only for the owner


@dataclass(frozen=True)
class Cards:
    """What a visitor may lack of the cards on the table. It comes before the `Lobby` or `Deal` that names them."""

    factions: tuple[Faction, ...] = ()
    crests: dict[str, bytes] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)  # a mod's translations, by language and key


@dataclass(frozen=True)
class Deal:
    """A game before its first move. Every `Update` that follows belongs to it, and the first has all its moves."""

    id: str
    record: GameRecord


@dataclass(frozen=True)
class Goodbye:
    """The last message. Its phrase has no slots."""

    phrase: str


ToVisitor = Lobby | Cards | Deal | Update | Refusal | Goodbye  # an order that is refused has the tag 0


class Refused(Exception):
    """A visitor is not let in, or an order is not carried out."""

    def __init__(self, phrase: str) -> None:
        super().__init__(phrase)
        self.phrase = phrase


def require(condition: bool, phrase: str) -> None:
    if not condition:
        raise Refused(phrase)


# Goodbyes after which it is worth trying again.
PASSING = ("net.host_left", "net.busy", "net.too_fast", "net.moved_on")
