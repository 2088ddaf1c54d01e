"""Why a plan is good: what it does for the seat, and then what it means for the rivals."""

from collections.abc import Iterable
from itertools import chain, islice

from tek.bots.coach.certainty import percent
from tek.bots.coach.change import Change
from tek.bots.coach.consequences import consequences, next_move, tactics
from tek.bots.coach.merits import merits, small_merits
from tek.bots.coach.wording import Reason, because

MOST_REASONS = 2


def reasons(change: Change, chance: float, warnings: Iterable[Reason] = ()) -> tuple[Reason, ...]:
    """`warnings` say what is wrong with other plans, and outweigh any consequence of this one."""
    gains = merits(change)
    first = next(chain(tactics(change), gains, small_merits(change)), because("chance", percent=percent(chance)))
    others = (reason for reason in chain(warnings, consequences(change), gains, next_move(change)) if reason != first)
    return (first, *islice(others, MOST_REASONS - 1))
