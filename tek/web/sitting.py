"""One browser's part in one game: its client, and the move or the bid that it has half made."""

from collections.abc import Callable, Sequence
from typing import Literal

from tek.client.client import Client
from tek.client.move_builder import MoveBuilder
from tek.client.story import Story
from tek.client.war_hand import Hand
from tek.game import Game, resume
from tek.host.messages import Act, Message, Update
from tek.net.messages import Deal
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.workers.worker import Worker

Task = Literal["move", "follow", "bid", "boost", "wait"]


class _Link:
    """To the table's host, which is in this process and moves without being driven."""

    def __init__(self, ask: Callable[[Act], None]) -> None:
        self.inbox: list[Message] = []
        self._ask = ask

    def send(self, act: Act) -> None:
        self._ask(act)

    def receive(self) -> list[Message]:
        messages = self.inbox
        self.inbox = []
        return messages

    def drive(self, may_move: bool) -> None:
        pass

    def hold(self) -> None:
        pass

    def close(self) -> None:
        pass


class Sitting:
    """A finished move is not played at once. It is `staged`, so that it can be shown and then confirmed."""

    def __init__(self, deal: Deal, ask: Callable[[Act], None]) -> None:
        self._link = _Link(ask)
        self.deal = deal.id
        self.client = Client(resume(deal.record), self._link, Worker(), sound=lambda name: None)
        self.story = Story(self.game.state.rules, self.client.event_player.log)
        self.task: Task = "wait"
        self.decision = ""  # names what is asked, alike on every connection. A press belongs to one decision.
        self.builder: MoveBuilder | None = None
        self.staged: tuple[Move, ...] = ()
        self.is_betraying = False  # the ally has yet to be picked
        self.hand: Hand | None = None
        self.notices: list[str] = []  # keys of phrases, for the page to take
        self._last: Update | None = None
        self._question = 0
        self._begun_at = (0, "")

    @property
    def game(self) -> Game:
        return self.client.view

    @property
    def seat(self) -> int:
        """0 for a watcher, or for someone who has resigned."""
        return next(iter(self.client.own.seats), 0)

    def tell(self, message: Message) -> None:
        self._link.inbox.append(message)
        if isinstance(message, Update):
            if self._last and (notice := self._notice(self._last, message)):
                self.notices.append(notice)
            self._last = message
            self._question = message.question

    def _notice(self, before: Update, update: Update) -> str:
        """For a change that the chronicle does not explain."""
        if update.jumps and update.by:
            return "phone.undone"
        if before.status.request and not update.status.request:
            is_as_before = not update.moves and not update.status.finished
            is_anothers_doing = update.by not in (self.seat, before.status.request.seat)
            return "request.declined" if is_as_before and is_anothers_doing else ""
        return ""

    def catch_up(self) -> bool:
        """Take in what the host has said. Returns whether the half-made move has been begun afresh."""
        client = self.client
        client.catch_up()
        client.event_player.skip()
        self.notices += client.refusals
        client.refusals.clear()
        if self.seat in client.timed_out:
            self.notices.append("phone.timed_out")
        client.timed_out.clear()
        if self.story.log is not client.event_player.log:
            self.story = Story(self.game.state.rules, client.event_player.log)
        self.story.catch_up()

        self.task, state = self._what_is_asked()
        # Followers answer while those before them move, so theirs is one decision for the whole turn.
        question = client.question_for(self.seat)
        lasts_the_turn = self.task == "follow" and not (question and question.again)
        self.decision = f"{self.deal} {self.task} " + (f"turn {state.turns}" if lasts_the_turn else str(self._question))
        if self._begun_at == (self._question, self.task):
            return False
        self._begun_at = (self._question, self.task)
        self._begin(state)
        return True

    def _what_is_asked(self) -> tuple[Task, State]:
        state = self.game.state
        if early := self.client.early_question:
            return "follow", early[1]
        if not self.client.question_for(self.seat):
            return "wait", state
        phase = state.step.phase
        return phase if phase in ("follow", "bid", "boost") else "move", state

    def _begin(self, state: State) -> None:
        question = self.client.question_for(self.seat)
        wanted = question.wanted_move if question else None
        self.builder = MoveBuilder(state, self._stage, wanted) if self.task in ("move", "follow") else None
        self.staged = ()
        self.is_betraying = False
        self.hand = Hand(state, self.seat, wanted) if self.task == "bid" else None
        if self.hand and self.seat in self.game.callers:
            self.hand.offer_peace()

    # ---- Commands

    def _stage(self, moves: Sequence[Move]) -> None:
        self.staged = tuple(moves)
        self.is_betraying = False

    def unstage(self) -> None:
        """Back to the last choice that there was."""
        self.staged = ()
        self.is_betraying = False
        if self.builder and not self.builder.targets and not self.builder.handful:
            self.builder.cancel()

    def begin_betrayal(self) -> None:
        self.is_betraying = True

    def play(self, *moves: Move) -> None:
        self.client.answer(self.seat, moves)

    def call_for_peace(self) -> None:
        """Whoever calls most likely means it."""
        if self.hand:
            self.hand.offer_peace()
        self.client.call_for_peace(self.seat)
