"""The bots by name: the plain levels, and the rivals."""

import math

from tek.bots.base import Bot, RandomBot
from tek.content.record import LEVELS
from tek.content.rival import Memories, Rival
from tek.files.library import installed

LEVEL_SECONDS = 1.0
RIVAL_SECONDS = 2.0  # only a cap: a rival stops when it has judged its positions


def rivals() -> list[Rival]:
    """The named opponents, those of mods too, weakest first."""
    return sorted(installed().rivals.values(), key=lambda rival: (rival.rating, rival.id))


def bot(level: str, seed: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of a level, or a rival by its id. `seconds` caps one decision: by default one, or two for a rival."""
    return remembering_bot(level, seed, seconds, memories={})


def remembering_bot(name: str | Rival, seed: int | None, seconds: float | None, memories: Memories) -> Bot:
    """As `bot`, with what a rival remembers of the people at the table. The levels remember nobody."""
    # Imported here, so that `import tek` stays light.
    from tek.bots import levels
    from tek.bots.characters.rival_bot import RivalBot

    if seconds is not None:
        check_seconds(seconds)
    match name:
        case "random":
            return RandomBot(seed)
        case "easy":
            return levels.EasyBot(seed, seconds or LEVEL_SECONDS)
        case "normal":
            return levels.NormalBot(seed, seconds or LEVEL_SECONDS)
        case "hard":
            return levels.HardBot(seed, seconds or LEVEL_SECONDS)
    rival = name if isinstance(name, Rival) else installed().rivals.get(name)
    if rival is None:
        raise ValueError(f"there is no bot '{name}'; choose from {', '.join(bot_names())}")
    return RivalBot(rival, seed, min(seconds or RIVAL_SECONDS, RIVAL_SECONDS), memories)


def bot_names() -> list[str]:
    return [*LEVELS, *[rival.id for rival in rivals()]]


def check_seconds(seconds: float) -> None:
    if not 0 < seconds < math.inf:
        raise ValueError(f"seconds must be a number above 0, not {seconds}")
