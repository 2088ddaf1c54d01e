"""How each day's game went, and the runs of days played."""

import datetime
from collections.abc import Collection
from typing import NamedTuple

from tek.profile.results import Score

_DAY = datetime.timedelta(days=1)


class Outcome(NamedTuple):
    """How one day's game went."""

    won: bool
    score: Score
    helped: bool = False


def streak(played: Collection[datetime.date], today: datetime.date) -> int:
    """The days in a row up to today. It is not broken until today has passed."""
    day = today if today in played else today - _DAY
    length = 0
    while day in played:
        length += 1
        day -= _DAY
    return length


def longest_streak(played: Collection[datetime.date]) -> int:
    run_up_to: dict[int, int] = {}
    for day in sorted(date.toordinal() for date in played):
        run_up_to[day] = run_up_to.get(day - 1, 0) + 1
    return max(run_up_to.values(), default=0)
