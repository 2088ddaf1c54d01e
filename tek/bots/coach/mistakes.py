"""The moves that a review singles out: what each cost or gained, why, and which kind of mistake it was."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from tek.bots.coach.change import Change
from tek.bots.coach.criticism import criticism
from tek.bots.coach.inquiry import Inquiry
from tek.bots.coach.lines import likely_play
from tek.bots.coach.reasons import reasons_to_prefer, winning_reasons
from tek.bots.coach.wording import Reason, because
from tek.rules.model.moves import Move

Kind = Literal["gift", "following", "war", "ground", "spending", "points", "ending"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_FAULTS: Mapping[Kind, tuple[str, ...]] = {
    "gift": ("cleared", "unblocked"),
    "following": ("followed",),
    "war": ("outmatched", "exposed", "missed_raid"),
    "ground": ("income",),
    "spending": ("short", "hasty", "poorer"),
    "points": ("points",),
    "ending": ("threw_win", "missed_win", "lost"),
}
_LINE_EFFORT = 2000  # positions


class Mistake(NamedTuple):
    """A decision that cost a person some of their chance of winning."""

    length: int  # moves played before it
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float  # 1 only if it turned a certain win into a certain loss
    fault: Reason  # of the move played
    merits: tuple[Reason, ...]  # of the better one
    line: tuple[Move, ...]  # the better moves, and the play that might follow them

    @property
    def kind(self) -> Kind | None:
        """None for a fault that shows only in the turns after it."""
        name = self.fault.key.removeprefix("coach.fault.")
        return next((kind for kind, faults in _FAULTS.items() if name in faults), None)


class BestMove(NamedTuple):
    """The decision that was furthest ahead of anything else that a person could have done."""

    length: int
    played: tuple[Move, ...]
    next_best: tuple[Move, ...]
    merits: tuple[Reason, ...]


def fault_of(inquiry: Inquiry, index: int, cost: float) -> Reason:
    """What was wrong with a move, whoever made it."""
    moment = inquiry.moments[index]
    alternative = inquiry.alternatives[index]
    is_lost = cost == alternative.chances[moment.seat - 1]
    if inquiry.looks[index].forced_win:
        return because("fault.threw_win" if is_lost else "fault.missed_win")
    if is_lost:
        return because("fault.lost")
    return criticism(Change(moment.state, inquiry.played(index)), Change(moment.state, alternative.plan))


def mistake(inquiry: Inquiry, index: int, cost: float) -> Mistake:
    moment = inquiry.moments[index]
    better = Change(moment.state, inquiry.alternatives[index].plan)
    fault = fault_of(inquiry, index, cost)
    if forced_win := inquiry.looks[index].forced_win:
        merits = winning_reasons(better)
        line = tuple(forced_win)
    else:
        merits = reasons_to_prefer(better, Change(moment.state, inquiry.played(index)), said=fault.key)
        sequel = likely_play(inquiry.analyst.planner(_LINE_EFFORT), better, turns=1)
        line = (*better.plan.moves, *[move for _, move in sequel])
    return Mistake(moment.length, moment.played, better.plan.moves, cost, fault, merits, line)


def best_move(inquiry: Inquiry, index: int) -> BestMove:
    moment = inquiry.moments[index]
    alternative = inquiry.alternatives[index]
    played = Change(moment.state, inquiry.played(index))
    chance = inquiry.looks[index + 1].chances[moment.seat - 1]
    other = Change(moment.state, alternative.plan)
    merits = winning_reasons(played) if chance == 1 else reasons_to_prefer(played, other)
    return BestMove(moment.length, moment.played, alternative.plan.moves, merits)
