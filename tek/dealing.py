"""Setting out a new game from the installed cards."""

import random
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from tek.files.library import Library, installed
from tek.game import Game
from tek.rules.model.rule_set import RuleSet
from tek.rules.model.setup import Setup, suits
from tek.rules.model.territory import Territory
from tek.rules.validation import faults

Card = TypeVar("Card")


def new_game(
    factions: Sequence[str],
    rules: str = "original",
    seed: int | None = None,
    lost_kingdom: bool | str | None = None,
    territories: Sequence[str] | None = None,
) -> Game:
    """A game at its first decision. The seed deals the territories. Raises `ValueError` if it cannot be played."""
    return Game(deal(installed(), factions, rules, seed, lost_kingdom, territories))


def deal(
    library: Library,
    factions: Sequence[str],
    rules: str,
    seed: int | None,
    lost_kingdom: bool | str | None = None,
    territories: Sequence[str] | None = None,
) -> Setup:
    """`lost_kingdom` is on for two seats unless it is false, and may name its territory."""
    rule_set = _find(library.rules, rules, "rule set")
    chosen = [_find(library.territories, name, "territory") for name in territories or ()]
    middle = _find(library.territories, lost_kingdom, "territory") if isinstance(lost_kingdom, str) else None
    pile = deck(library, rule_set)
    random.Random(seed).shuffle(pile)
    pile.sort(key=lambda card: card in chosen or card == middle)
    if not pile:
        raise ValueError(f"no territory suits the rule set '{rule_set.id}'")
    if territories is None:
        chosen = [pile[index % len(pile)] for index in range(len(factions))]
    if middle is None and (len(factions) == 2 if lost_kingdom is None else lost_kingdom):
        middle = next((card for card in pile if card not in chosen), pile[0])
    setup = Setup(rule_set, tuple(_find(library.factions, name, "faction") for name in factions), tuple(chosen), middle)
    if found := faults(setup):
        raise ValueError(found[0].cause)
    return setup


def deck(library: Library, rules: RuleSet) -> list[Territory]:
    """The territory cards that a rule set can be played on."""
    return [card for _, card in sorted(library.territories.items()) if suits(card, rules)]


def _find(cards: Mapping[str, Card], name: str, what: str) -> Card:
    if (key := name.strip().lower()) in cards:
        return cards[key]
    near = get_close_matches(key, cards, 1)
    advice = f"did you mean '{near[0]}'?" if near else f"choose from {', '.join(sorted(cards))}"
    raise ValueError(f"there is no {what} '{name}'; {advice}")
