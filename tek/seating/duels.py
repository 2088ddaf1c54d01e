"""A game for one person against one rival."""

import random
from uuid import uuid4

from tek.content.record import COLOURS, About, Player
from tek.content.rival import Rival
from tek.dealing import deal
from tek.files.library import Library, shipped
from tek.game import Game
from tek.profile.history import History
from tek.profile.matchmaking import fair_rivals
from tek.profile.settings import Settings
from tek.seating.line_up import without_standoffs

SIMPLE_RULES = "original"
TALKERS = ("diplomat", "schemer")  # the styles that live by alliances, which the Lost Kingdom rules out
FACTIONS_OFFERED = 4


def fair_rival(history: History, rng: random.Random) -> Rival:
    """With no rating, the gentlest not yet beaten. Never a mod's, whose rating is only what its author says."""
    rivals = list(shipped().rivals.values())
    if not history.is_rated():
        rivals = [rival for rival in rivals if not history.memory(rival.id).wins] or rivals
    return fair_rivals(history.rating(), rivals, 1, rng)[0]


def duel_rules(settings: Settings, is_first: bool) -> str:
    """Those that the player last chose, but never a mod's. A first game has the Simple rules."""
    return settings.rules if settings.rules in shipped().rules and not is_first else SIMPLE_RULES


class Duel:
    """The choices before it is dealt. A first game has only the founding factions, and the player moves first."""

    def __init__(self, settings: Settings, rival: Rival, rng: random.Random, is_first: bool) -> None:
        self.rival = rival
        self.is_first = is_first
        self.rules = duel_rules(settings, is_first)
        self._settings = settings
        self._rng = rng
        self._founding_only = is_first or settings.founding_only
        pool = [faction.id for faction in shipped().factions.values() if faction.published or not self._founding_only]
        self._pile = rng.sample(pool, len(pool))
        self._picked = ""

    @property
    def offered(self) -> list[str]:
        """The factions among which the player picks."""
        if self._founding_only:
            return sorted(self._pile)
        return [faction for faction in self._pile if faction != self.rival.faction][:FACTIONS_OFFERED]

    def pick(self, faction: str) -> None:
        self._picked = faction

    @property
    def faction(self) -> str:
        return self._picked if self._picked in self.offered else self.offered[0]

    @property
    def rivals_faction(self) -> str:
        """Its favourite, if it may have that."""
        free = [faction for faction in self._pile if faction != self.faction]
        return self.rival.faction if self.rival.faction in free or not self._founding_only else free[0]

    def deal(self, library: Library, name: str) -> Game:
        seats = [(self.faction, self._person(name)), (self.rivals_faction, Player(bot=self.rival.id))]
        if not self.is_first:
            self._rng.shuffle(seats)
        lost_kingdom = self._settings.lost_kingdom and self.rival.style not in TALKERS
        setup = deal(library, [faction for faction, _ in seats], self.rules, self._rng.getrandbits(32), lost_kingdom)
        if self._settings.forbid_standoff:
            setup = without_standoffs(setup)
        return Game(setup, [player for _, player in seats], About(id=uuid4().hex))

    def _person(self, name: str) -> Player:
        """In the colour that the player last picked, whichever seat the draw gives."""
        colours = [player.colour for player in self._settings.group if player.colour and not player.bot]
        return Player(name, colour=colours[0] if colours else COLOURS[0])
