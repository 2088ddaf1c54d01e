"""Stand-in players who begin as newcomers, and meet the rivals that Fair match chooses. Results are drawn by lot."""

import math
from functools import reduce
from typing import NamedTuple

import tek
from tek.profile import rating
from tek.profile.matchmaking import fair_rivals
from tek.profile.results import Result, SeatResult

SETTLING_GAMES = 20
LATER_GAMES = 20  # always of two seats
ELO = 400 / math.log(10)  # rating points for one unit of log-odds


class Career(NamedTuple):
    error: float  # of the rating, after the settling games
    later_wins: float


def career(strength, seats, rng):
    games = []

    def rating_now():
        return reduce(rating.after, map(rating.duels_of, games), rating.NEWCOMER)

    def play_fair_matches(count, rival_count):
        for _ in range(count):
            games.append(drawn_game(strength, fair_rivals(rating_now(), tek.rivals(), rival_count, rng), rng))

    play_fair_matches(SETTLING_GAMES, seats - 1)
    error = abs(rating_now().value - strength)
    play_fair_matches(LATER_GAMES, rival_count=1)
    return Career(error, sum(duel.result for game in games[SETTLING_GAMES:] for duel in rating.duels_of(game)))


def drawn_game(strength, rivals, rng):
    """Each seat is in a race whose time is exponential. Any two then finish in an order that obeys their ratings."""
    strengths = [strength, *[rival.rating for rival in rivals]]
    times = [rng.expovariate(math.exp(each / ELO)) for each in strengths]
    own_place, *places = [1 + sorted(times).index(time) for time in times]
    seats = [SeatResult("", "", None, "", 0, own_place, 0, 0)]
    for rival, place in zip(rivals, places, strict=True):
        seats.append(SeatResult("", rival.id, rival.rating, "", 0, place, 0, 0))
    return Result("", "game", "", "", "", True, "played", "", tuple(seats))
