"""The referee of one table. Every change to a game is checked here, then stored, and only then told to the clients."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from uuid import uuid4

from tek.content.record import LEVELS, Change, Superseded
from tek.files.library import installed
from tek.game import Game, IllegalMove
from tek.host import messages
from tek.host.controllers import Recall, remember_nothing
from tek.host.deciders import Deciders
from tek.host.guide import Guide
from tek.host.intention import has_yet_to_follow
from tek.host.messages import STALE, SUPERSEDED, Act, Message, Own, Proposal, Question, Refusal, Request, Status, Update
from tek.host.position import Position, deciding_view
from tek.host.rights import Connection, Rights
from tek.modes import mode_of
from tek.rules.model.moves import Move
from tek.workers.worker import STAND_IN, Worker

Keep = Callable[[Game, Change], object]  # stores a change, and any result with it. Raises `Superseded`.

LONGEST_TIMER = 7 * 24 * 3600  # seconds


class _RefusedError(Exception):
    """Its argument is the key of a phrase."""


def _refuse(phrase: str) -> None:
    if phrase:
        raise _RefusedError(phrase)


class Host:
    """One game and its clients. Nothing moves by itself until `step` or `advance` is called. It is for one thread."""

    def __init__(
        self,
        game: Game,
        worker: Worker,
        *,
        keep: Keep = lambda game, change: None,
        number: int = 0,
        table: str = "",
        timer: int = 0,
        guide: Guide | None = None,
        recall: Recall = remember_nothing,
        wake: Callable[[], object] = lambda: None,
    ) -> None:
        """`number` and `table` are those of the last change kept. `wake` is called, in another thread, by a bot."""
        game.about = replace(game.about, id=game.about.id or uuid4().hex, name="")
        self.number = number
        self.wake = wake
        self._keep = keep
        self.guide = guide or Guide()
        self._position = Position(game, table, timer)
        self._deciders = Deciders(self._position, self.guide, worker, recall, lambda: self.wake())
        self._connections: list[Connection] = []
        self._request: Request | None = None
        self._requester: Connection | None = None
        self._jumped_at = self._position.question  # an undo that was sent before this question is stale
        self._told_length = self.game.length  # how many of the moves the clients have
        self._is_superseded = False
        self._answering: tuple[Connection, Act] | None = None
        self._timed_out = 0  # the seat for which the timer is making a move
        self._take_stock()

    @property
    def game(self) -> Game:
        """It holds no sealed bid. Only the host changes it."""
        return self._position.game

    @property
    def deadline(self) -> float | None:
        """When, by `time.monotonic`, the turn timer runs out."""
        return self._deciders.deadline

    @property
    def is_idle(self) -> bool:
        """Whether nothing would be lost or held up if the table were put away."""
        has_work = self.status.waiting and not self._questions
        return not (self._connections or self._position.sealed or has_work or self.deadline)

    # ---- Clients

    def join(self, seats: Iterable[int], deliver: Callable[[Message], object], is_owner: bool = False) -> Connection:
        """The client is sent the whole game at once."""
        connection = Connection(frozenset(), deliver, is_owner)
        self._seat(connection, seats)
        self._connections.append(connection)
        self._tell(but=connection)
        deliver(self.whole_update_for(connection))
        return connection

    def reseat(self, connection: Connection, seats: Iterable[int]) -> None:
        self._seat(connection, seats)
        self._tell()

    def _seat(self, connection: Connection, seats: Iterable[int]) -> None:
        """A guest who returns takes over from the bot that stood in."""
        connection.seats = frozenset(seats)
        for seat in self._rights.people:
            is_back = seat in connection.seats and not connection.is_owner and not self.status.finished
            if is_back and self.game.players[seat - 1].deputy:
                self._seat_bot(seat, None)
                self._store()

    def leave(self, connection: Connection) -> None:
        if connection in self._connections:
            self._connections.remove(connection)
            if connection is self._requester:
                self._request = None
            self._tell()

    def mark_online(self) -> None:
        """Someone plays from another machine, so the game is not rated."""
        if not self.game.about.online:
            self._position.change_about(online=True, rated=False)
            self._store()

    def rename(self, seat: int, name: str) -> None:
        player = self.game.players[seat - 1]
        if name != player.name:
            self._position.change_player(seat, replace(player, name=name))
            self._store()

    # ---- Commands

    def act(self, connection: Connection, act: Act) -> None:
        """The client is always answered: with a refusal, or with an update that bears the act's tag."""
        self._answering = (connection, act)
        try:
            _refuse(SUPERSEDED if self._is_superseded else "")
            is_the_owners = connection.is_owner and not act.seat
            _refuse("" if act.seat in connection.seats or is_the_owners else "host.not_your_seat")
            self._obey(connection, act)
        except _RefusedError as refused:
            connection.deliver(Refusal(refused.args[0], act.tag))
        finally:
            self._answering = None

    def _obey(self, connection: Connection, act: Act) -> None:
        seat = act.seat
        match act.command:
            case messages.Play(moves):
                self._check_question(act)
                self._play(seat, self._checked_moves(seat, moves), by_hand=True)
            case messages.SayAhead(answer):
                self._say_ahead(seat, act.question, answer)
            case messages.CallForPeace():
                self._check_question(act)
                _refuse("" if seat in self._deciders.callers() else "host.not_now")
                self._call(seat)
            case messages.TakeHint():
                self._check_question(act)
                self._take_hint(connection, seat)
            case messages.ReadNote():
                self._read_note()
            case messages.Propose(what):
                _refuse(STALE if act.question < self._jumped_at else "")
                self._propose(connection, seat, what)
            case messages.Vote(agrees):
                self._check_question(act)
                self._vote(seat, agrees)
            case messages.Redo():
                self._check_question(act)
                self._redo()
            case messages.Resign():
                self._resign(connection, seat)
            case messages.HandOver(target, bot):
                self._hand_over(connection, target, bot)
            case messages.Unrate():
                self._unrate()
            case messages.SetTimer(seconds):
                self._set_timer(connection, seconds)

    def _check_question(self, act: Act) -> None:
        _refuse(STALE if act.question != self._position.question else "")

    def _question_for(self, seat: int) -> Question:
        for question in self._questions:
            if question.seat == seat:
                return question
        _refuse("event.over" if self.status.finished else "")
        raise _RefusedError("undo.sealed" if seat in self._position.sealed else "table.wait")

    def _checked_moves(self, seat: int, texts: Sequence[str]) -> list[Move]:
        """One move, or the choice of an action and the move that performs it. Either both stand or neither does."""
        wanted = self._question_for(seat).wanted
        view = deciding_view(self.game, seat)
        moves: list[Move] = []
        for text in texts:
            if moves:
                view = view.copy()
                view.play(moves[-1])
                _refuse("" if view.state.step.asks("action", seat) else "host.illegal")
            try:
                moves.append(view.checked(text))
            except IllegalMove:
                raise _RefusedError("host.illegal") from None
        _refuse("host.illegal" if not moves or (wanted and [wanted] != [str(move) for move in moves]) else "")
        return moves

    def _play(self, seat: int, moves: list[Move], by_hand: bool) -> None:
        if self.game.state.step.phase == "bid":
            moves = self._position.seal(seat, moves[0], by_hand)
        else:
            self._position.play(moves, [by_hand] * len(moves))
        self.guide.go_on()
        if moves:
            self._close_question()
            self._store(moves)
        else:
            self._request = None
            self._tell()

    def _close_question(self) -> None:
        self._request = None
        self._deciders.forget()
        if self.game.state.step.phase != "action":  # which is the second half of one move
            self._deciders.deadline = None
        for connection in self._connections:
            connection.hinted = 0

    def _call(self, seat: int) -> None:
        self.game.call_for_peace(seat)
        self._position.past.end_redo()
        self._deciders.forget()
        self.guide.go_on()
        self._store()

    def _say_ahead(self, seat: int, question: int, answer: str) -> None:
        seen = self._position.shown_at(question)
        if seen is None or seat not in self._early_seats:
            raise _RefusedError(STALE)
        _refuse("" if self._position.say_ahead(seen, seat, answer) else "host.illegal")
        self._store()

    def _take_hint(self, connection: Connection, seat: int) -> None:
        _refuse(self._mode.why_no_hint())
        self._question_for(seat)
        connection.hinted = seat
        self._position.change_about(helped=True)
        self._store()

    def _read_note(self) -> None:
        note = self.guide.note
        _refuse("" if note and note.only_read else "host.not_now")
        self.guide.go_on()
        self._tell()

    def _unrate(self) -> None:
        _refuse("event.over" if self.status.finished else "")
        self._position.change_about(rated=False)
        self._store()

    def _set_timer(self, connection: Connection, seconds: int) -> None:
        _refuse("" if connection.is_owner else "host.only_host")
        _refuse(self._rights.why_no_hand_over())
        _refuse("" if 0 <= seconds <= LONGEST_TIMER else "host.not_now")
        self._position.timer = seconds
        self._deciders.deadline = None
        self._store()

    # ---- Undo, and stopping early

    def _propose(self, connection: Connection, seat: int, what: Proposal) -> None:
        rights = self._rights
        _refuse("host.request_open" if self._request else "")
        _refuse(rights.why_no_undo(connection) if what == "undo" else rights.why_no_stop(connection))
        stop = rights.undo_stop(connection)
        asker = stop.seat if what == "undo" and stop else seat
        self._requester = connection
        self._follow_request(Request(what, asker, rights.must_agree(what, connection, asker)))

    def _vote(self, seat: int, agrees: bool) -> None:
        request = self._request
        if request is None or seat not in (request.seat, *request.waiting):
            raise _RefusedError(STALE)
        if agrees:
            self._follow_request(request._replace(waiting=tuple(each for each in request.waiting if each != seat)))
        else:
            self._request = None
            self._tell()

    def _follow_request(self, request: Request) -> None:
        self._request = request
        if request.waiting:
            self._tell()
        elif request.what == "stop":
            self._end(stopped=True)
        elif self._requester and (stop := self._rights.undo_stop(self._requester)):
            self._position.undo(stop)
            self._jump()

    def _redo(self) -> None:
        _refuse(self._rights.why_no_redo())
        self._position.redo()
        self._jump()

    def _jump(self) -> None:
        self._jumped_at = self._position.question
        self._close_question()
        self._store([played.move for played in self.game.history()[self._told_length :]], jumps=True)

    # ---- Seats

    def _resign(self, connection: Connection, seat: int) -> None:
        _refuse(self._rights.why_no_resigning(connection))
        _refuse("" if seat in self._rights.people else "host.left")
        left = (*self.game.about.left, seat)
        if self._rights.people == [seat] or len(self.game.players) - len(left) < 2:
            self._end(resigned=seat)
            return
        self._seat_bot(seat, STAND_IN)
        self._position.change_about(left=left)
        self._store()

    def _end(self, **how: object) -> None:
        self._position.change_about(**how)
        self._position.past.end_redo()
        self._position.ask_anew()
        self._close_question()
        self._store()

    def _hand_over(self, connection: Connection, target: int, bot: str | None) -> None:
        """Anyone may pick their own stand-in. Someone who has gone gets the usual one, so no rival picks a weak one."""
        _refuse(self._rights.why_no_hand_over())
        is_known = 1 <= target <= len(self.game.players) and (bot in (None, *LEVELS) or bot in installed().rivals)
        _refuse("" if is_known else "host.not_now")
        _refuse("host.left" if target in self.game.about.left else "")
        is_free = target in connection.seats or (target in self.status.away and bot in (None, STAND_IN))
        _refuse("" if is_free or (connection.is_owner and target not in self._rights.people) else "host.not_your_seat")
        self._seat_bot(target, bot)
        self._position.change_about(helped=True)
        self._store()

    def _seat_bot(self, seat: int, bot: str | None) -> None:
        player = self.game.players[seat - 1]
        self._position.change_player(seat, replace(player, bot=bot) if player.bot else replace(player, deputy=bot))
        self._position.change_about(settled=self.game.length)
        self._deciders.reseat(seat)
        self._request = None

    # ---- Moves that need nobody

    def step(self, may_move: bool = True) -> bool:
        """Set the bots thinking, and make the next call or move that is known. Returns whether there was one."""
        if self._is_superseded:
            return False
        if self._has_news():
            self._tell()
        if self.status.finished or self.status.listening or self._request:
            return False
        if caller := self._deciders.next_call():
            self._call(caller)
            return True
        ready = self._deciders.ready(self._questions)
        if ready is None or not may_move:
            return False
        if ready.timed_out:
            self._position.change_about(helped=True)
            self._timed_out = ready.seat
        self._play(ready.seat, [ready.move], ready.by_hand)
        self._timed_out = 0
        return True

    def advance(self) -> None:
        while self.step():
            pass

    def pause(self) -> None:
        """Free the worker and stop the timer, until the next step."""
        self._deciders.pause()

    def _has_news(self) -> bool:
        """Whether something has changed with no command: a bot's silence, a puzzle's ruling, or a pause."""
        status = self.status
        if status.finished != self.guide.is_finished(self._position.with_attack()):
            return True
        if status.timer and self._is_timed and self.deadline is None:
            return True
        return not status.finished and status.listening != (self._deciders.next_call() is None)

    @property
    def _is_timed(self) -> bool:
        """While a person is asked. Two who pass one screen to and fro to bid would use up each other's time."""
        state = self.game.state
        sides = set(state.war.sides) if state.war and state.step.phase == "bid" else set()
        playing = [connection.seats.intersection(self._rights.voters) for connection in self._connections]
        takes_turns = bool(sides) and any(sides <= seats for seats in playing)
        return bool(self._questions) and not self._request and not takes_turns

    # ---- Storing and telling

    def _store(self, moves: Sequence[Move] = (), jumps: bool = False) -> None:
        texts = tuple(str(move) for move in moves)
        change = Change(self.number + 1, self.game.length - len(texts), texts, self._position.to_table())
        try:
            self._keep(self.game, change)
        except Superseded:
            self._is_superseded = True
            for connection in self._connections:
                connection.deliver(Refusal(SUPERSEDED, self._tag_for(connection)))
            return
        self.number = change.number
        self._told_length = self.game.length
        self._tell(texts, jumps)

    def _take_stock(self) -> None:
        """Work out once what every client will be told."""
        game = self.game
        finished = self.guide.is_finished(self._position.with_attack())
        self._mode = mode_of(game.about)
        self._rights = Rights(self._position, self._mode, finished)
        self._questions = () if finished else self._deciders.questions()
        self._deciders.wind_timer(self._is_timed)
        may_speak = not finished and len(self._rights.people) > 1
        self._early_seats = [seat for seat in self._rights.voters if may_speak and has_yet_to_follow(game.state, seat)]
        present = {seat for connection in self._connections for seat in connection.seats}
        self.status = Status(
            waiting=() if finished else self._deciders.awaited,
            sealed=self._position.sealed,
            listening=not finished and self._deciders.next_call() is None,
            away=tuple(seat for seat in self._rights.people if seat not in present),
            request=self._request,
            timer=self._position.timer,
            note=self.guide.note,
            finished=finished,
        )

    def _tell(self, moves: tuple[str, ...] = (), jumps: bool = False, but: Connection | None = None) -> None:
        if self._is_superseded:
            return
        self._take_stock()
        for connection in list(self._connections):
            if connection is not but:
                connection.deliver(self.update_for(connection, moves, jumps))

    def whole_update_for(self, connection: Connection) -> Update:
        return self.update_for(connection, self.game.record().moves, jumps=True)

    def update_for(self, connection: Connection, moves: tuple[str, ...] = (), jumps: bool = False) -> Update:
        """The table as it stands, for a client that has all but its last `moves`."""
        game = self.game
        return Update(
            number=self.number,
            question=self._position.question,
            kept=game.length - len(moves),
            moves=moves,
            calls=game.calls,
            players=game.players,
            about=game.about,
            status=self.status,
            own=self._own(connection),
            by=self._answering[1].seat if self._answering else 0,
            timed_out=self._timed_out,
            jumps=jumps,
            seconds_left=None if self.deadline is None else max(0.0, self.deadline - time.monotonic()),
            tag=self._tag_for(connection),
        )

    def _own(self, connection: Connection) -> Own:
        seats = connection.seats
        return Own(
            seats=tuple(seat for seat in self._rights.people if seat in seats),
            questions=tuple(question for question in self._questions if question.seat in seats),
            callers=tuple(seat for seat in self._deciders.callers() if seat in seats),
            ahead=tuple((seat, self._said_ahead(seat)) for seat in self._early_seats if seat in seats),
            hinted=connection.hinted,
            why_not=self._rights.reasons(connection),
        )

    def _said_ahead(self, seat: int) -> str:
        said = self._position.intention(seat)
        return said.answer if said else ""

    def _tag_for(self, connection: Connection) -> int:
        return self._answering[1].tag if self._answering and self._answering[0] is connection else 0
