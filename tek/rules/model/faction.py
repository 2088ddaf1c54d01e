"""Faction cards, and the effects that a seat has from them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from tek.rules.model.effect import Condition, Effect

E = TypeVar("E", bound=Effect, covariant=True)
Kind = TypeVar("Kind", bound=Effect)


@dataclass(frozen=True, kw_only=True)
class Ability:
    """One level of a faction card. The text is only shown; the effects are what happens."""

    name: str = ""
    text: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True, kw_only=True)
class Faction:
    """A faction card."""

    id: str
    name: str
    title: str = ""  # "the merchants"
    advice: str = ""  # how to play it
    published: bool = False  # false for this edition's own designs, and for mods
    levels: tuple[Ability, ...]


class Source(NamedTuple):
    """Where an ability is printed: a level of a faction card."""

    faction: str
    level: int


HOUSE_RULE = Source("", 0)  # the effects of the rule set, which every seat has


class Loan(NamedTuple):
    """The terms on which a seat has a rival's ability."""

    source: Source  # the borrower's own ability
    lenders: tuple[int, ...]
    conditions: tuple[Condition, ...]  # they must hold for one of the lenders


class Power(NamedTuple, Generic[E]):
    """An effect that a seat has, and the ability that it comes from."""

    effect: E
    source: Source
    loans: tuple[Loan, ...] = ()  # if it is borrowed, one of them must stand


class _Lookup(Protocol):
    def __call__(self, kind: type[Kind], /) -> Sequence[Power[Kind]]: ...


class Powers:
    """All the effects that a seat has at one magic level.

    `of(SomeEffect)` gives those of a class or its subclasses, in the order of the card, whether or not their conditions
    hold. The rules ask that twenty times a move, so it is a dictionary's own method and not a wrapper round one.
    """

    def __init__(self, powers: Iterable[Power[Effect]] = (), earlier: "Powers | None" = None) -> None:
        """`earlier` are those higher up the card."""
        self._by_class: defaultdict[type, tuple[Power[Any], ...]]
        self._by_class = earlier._by_class.copy() if earlier else defaultdict(tuple)
        for power in powers:
            for kind in type(power.effect).__mro__:
                self._by_class[kind] += (power,)
        self.of: _Lookup = self._by_class.__getitem__

    def __iter__(self) -> Iterator[Power[Effect]]:
        return iter(self.of(Effect))
