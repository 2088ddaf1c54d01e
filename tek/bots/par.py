"""A score to measure oneself against: what a rival makes of the same seat."""

from collections.abc import Callable

from tek.bots.registry import bot
from tek.content.rival import Rival
from tek.files.library import shipped
from tek.game import Game
from tek.rules.phases import scoring

_RATING = 1500  # that of `normal`, who sits in the other seats of a daily game
_GAMES = 3  # one alone may be a fluke
_USUAL_TURNS = 40
_MOST_TURNS = 200  # bots may stand off for ever
_SECONDS = 60.0  # so many that no decision is cut short, and every computer finds the same par


def par_setter() -> Rival:
    """Never a mod's, since par is the same for everyone."""
    return min(shipped().rivals.values(), key=lambda rival: (abs(rival.rating - _RATING), rival.id))


def par(game: Game, progress: Callable[[float], None] = lambda _: None) -> int:
    """The middle score of the rival's tries. It plays on for the one person, against the game's own bots."""
    # Imported here, since the arena brings much that the window has no use for.
    from tek.bots.arena.table import play_one

    rival = par_setter().id
    scores = []
    for attempt in range(_GAMES):
        trial = game.copy()
        bots = [bot(player.bot or rival, attempt, _SECONDS) for player in game.players]
        while trial.to_move and trial.state.turns < _MOST_TURNS:
            play_one(trial, bots)
            progress((attempt + min(trial.state.turns / _USUAL_TURNS, 1)) / _GAMES)
        scores.append(_score_of_person(trial))
    return sorted(scores)[_GAMES // 2]


def _score_of_person(game: Game) -> int:
    seat = next(seat for seat, player in zip(game.state.seats, game.players, strict=True) if player.bot is None)
    return scoring.score(game.state, seat)
