"""Who is asked for each seat's decision: a person, a bot, or what a person has said ahead."""

import time
from collections.abc import Callable
from typing import NamedTuple

from tek.host.controllers import BotController, Controller, Recall
from tek.host.guide import Guide
from tek.host.intention import Intention
from tek.host.messages import Question
from tek.host.position import Position, deciding_view
from tek.rules.model.moves import Move
from tek.rules.phases.war import current
from tek.workers.worker import STAND_IN, Worker


class Ready(NamedTuple):
    """A move that needs no more asking."""

    seat: int
    move: Move
    by_hand: bool = False  # whether undo should return to it
    timed_out: bool = False


class Deciders:
    """A controller for each seat, and the turn timer."""

    def __init__(
        self, position: Position, guide: Guide, worker: Worker, recall: Recall, wake: Callable[[], object]
    ) -> None:
        self.deadline: float | None = None  # by `time.monotonic`, while the timer runs
        self._position = position
        self._guide = guide
        self._worker = worker
        self._recall = recall
        self._wake = wake
        self._controllers = {seat: self._controller_for(seat) for seat in range(1, len(position.game.players) + 1)}
        self._timekeepers: dict[int, Controller] = {}  # they move for people who are out of time

    def _controller_for(self, seat: int) -> Controller:
        game = self._position.game
        if guided := self._guide.controller(seat):
            return guided
        if bot := game.players[seat - 1].playing_bot:
            return BotController(seat, bot, self._worker, self._recall(game, bot), self._wake)
        return Controller(seat)

    def reseat(self, seat: int) -> None:
        self._controllers[seat].forget()
        self._controllers[seat] = self._controller_for(seat)

    def forget(self) -> None:
        for controller in (*self._controllers.values(), *self._timekeepers.values()):
            controller.forget()

    def pause(self) -> None:
        """The timer will start again from the top."""
        self.deadline = None
        for controller in (*self._controllers.values(), *self._timekeepers.values()):
            controller.pause()

    # ---- Moves

    @property
    def awaited(self) -> tuple[int, ...]:
        """Both sides of a war are asked at once."""
        game = self._position.game
        if game.is_finished:
            return ()
        if game.state.step.phase != "bid":
            return (game.state.step.seat,)
        unsealed = tuple(seat for seat in current(game.state).sides if seat not in self._position.sealed)
        return unsealed[:1] if self._guide.bids_in_order else unsealed

    def questions(self) -> tuple[Question, ...]:
        game = self._position.game
        questions = []
        for seat in self.awaited:
            question = self._controllers[seat].question(deciding_view(game, seat))
            said = self._due_intention()
            if question and not (said and said.move(game.state)):
                questions.append(question._replace(again=True) if said and said.is_outdated(game.state) else question)
        return tuple(questions)

    def ready(self, questions: tuple[Question, ...]) -> Ready | None:
        """The next move that needs nobody. If it is a bot's and not yet known, the bot is set thinking.

        A bot seals its bid after a person has, so that they have time to call for peace.
        """
        game = self._position.game
        asked = [question.seat for question in questions]
        unasked = next((seat for seat in self.awaited if seat not in asked), None)
        move = self._controllers[unasked].own_move(deciding_view(game, unasked)) if unasked else None
        if asked:
            return self._timed_out(asked[0])
        if unasked and move:
            return Ready(unasked, move)
        said = self._due_intention()
        if said and (move := said.move(game.state)):
            return Ready(said.seat, move, by_hand=said.length == game.length)
        return None

    def _due_intention(self) -> Intention | None:
        game = self._position.game
        step = game.state.step
        if step.phase != "follow" or game.players[step.seat - 1].playing_bot:
            return None
        return self._position.intention(step.seat)

    def _timed_out(self, seat: int) -> Ready | None:
        if self.deadline is None or time.monotonic() < self.deadline:
            return None
        if seat not in self._timekeepers:
            self._timekeepers[seat] = BotController(seat, STAND_IN, self._worker, {}, self._wake)
        move = self._timekeepers[seat].own_move(deciding_view(self._position.game, seat))
        return Ready(seat, move, timed_out=True) if move else None

    def wind_timer(self, is_asking: bool) -> None:
        """It runs while a person is asked."""
        if not is_asking or not self._position.timer:
            self.deadline = None
        elif self.deadline is None:
            self.deadline = time.monotonic() + self._position.timer

    # ---- Calls for peace

    def _possible_callers(self) -> list[int]:
        """The talk ends when the first bid is sealed."""
        game = self._position.game
        if game.state.war is None or game.is_finished or self._position.sealed:
            return []
        return [seat for seat in game.state.war.sides if game.may_call(seat)]

    def callers(self) -> list[int]:
        """The seats for which a client may call."""
        return [seat for seat in self._possible_callers() if self._controllers[seat].offers_call()]

    def next_call(self) -> int | None:
        """The seat that calls by itself, 0 if none does, or None while that is not known."""
        for seat in self._possible_callers():
            calls = self._controllers[seat].calls_for_peace(self._position.game)
            if calls is None:
                return None
            if calls:
                return seat
        return 0
