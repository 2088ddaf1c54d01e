"""What a position lets a seat do, with the towns as they stand: buy points, or be sure to win a war."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, ParamSpec

from tek.bots.coach.wars import Bidder
from tek.bots.coach.wording import Reason
from tek.rules.model.moves import Move
from tek.rules.model.rule_set import ACTIONS, GROWTH
from tek.rules.model.state import State, Step
from tek.rules.phases import actions, scoring, strength, turn
from tek.rules.phases.war import current

JOURNEYS = ("patrol", "quest")
_MOST_WAYS = 100  # in which the choices before a war's bids may fall out

_Changes = ParamSpec("_Changes")


class TooManyWays(Exception):
    """A mod's abilities give so many choices before the bids that the coach cannot tell who would win."""


class Bargain(NamedTuple):
    """A purchase that a seat can pay for, and what it would score."""

    seat: int
    action: str
    points: int


class Raid(NamedTuple):
    """An attack that can be made sure to win, and the most that each side could field in it."""

    rival: int
    region: str
    attack: int
    defence: int


def next_chooser(state: State) -> int:
    """Who chooses the next action."""
    turns = [step.seat for step in (state.step, *state.agenda) if step.phase == "turn"]
    return turns[0] if turns else turn.next_active(state, is_card_full(state))


def is_card_full(state: State) -> bool:
    return state.markers_left == 0


def open_actions(state: State, seat: int) -> list[str]:
    """Those that a seat is about to follow, and those that have no marker when this turn is over."""
    following = [step.action for step in (state.step, *state.agenda) if step.asks("follow", seat)]
    if state.step.phase == "over" or state.is_last_turn:
        return following
    markers = () if is_card_full(state) else state.markers
    return [action for action in ACTIONS if action not in markers or action in following]


def acting(state: State, seat: int, action: str) -> State:
    """The same table, as if a seat had just chosen an action."""
    table = state.copy()
    table.step = Step("action", seat, action)
    table.agenda = ()
    table.active = seat
    table.war = None
    return table


# ---- Points


def bargains(state: State, seat: int, action: str) -> Iterator[Bargain]:
    """Each purchase that a seat could score by with an action, whether or not that has a marker."""
    table = acting(state, seat, action)
    before = scoring.score(table, table.seat(seat))
    for move in _ways(table, GROWTH):
        after = table.copy()
        actions.perform(after, after.seat(seat), move)
        if (points := scoring.score(after, after.seat(seat)) - before) > 0:
            yield Bargain(seat, move.verb, points)


def bargain(state: State, seat: int, action: str) -> Bargain | None:
    return best_of(bargains(state, seat, action))


def open_bargains(state: State, seat: int) -> list[Bargain]:
    return [each for action in open_actions(state, seat) for each in bargains(state, seat, action)]


def best_bargain(state: State, seat: int) -> Bargain | None:
    """The most that a seat could score with an open action."""
    return best_of(open_bargains(state, seat))


def best_of(found: Iterable[Bargain]) -> Bargain | None:
    return max(found, key=lambda each: each.points, default=None)


# ---- Wars


def if_known(claims: Callable[_Changes, Iterator[Reason]]) -> Callable[_Changes, Iterator[Reason]]:
    """For claims about who could win a war. Where that cannot be worked out, none is made."""

    def known(*changes: _Changes.args, **named: _Changes.kwargs) -> Iterator[Reason]:
        with suppress(TooManyWays):
            yield from claims(*changes, **named)

    return known


def raids(state: State, victim: int) -> Iterator[Raid]:
    """At most one for each rival, by an open action: on the region whose loss would cost most points."""
    regions = sorted(set(state.seat(victim).meeples))
    regions.sort(key=partial(_score_without, state, victim))
    for rival in state.rivals(state.seat(victim)):
        allowed = open_actions(state, rival.number)
        found = (raid_on(state, rival.number, region, allowed) for region in regions)
        if raid := next(filter(None, found), None):
            yield raid


def raid_on(state: State, rival: int, region: str, allowed: Iterable[str] = ACTIONS) -> Raid | None:
    return next(filter(None, map(overpowering, attacks(state, rival, region, allowed))), None)


def attacks(state: State, rival: int, region: str, allowed: Iterable[str] = ACTIONS) -> Iterator[State]:
    """The position as the war begins, for each way in which a seat could invade a region."""
    for action in allowed:
        table = acting(state, rival, action)
        for move in _ways(table, JOURNEYS):
            if move.region == region and not move.war:
                after = turn.preview(table, move)
                if after.war and after.war.kind == "invasion":
                    yield after


def overpowering(state: State, ways_so_far: int = 1) -> Raid | None:
    """For a war that has just begun. An ability may give either side a choice to make before the bids."""
    war = current(state)
    if state.step.phase != "bid":
        moves = turn.legal_moves(state)
        ways = ways_so_far * len(moves)
        if ways > _MOST_WAYS:
            raise TooManyWays
        outcomes = [overpowering(turn.preview(state, move), ways) for move in moves]
        if state.step.seat != war.attacker and None in outcomes:
            return None
        return next(filter(None, outcomes), None)
    if not Bidder(state, war.attacker).can_be_sure():
        return None
    attack, defence = (strength.utmost(strength.side(state, war, seat)) for seat in war.sides)
    return Raid(war.attacker, war.regions[0], attack, defence)


def _score_without(state: State, seat: int, region: str) -> int:
    trial = state.copy()
    while region in trial.seat(seat).meeples:
        trial.lift(seat, region)
    return scoring.score(trial, trial.seat(seat))


def _ways(table: State, kinds: Iterable[str]) -> Iterator[Move]:
    """The moves of some kinds by which the seat that is acting could perform its action, or swap it for another."""
    seat = table.seat(table.step.seat)
    allowed = {table.step.action, *actions.swaps(table, seat, table.step.action)}
    for kind in kinds:
        if kind in allowed:
            yield from actions.WAYS[kind](table, seat)
