"""Who sits down to what: the new-game screen's choices, a rematch, and the daily game."""

import datetime
import hashlib
import random
from dataclasses import dataclass, replace
from uuid import uuid4

from tek.dealing import deal, deck
from tek.files.library import Library, shipped
from tek.game import Game
from tek.rules.model.record import About, Level, Player
from tek.rules.model.setup import Setup


@dataclass(eq=False)
class Chair:
    bot: Level | None = "normal"
    faction: str = ""  # none is a random one


@dataclass
class LineUp:
    rules: str
    chairs: list[Chair]
    lost_kingdom: bool = True
    drawn_order: bool = True
    practice: bool = False

    def deal(self, library: Library, names: list[str], rng: random.Random) -> Game:
        """`names` has one for each chair. Raises `ValueError` if a mod's cards cannot be dealt."""
        spare = [name for name in library.factions if all(chair.faction != name for chair in self.chairs)]
        rng.shuffle(spare)
        seats = [
            (chair.faction or spare.pop(), Player("" if chair.bot else name, chair.bot))
            for chair, name in zip(self.chairs, names, strict=True)
        ]
        if self.drawn_order:
            rng.shuffle(seats)
        lost_kingdom = self.lost_kingdom and len(seats) == 2
        setup = deal(library, [faction for faction, _ in seats], self.rules, rng.getrandbits(32), lost_kingdom)
        return Game(setup, [player for _, player in seats], About(id=uuid4().hex, practice=self.practice))


def rematch(game: Game, library: Library, rng: random.Random) -> Game:
    """The same players and factions on new cards, and the second seat goes first."""
    old, seats = game.setup, len(game.players)
    pile = deck(library, old.rules)
    cards = (
        rng.sample(pile, seats + 1) if len(pile) > seats else [*old.territories, old.lost_kingdom or old.territories[0]]
    )
    setup = Setup(old.rules, (*old.factions[1:], old.factions[0]), tuple(cards[:seats]), old.lost_kingdom and cards[-1])
    return Game(setup, (*game.players[1:], game.players[0]), About(id=uuid4().hex, practice=game.about.practice))


def daily(date: datetime.date, name: str) -> Game:
    """The same for everyone: it uses no mod, and a hash rather than `random`, which may differ between Pythons."""

    def drawn(what: str, choices: list[str]) -> list[str]:
        return sorted(choices, key=lambda choice: hashlib.sha256(f"{date} {what} {choice}".encode()).digest())

    library = shipped()
    rules, seats = drawn("rules", list(library.rules))[0], int(drawn("seats", ["2", "3", "4"])[0])
    cards = drawn("cards", [card.id for card in deck(library, library.rules[rules])])
    factions = drawn("factions", list(library.factions))[:seats]
    setup = deal(library, factions, rules, 0, seats == 2 and cards[seats], cards[:seats])
    own = int(drawn("seat", [str(seat) for seat in range(seats)])[0])
    players = [Player(name) if seat == own else Player(bot="normal") for seat in range(seats)]
    return Game(setup, players, About(id=uuid4().hex, daily=date.isoformat()))


def seated(game: Game, name: str) -> Game:
    """A fresh try at a lesson or a challenge, with a name for the person."""
    fresh = game.copy()
    fresh.players = tuple(
        player if player.bot else replace(player, name=player.name or name) for player in game.players
    )
    fresh.about = replace(game.about, id=uuid4().hex)
    return fresh
