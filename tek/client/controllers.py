"""Whoever decides for a seat. A match asks them all in the same way, and gives each only its seat's view."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tek.client.intention import Intention
from tek.content.rival import Memories
from tek.game import Game
from tek.rules.model.moves import Move
from tek.workers.worker import Job, Worker

Recall = Callable[[Game, str], Memories]  # what the rival with this id remembers of the people in a game


def remember_nothing(game: Game, rival_id: str) -> Memories:
    return {}


class Decision(NamedTuple):
    """One move, or the choice of an action together with the move that performs it."""

    moves: tuple[Move, ...]
    by_hand: bool = False  # it was made on this screen, so nobody needs a pause to see it coming


class Question(NamedTuple):
    """A decision that a controller hands on to whoever sits at the screen."""

    seat: int
    wanted: Move | None = None  # the only answer that will do
    again: bool = False  # it was answered ahead, but things have changed


class Controller(ABC):
    """Decides for one seat. No method may block: the match asks again in each frame until it has an answer."""

    at_screen = False  # whether someone at this screen plays the seat
    speaks_ahead = False  # whether the screen may offer to take the seat's `intention`

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.intention: Intention | None = None
        self._answer: Decision | None = None

    def decide(self, view: Game) -> Decision | None:
        """The seat's next decision, or None while it is not known. Each decision is given once."""
        if answer := self._answer:
            self._answer = None
            return answer
        if move := self.own_move(view):
            return Decision((move,))
        return None

    @abstractmethod
    def own_move(self, view: Game) -> Move | None:
        """The move that the controller makes without asking the screen, once it knows it."""

    def calls_for_peace(self, view: Game) -> bool | None:
        """Whether the seat calls for peace without asking the screen, or None while that is not known."""
        return False

    def question(self, view: Game) -> Question | None:
        """What the screen should ask for this seat now."""
        return None

    def offers_call(self) -> bool:
        """Whether the screen may offer to call for peace for this seat."""
        return False

    def answer(self, moves: Sequence[Move]) -> None:
        """Take the screen's answer to the question. It is kept until the seat has to decide."""
        self._answer = Decision(tuple(moves), by_hand=True)

    def forget(self) -> None:
        """The game has jumped, so nothing that was worked out or answered still holds."""
        self._answer = None
        self.intention = None


class Person(Controller):
    """Someone at this screen, who is asked for every move that is neither forced nor said ahead."""

    at_screen = True
    speaks_ahead = True

    def own_move(self, view: Game) -> Move | None:
        if forced := forced_move(view):
            return forced
        return self.intention.move(view.state) if self.intention else None

    def question(self, view: Game) -> Question | None:
        if self._answer:
            return None
        deciding = view.to_move == self.seat and not self.own_move(view)
        if deciding or self._defends(view):
            return Question(self.seat, again=self._spoke_too_soon(view))
        return None

    def _spoke_too_soon(self, view: Game) -> bool:
        intention = self.intention
        return intention is not None and intention.is_due(view.state) and intention.is_outdated(view.state)

    def offers_call(self) -> bool:
        return self._answer is None

    def _defends(self, view: Game) -> bool:
        """A defender may pick a hand before the attacker has bid, and so has time to call for peace."""
        war = view.state.war
        return war is not None and view.state.step.phase == "bid" and war.defender == self.seat


class Bot(Controller):
    """A computer player, which thinks in the worker's process."""

    def __init__(self, seat: int, level: str, worker: Worker, seeds: random.Random, memories: Memories) -> None:
        super().__init__(seat)
        self._level = level
        self._worker = worker
        self._seeds = seeds
        self._memories = memories
        self._moment: tuple[int, int] | None = None  # the counts of moves and calls that the jobs are about
        self._move_job: Job[Move] | None = None
        self._call_job: Job[bool] | None = None

    def own_move(self, view: Game) -> Move | None:
        if forced := forced_move(view):
            return forced
        self._keep_up(view)
        if self._move_job is None or self._move_job.cancelled:
            self._move_job = self._worker.move(self._level, view, self._next_seed(), self._memories)
        return self._move_job.poll()

    def calls_for_peace(self, view: Game) -> bool | None:
        self._keep_up(view)
        if self._call_job is None or self._call_job.cancelled:
            self._call_job = self._worker.call(self._level, view, self.seat, self._next_seed(), self._memories)
        return self._call_job.poll()

    def forget(self) -> None:
        super().forget()
        self._move_job = None
        self._call_job = None

    def _keep_up(self, view: Game) -> None:
        """A move or a call makes every earlier answer stale."""
        moment = (view.length, len(view.calls))
        if moment != self._moment:
            self._moment = moment
            self.forget()

    def _next_seed(self) -> int:
        return self._seeds.getrandbits(32)


def controllers_for(game: Game, worker: Worker, recall: Recall = remember_nothing) -> list[Controller]:
    """A controller for each seat, as the game's list of players has it."""
    seeds = random.Random(game.about.id)
    return [
        Bot(seat, player.bot, worker, seeds, recall(game, player.bot)) if player.bot else Person(seat)
        for seat, player in enumerate(game.players, 1)
    ]


def forced_move(game: Game) -> Move | None:
    """The move that needs no asking, as it is the only one. Starting a turn and sealing a bid are always asked."""
    if game.state.step.phase in ("turn", "bid"):
        return None
    moves = game.legal_moves()
    return moves[0] if len(moves) == 1 else None
