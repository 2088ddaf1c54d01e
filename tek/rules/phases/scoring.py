"""Points, item by item, and who wins."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from tek.rules.abilities.context import Context
from tek.rules.abilities.powers import standing, use
from tek.rules.abilities.standing_effects import Score
from tek.rules.model.board import LOST, card_of
from tek.rules.model.events import Part
from tek.rules.model.faction import Power, Source
from tek.rules.model.rule_set import TieBreak
from tek.rules.model.state import Seat, State

_TIE_BREAKS: dict[TieBreak, Callable[[Seat], int]] = {
    "tower": lambda seat: seat.tower,
    "meeples": lambda seat: len(seat.meeples),
    "magic": lambda seat: seat.magic,
    "resources": lambda seat: sum(seat.town),
}


class Result(NamedTuple):
    """Who would win if the game ended now."""

    winners: tuple[int, ...]
    tie_break: TieBreak | None  # the last one that told seats apart


def as_scored(state: State) -> State:
    """The table as it is scored: without the meeples that leave the map first."""
    leaving = [region for region in state.holders if state.board.regions[region].ground.leave_before_scoring]
    if not leaving:
        return state
    scored = state.copy()
    for region in leaving:
        for owner in state.holders[region]:
            scored.lift(owner, region)
    return scored


def breakdown(state: State, seat: Seat) -> list[Part]:
    """Meeples, magic and tower always; anything else only if it scores."""
    rules = state.rules
    scored = as_scored(state)
    remaining = scored.seat(seat.number)
    scoring = [region for region in remaining.meeples if state.board.regions[region].ground.meeples_score]
    idle = len(seat.meeples) - len(scoring)
    lost_regions = len({region for region in remaining.meeples if card_of(region) == LOST})
    neutrals = seat.stats.neutrals_beaten
    extras = [
        Part("idle", -idle * rules.points_per_meeple, idle),
        Part("capitals", _points_for_ground(scored, remaining)),
        Part("lost_regions", lost_regions * rules.points_per_lost_region, lost_regions),
        Part("neutrals", neutrals * rules.points_per_neutral, neutrals),
        *_ability_parts(scored, remaining),
    ]
    return [
        Part("meeples", len(seat.meeples) * rules.points_per_meeple, len(seat.meeples)),
        Part("magic", seat.magic * rules.points_per_magic, seat.magic),
        Part("tower", rules.tower_points[seat.tower], seat.tower),
        *[part for part in extras if part.value],
    ]


def _points_for_ground(state: State, seat: Seat) -> int:
    points = 0
    for region in set(seat.meeples):
        ground = state.board.regions[region].ground
        owners = state.holders[region]
        alone = owners.count(seat.number) == len(owners)
        points += ground.points_alone if alone else ground.points_shared
    return points


def _ability_parts(state: State, seat: Seat) -> list[Part]:
    totals: dict[Source, int] = {}
    for power, points in _bonuses(state, seat):
        totals[power.source] = totals.get(power.source, 0) + points
    return [Part("ability", points, source=source) for source, points in totals.items()]


def _bonuses(state: State, seat: Seat) -> list[tuple[Power[Score], int]]:
    context = Context(state, seat)
    return [(power, power.effect.points * power.effect.times(context)) for power in standing(Score, context)]


def score(state: State, seat: Seat) -> int:
    return sum(part.value for part in breakdown(state, seat))


def result(state: State) -> Result:
    scored = as_scored(state)
    leaders = _best(scored.seats, lambda seat: score(scored, seat))
    decisive = None
    for tie_break in state.rules.tie_breaks:
        fewer = _best(leaders, _TIE_BREAKS[tie_break])
        if len(fewer) < len(leaders):
            leaders = fewer
            decisive = tie_break
    return Result(tuple(seat.number for seat in leaders), decisive)


def _best(seats: list[Seat], measure: Callable[[Seat], int]) -> list[Seat]:
    values = [measure(seat) for seat in seats]
    return [seat for seat, value in zip(seats, values, strict=True) if value == max(values)]


def ranking(state: State) -> list[Seat]:
    """The seats from first to last."""
    merits = _merits(state)
    return sorted(state.seats, key=lambda seat: merits[seat.number], reverse=True)


def places(state: State, last: Collection[int] = ()) -> dict[int, int]:
    """Each seat's place, from 1. Seats that nothing tells apart share one, as do those that are put `last`."""
    merits = {number: merit for number, merit in _merits(state).items() if number not in last}
    found = dict.fromkeys(last, len(merits) + 1)
    for number, merit in merits.items():
        found[number] = 1 + len([other for other in merits.values() if other > merit])
    return found


def _merits(state: State) -> dict[int, list[int]]:
    """Each seat's score, and then its tie-breaks."""
    scored = as_scored(state)
    tie_breaks = [_TIE_BREAKS[name] for name in state.rules.tie_breaks]
    return {seat.number: [score(scored, seat), *[measure(seat) for measure in tie_breaks]] for seat in scored.seats}


def name_scoring_abilities(state: State) -> None:
    """Put in the log the abilities that score, as the game ends."""
    scored = as_scored(state)
    for seat in state.seats:
        use(state, seat, [power for power, points in _bonuses(scored, scored.seat(seat.number)) if points])
