"""The lessons that ship with the game."""

from functools import cache
from typing import Literal

from tek.assets import DATA
from tek.game import Game, load

Folder = Literal["lessons"]


@cache
def shipped_games(folder: Folder) -> tuple[Game, ...]:
    """In order. They are shared, so play a copy."""
    return tuple(load(path) for path in sorted((DATA / folder).glob("*.yaml")))


def shipped_game(folder: Folder, name: str, later: int = 0) -> Game | None:
    """The lesson with this id, or the one so many places after it."""
    games = shipped_games(folder)
    names = [_id_of(game) for game in games]
    if name not in names:
        return None
    index = names.index(name) + later
    return games[index] if index < len(games) else None


def _id_of(game: Game) -> str:
    about = game.about.lesson
    return about.id if about else ""
