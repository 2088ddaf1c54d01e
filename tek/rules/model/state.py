"""Everything that changes during a game. Every pending decision is plain data, so a game can be copied at any point."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from tek.rules.model.resources import Amounts

if TYPE_CHECKING:
    from tek.rules.model.board import Board
    from tek.rules.model.events import Event
    from tek.rules.model.faction import Faction, Listeners, Powers
    from tek.rules.model.moves import Move
    from tek.rules.model.rule_set import Purchase, RuleSet

Item = TypeVar("Item")

NEUTRAL = 0  # stands for a seat's number where a meeple belongs to the Lost Kingdom

Phase = Literal[
    "take", "settle", "turn", "action", "follow", "bonus", "gain", "bid", "boost", "retreat", "place", "conquer", "over"
]
SET_UP: tuple[Phase, ...] = ("take", "settle")

# The resource's index, the price for each level, and the least and most that the rest of the price could ever be.
PriceRange = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Step:
    """A decision that one seat has to make."""

    phase: Phase
    seat: int
    action: str = ""  # action, follow, bonus: which one
    amount: int = 0  # gain: how many resources; bonus: the discount
    journey: Move | None = None  # conquer: the move that waits for its payment

    def asks(self, phase: Phase, seat: int) -> bool:
        return self.phase == phase and self.seat == seat


class War(NamedTuple):
    attacker: int
    defender: int
    regions: tuple[str, ...]  # the first is where it is fought
    kind: Literal["invasion", "betrayal", "neutral"]
    peace: bool  # whether it may be offered
    bids: tuple[Move, ...] = ()  # while there is only one, it is sealed
    strengths: tuple[int, int] = (0, 0)  # the attacker's and the defender's, once revealed
    boosted: tuple[int, ...] = ()  # the seats that have had their offer

    def enemy(self, seat: int) -> int:
        return self.defender if seat == self.attacker else self.attacker


class SeatStats(NamedTuple):
    """What a seat has done so far, for abilities and scoring to count."""

    tokens: int = 0
    wars: int = 0
    recent_wars: int = 0  # since the action card was last cleared
    wins: int = 0
    betrayals: int = 0
    neutrals_beaten: int = 0
    deaths: int = 0  # of its own meeples


@dataclass(slots=True)
class Seat:
    """Every field is immutable, so a copy need not go deeper."""

    number: int
    faction: Faction
    powers: Powers
    town: Amounts
    tower: int
    magic: int
    meeples: tuple[str, ...]  # sorted
    lying: tuple[str, ...]  # those of them that must stand up before they move
    allies: tuple[int, ...]
    record: SeatStats

    def copy(self) -> Seat:
        return Seat(
            self.number,
            self.faction,
            self.powers,
            self.town,
            self.tower,
            self.magic,
            self.meeples,
            self.lying,
            self.allies,
            self.record,
        )


@dataclass(slots=True)
class State:
    rules: RuleSet
    board: Board
    listeners: Listeners
    price_ranges: dict[Purchase, PriceRange]
    seats: list[Seat]
    holders: dict[str, tuple[int, ...]]  # for each region that is not empty, the owner of each meeple in it
    step: Step  # the decision to make now
    agenda: tuple[Step, ...]  # those that follow it in this turn
    active: int  # whose turn it is, which is often not who decides
    markers: tuple[str, ...]
    war: War | None
    ending: bool
    turns: int
    in_bonus: bool  # an extra action is under way, and cannot earn another
    events: list[Event]

    def copy(self) -> State:
        """An independent copy, with no events yet."""
        return State(
            self.rules,
            self.board,
            self.listeners,
            self.price_ranges,
            [seat.copy() for seat in self.seats],
            self.holders.copy(),
            self.step,
            self.agenda,
            self.active,
            self.markers,
            self.war,
            self.ending,
            self.turns,
            self.in_bonus,
            [],
        )

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other seats, clockwise."""
        return self.seats[seat.number :] + self.seats[: seat.number - 1]

    def neutrals(self) -> list[str]:
        return sorted(region for region, owners in self.holders.items() if NEUTRAL in owners)

    def ask(self, step: Step) -> None:
        """Make this the next decision."""
        self.agenda = (step, *self.agenda)

    def put(self, seat: Seat, region: str) -> None:
        seat.meeples = tuple(sorted((*seat.meeples, region)))
        self.holders[region] = (*self.holders.get(region, ()), seat.number)
        if self.board.regions[region].ground.lies_down:
            seat.lying = tuple(sorted((*seat.lying, region)))

    def lift(self, owner: int, region: str) -> None:
        """Take one meeple off the map: one that stands, if there is one."""
        if len(owners := self.holders.pop(region)) > 1:
            self.holders[region] = without(owners, owner)
        if owner != NEUTRAL:
            seat = self.seats[owner - 1]
            seat.meeples = without(seat.meeples, region)
            if seat.lying and seat.lying.count(region) > seat.meeples.count(region):
                seat.lying = without(seat.lying, region)


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]
