"""Whoever decides for a seat. The host asks them all in the same way, and shows none of them a sealed bid."""

import secrets
from collections.abc import Callable

from tek.content.rival import Memories
from tek.game import Game
from tek.host.messages import Question
from tek.rules.model.moves import Move
from tek.workers.worker import Job, Worker

Recall = Callable[[Game, str], Memories]  # what the rival with this id remembers of the people in a game


def remember_nothing(game: Game, rival_id: str) -> Memories:
    return {}


class Controller:
    """Decides for one seat. No method may block: the host asks again until it has an answer.

    As it stands, it leaves every move that is not forced to a person.
    """

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def own_move(self, view: Game) -> Move | None:
        """The move that it makes without asking anyone, once it knows it. The seat is to move in the view."""
        return forced_move(view)

    def question(self, view: Game) -> Question | None:
        """What a client should be asked. The seat is to move in the view."""
        return None if forced_move(view) else Question(self.seat)

    def calls_for_peace(self, view: Game) -> bool | None:
        """Whether it calls for peace without asking anyone, or None while that is not known."""
        return False

    def offers_call(self) -> bool:
        """Whether a client may call for peace for this seat."""
        return True

    def pause(self) -> None:
        """Stop thinking, but keep any answer that has come."""

    def forget(self) -> None:
        """The game has changed, so nothing that was worked out still holds."""


class BotController(Controller):
    """A computer player, which thinks in one of the worker's processes."""

    def __init__(self, seat: int, bot: str, worker: Worker, memories: Memories, wake: Callable[[], object]) -> None:
        super().__init__(seat)
        self._bot = worker.bot(bot, memories)
        self._worker = worker
        self._wake = wake
        self._move_job: Job[Move] | None = None
        self._call_job: Job[bool] | None = None

    def own_move(self, view: Game) -> Move | None:
        if forced := forced_move(view):
            return forced
        if self._move_job is None or self._move_job.cancelled:
            self._move_job = self._worker.move(self._bot, view, _fresh_seed())
            self._move_job.when_done(self._wake)
        return self._move_job.poll()

    def question(self, view: Game) -> Question | None:
        return None

    def calls_for_peace(self, view: Game) -> bool | None:
        if self._call_job is None or self._call_job.cancelled:
            self._call_job = self._worker.call(self._bot, view, self.seat, _fresh_seed())
            self._call_job.when_done(self._wake)
        return self._call_job.poll()

    def offers_call(self) -> bool:
        return False

    def pause(self) -> None:
        for job in (self._move_job, self._call_job):
            if job:
                job.cancel()

    def forget(self) -> None:
        self.pause()
        self._move_job = None
        self._call_job = None


def _fresh_seed() -> int:
    """From the system, so that nothing a client knows lets it work out a bot's sealed bid."""
    return secrets.randbits(64)


def forced_move(game: Game) -> Move | None:
    """The move that needs no asking, as it is the only one. Starting a turn and sealing a bid are always asked."""
    if game.state.step.phase in ("turn", "bid"):
        return None
    moves = game.legal_moves()
    return moves[0] if len(moves) == 1 else None
