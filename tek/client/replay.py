"""Watching a game again, and playing on from any point of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from uuid import uuid4

from tek.client.event_player import EventPlayer
from tek.content.record import About
from tek.game import Game
from tek.rules.model.moves import Move
from tek.rules.model.state import SET_UP, State

PAUSE = 0.25  # seconds between two moves while a replay plays itself


class Replay:
    """A place in a game's past. It can step, jump or play itself, and never reaches a bid that is still sealed."""

    def __init__(
        self, game: Game, length: int, sound: Callable[[str], None], first: int = 0, pause: float = PAUSE
    ) -> None:
        """It goes no further back than the `first` so many moves."""
        self.first = first
        self._pause = pause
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

    @property
    def last_turn(self) -> int:
        return turn_number(self._whole.state)

    def update(self, seconds: float, pace: float) -> bool:
        """Returns whether anything may look different."""
        if self.event_player.busy:
            self.event_player.update(seconds, pace)
            return True
        self._waited += seconds
        if self.playing and self._waited >= self._pause:
            self.forward()
            return True
        return False

    def toggle_playing(self) -> None:
        """From the end, it plays again from the start."""
        if not self.playing and self.game.length == self.last:
            self.go_to(self.first)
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
        self.game = self._whole.at(max(self.first, length))
        self.event_player.reset(self.game)


def turn_number(state: State) -> int:
    """The turn that is being played, or was last: 0 during set-up, and then from 1."""
    if state.step.phase in SET_UP:
        return 0
    return state.turns if state.step.phase == "over" else state.turns + 1


def variation(game: Game, length: int, moves: Sequence[Move]) -> Game:
    """The game as it would have been with other moves after the first so many."""
    other = game.at(length)
    for move in moves:
        other.play(move)
    return other


def sequel(game: Game, length: int, turns: int) -> Game:
    """The game as it was played, beyond the first so many moves, until so many turns had ended."""
    ahead = game.at(length + 1)
    for played in game.history()[length + 1 :]:
        if ahead.state.turns >= turns and ahead.state.step.phase == "turn":
            break
        ahead.play(played.move)
    return game.at(ahead.length)


def practice_from(game: Game) -> Game:
    """A new practice game that goes on from this one's position."""
    practice = game.unsealed()
    practice.players = tuple(replace(player, deputy=None) for player in game.players)
    practice.about = About(id=uuid4().hex, practice=True, battle=game.about.battle)
    return practice
