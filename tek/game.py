"""A game in progress: the one door to the rules, which checks every move and keeps every secret."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from tek.files.game_file import read_game, write_game
from tek.rules import refusals
from tek.rules.model.events import Event
from tek.rules.model.moves import PEACE, Move, Unreadable, parse
from tek.rules.model.record import About, Beat, Call, GameRecord, Player
from tek.rules.model.setup import Setup, begin
from tek.rules.phases import turn
from tek.rules.phases.strength import bids
from tek.rules.position import position
from tek.words.language import english
from tek.words.narration import reason


class IllegalMove(ValueError):
    """A move that is not allowed now. The message says why."""


class Played(NamedTuple):
    seat: int
    move: Move
    events: Sequence[Event]


# Each move points to the one before it, so that copies share their past.
_Past = tuple["_Past", int, Move, Sequence[Event]] | None


class Game:
    __slots__ = ("_legal", "_past", "about", "calls", "length", "players", "setup", "state")

    def __init__(self, setup: Setup, players: Sequence[Player] = (), about: About | None = None) -> None:
        self.setup = setup
        self.players = tuple(players) or (Player(),) * len(setup.factions)
        self.about = about or About()
        self.state = begin(setup)
        self.calls: tuple[Call, ...] = ()
        self.length = 0  # moves played
        self._past: _Past = None
        self._legal: Sequence[Move] | None = None

    # ---- The contract

    @property
    def to_move(self) -> int | None:
        return self.state.step.seat or None

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = turn.legal_moves(self.state)
        return [*self._legal]

    def play(self, move: Move | str) -> None:
        state, legal = self.state, self._legal or turn.legal_moves(self.state)
        if not isinstance(move, Move):
            move = _read(move)
        try:
            move = legal[legal.index(move)]
        except ValueError:
            raise IllegalMove(f"'{move}': {reason(english(), refusals.explain(state, _read(str(move))))}") from None
        seat, state.events = state.step.seat, []
        turn.apply(state, move)
        self._past, self._legal = (self._past, seat, move, state.events), None
        self.length += 1

    def copy(self) -> Game:
        twin = Game.__new__(Game)
        twin.setup, twin.players, twin.about = self.setup, self.players, self.about
        twin.state, twin.calls, twin.length = self.state.copy(), self.calls, self.length
        twin._past, twin._legal = self._past, self._legal
        return twin

    def view(self, seat: int) -> Game:
        """A copy in which a rival's sealed bid is a stand-in: always the first bid that it could have made."""
        if seat not in range(1, len(self.players) + 1):
            raise ValueError(f"there is no seat {seat}")
        twin, war = self.copy(), self.state.war
        if self.sealed and war and self._past and seat != war.attacker:
            stand_in = bids(self.state, war, war.attacker)[0]
            twin.state.war = war._replace(bids=(stand_in,))
            twin._past = (self._past[0], war.attacker, stand_in, self._past[3])
        return twin

    def position(self) -> dict[str, Any]:
        return position(self.state)

    def save(self, path: str | PathLike[str]) -> None:
        write_game(Path(path), self.record())

    # ---- The past

    @property
    def sealed(self) -> bool:
        """Whether the last move is a bid that has not been revealed."""
        return self.state.war is not None and len(self.state.war.bids) == 1

    @property
    def last_events(self) -> Sequence[Event]:
        return self._past[3] if self._past else ()

    def history(self) -> list[Played]:
        """Every move. A call for peace is among the events of the move before it."""
        played, past = [], self._past
        while past:
            past, seat, move, events = past
            played.append(Played(seat, move, events))
        played.reverse()
        for call in self.calls:
            before = played[call.after - 1]
            played[call.after - 1] = before._replace(events=(*before.events, Event("call", call.seat)))
        return played

    def record(self) -> GameRecord:
        moves = tuple([str(played.move) for played in self.history()])
        return GameRecord(self.setup, self.players, moves, self.calls, self.about)

    def at(self, length: int) -> Game:
        """The game as it stood after so many moves."""
        moves = [played.move for played in self.history()[:length]]
        return _resume(Game(self.setup, self.players, self.about), moves, self.calls)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle and `deepcopy` would recurse once for every move of the past."""
        return resume, (self.record(),)

    # ---- Table talk

    @property
    def callers(self) -> list[int]:
        """The seats that have called for peace in the war that waits for its bids."""
        war = self.state.war
        if war is None or len(war.bids) > 1:
            return []
        return [call.seat for call in self.calls if call.after == self.length - len(war.bids)]

    def may_call(self, seat: int) -> bool:
        war = self.state.war
        if war is None or not war.peace or war.bids or self.state.step.phase != "bid":
            return False
        return seat in (war.attacker, war.defender) and seat not in self.callers

    def call_for_peace(self, seat: int) -> None:
        if not self.may_call(seat):
            raise IllegalMove(english().say("refusal.call", number=seat))
        self.calls += (Call(self.length, seat),)

    def promises(self, seat: int) -> list[bool]:
        """Whether a seat kept its word, for each of its calls for peace whose bids have been revealed."""
        bidding = self.history() if self.calls else []
        wars = [bidding[call.after : call.after + 2] for call in self.calls if call.seat == seat]
        return [bid.move == PEACE for both in wars if len(both) == 2 for bid in both if bid.seat == seat]


def resume(record: GameRecord) -> Game:
    return _resume(Game(record.setup, record.players, record.about), record.moves, record.calls)


def load(path: str | PathLike[str]) -> Game:
    """Read a game file. Raises `BadFile`, which names the file, the place and the cause."""
    record, fault = read_game(Path(path))
    game = Game(record.setup, record.players, record.about)
    try:
        _resume(game, record.moves, record.calls)
    except IllegalMove as error:
        calls = sorted(record.calls, key=lambda call: call.after)[len(game.calls) :]
        if calls and calls[0].after == game.length:
            raise fault(("calls", record.calls.index(calls[0])), str(error)) from None
        raise fault(("moves", game.length), f"move {game.length + 1}, {error}") from None
    rehearsal = game.copy()
    for index, beat in enumerate(record.about.lesson.beats if record.about.lesson else ()):
        try:
            if beat.play or not beat.say:
                act_out(rehearsal, beat)
        except IllegalMove as error:
            raise fault(("lesson", "beats", index), f"beat {index + 1}, {error}") from None
    return game


def act_out(game: Game, beat: Beat) -> None:
    """Make the move, or the call, of one step of a lesson."""
    if beat.caller:
        game.call_for_peace(beat.caller)
    else:
        game.play(beat.play)


def _resume(game: Game, moves: Sequence[Move | str], calls: Sequence[Call]) -> Game:
    callers: dict[int, list[int]] = {}
    for call in calls:
        callers.setdefault(call.after, []).append(call.seat)
    for length in range(len(moves) + 1):
        for seat in callers.get(length, ()):
            game.call_for_peace(seat)
        if length < len(moves):
            game.play(moves[length])
    return game


def _read(text: object) -> Move:
    try:
        return parse(text if isinstance(text, str) else repr(text))
    except Unreadable as error:
        key = "misspelt" if error.meant else "unreadable_form" if error.example else "unreadable"
        why = english().say(f"refusal.{key}", word=error.meant, example=error.example)
        raise IllegalMove(f"'{error.text[:60]}': {why}") from None
