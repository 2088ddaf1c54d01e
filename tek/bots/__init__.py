"""Computer players. A bot looks ahead with the real rules, and knows no faction by name."""

from tek.bots.base import Bot
from tek.bots.registry import bot, rivals
from tek.content.record import LEVELS

__all__ = ["LEVELS", "Bot", "bot", "rivals"]
