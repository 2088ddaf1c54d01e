"""Everything that changes during a game. Every pending decision is plain data, so a game can be copied at any point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from tek.rules.model.board import Board, Region
from tek.rules.model.effect import Effect
from tek.rules.model.events import Event, WarKind
from tek.rules.model.faction import Faction, Power, Powers
from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, Amounts, capped, minus, plus
from tek.rules.model.rule_set import RuleSet

Item = TypeVar("Item")

NEUTRAL = 0  # stands for a seat's number where a meeple belongs to the Lost Kingdom

Phase = Literal[
    "take", "settle", "turn", "action", "follow", "bonus", "gain", "discard", "target",
    "bid", "boost", "retreat", "place", "conquer", "over",
]  # fmt: skip
SET_UP: tuple[Phase, ...] = ("take", "settle")


class Step(NamedTuple):
    """A decision that one seat has to make."""

    phase: Phase
    seat: int
    action: str = ""  # action, follow, bonus: which one
    amount: int = 0  # gain, discard: how many resources
    discount: int = 0  # bonus: on the action's price
    repeats: int = 0  # target: how often the effect applies
    journey: Move | None = None  # conquer: the move that waits for its payment
    region: str = ""  # place: where the war was fought
    effect: Effect | None = None  # target: what the rival will suffer

    def asks(self, phase: Phase, seat: int) -> bool:
        return self.phase == phase and self.seat == seat


class War(NamedTuple):
    """A war from its beginning until the loser's meeples have fled or died."""

    attacker: int
    defender: int
    regions: tuple[str, ...]  # the first is where it is fought
    kind: WarKind
    peace: bool  # whether it may be offered
    bids: tuple[Move, ...] = ()  # while there is only one, it is sealed
    attack: int = 0  # the two strengths, once revealed
    defence: int = 0
    boosted: tuple[int, ...] = ()  # the seats that have had their offer
    retreats: int = 0  # made by the loser so far

    @property
    def sides(self) -> tuple[int, int]:
        return self.attacker, self.defender

    def enemy(self, seat: int) -> int:
        return self.defender if seat == self.attacker else self.attacker

    def bid_of(self, seat: int) -> Move:
        return self.bids[self.sides.index(seat)]

    def strength_of(self, seat: int) -> int:
        return self.attack if seat == self.attacker else self.defence

    def with_strength(self, seat: int, strength: int) -> "War":
        return self._replace(attack=strength) if seat == self.attacker else self._replace(defence=strength)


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
    """One kingdom. The value of every field is immutable, so a copy need not go deeper."""

    number: int
    faction: Faction
    powers_at: tuple[Powers, ...]  # for each magic level, from 0
    powers: Powers  # those of its own level
    town: Amounts = NOTHING
    tower: int = 0
    magic: int = 0  # changed by `set_magic`
    meeples: tuple[str, ...] = ()  # the region of each, sorted
    lying: tuple[str, ...] = ()  # those of them that must stand up before they move
    allies: tuple[int, ...] = ()
    stats: SeatStats = field(default_factory=SeatStats)
    spent: tuple[Power[Effect], ...] = ()  # those that have had their one use, for now

    def set_magic(self, level: int) -> None:
        self.magic = level
        self.powers = self.powers_at[level]

    @property
    def card(self) -> str:
        """Its own territory's name on the board."""
        return str(self.number)

    def crop(self, region: Region) -> str:
        """What a region that it holds yields to it: a resource, "any" or "nothing"."""
        if region.ground.only_lying_collect and region.id not in self.lying:
            return "nothing"
        return region.ground.yields

    def copy(self) -> "Seat":
        return Seat(
            self.number,
            self.faction,
            self.powers_at,
            self.powers,
            self.town,
            self.tower,
            self.magic,
            self.meeples,
            self.lying,
            self.allies,
            self.stats,
            self.spent,
        )


@dataclass(frozen=True, slots=True, eq=False)  # like the board, it is one for a game, and may be part of a key
class EffectIndex:
    """Where in a game there are effects at all, at any magic level, so that the rules need not look elsewhere."""

    triggers: Mapping[str, Sequence[int]]  # those that any effect waits for, each with the seats that have one
    price_changers: Mapping[str, Sequence[int]]  # for each purchase, the seats that have a `cost` for it
    spenders: tuple[int, ...]  # the seats that have an effect that can be used up


@dataclass(slots=True)
class State:
    """A game at one decision."""

    rules: RuleSet
    board: Board
    index: EffectIndex
    seats: list[Seat]
    holders: dict[str, tuple[int, ...]]  # for each region that is not empty, the owner of each meeple in it
    step: Step  # the decision to make now
    agenda: tuple[Step, ...]  # those that follow it in this turn
    active: int = 1  # whose turn it is, which is often not who decides
    markers: tuple[str, ...] = ()
    war: War | None = None
    ending: bool = False
    turns: int = 0  # that have ended
    collects_in_a_row: int = 0  # how many of the last turns were a Collect
    in_bonus: bool = False  # an extra action is under way, and cannot earn another
    events: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        """An independent copy, with no events yet."""
        return State(
            self.rules,
            self.board,
            self.index,
            [seat.copy() for seat in self.seats],
            self.holders.copy(),
            self.step,
            self.agenda,
            self.active,
            self.markers,
            self.war,
            self.ending,
            self.turns,
            self.collects_in_a_row,
            self.in_bonus,
        )

    @property
    def markers_left(self) -> int:
        """How many are still to be placed before the action card is full."""
        return self.rules.markers - len(self.markers)

    @property
    def is_last_turn(self) -> bool:
        """Whether the game is over when this turn is."""
        return self.ending and self.markers_left == 0

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other seats, clockwise."""
        return self.seats[seat.number :] + self.seats[: seat.number - 1]

    def neutrals(self) -> list[str]:
        return sorted(region for region, owners in self.holders.items() if NEUTRAL in owners)

    def ask(self, *steps: Step) -> None:
        """Make these the next decisions."""
        self.agenda = steps + self.agenda

    def give(self, seat: Seat, amounts: Amounts) -> Amounts:
        """Put resources in a town, and return those that fit."""
        before = seat.town
        seat.town = plus(before, amounts)
        if max(seat.town) <= self.rules.town_limit:
            return amounts
        seat.town = capped(seat.town, self.rules.town_limit)
        return minus(seat.town, before)

    def put(self, seat: Seat, region: str) -> None:
        """Put one meeple on the map."""
        seat.meeples = tuple(sorted((*seat.meeples, region)))
        self.holders[region] = (*self.holders.get(region, ()), seat.number)
        if self.board.regions[region].ground.lies_down:
            seat.lying = tuple(sorted((*seat.lying, region)))

    def lift(self, owner: int, region: str) -> None:
        """Take one meeple off the map: one that stands, if there is one."""
        if others := without(self.holders.pop(region), owner):
            self.holders[region] = others
        if owner == NEUTRAL:
            return
        seat = self.seat(owner)
        seat.meeples = without(seat.meeples, region)
        if seat.lying.count(region) > seat.meeples.count(region):
            seat.lying = without(seat.lying, region)


def seats_after(seat: int, seats: int) -> list[int]:
    """The numbers of the other seats at a table of so many, clockwise."""
    return [*range(seat + 1, seats + 1), *range(1, seat)]


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """With the first such item left out."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
