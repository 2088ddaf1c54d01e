"""What each result counts towards, and the sums that the statistics show."""

import json
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations
from typing import Any, Literal, NamedTuple

from tek.content.record import LEVELS
from tek.profile.database import Database
from tek.profile.results import Result, Score, SeatResult

Topic = Literal[
    "overall", "faction", "level", "rules", "seats", "person",
    "met", "ahead", "faction_stars", "battle_star", "crown", "duels", "pacts",
]  # fmt: skip

MOST_STARS = 3
RATINGS_FOR_STARS = (1300, 1700)  # of a rival to be beaten for the second star, and for the third
_STARS_FOR_LEVELS = {"normal": 2, "hard": 3}


class Tally(NamedTuple):
    """How a number of games went."""

    games: int = 0
    wins: int = 0
    best_score: Score = 0


class Count(NamedTuple):
    """What is added to one tally. Each score has a row of its own, so that a count can be taken away again."""

    topic: Topic
    key: object  # text, a number, or a tuple of those
    wins: int = 0
    score: int = 0
    games: int = 1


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


# ---- What counts


def counts_of(result: Result) -> Iterator[Count]:
    for star in result.stars:
        yield Count("battle_star", (result.subject, star))
    if result.in_statistics:
        yield from _tables_counts(result)
        yield from _peoples_counts(result)
        yield from _rivals_counts(result)


def _tables_counts(result: Result) -> Iterator[Count]:
    best = result.best
    yield Count("rules", result.rules, best.won, best.score)
    yield Count("seats", len(result.seats), best.won, best.score)
    if result.in_totals:
        return
    yield Count("overall", "", best.won, best.score)
    for person in result.own:
        yield Count("faction", person.faction, person.won, person.score)
    if levels := [seat.bot for seat in result.seats if seat.bot in LEVELS]:
        yield Count("level", max(levels, key=LEVELS.index), best.won, best.score)


def _peoples_counts(result: Result) -> Iterator[Count]:
    for person in result.own:
        if person.won and not result.helped:
            yield Count("faction_stars", person.faction, score=max(map(_stars_for_beating, result.seats)))
    known = [*result.own, *[person for person in result.people if person.name and person not in result.own]]
    for person in known:  # with no name, someone elsewhere would be taken for the player
        yield Count("person", person.name, person.won, person.score)
    places = {person.name: person.place for person in known}
    for first, second in combinations(sorted(places), 2):
        yield Count("met", (first, second), wins=places[first] < places[second])
        yield Count("ahead", (second, first), wins=places[second] < places[first])


def _rivals_counts(result: Result) -> Iterator[Count]:
    """A rival is beaten by a better place than its own, and sees every pact at its table."""
    rivals = {seat.bot: seat for seat in result.seats if seat.bot and seat.bot not in LEVELS}
    known_as: dict[str | None, SeatResult] = {person.name: person for person in reversed(result.people)}
    if len(result.own) == 1:
        known_as[None] = result.best  # whoever plays alone, by whatever name
    for rival_id, rival in rivals.items():
        if len(result.own) == 1 and result.best.place < rival.place and not result.helped:
            yield Count("crown", rival_id)
        for name, person in known_as.items():
            yield Count("duels", (rival_id, name), wins=person.place < rival.place, games=person.place != rival.place)
            yield Count("pacts", (rival_id, name), wins=person.kept, games=person.kept + person.broken)


def _stars_for_beating(seat: SeatResult) -> int:
    if seat.rating is None:
        return _STARS_FOR_LEVELS.get(seat.bot, 1)
    return 1 + len([rating for rating in RATINGS_FOR_STARS if seat.rating >= rating])


# ---- The sums


def add(database: Database, counts: Iterable[Count], sign: int = 1) -> None:
    sql = "INSERT INTO counts VALUES (?, ?, ?, ?, ?) ON CONFLICT (topic, key, score) DO UPDATE"
    sql += " SET games = games + excluded.games, wins = wins + excluded.wins"
    for count in counts:
        database.run(sql, count.topic, json.dumps(count.key), count.score, sign * count.games, sign * count.wins)


def tallies(database: Database, topic: Topic) -> dict[Any, Tally]:
    sql = "SELECT key, sum(games), sum(wins), max(score) FROM counts WHERE topic = ? AND games > 0 GROUP BY key"
    found = {}
    for text, games, wins, best in database.run(sql, topic):
        key = json.loads(text)
        found[tuple(key) if isinstance(key, list) else key] = Tally(games, wins, max(0, best))
    return found


class Statistics:
    """The tallies as they stood when it was made."""

    def __init__(self, database: Database) -> None:
        self.overall = tallies(database, "overall").get("", Tally())
        self.by_faction: dict[str, Tally] = tallies(database, "faction")  # each person's seat counts
        self.by_level: dict[str, Tally] = tallies(database, "level")  # the strongest of the plain bots at the table
        self.by_rules: dict[str, Tally] = tallies(database, "rules")
        self.by_seat_count: dict[int, Tally] = tallies(database, "seats")
        self.by_person: dict[str, Tally] = tallies(database, "person")
        self.stars = {faction: tally.best_score for faction, tally in tallies(database, "faction_stars").items()}
        self._met = tallies(database, "met")
        self._ahead = tallies(database, "ahead")

    @property
    def only_in_totals(self) -> int:
        """How many games have no result of their own, so that no more is known of them."""
        return max(0, self.overall.games - sum(tally.games for tally in self.by_rules.values()))

    @cached_property
    def head_to_head(self) -> list[HeadToHead]:
        """Each pair of people who have shared a game, those who did so most often first."""
        pairs = []
        for (first, second), met in self._met.items():
            second_ahead = self._ahead[second, first].wins
            pairs.append(HeadToHead(first, second, met.wins, second_ahead, met.games - met.wins - second_ahead))
        return sorted(pairs, key=lambda pair: pair.games, reverse=True)
