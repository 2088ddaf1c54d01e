"""The finished games, tallied in each of the ways that the statistics show."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, TypeVar

from tek.content.record import LEVELS
from tek.profile.format_1 import CarriedOver
from tek.profile.history.finished import FinishedGame, SeatResult
from tek.profile.history.tally import Tally

Key = TypeVar("Key")

MOST_STARS = 3
RATINGS_FOR_STARS = (1300, 1700)  # of a rival to be beaten for the second star, and for the third
_STARS_FOR_LEVELS = {"normal": 2, "hard": 3}


class HeadToHead(NamedTuple):
    """How two people have placed against each other."""

    first: str
    second: str
    first_ahead: int
    second_ahead: int
    ties: int

    @property
    def games(self) -> int:
        return self.first_ahead + self.second_ahead + self.ties


class Statistics:
    """Tallies of a list of games. Where several people shared the screen, a game went as it did for the best of them.

    The totals that were carried over are part of the tallies that format 1 had: overall, by faction and by level.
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

    @property
    def only_in_totals(self) -> int:
        """How many of the games that were carried over are not in the list, so that no more is known of them."""
        return max(0, self.overall.games - len(self.games))

    @cached_property
    def by_faction(self) -> dict[str, Tally]:
        """Each person's seat counts."""
        seats = ((person.faction, person) for game in self._not_carried for person in game.people)
        return _tallies(seats, self._carried.factions)

    @cached_property
    def by_level(self) -> dict[str, Tally]:
        """By the strongest of the nameless bots at the table."""
        seats = ((level, game.best_person) for game in self._not_carried if (level := _strongest_level(game)))
        return _tallies(seats, self._carried.levels)

    @cached_property
    def by_rival(self) -> dict[str, Tally]:
        """A game counts for each rival in it. A win over one is a better place than its own."""
        tallies: dict[str, Tally] = {}
        for game in self.games:
            best = game.best_person
            rivals = {seat.bot: seat for seat in game.seats if seat.rating is not None}
            for rival_id, rival in rivals.items():
                tallies[rival_id] = tallies.get(rival_id, Tally()).after(best.place < rival.place, best.score)
        return tallies

    @cached_property
    def by_rules(self) -> dict[str, Tally]:
        return _tallies((game.rules, game.best_person) for game in self.games)

    @cached_property
    def by_seat_count(self) -> dict[int, Tally]:
        return _tallies((len(game.seats), game.best_person) for game in self.games)

    @cached_property
    def by_person(self) -> dict[str, Tally]:
        """By the name that each played under."""
        return _tallies((person.name, person) for game in self.games for person in game.people)

    @cached_property
    def head_to_head(self) -> list[HeadToHead]:
        """Each pair of people who have shared a game, those who did so most often first."""
        ahead: Counter[tuple[str, str]] = Counter()
        met: Counter[tuple[str, str]] = Counter()
        for game in self.games:
            places = {person.name: person.place for person in game.people}
            for first, second in combinations(sorted(places), 2):
                met[first, second] += 1
                if places[first] < places[second]:
                    ahead[first, second] += 1
                elif places[second] < places[first]:
                    ahead[second, first] += 1
        records = []
        for (first, second), games in met.most_common():
            ties = games - ahead[first, second] - ahead[second, first]
            records.append(HeadToHead(first, second, ahead[first, second], ahead[second, first], ties))
        return records

    @cached_property
    def stars(self) -> dict[str, int]:
        """For each faction that has won: one star, or more for the strongest bot that it has won against."""
        stars = {faction: 1 for faction, tally in self._carried.factions.items() if tally.wins}
        for game in self.games:
            for person in game.people:
                if person.won and stars.get(person.faction, 0) < MOST_STARS:
                    earned = max(_stars_for_beating(seat) for seat in game.seats)
                    stars[person.faction] = max(earned, stars.get(person.faction, 0))
        return stars


def _tallies(seats: Iterable[tuple[Key, SeatResult]], start: Mapping[Key, Tally] | None = None) -> dict[Key, Tally]:
    tallies = dict(start or {})
    for key, seat in seats:
        tallies[key] = tallies.get(key, Tally()).after(seat.won, seat.score)
    return tallies


def _strongest_level(game: FinishedGame) -> str | None:
    bots = {seat.bot for seat in game.seats}
    return next((level for level in reversed(LEVELS) if level in bots), None)


def _stars_for_beating(seat: SeatResult) -> int:
    if seat.rating is None:
        return _STARS_FOR_LEVELS.get(seat.bot, 1)
    return 1 + len([rating for rating in RATINGS_FOR_STARS if seat.rating >= rating])
