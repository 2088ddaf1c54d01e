"""Effects that stand: each bends a rule, and that rule asks for it with `standing(TheClass, context)`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from tek.rules.abilities.conditions import value_of
from tek.rules.abilities.context import Context
from tek.rules.abilities.places import ANYWHERE, Place
from tek.rules.model.bounds import Positive, Range, Signed, Small
from tek.rules.model.effect import Count, Detail, Effect
from tek.rules.model.resources import Resource
from tek.rules.model.rule_set import MAGIC_LEVELS, Action, Purchase

Who = Literal["me", "rivals", "allies", "anyone"]
Movement = Literal["patrol", "quest", "retreat"]

MOST_EXTRA_ROOM = 2  # in a region, however many abilities give some


@dataclass(frozen=True, kw_only=True)
class Counted(Effect):
    """An effect that applies once, or once for `every` so many of what it counts, up to `limit` times."""

    per: Count | None = None
    every: Positive = 1
    limit: Positive = 20

    def times(self, context: Context) -> int:
        if self.per is None:
            return 1
        return min(value_of(self.per, context) // self.every, self.limit)

    def counts(self) -> list[Count]:
        return [self.per, *super().counts()] if self.per else super().counts()

    def mistakes(self) -> Iterator[str]:
        if self.per is None and self.every != 1:
            yield "'every' needs 'per', to say what is counted"


@dataclass(frozen=True, kw_only=True)
class WarEffect(Effect):
    """An effect that is asked for on the battlefield."""

    def details(self) -> set[Detail]:
        return {"war", "here", "other", "strengths"}


# ---- Prices and actions


@dataclass(frozen=True, kw_only=True)
class Cost(Counted):
    """A price is raised or lowered."""

    key = "cost"
    action: tuple[Purchase, ...]
    change: Signed
    who: Who = "me"

    def details(self) -> set[Detail]:
        details: set[Detail] = {"amount"}
        if self.who != "me":
            details.add("other")
        if "retreat" in self.action:
            details |= {"war", "strengths"}
        return details


@dataclass(frozen=True, kw_only=True)
class Substitute(Effect):
    """One resource pays for what is lacking of others."""

    key = "substitute"
    pay: Resource
    lacking: tuple[Resource, ...] = field(metadata={"key": "for"})

    def details(self) -> set[Detail]:
        return {"sides", "strengths"}


@dataclass(frozen=True, kw_only=True)
class Swap(Effect):
    """When the action is one, another may be performed."""

    key = "swap"
    action: Action
    instead: Action

    def mistakes(self) -> Iterator[str]:
        if self.action == self.instead:
            yield f"a swap of {self.action} for itself does nothing"


@dataclass(frozen=True, kw_only=True)
class MixedTrade(Effect):
    """The other two resources may be given together for this one."""

    key = "mixed_trade"
    take: Resource


# ---- The map


@dataclass(frozen=True, kw_only=True)
class Reach(Effect):
    """A meeple may go further than its action or its retreat allows."""

    key = "reach"
    action: tuple[Movement, ...] = ("patrol",)
    range: Literal["two_steps", "across_water", "same_card", "any_card"]
    origin: Place = field(default=ANYWHERE, metadata={"key": "from"})
    to: Place = ANYWHERE

    def details(self) -> set[Detail]:
        return {"origin", "war", "strengths"} if "retreat" in self.action else {"origin"}


@dataclass(frozen=True, kw_only=True)
class Open(Effect):
    """A meeple may enter water or closed terrain."""

    key = "open"
    action: tuple[Movement | Literal["expand"], ...] = ("patrol", "quest", "retreat")
    to: Place

    def opens(self, context: Context, region: str) -> bool:
        """Only `to: water` opens water."""
        is_water = context.state.board.regions[region].terrain == "water"
        return is_water == (self.to.text == "water") and self.to.contains(context, region)

    def details(self) -> set[Detail]:
        return {"here", "origin", "war", "strengths"} if "retreat" in self.action else {"here", "origin"}


@dataclass(frozen=True, kw_only=True)
class Capacity(Effect):
    """A region has room for more meeples when the seat moves or Expands into it."""

    key = "capacity"
    extra: Annotated[int, Range(1, MOST_EXTRA_ROOM)] = 1
    place: Place = field(default=ANYWHERE, metadata={"key": "in"})

    def details(self) -> set[Detail]:
        return {"here", "sides", "strengths"}


@dataclass(frozen=True, kw_only=True)
class March(Effect):
    """Two meeples may move as a pair."""

    key = "march"
    action: tuple[Literal["patrol", "quest"], ...] = ("patrol", "quest")

    def details(self) -> set[Detail]:
        return {"origin"}


@dataclass(frozen=True, kw_only=True)
class Spread(Effect):
    """Expand may use an empty region next to a meeple."""

    key = "spread"
    to: Place = ANYWHERE


# ---- War


@dataclass(frozen=True, kw_only=True)
class Worth(WarEffect):
    """A resource has another strength, in the seat's own hand or in its enemy's."""

    key = "worth"
    resource: Resource
    value: Small
    whose: Literal["mine", "theirs"] = "mine"


@dataclass(frozen=True, kw_only=True)
class Strength(Counted, WarEffect):
    """A hand is stronger or weaker. It is weighed before the enemy's is seen."""

    key = "strength"
    change: Signed

    def details(self) -> set[Detail]:
        return {"war", "here", "other", "hand"}


@dataclass(frozen=True, kw_only=True)
class WinTies(WarEffect):
    """The seat wins a tie as the attacker too."""

    key = "win_ties"


@dataclass(frozen=True, kw_only=True)
class Boost(WarEffect):
    """One of this resource may be added after the reveal."""

    key = "boost"
    resource: Resource


@dataclass(frozen=True, kw_only=True)
class Retreat(WarEffect):
    """The seat may retreat, even where the rule set has no retreat."""

    key = "retreat"


# ---- The card itself


@dataclass(frozen=True, kw_only=True)
class Score(Counted):
    """Points."""

    key = "score"
    points: Signed

    def mistakes(self) -> Iterator[str]:
        yield from super().mistakes()
        if self.once:
            yield "a score is never used up, so it takes no 'once'"


@dataclass(frozen=True, kw_only=True)
class Borrow(Effect):
    """The seat has a level of rivals' faction cards. In its conditions, `their` is the lender."""

    key = "borrow"
    level: Annotated[int, Range(1, MAGIC_LEVELS)]
    lender: Literal["rivals", "next", "previous"] = field(default="rivals", metadata={"key": "from"})

    def details(self) -> set[Detail]:
        """It is asked whenever what it borrows is."""
        return {"other", "here", "origin", "hand", "amount", "sides", "strengths"}

    def mistakes(self) -> Iterator[str]:
        if self.once:
            yield "a borrowed ability is never used up, so it takes no 'once'"
