"""What a client may do besides moving. Each `why_no_` gives a phrase's key, or nothing if it is allowed."""

from collections.abc import Callable
from dataclasses import dataclass

from tek.host.messages import Message, Proposal, Reasons
from tek.host.past import Stop, answered_length
from tek.host.position import Position
from tek.modes import Mode
from tek.seats import people


@dataclass(eq=False)
class Connection:
    """One client at the table. A watcher has no seats."""

    seats: frozenset[int]
    deliver: Callable[[Message], object]
    is_owner: bool  # whoever set the table up, who may change its bots and set the timer
    hinted: int = 0  # the seat that has been allowed a hint for this question


class Rights:
    """The answers for one moment of one game."""

    def __init__(self, position: Position, mode: Mode, finished: bool) -> None:
        self._position = position
        self._game = position.game
        self._mode = mode
        self._finished = finished
        self.people = [seat for seat in people(self._game) if seat not in self._game.about.left]
        self.voters = [seat for seat in self.people if not self._game.players[seat - 1].deputy]

    def reasons(self, connection: Connection) -> Reasons:
        return Reasons(
            undo=self.why_no_undo(connection),
            redo=self.why_no_redo(),
            hint=self._mode.why_no_hint(),
            resign=self.why_no_resigning(connection),
            stop=self.why_no_stop(connection),
            hand_over=self.why_no_hand_over(),
        )

    def undo_stop(self, connection: Connection) -> Stop | None:
        """Where the client's undo would return to. Where anything may be undone, a sealed bid goes first."""
        if self._mode.undoes_anything and self._position.sealed:
            return Stop(self._game.length, self._position.sealed[0])
        return self._position.past.last_stop(connection.seats.intersection(self.voters))

    def why_no_undo(self, connection: Connection) -> str:
        mode = self._mode
        about = self._game.about
        stop = self.undo_stop(connection)
        if mode.no_help_phrase:
            return mode.no_help_phrase
        if self._position.sealed and not mode.undoes_anything:
            return "undo.sealed"
        if stop is None:
            return "undo.nothing"
        if about.resigned or about.stopped:
            return "undo.resigned"
        if mode.undoes_anything:
            return ""
        if self._game.is_finished and mode.has_one_try:
            return "undo.final"
        if stop.length < self._position.past.revealed:
            return "undo.revealed"
        if stop.length < about.settled and not self.must_agree("undo", connection):
            return "undo.other_person"
        return mode.why_no_undo(is_answered=mode.is_rated and stop.length < answered_length(self._game))

    def why_no_redo(self) -> str:
        """Between machines an undo was agreed, so no one person takes it back."""
        can_redo = self._position.past.can_redo and not self._position.sealed and not self._game.about.online
        return "" if can_redo else "undo.no_redo"

    def must_agree(self, what: Proposal, connection: Connection, asker: int = 0) -> tuple[int, ...]:
        """Those who share a screen see each other undo, so they are asked only before it takes back their own move."""
        stop = self.undo_stop(connection)
        if what == "stop" or stop is None:
            excused = {asker}
        elif stop.length < self._game.about.settled and not self._mode.undoes_anything:
            excused = {stop.seat}
        else:
            excused = set(connection.seats)
        return tuple(seat for seat in self.voters if seat not in excused)

    def why_no_hand_over(self) -> str:
        return self._mode.no_help_phrase or ("event.over" if self._finished else self._mode.why_no_hand_over())

    def why_no_resigning(self, connection: Connection) -> str:
        if self._mode.no_help_phrase:
            return self._mode.no_help_phrase
        if self._finished:
            return "event.over"
        return "host.nobody" if connection.seats.isdisjoint(self.people) else ""

    def why_no_stop(self, connection: Connection) -> str:
        return self.why_no_resigning(connection) or ("host.stop_alone" if len(self.voters) < 2 else "")
