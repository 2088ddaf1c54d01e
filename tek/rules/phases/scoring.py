"""Points, item by item, and who wins."""

from collections.abc import Callable
from typing import NamedTuple

from tek.rules.abilities.counts import Context
from tek.rules.abilities.effects import Score
from tek.rules.abilities.triggers import announce, standing
from tek.rules.model.board import LOST
from tek.rules.model.events import Part
from tek.rules.model.faction import Power
from tek.rules.model.rule_set import TieBreak
from tek.rules.model.state import Seat, State

_TIE_BREAKS: dict[TieBreak, Callable[[Seat], int]] = {
    "tower": lambda seat: seat.tower,
    "meeples": lambda seat: len(seat.meeples),
    "magic": lambda seat: seat.magic,
    "resources": lambda seat: sum(seat.town),
}


class Result(NamedTuple):
    winners: tuple[int, ...]
    tie_break: TieBreak | None  # the last one that told seats apart


def breakdown(state: State, seat: Seat) -> list[Part]:
    """Meeples, magic and tower always; anything else only if it scores."""
    rules, regions = state.rules, state.board.regions
    meeples, idle = len(seat.meeples), sum([not regions[region].ground.meeples_score for region in seat.meeples])
    capitals = lost_regions = 0
    for region in set(seat.meeples):
        ground, owners = regions[region].ground, state.holders[region]
        capitals += ground.points_alone if owners.count(seat.number) == len(owners) else ground.points_shared
        lost_regions += region[0] == LOST
    abilities: dict[tuple[str, int], int] = {}
    for power, points in _bonuses(state, seat):
        abilities[power.faction, power.level] = abilities.get((power.faction, power.level), 0) + points
    extras = [
        Part("idle", -idle * rules.points_per_meeple, idle),
        Part("capitals", capitals),
        Part("lost_regions", lost_regions * rules.points_per_lost_region, lost_regions),
        Part("neutrals", seat.record.neutrals_beaten * rules.points_per_neutral, seat.record.neutrals_beaten),
        *[Part("ability", points, level, faction) for (faction, level), points in abilities.items()],
    ]
    return [
        Part("meeples", meeples * rules.points_per_meeple, meeples),
        Part("magic", seat.magic * rules.points_per_magic, seat.magic),
        Part("tower", rules.tower_points[seat.tower], seat.tower),
        *[part for part in extras if part.value],
    ]


def score(state: State, seat: Seat) -> int:
    return sum([part.value for part in breakdown(state, seat)])


def result(state: State) -> Result:
    """Who would win if the game ended now."""
    leaders, decisive = _best(state.seats, lambda seat: score(state, seat)), None
    for tie_break in state.rules.tie_breaks:
        if len(fewer := _best(leaders, _TIE_BREAKS[tie_break])) < len(leaders):
            leaders, decisive = fewer, tie_break
    return Result(tuple(seat.number for seat in leaders), decisive)


def ranking(state: State) -> list[Seat]:
    """The seats from first to last."""
    breaks = [_TIE_BREAKS[name] for name in state.rules.tie_breaks]
    return sorted(state.seats, key=lambda seat: [-score(state, seat), *[-measure(seat) for measure in breaks]])


def announce_bonuses(state: State) -> None:
    for seat in state.seats:
        announce(state, seat, [power for power, points in _bonuses(state, seat) if points])


def _bonuses(state: State, seat: Seat) -> list[tuple[Power[Score], int]]:
    if "Score" not in seat.powers:
        return []
    moment = Context(state, seat)
    return [(power, power.effect.points * power.effect.times(moment)) for power in standing(Score, moment)]


def _best(seats: list[Seat], measure: Callable[[Seat], int]) -> list[Seat]:
    values = [measure(seat) for seat in seats]
    return [seat for seat, value in zip(seats, values, strict=True) if value == max(values)]
