"""Having games reviewed, one at a time, and keeping what is found in the player's own for the statistics."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tek.bots.coach import Review
from tek.game import Game
from tek.profile.accuracy import Accuracy, Findings
from tek.profile.record import Record
from tek.profile.results import Result
from tek.workers.worker import Job

LATEST_GAMES = 60  # whose findings are kept and shown
CAUGHT_UP_GAMES = 20  # of them, so many are reviewed even if nobody asked at the time
_PATIENCE = 3.0  # seconds that a finished game stays on the table before it is reviewed unasked


class Reviewed(NamedTuple):
    """A game whose findings are kept."""

    result: Result
    findings: Findings


class Reviews:
    """The latest review is kept, so the result, the review and the replay share it."""

    def __init__(self, record: Record, start: Callable[[Game], Job[Review]]) -> None:
        self.stored = 0  # rises whenever findings are
        self._record = record
        self._start = start
        self._game: Game | None = None
        self._job: Job[Review] | None = None
        self._is_stored = False
        self._lingered = 0.0

    @property
    def is_busy(self) -> bool:
        return self._job is not None and not self._is_stored and not self._job.cancelled

    def of(self, game: Game) -> Job[Review]:
        if self._job and not self._job.cancelled and self._game and self._game.record() == game.record():
            return self._job
        if self._job:
            self._job.cancel()
        self._game = game.copy()
        self._job = self._start(game)
        self._is_stored = False
        return self._job

    def update(self, seconds: float, on_table: Game | None) -> None:
        """A game is reviewed while its result is shown, when the bots have nothing to do."""
        if self._game and self._job and self._job.done and not self._is_stored:
            self._is_stored = True
            if review := self._job.poll():
                self._store(self._game, review)
        before = self._lingered
        self._lingered = before + seconds if on_table and on_table.is_finished else 0
        if on_table and before < _PATIENCE <= self._lingered and not self.is_busy:
            found = self._record.progress.load(Accuracy).games.get(on_table.about.id)
            if self._seat_of(on_table) and (found is None or found.length != on_table.length):
                self.of(on_table)

    def reviewed(self) -> list[Reviewed]:
        """The oldest first. A game in which no choice was judged has no accuracy."""
        found = self._record.progress.load(Accuracy).games
        games = [Reviewed(result, found[result.id]) for result in self._latest() if result.id in found]
        return [game for game in games if game.findings.choices]

    def unreviewed(self) -> list[Result]:
        """The oldest first."""
        found = self._record.progress.load(Accuracy).games
        latest = list(self._latest())[-CAUGHT_UP_GAMES:]
        return [result for result in latest if result.id not in found and self._record.games.by_save(result.save)]

    def catch_up(self, waiting: list[Result]) -> None:
        """Begin on the last of them, and take it off the list, unless a review is under way."""
        if waiting and not self.is_busy and (game := self._record.games.finished_game(waiting.pop().save)):
            self.of(game)

    def _latest(self) -> Iterator[Result]:
        return filter(_counts, self._record.history.latest(LATEST_GAMES))

    def _seat_of(self, game: Game) -> int | None:
        """The player's, in a game that counts."""
        result = self._record.history.result(game.about.id)
        if result is None or not game.is_finished or not _counts(result):
            return None
        return result.own_seats[0]

    def _store(self, game: Game, review: Review) -> None:
        report = review.reports.get(self._seat_of(game) or 0)
        if report:
            kinds: dict[str, int] = {str(kind): count for kind, count in report.kinds.items()}
            findings = Findings(game.length, report.choices, report.sound, kinds)
            latest = {result.id for result in self._latest()}
            self._record.progress.change(Accuracy, lambda kept: kept.add(game.about.id, findings, latest))
            self.stored += 1


def _counts(result: Result) -> bool:
    """Where several people shared the screen, the moves are not one player's."""
    return result.in_statistics and len(result.own) == 1
