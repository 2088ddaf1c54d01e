"""How well the rating finds a player's strength, and how fair the matches then are.

python -m tools.measure.simulate_ratings [--drawn PLAYERS] [--real PLAYERS]

Stand-in players begin as newcomers, and meet the rivals that Fair match chooses. In the first tables each result is
drawn from the ratings, which tests the rating and the matchmaking alone. In the last a rival stands in for the player
and the games are played, which also tests the rivals' ratings.
"""

import argparse
import math
import random
import statistics
from collections.abc import Callable, Mapping
from functools import partial, reduce
from typing import NamedTuple

import tek
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.table import play_out
from tek.content.record import About, Player
from tek.content.rival import Rival
from tek.files.library import shipped
from tek.game import Game
from tek.profile import rating
from tek.profile.matchmaking import fair_rivals
from tek.profile.results import Result, SeatResult, summarise
from tools.train.self_play import without_standoffs

SETTLING_GAMES = 20
LATER_GAMES = 20  # always of two seats
STRENGTHS = 7  # evenly spaced, from the weakest rival's to the strongest's
REAL_STAND_INS = (1, 3, 5, 7, 8)  # counted from the weakest, 0; they and their neighbours think quickly
ELO = 400 / math.log(10)  # rating points for one unit of log-odds

Play = Callable[[list[Rival], random.Random], Result]


class Career(NamedTuple):
    """How it went for one stand-in."""

    error: float  # of its rating, after the settling games
    later_wins: float  # a shared win is a half


def career(strength: float, play: Play, seats: int, rng: random.Random) -> Career:
    games: list[Result] = []

    def rating_now() -> rating.Rating:
        return reduce(rating.after, map(rating.duels_of, games), rating.NEWCOMER)

    def play_fair_matches(count: int, rival_count: int) -> None:
        for _ in range(count):
            games.append(play(fair_rivals(rating_now(), shipped().rivals.values(), rival_count, rng), rng))

    play_fair_matches(SETTLING_GAMES, seats - 1)
    error = abs(rating_now().value - strength)
    play_fair_matches(LATER_GAMES, rival_count=1)
    return Career(error, sum(duel.result for game in games[SETTLING_GAMES:] for duel in rating.duels_of(game)))


def drawn_game(strength: float, rivals: list[Rival], rng: random.Random) -> Result:
    """Each seat is in a race whose time is exponential. Any two then finish in an order that obeys their ratings."""
    strengths = [strength, *[rival.rating for rival in rivals]]
    times = [rng.expovariate(math.exp(each / ELO)) for each in strengths]
    own_place, *places = [1 + sorted(times).index(time) for time in times]
    seats = [SeatResult("", "", None, "", 0, own_place, 0, 0)]
    for rival, place in zip(rivals, places, strict=True):
        seats.append(SeatResult("", rival.id, rival.rating, "", 0, place, 0, 0))
    return Result("", "game", "", "", "", True, "played", "", tuple(seats))


def real_game(stand_in: str, rivals: list[Rival], rng: random.Random) -> Result:
    players = [Player(), *[Player(bot=rival.id) for rival in rivals]]
    rng.shuffle(players)
    factions = rng.sample(list(shipped().factions), len(players))
    setup = without_standoffs(tek.new_game(factions, "original", rng.getrandbits(32))).setup
    game = Game(setup, players, About(rated=True))
    play_out(game, [tek.bot(player.bot or stand_in, rng.getrandbits(32)) for player in players])
    return summarise(game, shipped().rivals, date="", save="")


def real_career(task: tuple[Rival, int]) -> Career:
    stand_in, seed = task
    return career(stand_in.rating, partial(real_game, stand_in.id), 2, random.Random(f"{stand_in.id} {seed}"))


def report(title: str, careers: Mapping[str, list[Career]]) -> None:
    print(f"\n{title}\n")
    print(f"| Strength | Players | Median error after {SETTLING_GAMES} games | Next {LATER_GAMES} matches won |")
    print("|---|---|---|---|")
    everyone = [each for group in careers.values() for each in group]
    for name, group in {**careers, "All": everyone}.items():
        error = statistics.median(each.error for each in group)
        share = statistics.mean(each.later_wins for each in group) / LATER_GAMES
        print(f"| {name} | {len(group)} | {error:.0f} | {share:.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--drawn", type=int, default=300, help="players of each strength, with drawn results")
    parser.add_argument("--real", type=int, default=6, help="players of each strength, with real games; 0 for none")
    arguments = parser.parse_args()
    rivals = sorted(shipped().rivals.values(), key=lambda rival: rival.rating)
    span = rivals[-1].rating - rivals[0].rating
    strengths = [rivals[0].rating + round(span * step / (STRENGTHS - 1)) for step in range(STRENGTHS)]
    rng = random.Random(1)
    for seats in (2, 4):
        drawn = {
            str(strength): [career(strength, partial(drawn_game, strength), seats, rng) for _ in range(arguments.drawn)]
            for strength in strengths
        }
        report(f"Results drawn from the ratings; the first {SETTLING_GAMES} games have {seats} seats", drawn)
    if arguments.real:
        real = {}
        for stand_in in [rivals[index] for index in REAL_STAND_INS]:
            tasks = [(stand_in, seed) for seed in range(arguments.real)]
            real[f"{stand_in.rating} ({stand_in.id})"] = in_parallel(real_career, tasks)
        report("Real games of two seats, in `original`", real)


if __name__ == "__main__":
    main()
