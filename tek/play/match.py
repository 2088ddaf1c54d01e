"""Keeps a game going: bots, a lesson's script and forced moves play themselves, and all that happens is shown."""

from collections.abc import Callable, Sequence

from tek.bots.coach import Hint
from tek.bots.worker import Job, Worker
from tek.game import Game
from tek.play.event_player import EventPlayer
from tek.play.opponents import Opponents
from tek.play.seats import is_person
from tek.play.session import Session, is_forced
from tek.play.teacher import Teacher
from tek.rules.model.events import Event
from tek.rules.model.moves import Move

PAUSE = 0.4  # seconds before a move that nobody at the table made, at the normal pace


class Match:
    def __init__(self, session: Session, worker: Worker, sound: Callable[[str], None], teacher: Teacher | None) -> None:
        self.session, self.teacher = session, teacher
        self.event_player = EventPlayer(session.game, sound)
        self.opponents = Opponents(worker, session.game.about.id)
        self.changes = 0  # rises whenever the game does
        self._worker, self._sound = worker, sound
        self._hint: Job[Hint] | None = None
        self._waited = 0.0

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def decider(self) -> int | None:
        """The person on whose move the game waits."""
        game = self.game
        if self.teacher:
            return game.to_move if self.teacher.beat.say and self.teacher.move else None
        return game.to_move if is_person(game, game.to_move) and not is_forced(game) else None

    def play(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self.session.play(move)
            self.event_player.add(self.game.last_events, self.game.state)
        self._went_on()

    def call_for_peace(self, seat: int) -> None:
        self.session.call_for_peace(seat)
        self.event_player.add([Event("call", seat)], self.game.state)
        self._sound("call")
        self._went_on()

    def read_on(self) -> None:
        self._went_on()

    def _went_on(self) -> None:
        self.changes, self._hint, self._waited = self.changes + 1, None, 0
        if self.teacher:
            self.teacher.next()

    # ---- What no person decides

    def think(self) -> Move | None:
        """The next move, once it is known, if it is not a person's to make."""
        game = self.game
        if self.teacher:
            return None if self.teacher.beat.say else self.teacher.move
        if game.to_move is None or self.opponents.yet_to_speak(game):
            return None
        if is_forced(game):
            return game.legal_moves()[0]
        return None if is_person(game, game.to_move) else self.opponents.move(game, game.to_move)

    def talk(self) -> bool:
        """Let the bots have their say before a war. Returns whether any still has to."""
        if self.teacher:
            if self.teacher.caller and not self.teacher.beat.say:
                self.call_for_peace(self.teacher.caller)
            return False
        seat = self.opponents.yet_to_speak(self.game)
        if seat and self.opponents.calls(self.game, seat):
            self.call_for_peace(seat)
        return self.opponents.yet_to_speak(self.game) is not None

    def advance(self, seconds: float, pace: float) -> None:
        self._waited += seconds
        move = self.think()
        if move and (self._waited >= PAUSE * pace or self.game.state.step.phase == "action"):
            self.play([move])

    def hurry(self) -> None:
        self._waited = float("inf")

    def interrupt(self) -> None:
        """Stop all thinking. It starts afresh when it is next needed."""
        self.opponents.forget()
        self._hint = None

    # ---- Help

    def ask_for_hint(self, seat: int) -> None:
        """A person who defends picks a hand before a bot has bid. A view makes any bid do as its stand-in."""
        if self._hint:
            return
        game = self.game.copy()
        if game.to_move != seat:
            game.play(game.legal_moves()[0])
        self.opponents.forget()
        self._hint = self._worker.hint(game.view(seat))

    @property
    def hint(self) -> Hint | None:
        return self._hint.poll() if self._hint else None

    @property
    def hint_asked(self) -> bool:
        return self._hint is not None

    def undo(self) -> None:
        self.session.undo()
        self._jumped()

    def redo(self) -> None:
        self.session.redo()
        self._jumped()

    def _jumped(self) -> None:
        self.interrupt()
        self.event_player.reset(self.game)
        self.changes += 1
        self._sound("undo")
