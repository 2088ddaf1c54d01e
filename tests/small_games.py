"""Small games, and a match whose bots answer only when the test says so."""

from dataclasses import replace
from typing import NamedTuple

import tek
from tek.client.match import Match
from tek.client.session import Session
from tek.content.record import About, Player
from tek.game import Game
from tek.rules.model.notation import parse
from tek.rules.model.setup import SeatStart, Start
from tek.workers.worker import Job

TOWN = {"food": 3, "ore": 4, "mana": 3}
INVASION = ("choose patrol", "patrol 1A 1B")  # seat 1 attacks seat 2


def two_seats(*played, bots=(), rules="original", factions=("dwarves", "humans"), first=(), practice=False, **start):
    """Seat 2 has a meeple beside one of seat 1's. `first` changes how seat 1 starts."""
    setup = tek.new_game(factions, rules, 0, False, ["amber-vale", "greenmarch"]).setup
    seats = (
        SeatStart(**{**TOWN, "meeples": ("1A", "1C"), **dict(first)}),
        SeatStart(**TOWN, meeples=("1B", "2A")),
    )
    players = [Player(bot="easy" if seat in bots else None) for seat in (1, 2)]
    game = Game(replace(setup, start=Start(seats=seats, **start)), players, About(practice=practice))
    for move in played:
        game.play(move)
    return game


def moves(*texts):
    return [parse(text) for text in texts]


def played(game):
    return [str(each.move) for each in game.history()]


class Asked(NamedTuple):
    what: str
    view: Game
    job: Job
    level: str = ""
    seed: int = 0


class SlowWorker:
    """Like the real worker it has one job at a time, but only `reply` finishes one."""

    def __init__(self):
        self.asked = []

    def move(self, level, view, seed, memories):
        return self._start(Asked("move", view, Job(), level, seed))

    def call(self, level, view, seat, seed, memories):
        return self._start(Asked(f"call {seat}", view, Job(), level, seed))

    def hint(self, view):
        return self._start(Asked("hint", view, Job()))

    def cancel(self):
        if self.asked and not self.asked[-1].job.done:
            self.asked[-1].job.cancelled = True

    def _start(self, asked):
        self.cancel()
        self.asked.append(asked)
        return asked.job

    @property
    def questions(self):
        return [asked.what for asked in self.asked]

    def reply(self, answer):
        self.asked[-1].job.finish(parse(answer) if isinstance(answer, str) else answer)


class WatchedMatch(Match):
    """A match that keeps its worker and its sounds where a test can see them."""

    def __init__(self, game, controllers=(), guide=None):
        self.worker = SlowWorker()
        self.sounds = []
        super().__init__(Session(game), self.worker, self._hear, controllers, guide)

    def _hear(self, name):
        if name:
            self.sounds.append(name)

    def tick(self):
        self.advance(0, pace=0)

    def bot_says(self, answer):
        """Let a bot be asked, give its answer, and let the match act on it."""
        self.tick()
        self.worker.reply(answer)
        self.tick()
