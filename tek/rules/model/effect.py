"""What every effect of an ability has in common. The kinds of effect, and what their words mean, are in `abilities`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

Period = Literal["war", "turn", "round", "game"]

# What an effect may be told of the occasion on which it is asked. With "war" it is part of a war; with "sides" a war
# may be on; with "strengths" that war's bids may have been revealed.
Detail = Literal["here", "origin", "other", "hand", "their_hand", "amount", "war", "sides", "strengths"]


@dataclass(frozen=True, slots=True)
class Count:
    """A phrase that has a number for its value, such as `tower` or `their regions in forest`."""

    text: str
    form: Literal["number", "name", "in", "with", "is", "rivals"]
    name: str
    qualifier: str = ""  # a place, or "more" or "less"
    their: bool = False
    meeples: range = range(0)  # with: how many of the seat's meeples a region must hold


@dataclass(frozen=True, slots=True)
class Condition:
    """Two counts compared. A count on its own holds if it is above 0, and `not` turns either round."""

    text: str
    left: Count
    comparison: str = ">"
    right: Count | None = None
    negated: bool = False

    @property
    def counts(self) -> tuple[Count, ...]:
        return (self.left, self.right) if self.right else (self.left,)


@dataclass(frozen=True, kw_only=True)
class Effect:
    """One thing that an ability does. A field's name is its key in a file, unless its metadata gives another."""

    key: ClassVar[str]  # what a file calls this kind of effect

    conditions: tuple[Condition, ...] = field(default=(), metadata={"key": "if"})
    once: Period | None = None

    @property
    def spent_for(self) -> Period | None:
        """How long it is out of use once it has been used."""
        return self.once

    def details(self) -> set[Detail]:
        """What its conditions can be told. Whatever else they ask about counts as 0."""
        return set()

    def counts(self) -> list[Count]:
        return [count for condition in self.conditions for count in condition.counts]

    def mistakes(self) -> Iterator[str]:
        """Why it could do nothing, which its author would otherwise find out only in play."""
        yield from ()
