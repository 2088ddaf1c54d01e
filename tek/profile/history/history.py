"""The player's finished games: the one list from which every statistic is worked out."""

import datetime
from pathlib import Path

from tek.content.rival import Memories
from tek.files.folders import home_folder
from tek.files.library import installed
from tek.game import Game
from tek.profile import format_1
from tek.profile.history import rating
from tek.profile.history.finished import FinishedGame, summarise
from tek.profile.history.journal import Journal
from tek.profile.history.memory import memory_of
from tek.profile.history.rating import Rating
from tek.profile.store import ReportFault


class History:
    """The finished games in the home folder. What another window adds is seen at the next question."""

    def __init__(self, report: ReportFault) -> None:
        self._journal = Journal(home_folder() / "history.jsonl", report)
        self.carried = format_1.load(report)
        self._worked_out_from: list[FinishedGame] | None = None
        self._standing: dict[str, FinishedGame] = {}
        self._games: list[FinishedGame] = []
        self._ratings: list[Rating] = []

    # ---- Recording

    def add(self, game: Game, save: Path | None = None, date: datetime.date | None = None) -> None:
        """Record a game that is finished, or else discarded. Doing so twice is harmless. Raises `OSError`."""
        result = summarise(game, installed().rivals, str(date or datetime.date.today()), save.name if save else "")
        latest = next((entry for entry in reversed(self.entries()) if entry.id == result.id), None)
        if latest is None or latest != result._replace(date=latest.date):
            self._journal.add(result)

    # ---- Questions

    def entries(self) -> list[FinishedGame]:
        """Every ending of every game, practice included, oldest first."""
        return self._journal.entries()

    def games(self) -> list[FinishedGame]:
        """The games that count, each once, oldest first."""
        self._work_out()
        return self._games

    def ratings(self) -> list[Rating]:
        """The player's rating after each rated game."""
        self._work_out()
        return self._ratings

    def rating(self) -> Rating:
        ratings = self.ratings()
        return ratings[-1] if ratings else rating.NEWCOMER

    def rating_change(self, game_id: str) -> tuple[Rating, Rating] | None:
        """The rating before and after a game, if that game moved it."""
        rated_ids = [game.id for game in self.games() if rating.duels_of(game)]
        if game_id not in rated_ids:
            return None
        index = rated_ids.index(game_id)
        steps = [rating.NEWCOMER, *self.ratings()]
        return steps[index], steps[index + 1]

    def is_newcomer(self) -> bool:
        """Whether the player has yet to finish a game."""
        return not self.games() and not self.carried.total.games

    def memories(self, game: Game, rival_id: str) -> Memories:
        """What a rival remembers of each person at this table, from other games."""
        earlier = [finished for finished in self.games() if finished.id != game.about.id]
        names = {seat: player.name for seat, player in enumerate(game.players, 1) if player.bot is None}
        if len(names) == 1:
            return {seat: memory_of(earlier, rival_id) for seat in names}
        return {seat: memory_of(earlier, rival_id, name) for seat, name in names.items()}

    def is_overruled(self, game: Game) -> bool:
        """Whether this game also ended in another way, and it is that ending which counts."""
        self._work_out()
        result = summarise(game, {}, date="", save="")
        standing = self._standing.get(result.id, result)
        return _scores_and_places(standing) != _scores_and_places(result)

    def challenges_won(self) -> set[str]:
        tries = [entry for entry in self.entries() if entry.kind == "challenge" and entry.people]
        return {entry.subject for entry in tries if entry.best_person.won} | set(self.carried.challenges)

    def stars(self) -> dict[str, frozenset[int]]:
        """All that any try at each battle has earned, by the battle's id."""
        earned: dict[str, frozenset[int]] = {}
        for entry in self.entries():
            if entry.kind == "battle":
                earned[entry.subject] = earned.get(entry.subject, frozenset()).union(entry.stars)
        return earned

    def _work_out(self) -> None:
        entries = self.entries()
        if entries is not self._worked_out_from:
            self._worked_out_from = entries
            self._standing = _standing(entries)
            self._games = [game for game in self._standing.values() if game.in_statistics]
            self._ratings = rating.over_time(self._games)


def _standing(entries: list[FinishedGame]) -> dict[str, FinishedGame]:
    """A game may end twice, by undo or from a named save. The later ending stands, unless the earlier was final."""
    standing: dict[str, FinishedGame] = {}
    for entry in entries:
        earlier = standing.get(entry.id)
        if earlier is None or not earlier.is_final:
            standing[entry.id] = entry
    return standing


def _scores_and_places(game: FinishedGame) -> list[tuple[int, int]]:
    return [(seat.score, seat.place) for seat in game.seats]
