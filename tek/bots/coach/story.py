"""A reviewed game as a story: how it went for one seat, and the moments at which it turned."""

from collections.abc import Iterator
from typing import NamedTuple

from tek.bots.coach.certainty import percent
from tek.bots.coach.fights import Fight, fights
from tek.bots.coach.reviews import Point, Review
from tek.bots.coach.wording import Reason, because
from tek.game import Game
from tek.rules.phases.war import current

_MOST_TURNING_POINTS = 4
_LONG_WAY_BEHIND = 0.5  # of an even share
_LONG_WAY_AHEAD = 0.7
_MAIN_CAUSE = 0.25
_TURNING = 0.05


class TurningPoint(NamedTuple):
    """A move or a war after which a seat's chance was much changed."""

    at: int  # its index among the review's points
    words: tuple[Reason, ...]


def headline(game: Game, review: Review, seat: int) -> Iterator[Reason]:
    """Nothing is said of a game that has not been played out."""
    last = review.points[-1].chances
    if game.to_move is not None or len(review.points) < 2:
        return
    earlier = review.points[:-1]
    low = min(earlier, key=lambda point: point.chances[seat - 1])
    high = max(earlier, key=lambda point: point.chances[seat - 1])
    if last[seat - 1] and low.chances[seat - 1] < _LONG_WAY_BEHIND / len(last):
        yield because("story.comeback", name=seat, percent=percent(low.chances[seat - 1]), turn=low.turns + 1)
        yield from _cause(review, seat, review.points.index(low), direction=1)
    elif not last[seat - 1] and high.chances[seat - 1] > _LONG_WAY_AHEAD:
        yield because("story.slipped", name=seat, percent=percent(high.chances[seat - 1]), turn=high.turns + 1)
        yield from _cause(review, seat, review.points.index(high), direction=-1)
    if 1 not in last:
        yield because("story.shared")
        return
    winner = last.index(1) + 1
    behind = [point.turns for point in earlier if point.chances[winner - 1] < max(point.chances)]
    since = min(behind[-1] + 1, earlier[-1].turns) if behind else 0
    decided = review.decided_at()
    if decided and decided.turns <= since:
        yield because("story.decided", name=winner, turn=decided.turns + 1)
    else:
        yield because("story.favourite", name=winner, turn=since + 1)


def lesson(review: Review, seat: int) -> Iterator[Reason]:
    """The one thing for a person to do differently. A habit comes first, since it shows in no single move."""
    report = review.reports.get(seat)
    if report and (advice := report.cure or report.advice):
        yield because("story.lesson", advice=advice)


def _cause(review: Review, seat: int, first: int, direction: int) -> Iterator[Reason]:
    """What moved a seat's chance furthest in one direction, from a point on, if that was far."""
    totals = dict.fromkeys(("story.by_wars", "story.by_own_slips", "story.by_slips"), 0.0)
    for index, point in list(enumerate(review.points))[first:-1]:
        if not point.seat:
            totals["story.by_wars"] += direction * review.swing(index, seat)
        elif point.better and not point.is_aftermath:
            key = "story.by_own_slips" if point.seat == seat else "story.by_slips"
            totals[key] += direction * review.swing(index, seat)
    key = max(totals, key=totals.__getitem__)
    if totals[key] >= _MAIN_CAUSE:
        yield because(key, name=seat)


def turning_points(game: Game, review: Review, seat: int) -> list[TurningPoint]:
    """The wars and mistakes with the largest swings, at most one for a turn, in the order in which they came.

    Any other swing is the coach changing its mind.
    """
    seats = range(1, len(game.players) + 1)
    wars = {fight.length: fight for side in seats for fight in fights(game, side) if fight.winner != fight.enemy}
    swings = {index: abs(review.swing(index, seat)) for index in range(len(review.points) - 1)}
    largest_first = sorted((index for index in swings if swings[index] >= _TURNING), key=lambda index: -swings[index])
    by_turn: dict[int, TurningPoint] = {}
    for index in largest_first:
        point = review.points[index]
        fight = wars.get(point.length)
        if words := _war(fight, review.swing(index, fight.seat)) if fight else _slip(point):
            told = by_turn.get(point.turns)
            if told is None or point.seat == seat != review.points[told.at].seat:  # one's own mistake teaches most
                by_turn[point.turns] = TurningPoint(index, words)
    return sorted(list(by_turn.values())[:_MOST_TURNING_POINTS])


def _war(fight: Fight, swing: float) -> tuple[Reason, ...]:
    """As its winner saw it. One that was won for nothing, whatever was bid, turned nothing."""
    region = current(fight.state).regions[0]
    if fight.winner is None:
        return (because("story.alliance", name=fight.seat, rival=fight.enemy, region=region),)
    if fight.bidder.free_win():
        return ()
    key = "story.dear_war" if swing < 0 and fight.spent > fight.their_spent else "story.war"
    price = because("story.price", name=fight.seat, number=fight.spent, rival=fight.enemy, theirs=fight.their_spent)
    return because(key, name=fight.seat, region=region), price


def _slip(point: Point) -> tuple[Reason, ...]:
    if not point.fault:
        return ()
    slip = because("story.slip", name=point.seat, move=list(point.played))
    kept = because(
        "story.kept", move=list(point.better), name=point.seat, percent=percent(point.chances[point.seat - 1])
    )
    return slip, point.fault, kept
