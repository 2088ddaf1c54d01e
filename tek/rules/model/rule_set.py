"""A rule set: every number and every option of the game. No code asks which rule set it is in."""

from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from tek.rules.model.bounds import Large, Range, Small
from tek.rules.model.effect import Effect
from tek.rules.model.resources import Resource

Action = Literal["patrol", "quest", "build", "research", "expand", "trade"]
ACTIONS: tuple[Action, ...] = get_args(Action)

Purchase = Literal["build", "research", "expand", "retreat"]
PURCHASES: tuple[Purchase, ...] = get_args(Purchase)
GROWTH: tuple[Purchase, ...] = ("build", "research", "expand")  # those by which a kingdom grows

TerrainName = Literal["plains", "mountain", "forest", "crags", "ruins", "capital"]
TieBreak = Literal["tower", "meeples", "magic", "resources"]

MOST_SEATS = 5
MAGIC_LEVELS = 5  # the rows on a faction card
REVISION = 3  # of how the options and the effects are read; see `old_faults`


@dataclass(frozen=True, slots=True)
class Terrain:
    """What a kind of region does."""

    yields: Resource | Literal["any", "nothing"] = "nothing"
    closed: bool = False
    lies_down: bool = False
    only_lying_collect: bool = False
    meeples_score: bool = True
    leave_before_scoring: bool = False
    points_alone: Small = 0
    points_shared: Small = 0


@dataclass(frozen=True, slots=True)
class Price:
    """The nth level or meeple costs `base + n * step`. A retreat counts the meeples in play as n."""

    resource: Resource
    step: Small = 1
    base: Small = 0

    def at(self, level: int) -> int:
        return self.base + level * self.step


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleSet:
    """An option that has a default is one that older files lack, so the default is how those were played."""

    id: str
    name: str
    summary: str = ""
    revision: Annotated[int, Range(1, REVISION)] = REVISION

    min_seats: Annotated[int, Range(2, MOST_SEATS)]
    max_seats: Annotated[int, Range(2, MOST_SEATS)]
    meeples: Annotated[int, Range(3, 12)]
    start_meeples: Annotated[int, Range(1, 2)]
    start_resources: Small
    town_limit: Annotated[int, Range(5, 15)]
    markers: Annotated[int, Range(1, 6)]
    terrains: dict[TerrainName, Terrain]
    prices: dict[Purchase, Price]

    following: bool
    skip_a_seat_from: Small
    lone_meeple_bonus: Small
    forbid_standoff: bool = False

    region_own_meeples: Annotated[int, Range(2, 3)]
    region_all_meeples: Annotated[int, Range(2, 6)]
    quest_leaves_card: bool
    quest_between_borders: bool = False

    worth: dict[Resource, Small]
    hand_limit: Large
    empty_hand: Literal["always", "without_peace", "with_strength"]
    retreat: bool
    retreating: Literal["one", "each"] = "one"
    betrayal: Literal["declared", "by_moving"]
    start_again: Literal["anywhere", "nearest"] = "anywhere"
    two_seats_ally: bool = True

    neutrals: Literal["defended", "priced"]
    lost_kingdom_peace: bool
    points_per_lost_region: Small
    points_per_neutral: Small

    points_per_meeple: Small
    points_per_magic: Small
    tower_points: tuple[Large, ...]
    ending_magic: Annotated[int, Range(1, MAGIC_LEVELS)]
    tie_breaks: tuple[TieBreak, ...]

    effects: tuple[Effect, ...] = ()  # every seat has them

    @property
    def top_tower(self) -> int:
        return len(self.tower_points) - 1
