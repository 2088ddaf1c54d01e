"""A player's side of a table: its own copy of the game, kept up by the host's updates, and its commands to the host."""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence

from tek.bots.coach import Hint
from tek.client.event_player import EventPlayer
from tek.client.link import Link
from tek.content.record import GameRecord
from tek.game import Game, resume
from tek.host import messages
from tek.host.intention import as_if_following
from tek.host.messages import Act, Command, Message, Own, Question, Reasons, Refusal, Status, Update
from tek.host.position import deciding_view
from tek.modes import Mode, mode_of
from tek.modes.mode import LIFTED_BY_UNRATING
from tek.rules.model.events import CalledForPeace
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.workers.worker import Job, Worker

PAUSE = 0.4  # seconds before a move that nobody at the screen made, at the normal pace
FAR_BEHIND = 10  # moves that have come and have yet to be shown


class Client:
    """Scenes read `view`, `status` and `own`. They are brought up to date, a move at a time, by `advance`."""

    def __init__(self, game: Game, link: Link, worker: Worker, sound: Callable[[str], None]) -> None:
        """`game` gives the set-up. The moves come from the host."""
        self.link = link
        self.sound = sound
        self.view = game.unsealed()
        self.status = Status()
        self.own = Own()
        self.event_player = EventPlayer(self.view, sound)
        self.changes = 0  # rises whenever what the table asks or shows as the game has changed
        self.updates = 0  # rises with any word from the host
        self.jumps = 0  # rises when the game is not where its moves so far had led, as after an undo
        self.pending: Act | None = None  # a move that the host has yet to answer
        self.refusals: list[str] = []  # keys of phrases, for whoever shows them to take
        self.timed_out: list[int] = []  # seats for which the timer has made a move, likewise
        self._worker = worker
        self._inbox: deque[Message] = deque()
        self._question = 0
        self._tag = 0
        self._deadline: float | None = None
        self._hint_job: Job[Hint] | None = None
        self._wants_hint = False
        self._waited = 0.0
        self.catch_up()

    # ---- How things stand

    @property
    def mode(self) -> Mode:
        return mode_of(self.view.about)

    @property
    def why_not(self) -> Reasons:
        return self.own.why_not

    @property
    def barred(self) -> Reasons:
        """As `why_not`, less what the player can have by making the game unrated."""
        return Reasons(*["" if phrase in LIFTED_BY_UNRATING else phrase for phrase in self.own.why_not])

    @property
    def has_unseen_moves(self) -> bool:
        return bool(self._inbox)

    @property
    def is_far_behind(self) -> bool:
        """Whether others have played on faster than this client has shown it."""
        return sum(isinstance(message, Update) and bool(message.moves) for message in self._inbox) > FAR_BEHIND

    @property
    def finished(self) -> bool:
        return self.status.finished

    @property
    def in_battle(self) -> bool:
        """Whether a war is waiting for a bid or a boost. A retreat, like any other move, is made on the table."""
        return self.view.state.step.phase in ("bid", "boost") and not self.view.is_finished

    @property
    def at_screen(self) -> list[int]:
        """The seats that people play here."""
        return [seat for seat in self.own.seats if not self.view.players[seat - 1].deputy]

    @property
    def idle_phrase(self) -> str:
        """Why nothing on the table can be clicked."""
        return "event.over" if self.view.is_finished else self.mode.waiting_phrase

    @property
    def seconds_left(self) -> float | None:
        """On the turn timer."""
        return None if self._deadline is None else max(0.0, self._deadline - time.monotonic())

    def question_for(self, seat: int) -> Question | None:
        if self.pending and self.pending.seat == seat:
            return None
        return next((question for question in self.own.questions if question.seat == seat), None)

    @property
    def question(self) -> Question | None:
        """What the seat to move has to answer here before the game can go on."""
        return self.question_for(self.view.to_move or 0)

    @property
    def early_question(self) -> tuple[int, State] | None:
        """A follower who has this screen alone may answer before its turn. With the position to build its move on."""
        if len(self.at_screen) != 1 or self.own.questions or self.pending:
            return None
        seat = self.at_screen[0]
        state = as_if_following(self.view.state, seat) if self.said_ahead().get(seat) == "" else None
        return (seat, state) if state and self.view.to_move != seat else None

    def said_ahead(self) -> dict[int, str]:
        """Each seat here that may answer ahead, with what it has said."""
        return dict(self.own.ahead)

    # ---- Commands

    def answer(self, seat: int, moves: Sequence[Move]) -> None:
        """To the seat's question, or to its early one."""
        texts = tuple(str(move) for move in moves)
        early = self.early_question
        self._send(seat, messages.SayAhead(texts[0]) if early else messages.Play(texts), is_move=True)

    def early_answer(self, seat: int) -> Callable[[Sequence[Move]], None]:
        """A way to answer the early question as it stands now. If that has changed meanwhile, the host asks again."""
        question = self._question
        return lambda moves: self._send(seat, messages.SayAhead(str(moves[0])), is_move=True, question=question)

    def say_ahead(self, seat: int, answer: str) -> None:
        self._send(seat, messages.SayAhead(answer))

    def call_for_peace(self, seat: int) -> None:
        self._send(seat, messages.CallForPeace())

    def read_note(self) -> None:
        self._send(self._any_seat, messages.ReadNote())

    def undo(self) -> None:
        self._send(self._any_seat, messages.Propose("undo"))

    def redo(self) -> None:
        self._send(self._any_seat, messages.Redo())

    def propose_to_stop(self, seat: int) -> None:
        self._send(seat, messages.Propose("stop"))

    def vote(self, agrees: bool) -> None:
        """For everyone here who has a say in the open request."""
        request = self.status.request
        voters = [seat for seat in self.own.seats if request and seat in (*request.waiting, request.seat)]
        for seat in voters if agrees else voters[:1]:
            if self.status.request:
                self._send(seat, messages.Vote(agrees))

    def resign(self, seat: int) -> None:
        self.event_player.skip()
        self._send(seat, messages.Resign())

    def hand_over(self, seat: int, bot: str | None) -> None:
        """From now on this bot plays the seat, or with none a person does."""
        self._send(self._any_seat, messages.HandOver(seat, bot))

    def make_unrated(self) -> None:
        self._send(self._any_seat, messages.Unrate())

    def set_timer(self, seconds: int) -> None:
        self._send(self._any_seat, messages.SetTimer(seconds))

    @property
    def _any_seat(self) -> int:
        """For a command that is the screen's, and not one person's. The table's owner needs no seat."""
        return self.own.seats[0] if self.own.seats else 0

    def _send(self, seat: int, command: Command, is_move: bool = False, question: int | None = None) -> None:
        """A host in this process has answered by the time that this returns. Moves that followed wait their turn."""
        self._tag += 1
        act = Act(seat, self._question if question is None else question, command, self._tag)
        if is_move:
            self.pending = act
            self.changes += 1
        self.link.send(act)
        self._inbox.extend(self.link.receive())
        while any(message.tag == act.tag for message in self._inbox):
            self._take(self._inbox.popleft())
        self._take_news()

    # ---- Hints

    def ask_for_hint(self, seat: int) -> None:
        if not self._wants_hint:
            self._wants_hint = True
            self._send(seat, messages.TakeHint())

    @property
    def hint_asked(self) -> bool:
        return self._wants_hint

    @property
    def hint(self) -> Hint | None:
        return self._hint_job.poll() if self._hint_job else None

    def _drop_hint(self) -> None:
        if self._hint_job:
            self._hint_job.cancel()
        self._hint_job = None
        self._wants_hint = False

    # ---- Time

    def advance(self, seconds: float, pace: float) -> None:
        """Show the next move, if it has been made and its time has come."""
        self._waited += seconds
        follows_its_choice = self.view.state.step.phase == "action"
        is_due = follows_its_choice or self._waited >= PAUSE * pace
        self._inbox.extend(self.link.receive())
        self.link.drive(may_move=is_due and not self._inbox)
        self._inbox.extend(self.link.receive())
        self._take_news()
        if self._inbox and (is_due or self._inbox[0].tag):
            self._take(self._inbox.popleft())
            self._take_news()

    def listen(self) -> None:
        """Take in whatever has come that is no move, and let the bots think."""
        self.think_ahead()
        self._take_news()

    def think_ahead(self) -> None:
        """Let the next seat begin to think while the last move is still being acted out."""
        self.link.drive(may_move=False)
        self._inbox.extend(self.link.receive())

    def hurry(self) -> None:
        """Drop the pause before the next move."""
        self._waited = math.inf

    def interrupt(self) -> None:
        """Free the worker. Whatever it was doing for this table starts afresh when it is next needed."""
        self.link.hold()
        self._drop_hint()

    def close(self) -> None:
        self._drop_hint()
        self.link.close()

    # ---- Updates

    def catch_up(self) -> None:
        """Take in all that has come, with no pauses."""
        self._inbox.extend(self.link.receive())
        while self._inbox:
            self._take(self._inbox.popleft())

    def _take_news(self) -> None:
        """All up to the next move. Nothing before a jump is worth waiting for."""
        jumps = [index for index, message in enumerate(self._inbox) if isinstance(message, Update) and message.jumps]
        for _ in range(jumps[-1] + 1 if jumps else 0):
            self._take(self._inbox.popleft())
        if jumps:
            self.event_player.skip()
        while self._inbox and not (isinstance(self._inbox[0], Update) and self._inbox[0].moves):
            self._take(self._inbox.popleft())

    def _take(self, message: Message) -> None:
        self.updates += 1
        before = self._what_is_asked()
        if self.pending and message.tag == self.pending.tag:
            self.pending = None
        if isinstance(message, Refusal):
            self._drop_hint()
            self.refusals.append(message.phrase)
        else:
            self._follow(message)
        if self._what_is_asked() != before:
            self.changes += 1
            self._waited = 0

    def _what_is_asked(self) -> object:
        view = self.view
        status = self.status
        table = (status.sealed, status.note, status.finished)
        return self._question, view.length, view.calls, view.players, self.own.questions, self.pending, table

    def _follow(self, update: Update) -> None:
        if update.jumps:
            self._jump(update)
        else:
            self._play(update)
        if update.question != self._question:
            self._drop_hint()
            self.pending = None
        self._question = update.question
        self.status = update.status
        self.own = update.own
        if update.timed_out:
            self.timed_out.append(update.timed_out)
        self._deadline = None if update.seconds_left is None else time.monotonic() + update.seconds_left
        if self._wants_hint and self.own.hinted and self._hint_job is None:
            self._hint_job = self._worker.hint(deciding_view(self.view, self.own.hinted))

    def _play(self, update: Update) -> None:
        view = self.view.copy()
        view.players = update.players
        view.about = update.about
        for call in update.calls[len(view.calls) :]:
            view.call_for_peace(call.seat)
            self.event_player.add([CalledForPeace(call.seat)], view.state)
            self.sound("call")
            self._drop_hint()
        for move in update.moves:
            view.play(move)
            self.event_player.add(view.last_events, view.state)
        if update.status.sealed != self.status.sealed:
            self._drop_hint()
        self.view = view

    def _jump(self, update: Update) -> None:
        earlier = self.view.record()
        moves = (*earlier.moves[: update.kept], *update.moves)
        if (moves, update.calls) == (earlier.moves, earlier.calls):
            self._play(update._replace(moves=()))
            return
        self.view = resume(GameRecord(earlier.setup, update.players, moves, update.calls, update.about))
        self.event_player.reset(self.view)
        self.jumps += 1
        if update.by:
            self.sound("undo")
