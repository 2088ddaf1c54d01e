"""The first state of a game, and the set-up in which each seat takes resources and settles."""

from tek.rules.abilities.powers import index_effects, powers_by_level
from tek.rules.abilities.standing_effects import Open
from tek.rules.model.board import LOST, Board
from tek.rules.model.events import Settled, Took
from tek.rules.model.moves import Move, handfuls
from tek.rules.model.resources import Amounts
from tek.rules.model.setup import SeatStart, Setup, Start
from tek.rules.model.state import NEUTRAL, SET_UP, Seat, SeatStats, State, Step
from tek.rules.phases.growth import ends_the_game


def begin(setup: Setup) -> State:
    """The first state of a set-up that has no faults."""
    board = board_of(setup)
    seats = []
    for number, faction in enumerate(setup.factions, 1):
        powers_at = powers_by_level(setup, number)
        seats.append(Seat(number, faction, powers_at, powers=powers_at[0]))
    neutrals = board.open_on(LOST)
    if setup.start and setup.start.neutrals is not None:
        neutrals = [region.upper() for region in setup.start.neutrals]
    first, *others = [Step(phase, seat.number) for seat in seats for phase in SET_UP]
    state = State(
        rules=setup.rules,
        board=board,
        index=index_effects(seats),
        seats=seats,
        holders=dict.fromkeys(neutrals, (NEUTRAL,)),
        step=first,
        agenda=(*others, Step("turn", 1)),
    )
    if setup.start:
        _jump_to(state, setup.start)
    return state


def board_of(setup: Setup) -> Board:
    with_water = any(isinstance(effect, Open) and effect.to.text == "water" for effect in setup.effects)
    return Board(setup.rules, setup.cards, with_water)


def _jump_to(state: State, start: Start) -> None:
    for seat, given in zip(state.seats, start.seats, strict=True):
        _furnish(state, seat, given)
        allies = {ally for pair in start.alliances if seat.number in pair for ally in pair}
        seat.allies = tuple(sorted(allies - {seat.number}))
    state.step = Step("turn", start.to_move)
    state.agenda = ()
    state.active = start.to_move
    if len(start.markers) < state.rules.markers:
        state.markers = start.markers
    state.ending = start.ending or any(ends_the_game(state.rules, seat) for seat in state.seats)


def _furnish(state: State, seat: Seat, given: SeatStart) -> None:
    seat.town = Amounts(given.food, given.ore, given.mana)
    seat.tower = given.tower
    seat.set_magic(given.magic)
    seat.stats = SeatStats(tokens=given.tokens, neutrals_beaten=given.neutrals_beaten)
    for region in given.meeples:
        state.put(seat, region.upper())
    seat.lying = tuple(sorted(region.upper() for region in given.lying))


def legal_takes(state: State, seat: Seat) -> list[Move]:
    rules = state.rules
    return [move for move in handfuls("take", rules.start_resources) if max(move.amounts) <= rules.town_limit]


def take(state: State, seat: Seat, move: Move) -> None:
    state.events.append(Took(seat.number, state.give(seat, move.amounts)))


def legal_settlements(state: State, seat: Seat) -> list[Move]:
    return [Move("settle", region) for region in state.board.open_on(seat.card)]


def settle(state: State, seat: Seat, move: Move) -> None:
    for _ in range(state.rules.start_meeples):
        state.put(seat, move.region)
    state.events.append(Settled(seat.number, move.region, state.rules.start_meeples))
    state.active = state.agenda[0].seat
