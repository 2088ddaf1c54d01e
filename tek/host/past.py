"""The points to which undo may return, and what redo would bring back."""

from collections.abc import Collection
from typing import NamedTuple

from tek.game import Game
from tek.host.controllers import forced_move
from tek.seats import is_person

_MOST_UNASKED = 16  # enough for a few turns; an older one is taken for a decision when the game is resumed


class Stop(NamedTuple):
    """A point at which a person made a decision."""

    length: int  # how many moves had been played
    seat: int


class Past:
    """The decisions that people have made in one game."""

    def __init__(self, game: Game, unasked: Collection[int] = ()) -> None:
        self.unasked = list(unasked)  # the latest points at which a person's move was made for them
        self.revealed = 0  # how many moves had been played when bids were last shown
        self._stops: list[Stop] = []
        self._undone: list[tuple[Game, list[Stop], int]] = []
        replayed = game.at(0)
        for played in game.history():
            self._note(replayed, by_hand=replayed.length not in unasked)
            replayed.play(played.move)

    def add(self, game: Game, by_hand: bool) -> None:
        """The game's next move is about to be played."""
        self.end_redo()
        if not by_hand and _is_decision(game):
            self.unasked = [*self.unasked, game.length][-_MOST_UNASKED:]
        self._note(game, by_hand)

    def _note(self, game: Game, by_hand: bool) -> None:
        if game.sealed:
            self.revealed = game.length + 1
        if by_hand and _is_decision(game):
            # Both bids are taken back together, as they were shown together.
            self._stops.append(Stop(game.length - 1 if game.sealed else game.length, game.state.step.seat))

    def last_stop(self, seats: Collection[int]) -> Stop | None:
        for stop in reversed(self._stops):
            if stop.seat in seats:
                return stop
        return None

    def undo(self, game: Game, stop: Stop) -> Game:
        self._undone.append((game, self._stops, self.revealed))
        self._stops = [earlier for earlier in self._stops if earlier.length < stop.length]
        self.unasked = [length for length in self.unasked if length < stop.length]
        self.revealed = min(self.revealed, stop.length)
        return game.at(stop.length)

    def follows_another(self, stop: Stop) -> bool:
        """After an undo: whether the decision before that one was another person's."""
        return bool(self._stops) and self._stops[-1].seat != stop.seat

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> Game:
        game, self._stops, self.revealed = self._undone.pop()
        return game

    def end_redo(self) -> None:
        self._undone.clear()


def _is_decision(game: Game) -> bool:
    """Whether the next move begins a decision of a person's."""
    performs_its_choice = game.state.step.phase == "action"
    return is_person(game, game.to_move) and not performs_its_choice and not forced_move(game)


def answered_length(game: Game) -> int:
    """How many moves the rivals have answered. A war is answered at once, by a call for peace or by silence."""
    if game.state.war:
        return game.length
    movers = [game.players[played.seat - 1] for played in game.history()]
    return max((length for length, player in enumerate(movers, 1) if player.bot), default=0)
