"""Who may enter: a level or a rival by its name, or a user's own bot as `module:Class`."""

import importlib
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tek.bots.base import Bot
from tek.bots.registry import bot, bot_names
from tek.game import Game
from tek.rules.model.moves import Move


class Guest(Bot):
    """A user's own bot, which need not derive from `Bot`, nor talk. Its faults are reported under its name."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._bot = self._guarded("could not be made", _find(name))
        if not callable(getattr(self._bot, "choose", None)):
            raise ValueError(f"the bot '{name}' has no method choose(game)")

    def choose(self, game: Game) -> Move:
        move: Move = self._guarded("failed to choose", lambda: self._bot.choose(game))
        return move

    def calls_for_peace(self, game: Game, seat: int) -> bool:
        if not hasattr(self._bot, "calls_for_peace"):
            return False
        return bool(self._guarded("failed to talk", lambda: self._bot.calls_for_peace(game, seat)))

    def _guarded(self, failure: str, act: Callable[[], Any]) -> Any:
        try:
            return act()
        except BaseException as error:  # such as SystemExit, which would end the arena without a word
            raise ValueError(f"the bot '{self._name}' {failure}: {_describe(error)}") from error


def is_guest(name: str) -> bool:
    return ":" in name


def entrant(name: str, seed: int, seconds: float) -> Bot:
    if is_guest(name):
        random.seed(seed)  # so that a guest that draws on the shared generator repeats with the arena's seed
        return Guest(name)
    if name not in bot_names():
        names = ", ".join(bot_names())
        raise ValueError(f"there is no bot '{name}'; choose from {names}, or give yours as module:Class")
    return bot(name, seed, seconds)


def _find(name: str) -> Callable[[], Any]:
    module_name, _, class_name = name.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except BaseException as error:
        raise ValueError(f"the bot '{name}' cannot be imported: {_describe(error)}") from error
    found: Callable[[], Any] | None = getattr(module, class_name, None)
    if not callable(found):
        raise ValueError(f"the bot '{name}' cannot be imported: {module_name} has no class '{class_name}'")
    return found


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"it called exit({error.code!r})"
    return " ".join(f"{type(error).__name__}: {error}".split())
