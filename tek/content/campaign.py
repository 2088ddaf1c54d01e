"""A campaign as plain data: battles, and the roads between them on a map."""

from dataclasses import dataclass, field

from tek.content.record import Battle, GameRecord, Translated
from tek.content.rival import Percent
from tek.rules.model.faction import Faction

MOST_FEATS = 2  # of a battle
STARS = 1 + MOST_FEATS  # the most that one offers; the first is for the win


@dataclass(frozen=True, kw_only=True)
class Placing:
    """Where a battle lies in its campaign."""

    x: Percent | None = None  # of the map's width; with none, a place is found for it
    y: Percent | None = None
    after: tuple[str, ...] = ()  # a win in any of these opens it; with none, it is open from the start
    meant_for: str = "normal"  # the level or rival that plays about as well as the person is expected to
    lesson: str = ""  # a shipped lesson to offer first


@dataclass(frozen=True)
class Site:
    """A battle in its place."""

    name: str  # unique within the campaign
    placing: Placing
    battle: Battle
    record: GameRecord

    @property
    def faction(self) -> Faction:
        """The one that the person leads."""
        seats = zip(self.record.setup.factions, self.record.players, strict=True)
        return next(faction for faction, player in seats if player.bot is None)


@dataclass(frozen=True)
class Campaign:
    """Battles to be won one after another. The last is the finale."""

    id: str
    name: Translated
    epilogue: Translated
    sites: dict[str, Site]  # by name; each comes later than all that lead to it
    picture: bytes | None = field(repr=False)  # of the map

    @property
    def finale(self) -> Site:
        return list(self.sites.values())[-1]

    def ways_into(self, site: Site) -> list[Site]:
        return [self.sites[name] for name in site.placing.after]
