"""How a game begins: its rules, its cards, and perhaps a position to start from."""

from dataclasses import dataclass

from tek.rules.model.board import LOST
from tek.rules.model.bounds import Large, SeatNumber, Small
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import Action, RuleSet
from tek.rules.model.territory import Territory


@dataclass(frozen=True, kw_only=True)
class SeatStart:
    """What one seat has in a position to start from."""

    food: Small = 0
    ore: Small = 0
    mana: Small = 0
    tower: Small = 0
    magic: Small = 0
    meeples: tuple[str, ...] = ()
    lying: tuple[str, ...] = ()
    tokens: Large = 0
    neutrals_beaten: Large = 0


@dataclass(frozen=True, kw_only=True)
class Start:
    """A position at the beginning of a turn, in place of the usual set-up."""

    to_move: SeatNumber = 1
    markers: tuple[Action, ...] = ()
    ending: bool = False
    alliances: tuple[tuple[SeatNumber, ...], ...] = ()
    neutrals: tuple[str, ...] | None = None  # None is all of them
    seats: tuple[SeatStart, ...]


@dataclass(frozen=True)
class Setup:
    """All that is on the table before the first move. Factions and territories are in seat order."""

    rules: RuleSet
    factions: tuple[Faction, ...]
    territories: tuple[Territory, ...]
    lost_kingdom: Territory | None = None
    start: Start | None = None

    @property
    def cards(self) -> dict[str, Territory]:
        cards = {str(number): territory for number, territory in enumerate(self.territories, 1)}
        if self.lost_kingdom:
            cards[LOST] = self.lost_kingdom
        return cards

    @property
    def effects(self) -> list[Effect]:
        """Every effect that a seat could come to have."""
        abilities = [ability for faction in self.factions for ability in faction.levels]
        return [*self.rules.effects, *[effect for ability in abilities for effect in ability.effects]]


def suits(territory: Territory, rules: RuleSet) -> bool:
    """Whether a rule set knows all of a card's terrain, and leaves somewhere on it to stand."""
    has_open_ground = False
    for _, terrain in territory.terrains:
        if terrain not in rules.terrains:
            return False
        if not rules.terrains[terrain].closed:
            has_open_ground = True
    return has_open_ground
