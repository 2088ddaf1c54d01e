"""Drawing up the games of an arena, and playing them."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from typing import NamedTuple

from tek.bots.arena.entrants import entrant, is_guest
from tek.bots.arena.pool import in_parallel
from tek.bots.arena.report import Outcome, Report, outcome
from tek.bots.arena.table import Foul, play_out
from tek.bots.registry import check_seconds
from tek.dealing import new_game
from tek.files.library import installed
from tek.game import Game

MOST_GAMES = 1_000_000


class Match(NamedTuple):
    """One game that is to be played."""

    bots: tuple[str, ...]  # by seat
    factions: tuple[str, ...]
    rules: str
    deal: int  # the seed of the set-up
    seed: int  # that of the bots
    seconds: float

    def game(self) -> Game:
        return new_game(self.factions, self.rules, self.deal)


def run(
    bots: list[str],
    games: int = 100,
    seed: int | None = None,
    rules: str = "original",
    factions: list[str] | None = None,
    seconds: float = 1.0,
) -> Report:
    """Raises `ValueError`, with one clear message, for bad input or a user's bot that breaks the rules."""
    if len(bots) < 2:
        raise ValueError("an arena needs at least two bots, one for each seat")
    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"the number of games must be from 1 to {MOST_GAMES:,}, not {games}")
    check_seconds(seconds)
    seed = random.randrange(1_000_000) if seed is None else seed
    guests = sorted({name for name in bots if is_guest(name)})
    for name in bots:
        if name not in guests:
            entrant(name, seed, seconds)
    for faction in factions or sorted(installed().factions)[:1]:
        new_game([faction] * len(bots), rules)
    matches = list(schedule(bots, games, seed, rules, factions, seconds))
    try:
        outcomes = in_parallel(play, matches, isolated=bool(guests))
    except BrokenExecutor:
        suspects = " or ".join(f"'{name}'" for name in guests or sorted(set(bots)))
        raise ValueError(f"the process that ran the bot {suspects} exited or was killed") from None
    return Report(rules, seed, seconds, outcomes)


def schedule(
    bots: Sequence[str], games: int, seed: int, rules: str, factions: Sequence[str] | None, seconds: float
) -> Iterator[Match]:
    """Each deal is played once for every seat, with the bots moved round, so that the luck of the deal cancels."""
    chance = random.Random(seed)
    seats = len(bots)
    tables = _tables([name.strip().lower() for name in factions or sorted(installed().factions)], seats, chance)
    for number in range(games):
        shift = number % seats
        if shift == 0:
            table = next(tables)
            deal = chance.getrandbits(32)
            order = chance.sample(bots, seats)
        elif len(set(bots)) == 1:
            table = (*table[1:], table[0])  # moving like bots round would change nothing
        yield Match((*order[shift:], *order[:shift]), table, rules, deal, chance.getrandbits(32), seconds)


def _tables(factions: list[str], seats: int, chance: random.Random) -> Iterator[tuple[str, ...]]:
    """The factions that have played least come first, so none sits twice at a table unless there are too few."""
    played = [0] * len(factions)
    while True:
        order = sorted(range(len(factions)), key=lambda index: (played[index], chance.random()))
        table = chance.sample((order * seats)[:seats], seats)
        for index in table:
            played[index] += 1
        yield tuple(factions[index] for index in table)


def play(match: Match) -> Outcome:
    game = match.game()
    try:
        play_out(game, [entrant(name, match.seed + index, match.seconds) for index, name in enumerate(match.bots)])
    except Foul as foul:
        raise ValueError(f"the bot '{match.bots[foul.seat - 1]}' {foul.what}") from None
    return outcome(game, match.bots)
