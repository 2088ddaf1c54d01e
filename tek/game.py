"""A game in progress. It checks every move, keeps the history, and hides a sealed bid from those who may not see it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from tek.content.record import About, Beat, Call, GameRecord, Player
from tek.files.disk import encode
from tek.files.errors import BadFile
from tek.files.game_file import GameFile, write_game
from tek.files.yaml.nodes import Keys
from tek.rules import refusals
from tek.rules.model.events import CalledForPeace, Event
from tek.rules.model.moves import PEACE, Move
from tek.rules.model.notation import Unreadable, parse
from tek.rules.model.setup import Setup
from tek.rules.phases import scoring, turn
from tek.rules.phases.opening import begin
from tek.rules.phases.strength import bids
from tek.rules.position import position
from tek.words.language import english
from tek.words.narration import reason

_LONGEST_QUOTE = 60  # of text that is no move


class IllegalMove(ValueError):
    """A move that is not allowed now. The message says why."""


class Played(NamedTuple):
    """A move that was made, and what it caused."""

    seat: int
    move: Move
    events: Sequence[Event]


@dataclass(slots=True)
class _Past:
    """The last move, and all before it. Copies of a game share their past, so a copy is as quick late as early."""

    seat: int
    move: Move
    events: Sequence[Event]
    earlier: "_Past | None"


class Game:
    """A game at its next decision. The members that docs/api.md lists are public."""

    __slots__ = ("_legal", "_past", "about", "calls", "length", "players", "setup", "state")

    def __init__(self, setup: Setup, players: Sequence[Player] = (), about: About | None = None) -> None:
        self.setup = setup
        self.players = tuple(players) or (Player(),) * len(setup.factions)
        self.about = about or About()
        self.state = begin(setup)
        self.calls: tuple[Call, ...] = ()
        self.length = 0  # moves played
        self._past: _Past | None = None
        self._legal: list[Move] | None = None  # a move is usually listed and then checked, and listing is the cost

    # ---- Playing

    @property
    def to_move(self) -> int | None:
        return self.state.step.seat or None

    @property
    def is_finished(self) -> bool:
        """Whether it has been played out, resigned or stopped."""
        return self.to_move is None or self.about.resigned is not None or self.about.stopped

    def places(self) -> dict[int, int]:
        """Each seat's place as the game stands, from 1. Those that have resigned are last."""
        resigned = {*self.about.left, self.about.resigned}
        return scoring.places(self.state, last=[seat.number for seat in self.state.seats if seat.number in resigned])

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = turn.legal_moves(self.state)
        return self._legal.copy()

    def checked(self, move: Move | str) -> Move:
        """The rules' own copy of a legal move, since one that a program built may hold anything."""
        if not isinstance(move, Move):
            move = _read(move)
        legal = self._legal or self.legal_moves()
        try:
            return legal[legal.index(move)]
        except ValueError:
            raise self._refusal(move) from None

    def play(self, move: Move | str) -> None:
        move = self.checked(move)
        seat = self.state.step.seat
        self.state.events = []
        turn.apply(self.state, move)
        self._past = _Past(seat, move, self.state.events, self._past)
        self._legal = None
        self.length += 1

    def _refusal(self, move: Move) -> IllegalMove:
        refusal = refusals.explain(self.state, _read(str(move)))
        return IllegalMove(f"'{move}': {reason(english(), refusal)}")

    def copy(self) -> "Game":
        twin = Game.__new__(Game)
        twin.setup = self.setup
        twin.players = self.players
        twin.about = self.about
        twin.state = self.state.copy()
        twin.calls = self.calls
        twin.length = self.length
        twin._past = self._past
        twin._legal = self._legal
        return twin

    def view(self, seat: int) -> "Game":
        """A copy in which a rival's sealed bid is a stand-in: always the first bid that it could have made."""
        if seat not in range(1, len(self.players) + 1):
            raise ValueError(f"there is no seat {seat}")
        twin = self.copy()
        war = self.state.war
        if self.sealed and war and self._past and seat != war.attacker:
            stand_in = bids(self.state, war, war.attacker)[0]
            twin.state.war = war._replace(bids=(stand_in,))
            twin._past = replace(self._past, move=stand_in)
        return twin

    def position(self) -> dict[str, Any]:
        return position(self.state)

    def save(self, path: str | PathLike[str]) -> None:
        write_game(Path(path), self.record_to_save())

    def record_to_save(self) -> GameRecord:
        """A lesson's beats follow the moves of its file. Once they no longer can, the game is saved as practice."""
        record = self.record()
        if _misfit_beat(self):
            return replace(record, about=replace(record.about, lesson=None, practice=True))
        return record

    # ---- The past

    @property
    def sealed(self) -> bool:
        """Whether the last move is a bid that has not been revealed."""
        return self.state.war is not None and len(self.state.war.bids) == 1

    def unsealed(self) -> "Game":
        """A copy without a bid that has not been revealed, so that its seat has to bid again."""
        return self.at(self.length - 1) if self.sealed else self.copy()

    @property
    def last_events(self) -> Sequence[Event]:
        return self._past.events if self._past else ()

    @property
    def last_move(self) -> Move:
        assert self._past, "no move has been played"
        return self._past.move

    def history(self) -> list[Played]:
        """Every move. A call for peace is among the events of the move before it."""
        history = []
        past = self._past
        while past:
            history.append(Played(past.seat, past.move, past.events))
            past = past.earlier
        history.reverse()
        for call in self.calls:
            before = history[call.after - 1]
            history[call.after - 1] = before._replace(events=(*before.events, CalledForPeace(call.seat)))
        return history

    def record(self) -> GameRecord:
        moves = tuple(str(played.move) for played in self.history())
        return GameRecord(self.setup, self.players, moves, self.calls, self.about)

    def at(self, length: int) -> "Game":
        """The game as it stood after so many moves."""
        game = Game(self.setup, self.players, self.about)
        _replay(game, [played.move for played in self.history()[:length]], self.calls)
        return game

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
        return seat in war.sides and seat not in self.callers

    def call_for_peace(self, seat: int) -> None:
        if not self.may_call(seat):
            raise IllegalMove(english().say("refusal.call", number=seat))
        self.calls += (Call(self.length, seat),)

    def promises(self, seat: int) -> list[bool]:
        """Whether a seat kept its word, for each of its calls for peace whose bids have been revealed."""
        history = self.history() if self.calls else []
        wars = [history[call.after : call.after + 2] for call in self.calls if call.seat == seat]
        return [bid.move == PEACE for both in wars if len(both) == 2 for bid in both if bid.seat == seat]

    def pacts_kept(self, seat: int) -> list[bool]:
        """Whether a seat kept its word, for each of its pacts. A call that nobody answered was no promise."""
        calls = [call.after for call in self.calls if call.seat == seat]
        answered = {call.after for call in self.calls if call.seat != seat}
        return [kept for after, kept in zip(calls, self.promises(seat), strict=False) if after in answered]


def resume(record: GameRecord) -> Game:
    game = Game(record.setup, record.players, record.about)
    _replay(game, record.moves, record.calls)
    return game


def load(path: str | PathLike[str]) -> Game:
    """Read a game file. Raises `BadFile`, which names the file, the place and the cause."""
    file = GameFile.open(Path(path))
    return _play_through(file.record, file.root.fault_at)


def load_text(text: str, name: str) -> Game:
    """As `load`, from the text that `game_text` gives. A `BadFile` calls it by `name`."""
    file = GameFile(encode(text), name)
    return _play_through(file.record, file.root.fault_at)


def _play_through(record: GameRecord, fault: Callable[[Keys, str], BadFile]) -> Game:
    game = Game(record.setup, record.players, record.about)
    try:
        _replay(game, record.moves, record.calls)
    except IllegalMove as error:
        calls = sorted(record.calls, key=lambda call: call.after)[len(game.calls) :]
        if calls and calls[0].after == game.length:
            raise fault(("calls", record.calls.index(calls[0])), str(error)) from None
        raise fault(("moves", game.length), f"move {game.length + 1}, {error}") from None
    if misfit := _misfit_beat(game):
        index, refusal = misfit
        raise fault(("lesson", "beats", index), f"beat {index + 1}, {refusal}")
    return game


def _misfit_beat(game: Game) -> tuple[int, IllegalMove] | None:
    """The index of the first beat of the game's lesson that cannot be played from here, and why."""
    if game.about.lesson is None:
        return None
    rehearsal = game.copy()
    for index, beat in enumerate(game.about.lesson.beats):
        try:
            if beat.play or not beat.say:
                act_out(rehearsal, beat)
        except IllegalMove as error:
            return index, error
    return None


def act_out(game: Game, beat: Beat) -> None:
    """Make the move, or the call, of one step of a lesson."""
    if beat.caller:
        game.call_for_peace(beat.caller)
    else:
        game.play(beat.play)


def _replay(game: Game, moves: Sequence[Move | str], calls: Sequence[Call]) -> None:
    callers: dict[int, list[int]] = {}
    for call in calls:
        callers.setdefault(call.after, []).append(call.seat)
    for length in range(len(moves) + 1):
        for seat in callers.get(length, ()):
            game.call_for_peace(seat)
        if length < len(moves):
            game.play(moves[length])


def _read(text: object) -> Move:
    try:
        return parse(text if isinstance(text, str) else repr(text))
    except Unreadable as error:
        if error.meant:
            why = english().say("refusal.misspelt", word=error.meant)
        elif error.example:
            why = english().say("refusal.unreadable_form", example=error.example)
        else:
            why = english().say("refusal.unreadable")
        raise IllegalMove(f"'{error.text[:_LONGEST_QUOTE]}': {why}") from None
