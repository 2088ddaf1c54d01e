"""Who sits down to what: the new-game screen's choices, a rematch, and the daily game."""

import datetime
import hashlib
import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import uuid4

from tek.dealing import deal, deck
from tek.files.library import Library, shipped
from tek.game import Game
from tek.rules.model.record import About, Level, Player
from tek.rules.model.setup import Setup

FIRST_DAILY = datetime.date(2020, 1, 1)  # how far back the calendar goes
DAILY_SEAT_COUNTS = ("2", "3", "4")


@dataclass(eq=False)
class Chair:
    """One row of the new-game screen. Two chairs with the same choices are still two chairs."""

    bot: Level | None = "normal"  # with none, a person sits here
    faction: str = ""  # with none, one is drawn


@dataclass
class LineUp:
    """All the choices from which a new game is dealt."""

    rules: str
    chairs: list[Chair]
    lost_kingdom: bool = True  # if there are two seats
    drawn_order: bool = True
    practice: bool = False

    def deal(self, library: Library, names: list[str], rng: random.Random) -> Game:
        """`names` has one for each chair. Raises `ValueError` if a mod's cards cannot be dealt."""
        picked = {chair.faction for chair in self.chairs}
        spare = [faction for faction in library.factions if faction not in picked]
        rng.shuffle(spare)
        seats = []
        for chair, name in zip(self.chairs, names, strict=True):
            player = Player(bot=chair.bot) if chair.bot else Player(name)
            seats.append((chair.faction or spare.pop(), player))
        if self.drawn_order:
            rng.shuffle(seats)
        factions = [faction for faction, _ in seats]
        players = [player for _, player in seats]
        lost_kingdom = self.lost_kingdom and len(seats) == 2
        setup = deal(library, factions, self.rules, rng.getrandbits(32), lost_kingdom)
        return Game(setup, players, About(id=uuid4().hex, practice=self.practice))


def rematch(game: Game, library: Library, rng: random.Random) -> Game:
    """The same players and factions on new cards, and the second seat goes first."""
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
    factions = (*old.factions[1:], old.factions[0])
    players = (*game.players[1:], game.players[0])
    setup = Setup(old.rules, factions, territories, lost_kingdom)
    return Game(setup, players, About(id=uuid4().hex, practice=game.about.practice))


def daily(date: datetime.date, name: str, practice: bool = False) -> Game:
    """The same for everyone: it uses no mod, and a hash rather than `random`, which may differ between Pythons."""

    def shuffled(what: str, choices: Iterable[str]) -> list[str]:
        return sorted(choices, key=lambda choice: hashlib.sha256(f"{date} {what} {choice}".encode()).digest())

    library = shipped()
    rules = shuffled("rules", library.rules)[0]
    seats = int(shuffled("seats", DAILY_SEAT_COUNTS)[0])
    cards = shuffled("cards", (card.id for card in deck(library, library.rules[rules])))
    factions = shuffled("factions", library.factions)[:seats]
    lost_kingdom = cards[seats] if seats == 2 else False
    setup = deal(library, factions, rules, 0, lost_kingdom, cards[:seats])
    own_index = int(shuffled("seat", map(str, range(seats)))[0])
    players = [Player(bot="normal")] * seats
    players[own_index] = Player(name)
    return Game(setup, players, About(id=uuid4().hex, practice=practice, daily=date.isoformat()))


def date_of_daily(game: Game) -> datetime.date | None:
    """None unless it is the game of a day that has come. A typed file may give any text as its date."""
    try:
        date = datetime.date.fromisoformat(game.about.daily)
    except ValueError:
        return None
    return date if FIRST_DAILY <= date <= datetime.date.today() else None


def seated(game: Game, name: str) -> Game:
    """A fresh try at a lesson or a challenge, with a name for the person."""
    fresh = game.copy()
    fresh.players = tuple(player if player.bot or player.name else Player(name) for player in game.players)
    fresh.about = replace(game.about, id=uuid4().hex)
    return fresh
