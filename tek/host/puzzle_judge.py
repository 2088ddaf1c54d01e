"""Holding the player of a puzzle to a forced win."""

from tek.bots.endgame import wins_alone
from tek.game import Game
from tek.host.controllers import Controller, forced_move
from tek.host.guide import Guide
from tek.host.messages import Question
from tek.puzzles.refereeing import Ruling
from tek.rules.model.events import Cleared
from tek.rules.model.moves import Move
from tek.workers.worker import Job, Worker


class PuzzleJudge(Guide):
    """The guide of a puzzle. It has each of the player's decisions judged, and stops play at a wrong one."""

    def __init__(self, game: Game, worker: Worker) -> None:
        """The player is to move."""
        self.seat = game.state.step.seat
        self.start = game.length
        self.ruling = Ruling()
        self.worker = worker
        self.game = game  # as it was last shown, with a bid of the player's that is still sealed
        self._judged = game.length  # how many moves need no more judging
        self._job: Job[Ruling] | None = None
        self._job_length = 0

    def controller(self, seat: int) -> Controller:
        return Puzzler(seat) if seat == self.seat else Resister(seat, self)

    def has_caught_up(self) -> bool:
        """Whether every decision so far has been judged. If not, that is set going."""
        game = self.game
        if self.ruling.refutation or self._judged == game.length:
            return True
        if all(played.seat != self.seat for played in game.history()[self._judged :]):
            self._judged = game.length
            return True
        if self._job is None or self._job.cancelled or self._job_length != game.length:
            if self._job:
                self._job.cancel()
            self._job = self.worker.judge(game, self.seat, self._judged)
            self._job_length = game.length
        ruling = self._job.poll()
        if ruling is None:
            return False
        self.ruling = ruling
        self._judged = self._job_length
        return True

    def is_finished(self, game: Game) -> bool:
        self.game = game.view(self.seat)
        if not self.has_caught_up():
            return False
        return bool(self.ruling.refutation) or game.is_finished or self._round_has_passed()

    @property
    def is_solved(self) -> bool:
        return self.game.is_finished and not self.ruling.refutation and wins_alone(self.game.state, self.seat)

    def _round_has_passed(self) -> bool:
        since = self.game.history()[self.start :]
        return any(isinstance(event, Cleared) for played in since for event in played.events)


class Puzzler(Controller):
    """The player of a puzzle. There is no talking the rivals round."""

    def offers_call(self) -> bool:
        return False


class Resister(Controller):
    """A rival in a puzzle. It waits for the judge, so that no move follows a wrong one."""

    def __init__(self, seat: int, judge: PuzzleJudge) -> None:
        super().__init__(seat)
        self._judge = judge
        self._job: Job[Move] | None = None

    def own_move(self, view: Game) -> Move | None:
        judge = self._judge
        if not judge.has_caught_up() or judge.is_finished(judge.game):
            return None
        if forced := forced_move(view):
            return forced
        if self._job is None or self._job.cancelled:
            self._job = judge.worker.resist(view, judge.seat)
        return self._job.poll()

    def question(self, view: Game) -> Question | None:
        return None

    def offers_call(self) -> bool:
        return False

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
