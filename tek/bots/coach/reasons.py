"""Why a plan is good: what it does for the seat, and then what it means for the rivals."""

from collections.abc import Container, Iterable
from itertools import chain, islice

from tek.bots.coach.certainty import percent
from tek.bots.coach.change import Change
from tek.bots.coach.consequences import consequences, next_move, tactics
from tek.bots.coach.merits import every_merit, merits, small_merits
from tek.bots.coach.wording import Reason, because

MOST_REASONS = 2


def reasons(
    change: Change, chance: float, warnings: Iterable[Reason] = (), unsaid: Container[Reason] = ()
) -> tuple[Reason, ...]:
    """`warnings` say what is wrong with other plans, and outweigh any consequence of this one."""
    gains = merits(change, unsaid)
    openers = (reason for reason in chain(tactics(change), gains, small_merits(change)) if reason not in unsaid)
    first = next(openers, because("better_chance" if unsaid else "chance", percent=percent(chance)))
    later = chain(warnings, consequences(change), gains, next_move(change))
    others = (reason for reason in later if reason != first and reason not in unsaid)
    return (first, *islice(others, MOST_REASONS - 1))


def reasons_to_prefer(better: Change, played: Change, chance: float) -> tuple[Reason, ...]:
    """What is just as true of the move that was played is no reason."""
    shared = [*tactics(played), *every_merit(played), *small_merits(played), *consequences(played), *next_move(played)]
    return reasons(better, chance, unsaid=shared)
