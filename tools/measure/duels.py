"""Games of two seats, as the rivals are measured in them."""

import math
from collections.abc import Sequence

from tek.bots.arena.matches import Match
from tek.bots.arena.table import play_out
from tek.bots.base import Bot
from tek.bots.characters.rival_bot import RivalBot
from tek.files.library import installed
from tek.game import Game
from tools.train.self_play import without_standoffs

RULE_SETS = ("original", "rulebook")


def duel(match: Match, bots: Sequence[Bot]) -> Game:
    """The game, played to its end. Half the deals of `original` forbid standoffs, as the window offers to."""
    game = match.game()
    if match.rules == "original" and match.deal % 2:
        game = without_standoffs(game)
    play_out(game, bots)
    return game


def rival_bot(name: str, seed: int) -> RivalBot:
    """With no clock, so that a busy machine changes nothing."""
    return RivalBot(installed().rivals[name], seed, math.inf, {})


def fingerprint(name: str) -> str:
    """A bot's name and all that bears on its play, so that a rival whose numbers have changed plays afresh."""
    rival = installed().rivals.get(name)
    if rival is None:
        return name
    numbers = (rival.style, rival.positions, rival.insight, rival.zeal, rival.content_with, *rival.flaws)
    return ":".join(map(str, (name, *numbers)))
