"""A named opponent as plain data. None of it bears on the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from tek.content.record import Translated
from tek.rules.model.bounds import Range

Percent = Annotated[int, Range(0, 100)]
Style = Literal["builder", "scholar", "settler", "warlord", "diplomat", "schemer"]
Flaw = Literal["timid", "reckless", "trusting"]
Impression = Literal["liar", "honest", "stronger", "weaker"]
Occasion = Literal[
    "attack",  # it starts a war
    "defend",  # it is attacked
    "peace",  # it calls for peace
    "betray",  # it turns on an ally, or breaks its word
    "betrayed",  # that is done to it
    "win",  # the game
    "lose",
]

_PACTS_TO_SEEM_HONEST = 3  # kept, for each one broken and for a start
_GAMES_TO_SEEM_BETTER = 2  # won, more than the other has


class Memory(NamedTuple):
    """What a rival remembers of one person, from earlier games."""

    wins: int = 0  # the person's
    losses: int = 0
    kept: int = 0  # pacts: calls for peace that both sides made
    broken: int = 0

    def impressions(self) -> set[Impression]:
        found: set[Impression] = set()
        if self.kept >= _PACTS_TO_SEEM_HONEST * (self.broken + 1):
            found.add("honest")
        elif self.broken:
            found.add("liar")
        if self.wins >= self.losses + _GAMES_TO_SEEM_BETTER:
            found.add("stronger")
        elif self.losses >= self.wins + _GAMES_TO_SEEM_BETTER:
            found.add("weaker")
        return found


Memories = Mapping[int, Memory]  # by the seat of the person remembered


@dataclass(frozen=True, kw_only=True)
class Line:
    """Something that a rival says at the table."""

    say: Translated
    to: Impression | None = None  # only to a person whom it remembers so


@dataclass(frozen=True, kw_only=True)
class Rival:
    """A named opponent: who it is, how it plays, and what it says."""

    id: str
    name: Translated
    short_name: Translated = field(default_factory=dict)  # at the table, where there is little room
    character: Translated = field(default_factory=dict)
    faction: str  # its favourite; it can play any
    style: Style
    rating: Annotated[int, Range(0, 4000)]
    positions: Annotated[int, Range(1, 100_000)]  # how many it judges for one decision
    insight: Percent = 100  # how far it goes by its chance of winning, and not by what it has in hand
    zeal: Percent = 50  # how much its style counts
    content_with: Annotated[int, Range(-20, 20)] | None = None  # the lead in points at which it takes things easy
    flaws: tuple[Flaw, ...] = ()
    lines: dict[Occasion, tuple[Line, ...]] = field(default_factory=dict)

    def lines_for(self, occasion: Occasion, memory: Memory) -> list[Translated]:
        """All that it might say to a person whom it remembers so. A mod's rival may have nothing to say."""
        impressions = memory.impressions()
        return [line.say for line in self.lines.get(occasion, ()) if line.to is None or line.to in impressions]
