"""How a game begins: its rules, its cards, and perhaps a position to start from."""

from dataclasses import dataclass
from functools import cache

from tek.rules.model.board import LOST, Board
from tek.rules.model.bounds import Large, SeatNumber, Small
from tek.rules.model.faction import Faction, fold, listeners
from tek.rules.model.resources import NOTHING
from tek.rules.model.rule_set import Action, RuleSet
from tek.rules.model.state import NEUTRAL, SET_UP, Seat, SeatStats, State, Step
from tek.rules.model.territory import Territory
from tek.rules.phases.costs import price_ranges
from tek.rules.phases.growth import ends_the_game


@dataclass(frozen=True, kw_only=True)
class SeatStart:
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
    to_move: SeatNumber = 1
    markers: tuple[Action, ...] = ()
    ending: bool = False
    alliances: tuple[tuple[SeatNumber, ...], ...] = ()
    neutrals: tuple[str, ...] | None = None  # None is all of them
    seats: tuple[SeatStart, ...]


@dataclass(frozen=True)
class Setup:
    rules: RuleSet
    factions: tuple[Faction, ...]
    territories: tuple[Territory, ...]
    lost_kingdom: Territory | None = None
    start: Start | None = None

    @property
    def cards(self) -> dict[str, Territory]:
        cards = {str(number): territory for number, territory in enumerate(self.territories, 1)}
        return cards | ({LOST: self.lost_kingdom} if self.lost_kingdom else {})


def suits(territory: Territory, rules: RuleSet) -> bool:
    """Whether a rule set knows all of a card's terrain, and leaves somewhere on it to stand."""
    somewhere = False
    for _, terrain in territory.terrains:
        if terrain not in rules.terrains:
            return False
        somewhere = somewhere or not rules.terrains[terrain].closed
    return somewhere


def begin(setup: Setup) -> State:
    """The first state of a set-up that has no faults."""
    board, start = Board(setup.rules, setup.cards), setup.start
    seats = [
        Seat(number, faction, {}, NOTHING, 0, 0, (), (), (), SeatStats())
        for number, faction in enumerate(setup.factions, 1)
    ]
    neutrals = (
        [name.upper() for name in start.neutrals] if start and start.neutrals is not None else board.open_on(LOST)
    )
    steps = _opening(len(seats))
    state = State(
        rules=setup.rules,
        board=board,
        listeners=listeners(setup.factions),
        price_ranges=price_ranges(setup.rules, setup.factions),
        seats=seats,
        holders=dict.fromkeys(neutrals, (NEUTRAL,)),
        step=steps[0],
        agenda=steps[1:],
        active=1,
        markers=(),
        war=None,
        ending=False,
        turns=0,
        in_bonus=False,
        events=[],
    )
    if start:
        _jump_to(state, start, setup.factions)
    return state


@cache
def _opening(seats: int) -> tuple[Step, ...]:
    return (*[Step(phase, seat) for seat in range(1, seats + 1) for phase in SET_UP], Step("turn", 1))


def _jump_to(state: State, start: Start, factions: tuple[Faction, ...]) -> None:
    for seat, given in zip(state.seats, start.seats, strict=True):
        seat.town, seat.tower, seat.magic = (given.food, given.ore, given.mana), given.tower, given.magic
        seat.powers = fold(factions, seat.number, seat.magic)
        seat.record = SeatStats(tokens=given.tokens, neutrals_beaten=given.neutrals_beaten)
        seat.allies = tuple(
            sorted({n for pair in start.alliances if seat.number in pair for n in pair} - {seat.number})
        )
        for region in given.meeples:
            state.put(seat, region.upper())
        seat.lying = tuple(sorted(region.upper() for region in given.lying))
    state.step, state.agenda, state.active = Step("turn", start.to_move), (), start.to_move
    state.markers = start.markers if len(start.markers) < state.rules.markers else ()
    state.ending = start.ending or any(ends_the_game(state.rules, seat) for seat in state.seats)
