"""The game that everyone is dealt on one day."""

import datetime
import hashlib
from collections.abc import Iterable
from dataclasses import replace
from uuid import uuid4

from tek.content.record import COLOURS, About, Player
from tek.dealing import deal, deck
from tek.files.daily import daily_file, rules_with
from tek.files.library import shipped
from tek.game import Game

FIRST_DAILY = datetime.date(2020, 1, 1)  # how far back the calendar goes
SEAT_COUNTS = ("2", "3")


def daily(date: datetime.date, name: str, practice: bool = False) -> Game:
    """The same for everyone: it uses no mod, and a hash rather than `random`, which may differ between Pythons."""

    def shuffled(what: str, choices: Iterable[str]) -> list[str]:
        return sorted(choices, key=lambda choice: hashlib.sha256(f"{date} {what} {choice}".encode()).digest())

    library = shipped()
    twists = daily_file().twists
    rules = rules_with(twists[date.toordinal() % len(twists)])  # in turn, so that none comes twice running
    seats = int(shuffled("seats", SEAT_COUNTS)[0])
    cards = shuffled("cards", (card.id for card in deck(library, rules)))
    lost_kingdom = cards[seats] if seats == 2 else False

    rivals = shuffled("rivals", daily_file().rivals)[: seats - 1]
    players = [Player(bot=rival) for rival in rivals]
    factions = [library.rivals[rival].faction for rival in rivals]
    own_faction = next(faction for faction in shuffled("factions", library.factions) if faction not in factions)
    own_index = int(shuffled("seat", map(str, range(seats)))[0])
    players.insert(own_index, Player(name, colour=COLOURS[0]))
    factions.insert(own_index, own_faction)

    setup = deal(library, factions, rules.id, 0, lost_kingdom, cards[:seats])
    about = About(id=uuid4().hex, practice=practice, daily=date.isoformat())
    return Game(replace(setup, rules=rules), players, about)


def date_of_daily(game: Game) -> datetime.date | None:
    """None unless it is the game of a day that has come. A typed file may give any text as its date."""
    try:
        date = datetime.date.fromisoformat(game.about.daily)
    except ValueError:
        return None
    return date if FIRST_DAILY <= date <= datetime.date.today() else None
