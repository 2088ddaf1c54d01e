"""Games for one person against one rival, dealt with no questions asked."""

import random
from dataclasses import replace
from uuid import uuid4

from tek.content.record import COLOURS, About, Player
from tek.content.rival import Rival
from tek.dealing import deal
from tek.files.library import Library, shipped
from tek.game import Game
from tek.profile.history.history import History
from tek.profile.history.matchmaking import fair_rivals
from tek.profile.settings import Settings
from tek.seating.line_up import without_standoffs

SIMPLE_RULES = "original"
TALKERS = ("diplomat", "schemer")  # the styles that live by alliances, which the Lost Kingdom rules out


def fair_rival(history: History, rng: random.Random) -> Rival:
    """Never a mod's, whose rating is only what its author says."""
    return fair_rivals(history.rating(), shipped().rivals.values(), 1, rng)[0]


def duel(library: Library, settings: Settings, name: str, rival: Rival, rng: random.Random) -> Game:
    """It follows the player's last choices, but not to a mod's rules. The rival leads its favourite, if it may."""
    rules = settings.rules if settings.rules in shipped().rules else SIMPLE_RULES
    pool = _founding() if settings.founding_only else list(shipped().factions)
    theirs = rng.choice(pool) if settings.founding_only and rival.faction not in pool else rival.faction
    own = rng.choice([faction for faction in pool if faction != theirs])
    seats = [(own, _person(settings, name)), (theirs, Player(bot=rival.id))]
    rng.shuffle(seats)
    if rival.style in TALKERS:
        settings = replace(settings, lost_kingdom=False)
    return _deal(library, settings, rules, seats, rng)


def first_duel(settings: Settings, name: str, rival: Rival, rng: random.Random) -> Game:
    """A newcomer's fair match: the Simple rules, the founding factions, and the first move."""
    seats = list(zip(rng.sample(_founding(), 2), (_person(settings, name), Player(bot=rival.id)), strict=True))
    return _deal(shipped(), settings, SIMPLE_RULES, seats, rng)


def _person(settings: Settings, name: str) -> Player:
    """In the colour that the player last picked, whichever seat the draw gives."""
    colours = [player.colour for player in settings.group if player.colour and not player.bot]
    return Player(name, colour=colours[0] if colours else COLOURS[0])


def _founding() -> list[str]:
    return [faction.id for faction in shipped().factions.values() if faction.published]


def _deal(
    library: Library, settings: Settings, rules: str, seats: list[tuple[str, Player]], rng: random.Random
) -> Game:
    factions = [faction for faction, _ in seats]
    players = [player for _, player in seats]
    setup = deal(library, factions, rules, rng.getrandbits(32), settings.lost_kingdom)
    if settings.forbid_standoff:
        setup = without_standoffs(setup)
    return Game(setup, players, About(id=uuid4().hex))
