"""The player's results, and all that follows from them: the rating, the tallies, the stars and the daily games."""

import datetime
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from tek.content.rival import Memories, Memory
from tek.game import Game
from tek.profile import rating, statistics
from tek.profile.dailies import Outcome
from tek.profile.database import Database
from tek.profile.rating import Rating
from tek.profile.results import Result, SeatResult
from tek.profile.statistics import Count, Statistics, Tally, Topic

_RATINGS = "SELECT rating, deviation FROM results WHERE rating IS NOT NULL"


class History:
    """What follows from a result is stored with it, in one transaction, so no question reads every result."""

    def __init__(self, database: Database) -> None:
        self._database = database

    # ---- Recording

    def add(self, result: Result) -> None:
        """A game counts once. Its later ending stands, unless the earlier was final; a battle's stars stay."""
        self._database.write(partial(self._add, result))

    def _add(self, result: Result) -> None:
        run = self._database.run
        if earlier := self.result(result.id):
            if earlier.is_final:
                return
            statistics.add(self._database, statistics.counts_of(earlier), sign=-1)
            result = earlier.replaced_by(result)
        duels = rating.duels_of(result)
        after = rating.after(self.rating(), duels) if duels else (None, None)
        position = self._database.value("SELECT position FROM results WHERE id = ?", result.id)
        run("REPLACE INTO results VALUES (?, ?, ?, ?, ?)", position, result.id, *after, json.dumps(result))
        statistics.add(self._database, statistics.counts_of(result))
        if result.kind == "daily" and result.in_statistics:
            self._add_daily(result.subject, Outcome(result.best.won, result.best.score, result.helped))

    def _add_daily(self, day: str, outcome: Outcome) -> None:
        self._database.run("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?)", day, *outcome)

    def rebuild(self, results: list[Result], totals: Iterable[Count] = (), days: Mapping[str, Outcome] = {}) -> None:
        """Begin again from these totals and days, with these results in their order."""
        counts = list(totals)

        def write() -> None:
            for table in ("results", "counts", "dailies"):
                self._database.run(f"DELETE FROM {table}")
            statistics.add(self._database, counts)
            for day, outcome in days.items():
                self._add_daily(day, outcome)
            for result in results:
                self._add(result)

        self._database.write(write)

    # ---- The results

    def result(self, game_id: str) -> Result | None:
        text = self._database.value("SELECT result FROM results WHERE id = ?", game_id)
        return _decoded(text) if text else None

    def latest(self, count: int = -1) -> list[Result]:
        """So many, or all. Practice is among them, and the oldest is first."""
        rows = self._database.run("SELECT result FROM results ORDER BY position DESC LIMIT ?", count)
        return [_decoded(text) for (text,) in reversed(rows)]

    def statistics(self) -> Statistics:
        return Statistics(self._database)

    def is_newcomer(self) -> bool:
        """Whether the player has yet to finish a game."""
        return not statistics.tallies(self._database, "overall")

    # ---- The rating

    def rating(self) -> Rating:
        rows = self._database.run(f"{_RATINGS} ORDER BY position DESC LIMIT 1")
        return Rating(*rows[0]) if rows else rating.NEWCOMER

    def is_rated(self) -> bool:
        """Whether the player has finished a rated game."""
        return self.rating() != rating.NEWCOMER

    def ratings(self) -> list[Rating]:
        """The rating after each rated game."""
        return list(map(Rating._make, self._database.run(f"{_RATINGS} ORDER BY position")))

    def rating_change(self, game_id: str) -> tuple[Rating, Rating] | None:
        """The rating before and after a game, if that game moved it."""
        position = self._database.value("SELECT position FROM results WHERE id = ? AND rating IS NOT NULL", game_id)
        if position is None:
            return None
        rows = self._database.run(f"{_RATINGS} AND position <= ? ORDER BY position DESC LIMIT 2", position)
        after, before, *_ = (*rows, rating.NEWCOMER)
        return Rating(*before), Rating(*after)

    # ---- The rivals

    def memories(self, game: Game, rival_id: str) -> Memories:
        """What a rival remembers of each person at this table, from other games."""
        names = {seat: player.name for seat, player in enumerate(game.players, 1) if player.bot is None}
        own = self.result(game.about.id)
        return {seat: self.memory(rival_id, name if len(names) > 1 else None, own) for seat, name in names.items()}

    def memory(self, rival_id: str, name: str | None = None, leaving_out: Result | None = None) -> Memory:
        """With no name, it is of whoever plays alone."""
        duels = self._tally("duels", (rival_id, name), leaving_out)
        pacts = self._tally("pacts", (rival_id, name), leaving_out)
        return Memory(duels.wins, duels.games - duels.wins, pacts.wins, pacts.games - pacts.wins)

    def _tally(self, topic: Topic, key: object, leaving_out: Result | None) -> Tally:
        sql = "SELECT total(games), total(wins) FROM counts WHERE topic = ? AND key = ?"
        ((games, wins),) = self._database.run(sql, topic, json.dumps(key))
        for count in statistics.counts_of(leaving_out) if leaving_out else ():
            if (count.topic, count.key) == (topic, key):
                games -= count.games
                wins -= count.wins
        return Tally(int(games), int(wins))

    def crowns(self) -> set[str]:
        """The rivals that have been beaten alone and unaided."""
        return set(statistics.tallies(self._database, "crown"))

    # ---- Battles and days

    def stars(self) -> dict[str, frozenset[int]]:
        """All that any try at each battle has earned, by the battle's id."""
        earned: dict[str, frozenset[int]] = {}
        for battle, star in statistics.tallies(self._database, "battle_star"):
            earned[battle] = earned.get(battle, frozenset()) | {star}
        return earned

    def dailies(self) -> dict[datetime.date, Outcome]:
        """How the first try of each day went."""
        outcomes = {}
        for day, won, score, helped in self._database.run("SELECT * FROM dailies"):
            with suppress(ValueError):  # an imported result may give any text as its date
                outcomes[datetime.date.fromisoformat(day)] = Outcome(bool(won), score, bool(helped))
        return outcomes


def _decoded(text: str) -> Result:
    result = Result(*json.loads(text))
    seats = tuple(map(SeatResult._make, result.seats))
    return result._replace(seats=seats, stars=tuple(result.stars), guests=tuple(result.guests))
