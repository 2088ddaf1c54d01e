"""What `hard` would do, and why."""

from collections.abc import Iterator
from typing import NamedTuple

from tek.bots.base import choices
from tek.bots.coach.reasons import reasons
from tek.bots.coach.wording import Reason, because
from tek.bots.levels import HardBot
from tek.bots.planner import Plan
from tek.bots.war import talk
from tek.bots.war.bidding import Side
from tek.game import Game
from tek.rules.model.moves import PEACE, Move
from tek.rules.phases import strength
from tek.rules.phases.war import current

_MOST_BIDS = 4
_SURE, _HOPELESS = 0.995, 0.005


class BidOdds(NamedTuple):
    """One bid of the best mix."""

    move: Move
    share: float  # how often to play it
    wins: float  # the chance that it wins the war; for peace, that it makes an ally


class Hint(NamedTuple):
    """A move that the coach advises, and why."""

    move: Move
    then: Move | None  # the move that performs a chosen action
    reasons: tuple[Reason, ...]
    bids: tuple[BidOdds, ...] = ()


def hint(view: Game, seconds: float = 1.0) -> Hint:
    """Raises `ValueError` if the game is over."""
    state = view.state
    hard = HardBot(view.length, seconds)
    forced = len(choices(view)) == 1
    if state.step.phase == "bid":
        side = hard.side(state, state.step.seat)
        odds = _odds(view, side)
        return Hint(odds[0].move, None, tuple(_bid_reasons(view, side, odds)), odds)
    if forced and state.step.phase != "turn":
        return Hint(view.legal_moves()[0], None, (because("only_move"),))
    plan = hard.plan(view)
    first, *then = plan.moves
    return Hint(first, then[0] if then else None, reasons(hard.evaluator(state), state, plan))


def _odds(view: Game, side: Side) -> tuple[BidOdds, ...]:
    """The commonest bids of the best mix, with their shares made up to the whole."""
    negotiator = talk.Negotiator()
    expected = negotiator.enemy_mix(view, side)
    mix = negotiator.mix(view, side)
    commonest = sorted((index for index, share in enumerate(mix) if share), key=lambda index: -mix[index])[:_MOST_BIDS]
    whole = sum(mix[index] for index in commonest)

    def wins(index: int) -> float:
        ends = zip(expected, side.outcomes[index], strict=True)
        return min(sum(share for share, end in ends if _succeeds(view, side, end)), 1.0)

    return tuple(BidOdds(side.bids[index], mix[index] / whole, wins(index)) for index in commonest)


def _succeeds(view: Game, side: Side, outcome: Plan) -> bool:
    before, after = view.state.seat(side.seat), outcome.state.seat(side.seat)
    return after.stats.wins > before.stats.wins or len(after.allies) > len(before.allies)


def _bid_reasons(view: Game, side: Side, odds: tuple[BidOdds, ...]) -> Iterator[Reason]:
    rival, first = side.enemy, odds[0]
    most = strength.utmost(strength.side(view.state, current(view.state), rival))
    if talk.has_pact(view):
        yield because("pact" if first.move == PEACE else "break_pact", rival=rival)
    elif first.wins < _HOPELESS or first.move == PEACE:
        yield because("spare", rival=rival, number=most)
    elif first.wins > _SURE:
        yield because("enough", rival=rival, number=most)
    else:
        yield because("gamble", rival=rival, number=most, percent=round(100 * first.wins))
    if len(odds) > 1 and not talk.has_pact(view):
        yield because("vary")
