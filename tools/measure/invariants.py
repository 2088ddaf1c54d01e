"""What must hold in every position of every game, and the random games in which the tests and the soak look for it."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import tek
from tek.dealing import deal
from tek.files.library import shipped
from tek.rules.model.moves import PEACE
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.rules.model.setup import SeatStart, Setup, Start
from tek.rules.model.state import NEUTRAL, Seat, State
from tek.rules.phases.growth import ends_the_game
from tek.rules.validation import can_be_held, most_extra_room

MOST_MOVES = 20_000  # far more than the longest random game
TABLES = [
    (rules.id, seats) for rules in shipped().rules.values() for seats in range(rules.min_seats, rules.max_seats + 1)
]


def random_game(seed: int) -> tek.Game:
    """Seeds in a row go round every rule set and seat count, and round the factions in seat 1."""
    chance = random.Random(seed)
    names = sorted(shipped().factions)
    rules, seats = TABLES[seed % len(TABLES)]
    factions = [names[seed % len(names)], *chance.choices(names, k=seats - 1)]
    setup = deal(shipped(), factions, rules, seed, lost_kingdom=seats == 2 and chance.random() < 0.6)
    return tek.Game(_with_magic(setup, chance) if chance.random() < 0.3 else setup)


def _with_magic(setup: Setup, chance: random.Random) -> Setup:
    """Random play seldom reaches the higher abilities while there is still a game left to use them in."""
    board = tek.Game(setup).state.board
    homes = [chance.choice(board.open_on(str(number))) for number in range(1, len(setup.factions) + 1)]
    seats = [SeatStart(food=3, ore=2, mana=1, magic=MAGIC_LEVELS - 1, meeples=(home, home)) for home in homes]
    return replace(setup, start=Start(seats=tuple(seats)))


def play_out(game: tek.Game, seed: int) -> Iterator[tek.Game]:
    """Play at random to the end, yielding each position. Peace is favoured, or there would be few alliances."""
    chance = random.Random(seed)
    yield game
    while game.to_move:
        assert game.length < MOST_MOVES, "the game does not end"
        moves = game.legal_moves()
        game.play(PEACE if moves[-1] == PEACE and chance.random() < 0.4 else chance.choice(moves))
        yield game


def check(game: tek.Game) -> None:
    """Raises `AssertionError` at the first invariant that is broken."""
    state = game.state
    moves = game.legal_moves()
    over = state.step.phase == "over"
    assert bool(moves) != over, "there is a legal move until the game is over"
    assert len(set(moves)) == len(moves), "no move is listed twice"
    assert len(set(state.markers)) == len(state.markers) <= state.rules.markers, "an action holds one marker"
    if state.step.phase == "turn":
        assert len(state.markers) < state.rules.markers, "the card is cleared before a turn"
        assert state.step.seat == state.active and not state.war, "a turn begins in peace, with the active seat"
    if over:
        assert state.ending and len(state.markers) == state.rules.markers, "the game ends on a full card"
    for seat in state.seats:
        _check_seat(state, seat)
    _check_regions(game.setup, state)


def _check_seat(state: State, seat: Seat) -> None:
    rules = state.rules
    regions = state.board.regions
    assert min(seat.town) >= 0 and max(seat.town) <= rules.town_limit, "a town is within its limit"
    assert 0 <= seat.tower <= rules.top_tower and 0 <= seat.magic <= MAGIC_LEVELS, "levels are on their cards"
    assert len(seat.meeples) <= rules.meeples, "a seat has no more meeples than its supply"
    assert seat.meeples or state.step.phase in ("take", "settle", "place"), "no seat is wiped out"
    assert state.ending or not ends_the_game(rules, seat), "the end is triggered in time"
    assert all(seat.number in state.seat(ally).allies for ally in seat.allies), "an alliance is mutual"
    assert seat.number not in seat.allies and len(set(seat.allies)) == len(seat.allies), "allies are other seats"
    for region in seat.lying:
        assert regions[region].ground.lies_down, "meeples lie only in ruins"
        assert seat.lying.count(region) <= seat.meeples.count(region), "a lying meeple is in play"


def _check_regions(setup: Setup, state: State) -> None:
    rules = state.rules
    fought_over = state.war.regions if state.war else ()
    on_map = sorted((owner, region) for region, owners in state.holders.items() for owner in owners if owner != NEUTRAL)
    in_play = [(seat.number, region) for seat in state.seats for region in seat.meeples]
    assert on_map == in_play, "the map and the seats agree"
    for region, owners in state.holders.items():
        assert owners and can_be_held(setup, state.board, region), "meeples stand in regions that can be entered"
        if len(owners) == 1:
            continue
        present = Counter(owners)
        extra = most_extra_room(setup)
        assert len(owners) <= rules.region_all_meeples + extra and len(present) <= 2, "a region is not overfull"
        assert max(present.values()) <= rules.region_own_meeples + extra, "nor overfull with one seat's meeples"
        if len(present) == 2 and region not in fought_over:
            assert min(present) in state.seat(max(present)).allies, "only allies share a region"
