"""The lessons and challenges that ship with the game."""

from functools import cache
from typing import Literal

from tek.assets import DATA
from tek.game import Game, load


@cache
def shipped_games(folder: Literal["lessons", "challenges"]) -> tuple[Game, ...]:
    """In order. They are shared, so play a copy."""
    return tuple(load(path) for path in sorted((DATA / folder).glob("*.yaml")))


def lesson_after(current: str) -> Game | None:
    lessons = shipped_games("lessons")
    ids = [game.about.lesson.id if game.about.lesson else "" for game in lessons]
    return lessons[ids.index(current) + 1] if current in ids[:-1] else None
