"""Small games, and a table whose bots answer only when the test says so."""

from dataclasses import replace
from typing import NamedTuple

import tek
from tek.client.client import Client
from tek.client.link import LocalLink
from tek.content.record import About, Player
from tek.game import Game
from tek.host.host import Host
from tek.host.messages import Act, Refusal
from tek.rules.model.notation import parse
from tek.rules.model.setup import SeatStart, Start
from tek.workers.worker import Job, Worker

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
    task: object
    job: Job

    @property
    def what(self):
        name = type(self.task).__name__
        return {"Choosing": "move", "Hinting": "hint"}.get(name) or f"call {self.task.seat}"

    @property
    def view(self):
        return self.task.game


class SlowWorker(Worker):
    """Only `reply` finishes a job."""

    def __init__(self):
        super().__init__()
        self.asked = []

    def _start(self, task):
        self.asked.append(Asked(task, Job()))
        return self.asked[-1].job

    @property
    def questions(self):
        return [asked.what for asked in self.asked]

    def reply(self, answer):
        self.asked[-1].job.finish(parse(answer) if isinstance(answer, str) else answer)


class WatchedClient(Client):
    """A screen with every seat, which keeps its host, its worker and its sounds where a test can see them."""

    def __init__(self, game, **options):
        self.worker = SlowWorker()
        self.sounds = []
        self.host = Host(game, self.worker, **options)
        super().__init__(game, LocalLink(self.host), self.worker, self._hear)

    def _hear(self, name):
        if name:
            self.sounds.append(name)

    def tick(self):
        self.advance(0, pace=0)

    def bot_says(self, answer):
        """Let a bot be asked, give its answer, and let the host act on it."""
        self.tick()
        self.worker.reply(answer)
        self.tick()

    def play(self, *decisions):
        """Each for whichever seat is asked first. A choice of action is played apart from its action."""
        for text in decisions:
            self.answer(self.own.questions[0].seat, moves(text))
            assert not self.refusals


class Guest:
    """One seat's connection to a host, with all that it has been sent."""

    def __init__(self, host, *seats):
        self.host = host
        self.seat = seats[0] if seats else 0
        self.heard = []
        self.connection = host.join(seats, self.heard.append)

    @property
    def update(self):
        return next(message for message in reversed(self.heard) if not isinstance(message, Refusal))

    def send(self, command, seat=None, question=None):
        """Returns the key of the refusal, or nothing."""
        tag = len(self.heard) + 1
        self.host.act(self.connection, Act(seat or self.seat, question or self.update.question, command, tag))
        answer = self.heard[-1]
        assert answer.tag == tag
        return answer.phrase if isinstance(answer, Refusal) else ""
