"""A game with its undo and redo."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from uuid import uuid4

from tek.client.controllers import forced_move
from tek.game import Game
from tek.rules.model.events import HandRevealed, PeaceRevealed
from tek.rules.model.moves import Move
from tek.seats import is_person


class Stop(NamedTuple):
    """A point at which a person made a decision, and to which undo may return."""

    length: int  # how many moves had been played
    seat: int


class Undone(NamedTuple):
    """What redo brings back."""

    game: Game
    stops: list[Stop]


class Session:
    """A game that can be undone and redone. After every change, `keep` is given the game to save."""

    def __init__(self, game: Game, keep: Callable[[Game], object] = lambda _: None) -> None:
        game.about = replace(game.about, id=game.about.id or uuid4().hex, name="")
        self.game = game
        self._keep = keep
        self._stops = _stops_so_far(game)
        self._undone: list[Undone] = []

    def play(self, move: Move) -> None:
        stop = _stop_at(self.game)
        self.game.play(move)
        if stop:
            self._stops.append(stop)
        self._undone.clear()
        self._keep(self.game)

    def call_for_peace(self, seat: int) -> None:
        self.game.call_for_peace(seat)
        self._keep(self.game)

    def set_bot(self, seat: int, bot: str | None) -> None:
        """Have a bot play a seat from now on, or with none a person. The seat keeps its name and colour."""
        players = list(self.game.players)
        players[seat - 1] = replace(players[seat - 1], bot=bot)
        self.game.players = tuple(players)
        self._stops = _stops_so_far(self.game)
        self._undone.clear()
        self._settle()  # the record no longer tells which of the earlier moves were a person's
        self._keep(self.game)

    def make_unrated(self) -> None:
        for game in (self.game, *(undone.game for undone in self._undone)):
            game.about = replace(game.about, rated=False)
        self._keep(self.game)

    def resign(self, seat: int) -> None:
        self.game.about = replace(self.game.about, resigned=seat)
        self._undone.clear()
        self._keep(self.game)

    def why_no_undo(self) -> str:
        """The key of the reason, or nothing if undo is allowed."""
        if not self._stops:
            return "undo.nothing"
        if self.game.about.resigned:
            return "undo.resigned"
        if self.game.about.practice:
            return ""
        if self.game.is_finished and self.game.about.has_one_try:
            return "undo.final"
        if self.game.sealed:
            return "undo.sealed"
        stop = self._stops[-1]
        if stop.length < self.game.about.settled:
            return "undo.other_person"
        if self._revealed_since(stop):
            return "undo.revealed"
        return ""

    def _revealed_since(self, stop: Stop) -> bool:
        since = self.game.history()[stop.length :]
        return any(isinstance(event, HandRevealed | PeaceRevealed) for played in since for event in played.events)

    @property
    def undo_length(self) -> int:
        """How many moves undo would leave."""
        return self._stops[-1].length if self._stops else self.game.length

    def undo(self) -> None:
        length, seat = self._stops[-1]
        self._undone.append(Undone(self.game, self._stops))
        self.game = self.game.at(length)
        self._stops = [stop for stop in self._stops if stop.length < length]
        if self._stops and self._stops[-1].seat != seat:
            self._settle()
        self._keep(self.game)

    def _settle(self) -> None:
        """Put every move so far beyond undo. The mark is in the game, so it is saved with it."""
        self.game.about = replace(self.game.about, settled=self.game.length)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        self.game, self._stops = self._undone.pop()
        self._keep(self.game)


def _stop_at(game: Game) -> Stop | None:
    """Where undo would return to, if the next move begins a person's decision."""
    step = game.state.step
    performs_its_choice = step.phase == "action"
    if not is_person(game, game.to_move) or performs_its_choice or forced_move(game):
        return None
    if game.sealed:
        # The attacker's bid will have been seen, so it is taken back with the defender's.
        return Stop(game.length - 1, step.seat)
    return Stop(game.length, step.seat)


def _stops_so_far(game: Game) -> list[Stop]:
    stops = []
    replayed = game.at(0)
    for played in game.history():
        if stop := _stop_at(replayed):
            stops.append(stop)
        replayed.play(played.move)
    return stops
