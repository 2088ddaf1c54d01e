"""Who sits down to what: the new-game screen's choices, a rematch and a restart."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import TypeVar
from uuid import uuid4

from tek.content.record import About, Player, colours_of
from tek.dealing import deal, deck
from tek.files.library import Library, shipped
from tek.game import Game
from tek.rules.model.rule_set import RuleSet
from tek.rules.model.setup import Setup
from tek.seating.group import Chair

Item = TypeVar("Item")


@dataclass
class LineUp:
    """All the choices from which a new game is dealt. The chairs are in their order round the table."""

    rules: str
    chairs: list[Chair]
    forbid_standoff: bool = True  # if the rules allow one
    lost_kingdom: bool = True  # if there are two seats
    drawn_starter: bool = True
    founding_only: bool = False  # factions are drawn from the published ones, as far as they go
    draft: bool = False
    no_hints: bool = False
    practice: bool = False
    rated: bool = False  # if it can be

    @property
    def can_be_rated(self) -> bool:
        """Only the shipped rivals have measured ratings, and only under the shipped rules."""
        others = [chair for chair in self.chairs if chair.bot not in shipped().rivals]
        is_one_person = len(others) == 1 and others[0].bot is None and not others[0].guest
        return is_one_person and self.rules in shipped().rules and not self.practice

    def in_turn_order(self, rng: random.Random) -> "LineUp":
        """A copy whose first chair is the one that starts."""
        starter = rng.randrange(len(self.chairs)) if self.drawn_starter else 0
        return replace(self, chairs=[replace(chair) for chair in _starting_at(starter, self.chairs)])

    def draw_factions(self, library: Library, rng: random.Random, extra: int = 0) -> list[str]:
        """A faction for each chair that has none, and up to `extra` more. None is one that a chair has."""
        picked = {chair.faction for chair in self.chairs}
        needed = len([chair for chair in self.chairs if not chair.faction])
        spare = [faction for faction in library.factions if faction not in picked]
        rng.shuffle(spare)
        if self.founding_only:
            founding = [faction for faction in spare if library.factions[faction].published]
            others = [faction for faction in spare if faction not in founding]
            spare = founding + others[: max(0, needed - len(founding))]
            rng.shuffle(spare)
        return spare[: needed + extra]

    def deal(self, library: Library, rng: random.Random) -> Game:
        """The first chair starts. Raises `ValueError` if a mod's cards cannot be dealt."""
        drawn = self.draw_factions(library, rng)
        factions = [chair.faction or drawn.pop() for chair in self.chairs]
        lost_kingdom = self.lost_kingdom and len(self.chairs) == 2
        setup = deal(library, factions, self.rules, rng.getrandbits(32), lost_kingdom, self._territories(library, rng))
        if self.forbid_standoff:
            setup = without_standoffs(setup)
        about = About(id=uuid4().hex, practice=self.practice, no_hints=self.no_hints)
        return Game(setup, [chair.player for chair in self.chairs], about)

    def _territories(self, library: Library, rng: random.Random) -> list[str] | None:
        """Each chair's territory, or None if all are left to the deal."""
        picked = {chair.territory for chair in self.chairs if chair.territory}
        if not picked:
            return None
        pile = [card.id for card in deck(library, library.rules[self.rules])]
        rng.shuffle(pile)
        pile.sort(key=lambda card: card in picked)  # to the bottom, so that they are dealt again only if they must be
        drawn = cycle(pile)
        return [chair.territory or next(drawn) for chair in self.chairs]


def allows_standoff(rules: RuleSet) -> bool:
    """Whether every seat could collect for ever. Where seats follow, each turn places a marker."""
    return not rules.following and not rules.forbid_standoff


def without_standoffs(setup: Setup) -> Setup:
    if not allows_standoff(setup.rules):
        return setup
    return replace(setup, rules=replace(setup.rules, forbid_standoff=True))


def rematch(game: Game, library: Library, rng: random.Random) -> Game:
    """The same players, colours and factions in the same order, on new cards. Another seat is drawn to start."""
    old = game.setup
    seats = len(game.players)
    territories = old.territories
    lost_kingdom = old.lost_kingdom
    pile = deck(library, old.rules)
    if len(pile) > seats:
        *drawn, spare = rng.sample(pile, seats + 1)
        territories = tuple(drawn)
        if lost_kingdom:
            lost_kingdom = spare
    starter = rng.randrange(1, seats)
    setup = Setup(old.rules, _starting_at(starter, old.factions), territories, lost_kingdom)
    about = About(id=uuid4().hex, practice=game.about.practice, no_hints=game.about.no_hints)
    return Game(setup, _starting_at(starter, _own_players(game)), about)


def line_up_of(game: Game, has_guests: bool = False) -> LineUp:
    """For a rematch with a draft."""
    seats = zip(colours_of(game.players), game.players, strict=True)
    return LineUp(
        game.setup.rules.id,
        [Chair(colour, player.bot, player.name, guest=has_guests) for colour, player in seats],
        forbid_standoff=game.setup.rules.forbid_standoff,
        lost_kingdom=game.setup.lost_kingdom is not None,
        no_hints=game.about.no_hints,
        practice=game.about.practice,
    )


def restart(game: Game) -> Game:
    """The same deal from its first move, as a game of its own. A daily game is now practice.

    One that gives up a rated game is rated, so beginning it forfeits the other.
    """
    old = game.about
    about = About(
        id=uuid4().hex,
        practice=old.practice or bool(old.daily),
        rated=old.rated and not game.is_finished,
        no_hints=old.no_hints,
        daily=old.daily,
        battle=old.battle,
        copy=old.copy,
    )
    return Game(game.setup, [replace(player, deputy=None) for player in game.players], about)


def _own_players(game: Game) -> list[Player]:
    """Each in its colour, and with every stand-in's seat given back to its person."""
    seats = zip(game.players, colours_of(game.players), strict=True)
    return [replace(player, colour=colour, deputy=None) for player, colour in seats]


def _starting_at(index: int, items: Sequence[Item]) -> tuple[Item, ...]:
    return (*items[index:], *items[:index])


def seated(game: Game, name: str) -> Game:
    """A fresh try at a lesson or a battle, with a name for the person."""
    fresh = game.copy()
    fresh.players = tuple(player if player.bot or player.name else Player(name) for player in game.players)
    fresh.about = replace(game.about, id=uuid4().hex)
    return fresh
