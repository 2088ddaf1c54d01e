"""The lessons and challenges that ship with the game."""

from functools import cache
from typing import Literal

from tek.assets import DATA
from tek.game import Game, load

Folder = Literal["lessons", "challenges"]


@cache
def shipped_games(folder: Folder) -> tuple[Game, ...]:
    """In order. They are shared, so play a copy."""
    return tuple(load(path) for path in sorted((DATA / folder).glob("*.yaml")))


def shipped_game(folder: Folder, name: str, later: int = 0) -> Game | None:
    """The lesson or challenge with this id, or one so many after it."""
    games = shipped_games(folder)
    names = [about.id if (about := game.about.lesson or game.about.challenge) else "" for game in games]
    return games[names.index(name) + later] if name in names[: len(names) - later] else None
