"""A game at the window, with its undo and redo. Every change is handed on to be saved."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from tek.game import Game
from tek.play.seats import is_person
from tek.rules.model.moves import Move
from tek.rules.model.record import About


class Stop(NamedTuple):
    """A point at which a person made up their mind, and to which undo may return."""

    length: int
    seat: int


def is_forced(game: Game) -> bool:
    """Whether the window makes this move itself. A person always starts a turn and seals a bid, choice or none."""
    return game.state.step.phase not in ("turn", "bid") and len(game.legal_moves()) == 1


def unsealed(game: Game) -> Game:
    """The game without a bid that has not been revealed."""
    return game.at(game.length - 1) if game.sealed else game


def practice_from(game: Game) -> Game:
    """A new game that goes on from this one's position."""
    fork = unsealed(game).copy()
    fork.about = About(id=uuid4().hex, practice=True)
    return fork


class Session:
    def __init__(self, game: Game, keep: Callable[[Game], object]) -> None:
        self._keep = keep
        self._stops: list[Stop] = []
        self._undone: list[tuple[Game, list[Stop]]] = []
        self.game = game.at(0)
        for played in game.history():
            self._note_stop()
            self.game.play(played.move)
        self.game = game
        game.about = replace(game.about, id=game.about.id or uuid4().hex, name="")

    def play(self, move: Move) -> None:
        self._note_stop()
        self.game.play(move)
        self._undone = []
        self._keep(self.game)

    def call_for_peace(self, seat: int) -> None:
        self.game.call_for_peace(seat)
        self._keep(self.game)

    def _note_stop(self) -> None:
        """Choosing an action and performing it are one decision."""
        game, step = self.game, self.game.state.step
        if is_person(game, game.to_move) and step.phase != "action" and not is_forced(game):
            self._stops.append(Stop(game.length - game.sealed, step.seat))

    def why_no_undo(self) -> str:
        """The key of the reason, or nothing if undo is allowed."""
        if not self._stops:
            return "undo.nothing"
        if self.game.about.practice:
            return ""
        stop = self._stops[-1]
        if self.game.sealed:
            return "undo.sealed"
        if self._undone and self._undone[-1][1][-1].seat != stop.seat:
            return "undo.other_person"
        since = self.game.history()[stop.length :]
        return "undo.revealed" if any(event.kind == "reveal" for played in since for event in played.events) else ""

    def undo(self) -> None:
        length = self._stops[-1].length
        self._undone.append((self.game, self._stops))
        self.game, self._stops = self.game.at(length), [stop for stop in self._stops if stop.length < length]
        self._keep(self.game)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        self.game, self._stops = self._undone.pop()
        self._keep(self.game)
