"""The effects that abilities are made of. Each is plain data; the rule that it bends looks it up.

A field's name is its key in a faction file, unless its metadata gives another.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from tek.rules.abilities.conditions import Condition, Count, Where
from tek.rules.abilities.counts import Context
from tek.rules.model.bounds import Positive, Range, Signed, Small
from tek.rules.model.resources import Resource
from tek.rules.model.rule_set import ACTIONS, MAGIC_LEVELS, Action, Purchase

Trigger = Literal[
    "turn", "clear", "fill", "collect", "enter", "patrol", "quest", "build", "research", "expand", "trade", "pay",
    "war", "win", "lose", "death", "retreat", "conquer", "ally", "betray",
]  # fmt: skip
Who = Literal["me", "rivals", "allies", "anyone"]
Journey = Literal["patrol", "quest"]

ANYWHERE = Where("anywhere")
SWAP_HOOKS: dict[str, str] = {action: f"swap for {action}" for action in ACTIONS}


@dataclass(frozen=True, kw_only=True)
class Effect:
    conditions: tuple[Condition, ...] = field(default=(), metadata={"key": "if"})

    def hooks(self) -> tuple[str, ...]:
        """The names under which the rules look this effect up."""
        return (type(self).__name__,)


@dataclass(frozen=True, kw_only=True)
class Counted(Effect):
    """Applies once, or once for `every` so many of what it counts, up to `limit` times."""

    per: Count | None = None
    every: Positive = 1
    limit: Positive = 20

    def times(self, moment: Context) -> int:
        return min(self.per.of(moment) // self.every, self.limit) if self.per else 1


# ---- Effects that stand


@dataclass(frozen=True, kw_only=True)
class Cost(Counted):
    action: tuple[Purchase, ...]
    change: Signed
    who: Who = "me"

    def hooks(self) -> tuple[str, ...]:
        return tuple(f"cost of {action}" for action in self.action)


@dataclass(frozen=True, kw_only=True)
class Substitute(Effect):
    """One resource pays for what is lacking of others."""

    pay: Resource
    lacking: tuple[Resource, ...] = field(metadata={"key": "for"})


@dataclass(frozen=True, kw_only=True)
class Swap(Effect):
    action: Action
    instead: Action

    def hooks(self) -> tuple[str, ...]:
        return (SWAP_HOOKS[self.action],)


@dataclass(frozen=True, kw_only=True)
class MixedTrade(Effect):
    """The other two resources may be given together for this one."""

    take: Resource


@dataclass(frozen=True, kw_only=True)
class Reach(Effect):
    action: tuple[Journey, ...] = ("patrol",)
    range: Literal["two_steps", "across_water", "same_card", "any_card"]
    origin: Where = field(default=ANYWHERE, metadata={"key": "from"})
    to: Where = ANYWHERE


@dataclass(frozen=True, kw_only=True)
class March(Effect):
    """Two meeples may move as a pair."""

    action: tuple[Journey, ...] = ("patrol", "quest")


@dataclass(frozen=True, kw_only=True)
class Spread(Effect):
    """Expand may use an empty region next to a meeple."""

    to: Where = ANYWHERE


@dataclass(frozen=True, kw_only=True)
class Worth(Effect):
    resource: Resource
    value: Small
    whose: Literal["mine", "theirs"] = "mine"


@dataclass(frozen=True, kw_only=True)
class Strength(Counted):
    change: Signed


@dataclass(frozen=True, kw_only=True)
class WinTies(Effect):
    pass


@dataclass(frozen=True, kw_only=True)
class Boost(Effect):
    """One of this resource may be added after the reveal."""

    resource: Resource


@dataclass(frozen=True, kw_only=True)
class Retreat(Effect):
    """May retreat, even where the rule set has no retreat."""


@dataclass(frozen=True, kw_only=True)
class Score(Counted):
    points: Signed


@dataclass(frozen=True, kw_only=True)
class Borrow(Effect):
    """Use a level of rivals' faction cards. In its conditions, `their` is the lender."""

    level: Annotated[int, Range(1, MAGIC_LEVELS)]
    lender: Literal["rivals", "next", "previous"] = field(default="rivals", metadata={"key": "from"})


# ---- Effects that fire


@dataclass(frozen=True, kw_only=True)
class Triggered(Counted):
    when: tuple[Trigger, ...]
    who: Who = "me"

    def hooks(self) -> tuple[str, ...]:
        return self.when


@dataclass(frozen=True, kw_only=True)
class Gain(Triggered):
    """A negative amount is a loss. `same` is more of what a Trade took, or of what the region here yields."""

    food: Signed = 0
    ore: Signed = 0
    mana: Signed = 0
    any: Small = 0
    same: Small = 0
    yields: Where | None = None  # the crop of each region held in this place
    tokens: Signed = 0


@dataclass(frozen=True, kw_only=True)
class Steal(Triggered):
    """Take from the other seat concerned, or from the `owner` of the card here. `most` is whatever it holds most of."""

    resource: Resource | Literal["most"] = "most"
    amount: Positive = 1
    victim: Literal["other", "owner"] = field(default="other", metadata={"key": "from"})


@dataclass(frozen=True, kw_only=True)
class Act(Triggered):
    """An extra action, with no marker."""

    action: Action
    discount: Small = 0


EFFECTS: dict[str, type[Effect]] = {
    "cost": Cost,
    "substitute": Substitute,
    "swap": Swap,
    "mixed_trade": MixedTrade,
    "reach": Reach,
    "march": March,
    "spread": Spread,
    "worth": Worth,
    "strength": Strength,
    "win_ties": WinTies,
    "boost": Boost,
    "retreat": Retreat,
    "score": Score,
    "borrow": Borrow,
    "gain": Gain,
    "steal": Steal,
    "act": Act,
}
