"""The finished games, tallied in each of the ways that the statistics show."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from tek.home.format_1 import CarriedOver
from tek.home.history.finished import FinishedGame, SeatResult
from tek.home.history.tally import Tally
from tek.rules.model.record import LEVELS

Key = TypeVar("Key")


class Statistics:
    """Tallies of a list of games. Where several people shared the screen, a game went as it did for the best of them.

    The totals that were carried over are part of the tallies that they have: overall, by faction and by level.
    """

    def __init__(self, games: list[FinishedGame], carried: CarriedOver) -> None:
        self.games = games
        self._carried = carried

    @cached_property
    def _not_carried(self) -> list[FinishedGame]:
        return self._carried.not_counted(self.games)

    @cached_property
    def overall(self) -> Tally:
        tally = self._carried.total
        for game in self._not_carried:
            best = game.best_person
            tally = tally.after(best.won, best.score)
        return tally

    @cached_property
    def by_faction(self) -> dict[str, Tally]:
        """Each person's seat counts."""
        seats = [(person.faction, person) for game in self._not_carried for person in game.people]
        return _tallies(seats, self._carried.factions)

    @cached_property
    def by_level(self) -> dict[str, Tally]:
        """By the strongest of the nameless bots at the table."""
        return _tallies(_by_game(self._not_carried, _strongest_level), self._carried.levels)


def _tallies(seats: Iterable[tuple[Key, SeatResult]], start: Mapping[Key, Tally]) -> dict[Key, Tally]:
    tallies = dict(start)
    for key, seat in seats:
        tallies[key] = tallies.get(key, Tally()).after(seat.won, seat.score)
    return tallies


def _by_game(games: list[FinishedGame], key_of: Callable[[FinishedGame], Key | None]) -> list[tuple[Key, SeatResult]]:
    return [(key, game.best_person) for game in games if (key := key_of(game)) is not None]


def _strongest_level(game: FinishedGame) -> str | None:
    bots = {seat.bot for seat in game.seats}
    return next((level for level in reversed(LEVELS) if level in bots), None)
