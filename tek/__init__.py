"""An unofficial desktop edition of Tiny Epic Kingdoms. The names in `__all__` are the whole public API."""

from tek.bots import Bot, bot, rivals
from tek.dealing import new_game
from tek.files.errors import BadFile
from tek.game import Game, IllegalMove, load
from tek.rules.model.moves import Move

__version__ = "2.0.0"
__all__ = ["BadFile", "Bot", "Game", "IllegalMove", "Move", "bot", "load", "new_game", "rivals"]
