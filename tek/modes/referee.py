"""Holding the player of a puzzle to a forced win."""

from tek.bots.endgame import wins_alone
from tek.client.controllers import Controller, Person, forced_move
from tek.client.guide import Guide
from tek.game import Game
from tek.puzzles.refereeing import Ruling
from tek.rules.model.events import Cleared
from tek.rules.model.moves import Move
from tek.workers.worker import Job, Worker


class Referee(Guide):
    """The guide of a puzzle. It has each of the player's decisions judged, and stops play at a wrong one."""

    names_winner = False
    no_help_phrase = "puzzle.no_help"
    kept_phrase = "puzzle.kept"
    finished_phrase = "puzzle.over"

    def __init__(self, game: Game, worker: Worker) -> None:
        """`game` is the one that the match plays on, with the player to move."""
        self.seat = game.state.step.seat
        self.start = game.length
        self.ruling = Ruling()
        self.worker = worker
        self._game = game
        self._judged = game.length  # how many moves need no more judging
        self._job: Job[Ruling] | None = None
        self._job_length = 0

    def controllers(self) -> list[Controller]:
        seats = range(1, len(self._game.players) + 1)
        return [Puzzler(seat) if seat == self.seat else Resister(seat, self) for seat in seats]

    def has_caught_up(self) -> bool:
        """Whether every decision so far has been judged. If not, that is set going."""
        if self.ruling.refutation or self._judged == self._game.length:
            return True
        if all(played.seat != self.seat for played in self._game.history()[self._judged :]):
            self._judged = self._game.length
            return True
        if self._job is None or self._job.cancelled or self._job_length != self._game.length:
            self._job = self.worker.judge(self._game.view(self.seat), self.seat, self._judged)
            self._job_length = self._game.length
        ruling = self._job.poll()
        if ruling is None:
            return False
        self.ruling = ruling
        self._judged = self._job_length
        return True

    def is_finished(self, view: Game) -> bool:
        if not self.has_caught_up():
            return False
        return bool(self.ruling.refutation) or view.is_finished or self._round_has_passed()

    @property
    def is_solved(self) -> bool:
        game = self._game
        return game.is_finished and not self.ruling.refutation and wins_alone(game.state, self.seat)

    def _round_has_passed(self) -> bool:
        since = self._game.history()[self.start :]
        return any(isinstance(event, Cleared) for played in since for event in played.events)


class Puzzler(Person):
    """The player of a puzzle. There is no talking the rivals round."""

    def offers_call(self) -> bool:
        return False


class Resister(Controller):
    """A rival in a puzzle. It waits for the referee, since the worker does one job at a time."""

    def __init__(self, seat: int, referee: Referee) -> None:
        super().__init__(seat)
        self._referee = referee
        self._job: Job[Move] | None = None
        self._job_length = 0

    def own_move(self, view: Game) -> Move | None:
        referee = self._referee
        if not referee.has_caught_up() or referee.is_finished(view):
            return None
        if forced := forced_move(view):
            return forced
        if self._job is None or self._job.cancelled or self._job_length != view.length:
            self._job = referee.worker.resist(view, referee.seat)
            self._job_length = view.length
        return self._job.poll()
