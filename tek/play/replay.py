"""Watching a game again, and playing on from any point of it."""

from collections.abc import Callable
from uuid import uuid4

from tek.game import Game
from tek.play.event_player import EventPlayer
from tek.rules.model.record import About

PAUSE = 0.25  # seconds between two moves while a replay plays itself


class Replay:
    """A place in a game's past. It can step, jump or play itself, and never reaches a bid that is still sealed."""

    def __init__(self, game: Game, length: int, sound: Callable[[str], None]) -> None:
        self._whole = game.unsealed()
        self._history = self._whole.history()
        self._waited = 0.0
        self.game = self._whole.at(length)  # as it stood at this place
        self.event_player = EventPlayer(self.game, sound)
        self.playing = False

    @property
    def last(self) -> int:
        """How many moves there are."""
        return self._whole.length

    def update(self, seconds: float, pace: float) -> bool:
        """Returns whether anything may look different."""
        if self.event_player.busy:
            self.event_player.update(seconds, pace)
            return True
        self._waited += seconds
        if self.playing and self._waited >= PAUSE:
            self.forward()
            return True
        return False

    def toggle_playing(self) -> None:
        self.playing = not self.playing

    def forward(self) -> None:
        """Act out the next move, cutting short the one before."""
        self.event_player.skip()
        self._waited = 0
        if self.game.length < self.last:
            played = self._history[self.game.length]
            self.game = self._whole.at(self.game.length + 1)
            self.event_player.add(played.events, self.game.state)
        if self.game.length == self.last:
            self.playing = False

    def go_to(self, length: int) -> None:
        self.playing = False
        self.game = self._whole.at(max(0, length))
        self.event_player.reset(self.game)


def practice_from(game: Game) -> Game:
    """A new practice game that goes on from this one's position."""
    practice = game.unsealed()
    practice.about = About(id=uuid4().hex, practice=True)
    return practice
