"""How each day's game went, and the runs of days played."""

import datetime
from collections.abc import Collection
from contextlib import suppress

from tek.profile.history.history import History
from tek.profile.history.tally import Outcome

_DAY = datetime.timedelta(days=1)


def outcomes(history: History) -> dict[datetime.date, Outcome]:
    """The first try of each day. Format 1 kept only the best, which stands."""
    by_name = dict(history.carried.dailies)
    for game in history.games():
        if game.kind == "daily" and game.subject not in by_name:
            by_name[game.subject] = Outcome(game.best_person.won, game.best_person.score)
    by_day = {}
    for name, outcome in by_name.items():
        with suppress(ValueError):  # a typed game file may give any text as its date
            by_day[datetime.date.fromisoformat(name)] = outcome
    return by_day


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
