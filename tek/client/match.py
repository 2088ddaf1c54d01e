"""Keeping a game going: each seat's controller is asked in turn, and all that happens is acted out."""

import math
from collections.abc import Callable, Sequence

from tek.bots.coach import Hint
from tek.client.controllers import Controller, Decision, Question, Recall, controllers_for, remember_nothing
from tek.client.event_player import EventPlayer
from tek.client.guide import Guide
from tek.client.intention import Choice, Intention, has_yet_to_follow
from tek.client.session import Session
from tek.game import Game
from tek.profile.rated import answered_length
from tek.profile.saves import save_named
from tek.rules.model.events import CalledForPeace
from tek.rules.model.moves import Move
from tek.seats import home_seat, is_shared, people
from tek.workers.worker import Job, Worker

PAUSE = 0.4  # seconds before a move that nobody at the screen made, at the normal pace


class Match:
    """A game being played: its session, a controller for each seat, and the events still to be acted out.

    Scenes read `view`, which holds no sealed bid. Nothing happens unless they call `advance` as time passes.
    """

    def __init__(
        self,
        session: Session,
        worker: Worker,
        sound: Callable[[str], None],
        controllers: Sequence[Controller] = (),
        guide: Guide | None = None,
        recall: Recall = remember_nothing,
    ) -> None:
        """By default the controllers are those that the game names, and it is an ordinary game."""
        self.guide = guide or Guide()
        self.sound = sound
        self.view = public_view(session.game)
        self.event_player = EventPlayer(self.view, sound)
        self.changes = 0  # rises whenever the game, the guide's note or a controller changes
        self.listening = False  # a side of a war has yet to say whether it calls for peace
        self._session = session
        self._worker = worker
        self._recall = recall
        self._controllers = list(controllers or controllers_for(session.game, worker, recall))
        self._decision: Decision | None = None  # known, but not yet played
        self._hint_job: Job[Hint] | None = None
        self._waited = 0.0

    @property
    def game(self) -> Game:
        """The true game, for saving. It is not for scenes."""
        return self._session.game

    @property
    def finished(self) -> bool:
        return self.guide.is_finished(self.view)

    @property
    def in_battle(self) -> bool:
        """Whether a war is waiting for a bid or a boost. A retreat, like any other move, is made on the table."""
        return self.view.state.step.phase in ("bid", "boost")

    def save_as(self, name: str) -> None:
        """Raises `OSError`."""
        save_named(self.game, name)

    # ---- The seats

    def controller(self, seat: int) -> Controller:
        return self._controllers[seat - 1]

    def why_no_hand_over(self) -> str:
        """The key of the reason, or nothing if a seat may change hands."""
        about = self.game.about
        if self.guide.no_help_phrase:
            return self.guide.no_help_phrase
        if self.finished:
            return "event.over"
        return "seats.own_work" if about.daily or about.battle else ""

    def hand_over(self, seat: int, bot: str | None) -> None:
        """From now on this bot plays the seat, or with none a person does."""
        self.interrupt()
        self._session.set_bot(seat, bot)
        self._controllers[seat - 1] = controllers_for(self.game, self._worker, self._recall)[seat - 1]
        self.view = public_view(self.game)
        self._changed()

    def question_for(self, seat: int) -> Question | None:
        return self.controller(seat).question(self.game.view(seat))

    @property
    def question(self) -> Question | None:
        """What the screen has to answer before the game can go on."""
        seat = self.view.to_move
        return self.question_for(seat) if seat and not self.view.is_finished else None

    def answer(self, seat: int, moves: Sequence[Move]) -> None:
        """Give a seat's controller the screen's answer. It is played at once, unless it has come early."""
        self.controller(seat).answer(moves)
        if seat == self.view.to_move:
            self.advance(0, pace=0)

    # ---- Saying ahead

    def said_ahead(self) -> dict[int, Choice | None]:
        """Each seat that may speak ahead now, with what it has said. One person alone has no screen to hand over."""
        if self.finished or not is_shared(self.view):
            return {}
        state = self.view.state
        said: dict[int, Choice | None] = {}
        for controller in self._controllers:
            if controller.speaks_ahead and has_yet_to_follow(state, controller.seat):
                intention = controller.intention
                said[controller.seat] = intention.choice if intention and intention.turn == state.turns else None
        return said

    def say_ahead(self, seat: int, choice: Choice | None) -> None:
        """With no choice, what was said is taken back. A move that another seat has half made is left alone."""
        if seat in self.said_ahead():
            self.controller(seat).intention = Intention.said(self.view.state, seat, choice) if choice else None

    # ---- Time

    def advance(self, seconds: float, pace: float) -> None:
        """Play the next decision, if it is known and its time has come."""
        self.hear_calls()
        if self.listening:
            return
        self._waited += seconds
        decision = self._next_decision()
        if decision is None:
            return
        follows_its_choice = self.view.state.step.phase == "action"
        if decision.by_hand or follows_its_choice or self._waited >= PAUSE * pace:
            self.play(decision.moves)

    def think_ahead(self) -> None:
        """Let the next seat begin to think while the last move is still being acted out."""
        if not self._possible_callers():
            self._next_decision()

    def hurry(self) -> None:
        """Drop the pause before the next move."""
        self._waited = math.inf

    def interrupt(self) -> None:
        """Free the worker. Whatever it was doing for a seat starts afresh when it is next needed."""
        self._worker.cancel()
        self._hint_job = None

    def _next_decision(self) -> Decision | None:
        seat = self.view.to_move
        if seat and self._decision is None:
            # The public view is that of the seat to move. Unlike a new copy, it remembers its legal moves.
            self._decision = self.controller(seat).decide(self.view)
        return self._decision

    # ---- Calls for peace

    def hear_calls(self) -> None:
        """Ask the sides of a war, one at a time, whether they call for peace. After a call the other is asked again."""
        for seat in self._possible_callers():
            calls = self.controller(seat).calls_for_peace(self.game.view(seat))
            if calls is None:
                self.listening = True
                return
            if calls:
                self.call_for_peace(seat)
                self.hear_calls()
                return
        self.listening = False

    def _possible_callers(self) -> list[int]:
        war = self.view.state.war
        if war is None:
            return []
        return [seat for seat in (war.attacker, war.defender) if self.view.may_call(seat)]

    # ---- Going on

    def play(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self._session.play(move)
            self.view = public_view(self.game)
            self.event_player.add(self.view.last_events, self.view.state)
        self.go_on()

    def call_for_peace(self, seat: int) -> None:
        self._session.call_for_peace(seat)
        self.view = public_view(self.game)
        self.event_player.add([CalledForPeace(seat)], self.view.state)
        self.sound("call")
        self.go_on()

    def go_on(self) -> None:
        """Leave behind the guide's note, and all else that belonged to the last decision."""
        self.guide.go_on()
        self._changed()

    def _changed(self) -> None:
        self.changes += 1
        self._decision = None
        self._hint_job = None
        self._waited = 0

    # ---- Hints

    def why_no_hint(self) -> str:
        """The key of the reason, or nothing if this game has hints."""
        return self.guide.no_help_phrase or ("hint.switched_off" if self.game.about.no_hints else "")

    def ask_for_hint(self, seat: int) -> None:
        if self._hint_job:
            return
        view = self.game.view(seat)
        if view.to_move != seat:
            # A defender is picking a hand early. A view hides the attacker's bid, so any bid will do for it.
            view.play(view.legal_moves()[0])
        self._hint_job = self._worker.hint(view.view(seat))

    @property
    def hint_asked(self) -> bool:
        return self._hint_job is not None

    @property
    def hint(self) -> Hint | None:
        return self._hint_job.poll() if self._hint_job else None

    # ---- Rating and resigning

    def make_unrated(self) -> None:
        self._session.make_unrated()
        self.view = public_view(self.game)

    def why_no_resigning(self) -> str:
        """The key of the reason, or nothing if the game may be resigned."""
        if self.guide.no_help_phrase:
            return self.guide.no_help_phrase
        if self.finished:
            return "event.over"
        return "" if len(people(self.game)) == 1 else "resign.alone"

    def resign(self) -> None:
        """For the one person at the table."""
        self.interrupt()
        self.event_player.skip()
        self._session.resign(home_seat(self.game))
        self.view = public_view(self.game)
        self._changed()

    # ---- Undo and redo

    def why_no_undo(self) -> str:
        """The key of the reason, or nothing if undo is allowed."""
        return self.guide.no_help_phrase or self._session.why_no_undo()

    @property
    def undo_is_answered(self) -> bool:
        """Whether undo would take back something that a rival has answered."""
        return self._session.undo_length < answered_length(self.game)

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    def undo(self) -> None:
        self._session.undo()
        self._jumped()

    def redo(self) -> None:
        self._session.redo()
        self._jumped()

    def _jumped(self) -> None:
        self.interrupt()
        for controller in self._controllers:
            controller.forget()
        self.view = public_view(self.game)
        self.event_player.reset(self.view)
        self._changed()
        self.sound("undo")


def public_view(game: Game) -> Game:
    """A copy that anyone may see. Only the attacker's bid is ever sealed, so the defender's view hides it."""
    war = game.state.war
    return game.view(war.defender) if war else game.copy()
