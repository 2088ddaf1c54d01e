"""The bots by name, from weakest to strongest."""

import math
from typing import get_args

from tek.bots.base import Bot, RandomBot
from tek.rules.model.record import Level

LEVELS: tuple[Level, ...] = get_args(Level)


def bot(level: str, seed: int | None = None, seconds: float = 1.0) -> Bot:
    """A bot of one of the `LEVELS`. `seconds` caps one decision."""
    from tek.bots import levels  # here, so that `import tek` stays light

    check_seconds(seconds)
    match level:
        case "random":
            return RandomBot(seed)
        case "easy":
            return levels.EasyBot(seed, seconds)
        case "normal":
            return levels.NormalBot(seed, seconds)
        case "hard":
            return levels.HardBot(seed, seconds)
    raise ValueError(f"there is no bot '{level}'; choose from {', '.join(LEVELS)}")


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be a number above 0, not {seconds}")
