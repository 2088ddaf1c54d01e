"""Faction cards, and the lookup that a seat's abilities are folded into whenever its magic level changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import Borrow, Effect
from tek.rules.model.rule_set import MAGIC_LEVELS

E = TypeVar("E", bound=Effect)


@dataclass(frozen=True, kw_only=True)
class Ability:
    name: str = ""
    text: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True, kw_only=True)
class Faction:
    id: str
    name: str
    title: str = ""  # "the merchants"
    advice: str = ""  # how to play it
    published: bool = False  # false for this edition's own designs, and for mods
    levels: tuple[Ability, ...]

    @cached_property
    def folds(self) -> tuple["Powers", ...]:
        """Its abilities at each magic level from 0. One that borrows has none until it knows its rivals."""
        if any(isinstance(effect, Borrow) for ability in self.levels for effect in ability.effects):
            return ()
        return tuple(_fold([self], 1, magic) for magic in range(MAGIC_LEVELS + 1))


class Loan(NamedTuple):
    terms: Borrow
    lenders: tuple[int, ...]
    faction: str  # the borrower's own card and level, for the log
    level: int

    def stands(self, moment: Context) -> bool:
        lenders = (moment.between(moment.me, moment.state.seat(lender)) for lender in self.lenders)
        return any(all(term.holds(lender) for term in self.terms.conditions) for lender in lenders)


class Power(NamedTuple, Generic[E]):
    """An effect that a seat has, and the ability that it comes from."""

    effect: E
    faction: str
    level: int
    loan: Loan | None = None

    def applies(self, moment: Context) -> bool:
        for condition in self.effect.conditions:
            if not condition.holds(moment):
                return False
        return self.loan is None or self.loan.stands(moment)


Powers = dict[str, tuple[Power[Any], ...]]  # by hook; never changed once made
Listeners = dict[str, tuple[int, ...]]  # by hook, indexes into the list of seats


def listeners(factions: Sequence[Faction]) -> Listeners:
    """The seats that have a hook at any magic level, so that the rules need not ask the others."""
    found: Listeners = {}
    for index in range(len(factions)):
        for hook in fold(factions, index + 1, MAGIC_LEVELS):
            found[hook] = (*found.get(hook, ()), index)
    return found


def fold(factions: Sequence[Faction], seat: int, magic: int) -> Powers:
    own = factions[seat - 1]
    return own.folds[magic] if own.folds else _fold(factions, seat, magic)


def _fold(factions: Sequence[Faction], seat: int, magic: int) -> Powers:
    powers: Powers = {}
    own = factions[seat - 1]
    for level, ability in enumerate(own.levels[:magic], 1):
        for effect in ability.effects:
            found = (
                _borrow(factions, seat, effect, level) if isinstance(effect, Borrow) else [Power(effect, own.id, level)]
            )
            for power in found:
                for hook in dict.fromkeys(power.effect.hooks()):
                    powers[hook] = (*powers.get(hook, ()), power)
    return powers


def _borrow(factions: Sequence[Faction], seat: int, terms: Borrow, level: int) -> Iterator[Power[Effect]]:
    """Two lenders with one faction lend its ability once, and nobody lends what it has only borrowed."""
    rivals = [(seat + step - 1) % len(factions) + 1 for step in range(1, len(factions))]
    lenders = {"rivals": rivals, "next": rivals[:1], "previous": rivals[-1:]}[terms.lender]
    for card in {factions[lender - 1].id: factions[lender - 1] for lender in lenders}.values():
        loan = Loan(terms, tuple(n for n in lenders if factions[n - 1].id == card.id), factions[seat - 1].id, level)
        for effect in card.levels[terms.level - 1].effects:
            if not isinstance(effect, Borrow):
                yield Power(effect, card.id, terms.level, loan)
