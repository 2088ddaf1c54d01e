"""Searching the player's latest games for wins that they missed."""

from tek.profile.puzzles import Puzzles
from tek.profile.record import Record
from tek.profile.results import Result
from tek.puzzles.files import MissedWin
from tek.seats import home_seat
from tek.workers.worker import Job, Worker

LATEST_GAMES = 30


class MissedWinSearch:
    """Has the worker search one game after another, newest first, for as long as it is polled."""

    def __init__(self, record: Record, puzzles: Puzzles, worker: Worker) -> None:
        latest = [game.save for game in record.history.latest(LATEST_GAMES) if _is_worth_searching(game)]
        self.waiting = [save for save in dict.fromkeys(latest) if save not in puzzles.searched]
        self._games = record.games
        self._worker = worker
        self._job: Job[list[MissedWin]] | None = None

    def poll(self) -> tuple[str, list[MissedWin]] | None:
        """The name of a save that has just been searched, and what was found in it."""
        if not self.waiting:
            return None
        if self._job is None or self._job.cancelled:
            game = self._games.finished_game(self.waiting[-1])
            if game is None:
                return self.waiting.pop(), []
            self._job = self._worker.missed_wins(game, home_seat(game))
        found = self._job.poll()
        if found is None:
            return None
        self._job = None
        return self.waiting.pop(), found

    def stop(self) -> None:
        if self._job:
            self._job.cancel()


def remember(record: Puzzles, save: str, found: list[MissedWin]) -> None:
    record.searched = (*record.searched, save)[-LATEST_GAMES * 2 :]
    for missed in found:
        record.missed_wins[save] = missed


def _is_worth_searching(game: Result) -> bool:
    """Whether one person played it, and did not win alone."""
    winners = [seat for seat in game.seats if seat.won]
    return bool(game.save) and len(game.people) == 1 and winners != game.people
