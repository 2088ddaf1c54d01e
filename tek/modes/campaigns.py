"""The campaigns that can be played, and how far the player has come in one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tek.content.campaign import Campaign, Site
from tek.feats import WIN, stars
from tek.files.campaigns import read_campaign
from tek.files.errors import BadFile
from tek.files.library import Library
from tek.game import Game
from tek.modes.mode import mode_of

MAIN_CAMPAIGN = "letters"


class Catalogue(NamedTuple):
    """The campaigns that could be read, the main one first, and what is wrong with the others."""

    campaigns: list[Campaign]
    errors: list[BadFile]


@lru_cache(maxsize=1)
def catalogue(library: Library) -> Catalogue:
    found = Catalogue([], [])
    for files in sorted(library.campaigns.values(), key=lambda files: files.id != MAIN_CAMPAIGN):
        try:
            found.campaigns.append(read_campaign(files, library))
        except BadFile as error:
            found.errors.append(error)
    return found


def earned_stars(game: Game) -> tuple[int, ...]:
    """Practice earns none, and nor does a copy. A win with help earns only the star that opens the road."""
    if not mode_of(game.about).counts:
        return ()
    return tuple(star for star in stars(game) if star == WIN or not game.about.helped)


@dataclass(frozen=True)
class CampaignProgress:
    """How far the player has come in one campaign."""

    campaign: Campaign
    earned: Mapping[str, frozenset[int]]  # the stars of every battle, by its id

    def stars(self, site: Site) -> frozenset[int]:
        return self.earned.get(site.battle.id, frozenset())

    def is_won(self, site: Site) -> bool:
        return WIN in self.stars(site)

    def is_open(self, site: Site) -> bool:
        ways_in = self.campaign.ways_into(site)
        return self.is_won(site) or not ways_in or any(map(self.is_won, ways_in))

    @property
    def total(self) -> int:
        return sum(len(self.stars(site)) for site in self.campaign.sites.values())

    @property
    def most(self) -> int:
        return sum(site.battle.stars for site in self.campaign.sites.values())

    def front(self) -> Site:
        """The battle to offer: the furthest that is open and not yet won, or else the finale."""
        waiting = [site for site in self.campaign.sites.values() if self.is_open(site) and not self.is_won(site)]
        return waiting[-1] if waiting else self.campaign.finale

    def after(self, site: Site) -> Site:
        """The battle to offer after a try at this one: the first new one that it leads to, or else itself."""
        onward = [later for later in self.campaign.sites.values() if site.name in later.placing.after]
        return next((later for later in onward if self.is_won(site) and not self.is_won(later)), site)
