"""The par of recent daily games, kept because each takes seconds to find."""

import datetime
from dataclasses import dataclass, field

from tek.profile.history.tally import Points
from tek.profile.progress import Progress

_MOST_KEPT = 60


@dataclass
class Pars:
    """What `progress/pars.yaml` holds."""

    scores: dict[str, Points] = field(default_factory=dict)  # by the day and the rival, in the order found


def known_par(progress: Progress, day: datetime.date, rival: str) -> int | None:
    return progress.load(Pars).scores.get(f"{day} {rival}")


def keep_par(progress: Progress, day: datetime.date, rival: str, score: int) -> None:
    """Raises `OSError`."""
    with progress.changing(Pars) as pars:
        pars.scores[f"{day} {rival}"] = score
        pars.scores = dict(list(pars.scores.items())[-_MOST_KEPT:])
