"""Why a set-up cannot be played. A position to start from must be one that the rules could hold."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from tek.rules.abilities.context import Context
from tek.rules.abilities.standing_effects import MOST_EXTRA_ROOM, Capacity, Open
from tek.rules.abilities.triggered_effects import Harm
from tek.rules.model import old_faults
from tek.rules.model.board import LOST, Board
from tek.rules.model.faction import Powers
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.rules.model.setup import SeatStart, Setup, Start, suits
from tek.rules.model.state import NEUTRAL, Seat, State
from tek.rules.phases.opening import begin, board_of


class Fault(NamedTuple):
    """What is wrong, and where."""

    path: tuple[str | int, ...]  # the keys that lead to the place in a game file
    cause: str


def faults(setup: Setup) -> list[Fault]:
    """Each stage is looked at only if those before it are sound."""
    found = list(_table(setup))
    if found or not setup.start:
        return found
    return list(_start(setup, setup.start)) or list(_crowding(setup)) or list(_beyond_abilities(setup))


def most_extra_room(setup: Setup) -> int:
    """How far abilities could take a region beyond its limits."""
    return MOST_EXTRA_ROOM if any(isinstance(effect, Capacity) for effect in setup.effects) else 0


def can_be_held(setup: Setup, board: Board, region: str) -> bool:
    """Whether a meeple could be in a region, by the rules or by some ability."""
    if region in board.closed:
        return any(isinstance(effect, Open) for effect in setup.effects)
    return region in board.regions


def _table(setup: Setup) -> Iterator[Fault]:
    rules = setup.rules
    seats = len(setup.factions)
    if not rules.min_seats <= seats <= rules.max_seats:
        yield Fault(("seats",), f"'{rules.id}' is for {rules.min_seats} to {rules.max_seats} seats, not {seats}")
    if len(setup.territories) != seats:
        yield Fault(("seats",), f"{seats} seats need {seats} territories, not {len(setup.territories)}")
    if setup.lost_kingdom and seats != 2:
        yield Fault(("lost_kingdom",), f"the Lost Kingdom is for 2 seats, not {seats}")
    for card, territory in setup.cards.items():
        if not suits(territory, rules):
            unknown = sorted({terrain for _, terrain in territory.terrains} - set(rules.terrains))
            cause = f"has {' and '.join(unknown)}, unknown to '{rules.id}'" if unknown else "has nowhere to stand"
            path = ("lost_kingdom",) if card == LOST else ("seats", int(card) - 1, "territory")
            yield Fault(path, f"territory '{territory.id}' {cause}")


def _start(setup: Setup, start: Start) -> Iterator[Fault]:
    seats = len(setup.factions)
    board = board_of(setup)
    if len(start.seats) != seats:
        yield Fault(("start", "seats"), f"the start needs {seats} seats, not {len(start.seats)}")
    if start.to_move > seats:
        yield Fault(("start", "to_move"), f"there is no seat {start.to_move}")
    if len(set(start.markers)) < len(start.markers):
        yield Fault(("start", "markers"), "an action can hold only one marker")
    if len(start.markers) > setup.rules.markers:
        yield Fault(("start", "markers"), f"there are only {setup.rules.markers} markers")
    for index, pair in enumerate(start.alliances):
        if cause := _alliance(setup, pair):
            yield Fault(("start", "alliances", index), cause)
    for index, region in enumerate(start.neutrals or ()):
        if region.upper() not in board.open_on(LOST):
            yield Fault(("start", "neutrals", index), f"'{region}' is no region of the Lost Kingdom")
    for index, seat in enumerate(start.seats):
        for key, cause in _seat(setup, board, seat):
            yield Fault(("start", "seats", index, key), cause)


def _alliance(setup: Setup, pair: tuple[int, ...]) -> str | None:
    seats = len(setup.factions)
    if setup.lost_kingdom:
        return "there are no alliances with the Lost Kingdom"
    if len(pair) != 2 or pair[0] == pair[1] or max(pair) > seats:
        return f"an alliance is two different seats from 1 to {seats}"
    return None


def _seat(setup: Setup, board: Board, seat: SeatStart) -> Iterator[tuple[str, str]]:
    """Each key that is wrong, and why."""
    rules = setup.rules
    limits: dict[str, int] = dict.fromkeys(RESOURCES, rules.town_limit)
    limits |= {"tower": rules.top_tower, "magic": MAGIC_LEVELS}
    for key, limit in limits.items():
        if getattr(seat, key) > limit:
            yield key, f"{key} can be at most {limit}, not {getattr(seat, key)}"
    if not 1 <= len(seat.meeples) <= rules.meeples:
        yield "meeples", f"a seat has 1 to {rules.meeples} meeples in play, not {len(seat.meeples)}"
    meeples = Counter(region.upper() for region in seat.meeples)
    for region in meeples:
        if region not in board.regions:
            yield "meeples", f"there is no region {region}"
        elif not can_be_held(setup, board, region):
            yield "meeples", f"{region} cannot be entered"
    for region, lying in Counter(region.upper() for region in seat.lying).items():
        if lying > meeples[region] or region not in board.open or not board.regions[region].ground.lies_down:
            yield "lying", f"no meeple of this seat can be lying in {region}"


def _crowding(setup: Setup) -> Iterator[Fault]:
    state = begin(setup)
    own_limit = setup.rules.region_own_meeples + most_extra_room(setup)
    limit = setup.rules.region_all_meeples + most_extra_room(setup)
    for region, owners in state.holders.items():
        present = sorted(set(owners))
        path = ("start", "seats", max(owners) - 1, "meeples")
        if max(Counter(owners).values()) > own_limit:
            yield Fault(path, f"{region} holds more than {own_limit} meeples of one seat")
        elif len(owners) > limit:
            yield Fault(path, f"{region} holds more than {limit} meeples")
        elif len(present) > 2:
            yield Fault(path, f"{region} holds the meeples of more than two seats")
        elif len(present) == 2 and present[0] == NEUTRAL:
            yield Fault(path, f"{region} still holds a neutral; list those that are left under 'neutrals'")
        elif len(present) == 2 and present[1] not in state.seat(present[0]).allies:
            yield Fault(path, f"seats {present[0]} and {present[1]} share {region} but are not allies")


def _beyond_abilities(setup: Setup) -> Iterator[Fault]:
    """Closed or overfull regions that the abilities of the seats in them cannot account for."""
    if old_faults.start_may_use_any_seats_abilities(setup.rules):
        return
    state = begin(setup)
    rules = setup.rules
    for region, owners in state.holders.items():
        seats = [state.seat(owner) for owner in sorted(set(owners) - {NEUTRAL})]
        rooms = [_most_room(setup, state, seat, region) for seat in seats]
        for seat, room in zip(seats, rooms, strict=True):
            path = ("start", "seats", seat.number - 1, "meeples")
            if region in state.board.closed and not _could_open(setup, state, seat, region):
                yield Fault(path, f"{region} cannot be entered by seat {seat.number}")
            elif owners.count(seat.number) > rules.region_own_meeples + room:
                yield Fault(path, f"{region} holds more than {rules.region_own_meeples + room} meeples of this seat")
            elif len(owners) > rules.region_all_meeples + max(rooms):
                yield Fault(path, f"{region} holds more than {rules.region_all_meeples + max(rooms)} meeples")


def _could_open(setup: Setup, state: State, seat: Seat, region: str) -> bool:
    context = Context(state, seat, region=region)
    return any(power.effect.opens(context, region) for power in _ever_held(setup, seat).of(Open))


def _most_room(setup: Setup, state: State, seat: Seat, region: str) -> int:
    """An ability's conditions are not asked, since they may have held when the meeples came."""
    context = Context(state, seat, region=region)
    effects = [power.effect for power in _ever_held(setup, seat).of(Capacity)]
    return min(sum(effect.extra for effect in effects if effect.place.contains(context, region)), MOST_EXTRA_ROOM)


def _ever_held(setup: Setup, seat: Seat) -> Powers:
    """Where magic can be lost, a seat may have had a higher level than it has."""
    can_lose_magic = any(isinstance(effect, Harm) and effect.magic for effect in setup.effects)
    return seat.powers_at[-1] if can_lose_magic else seat.powers
