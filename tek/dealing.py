"""Setting out a new game from the installed cards."""

import random
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import TypeVar

from tek.files.cards.ids import as_id
from tek.files.errors import nearest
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
    pile = deck(library, rule_set)
    if not pile:
        raise ValueError(f"no territory suits the rule set '{rule_set.id}'")
    homelands = [_find(library.territories, name, "territory") for name in territories or ()]
    lost = _find(library.territories, lost_kingdom, "territory") if isinstance(lost_kingdom, str) else None

    random.Random(seed).shuffle(pile)
    asked_for = [*homelands, lost] if lost else homelands
    pile.sort(key=lambda card: card in asked_for)  # to the bottom, so that they are dealt again only if they must be
    if territories is None:
        homelands = list(islice(cycle(pile), len(factions)))
    if lost_kingdom is None:
        lost_kingdom = len(factions) == 2
    if lost_kingdom and lost is None:
        lost = next((card for card in pile if card not in homelands), pile[0])

    faction_cards = tuple(_find(library.factions, name, "faction") for name in factions)
    setup = Setup(rule_set, faction_cards, tuple(homelands), lost)
    if found := faults(setup):
        raise ValueError(found[0].cause)
    return setup


def deck(library: Library, rules: RuleSet) -> list[Territory]:
    """The territory cards that a rule set can be played on."""
    return [card for _, card in sorted(library.territories.items()) if suits(card, rules)]


def _find(cards: Mapping[str, Card], name: str, what: str) -> Card:
    card_id = as_id(name)
    if card_id in cards:
        return cards[card_id]
    meant = nearest(card_id, cards)
    advice = f"did you mean '{meant}'?" if meant else f"choose from {', '.join(sorted(cards))}"
    raise ValueError(f"there is no {what} '{name}'; {advice}")
