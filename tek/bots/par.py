"""A score to measure oneself against: what a rival makes of the same seat."""

from collections.abc import Callable
from typing import NamedTuple

from tek.bots.arena.table import play_out
from tek.bots.registry import bot
from tek.files.library import shipped
from tek.game import Game
from tek.rules.model.rival import Rival
from tek.rules.phases import scoring

_RATING = 1500  # that of `normal`, who sits in the other seats of a daily game
_GAMES = 3  # one alone may be a fluke
_SECONDS = 60.0  # so many that no decision is cut short, and every computer finds the same par


class Par(NamedTuple):
    """The middle score of a rival's tries."""

    rival: str
    score: int


def par_setter() -> Rival:
    """Never a mod's, since par is the same for everyone."""
    return min(shipped().rivals.values(), key=lambda rival: (abs(rival.rating - _RATING), rival.id))


def par(game: Game, progress: Callable[[float], None] = lambda _: None) -> Par:
    """The rival plays on from here for the one person, against the game's own bots."""
    rival = par_setter().id
    scores = []
    for attempt in range(_GAMES):
        progress(attempt / _GAMES)
        scores.append(_score_of_one_try(game.copy(), rival, seed=attempt))
    return Par(rival, sorted(scores)[_GAMES // 2])


def _score_of_one_try(game: Game, rival: str, seed: int) -> int:
    play_out(game, [bot(player.bot or rival, seed, _SECONDS) for player in game.players])
    seat = next(seat for seat, player in zip(game.state.seats, game.players, strict=True) if player.bot is None)
    return scoring.score(game.state, seat)
