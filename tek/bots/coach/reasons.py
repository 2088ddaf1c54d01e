"""Why a plan is good: what it does for the seat, and then what it means for the rivals."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from tek.bots.coach import prospects
from tek.bots.coach.change import Change
from tek.bots.coach.consequences import consequences, next_move, tactics
from tek.bots.coach.merits import every_merit, merits, small_merits
from tek.bots.coach.wording import Reason, because

MOST_REASONS = 2
_MIRRORS = {"coach.fault.missed_raid": "coach.outmatches", "coach.fault.income": "coach.yields"}


def reasons(change: Change, fallback: Reason, warnings: Iterable[Reason] = ()) -> tuple[Reason, ...]:
    """`fallback` comes first if the plan does nothing at once. `warnings` say what is wrong with other plans."""
    gains = merits(change)
    first = next(chain(tactics(change), gains, small_merits(change)), fallback)
    later = chain(warnings, consequences(change), gains, next_move(change))
    return (first, *islice((reason for reason in later if reason != first), MOST_REASONS - 1))


def winning_reasons(change: Change) -> tuple[Reason, ...]:
    gains = merits(change)
    found = gains if change.moved.step.phase == "over" else chain([because("forces_win")], gains)
    return tuple(islice(found, MOST_REASONS))


def reasons_to_prefer(better: Change, other: Change, said: str = "") -> tuple[Reason, ...]:
    """What is just as true of the other move is no reason, nor is the mirror of the fault that was `said` of it."""
    mirrors = [reason for reason in every_merit(better) if reason.key == _MIRRORS.get(said)]
    unsaid = [*every_reason(other), *filter(None, [prospects.plan(other)]), *mirrors]
    found = chain(tactics(better), merits(better, unsaid), [prospects.plan(better)])
    return tuple(islice((reason for reason in found if reason and reason not in unsaid), MOST_REASONS))


def every_reason(change: Change) -> Iterator[Reason]:
    for kind in (tactics, every_merit, small_merits, consequences, next_move):
        yield from kind(change)
