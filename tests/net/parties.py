"""Hosts and guests in one process, on real loopback sockets, and a proxy that meddles with what passes between them."""

import asyncio
import json
import random
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tek.content.record import COLOURS
from tek.files.folders import home_folder
from tek.host import messages
from tek.host.messages import Act, Refusal
from tek.host.position import deciding_view
from tek.net import invites, tables
from tek.net.dialling import SILENT
from tek.net.network import Network
from tek.net.server import Server, bind
from tek.net.table import Venue
from tek.profile.record import Record
from tek.seating.group import Chair
from tek.seating.line_up import LineUp
from tek.workers.worker import Job, Worker

PATIENCE = 20  # seconds, on a loaded machine
MEMBERS_SECRET = "0123456789abcdef"


class QuickWorker(Worker):
    """Its bots think in this process, and answer at once."""

    def _start(self, task):
        job = Job()
        job.finish(task.hurried().do(lambda progress: None))
        return job


def line_up(*kinds, rules="original", **options):
    """Each kind is "here", "guest" or a bot."""
    chairs = [
        Chair(colour, None if kind in ("here", "guest") else kind, "Hana" * (kind == "here"), guest=kind == "guest")
        for colour, kind in zip(COLOURS, kinds, strict=False)
    ]
    return LineUp(rules, chairs, drawn_starter=False, **options)


def reports():
    """Of unexpected errors."""
    return [file.read_text(encoding="utf-8") for file in home_folder().glob("reports/*")]


class Room:
    """Every party of one test. They take turns on the one thread."""

    def __init__(self):
        self.networks = []
        self.players = []

    def network(self, record=None, kind=Network, **options):
        network = kind(record or Record(), QuickWorker(), **{"address": "127.0.0.1", "port": 0, **options})
        self.networks.append(network)
        return network

    def club(self, record=None, port=0, **options):
        """What `tek serve` runs."""
        network = self.network(record)
        venue = Venue(network.loop, network.record, QuickWorker())
        network.server = Server(venue, bind("127.0.0.1", port), members_secret=MEMBERS_SECRET, **options)
        network.start(network.server.run())
        return network

    def table(self, game, club=None):
        """A file's table at a club."""
        club = club or self.club()
        return tables.open_for_file(club.server.venue, game)

    def join(self, invite, name="", record=None, through=None):
        invite = invites.parse(str(invite))
        network = self.network(record)
        player = self.player(network.join(invite._replace(base=through.base) if through else invite, name))
        player.network = network
        return player

    def seated(self, table, *colours, **options):
        """Guests that have arrived."""
        players = [self.join(table.invite(colour), **options) for colour in colours]
        self.until(lambda: all(player.place.is_connected for player in players))
        self.settle()
        return players

    def player(self, place):
        self.players.append(Player(place))
        return self.players[-1]

    def meddler(self, base):
        return Meddler(self.network(), base)

    def stop(self, network):
        self.networks.remove(network)
        network.close()

    def step(self):
        for network in self.networks:
            network.run(0)
        for player in self.players:
            player.listen()

    def until(self, condition, seconds=PATIENCE):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, [player.place.trouble for player in self.players]
            self.step()
            time.sleep(0.001)
        return result

    def settle(self):
        """Loopback delivers at once, so a few rounds carry everything that is on its way."""
        for _ in range(30):
            self.step()

    def wait(self, awaitable_of):
        """Run a coroutine beside the parties."""
        task = self.network().loop.create_task(awaitable_of)
        self.until(task.done)
        return task.result()

    def play_out(self, *players, seed=0, between=lambda: None):
        """Random moves, until each has seen the end."""
        rng = random.Random(seed)

        def is_over():
            for player in players:
                player.move_at_random(rng)
            between()
            return all(player.update and player.update.status.finished for player in players)

        self.until(is_over, 5 * PATIENCE)

    def close(self):
        for network in self.networks:
            network.close()


class Player:
    """Whoever uses a place, with a game of their own that follows its link."""

    def __init__(self, place):
        self.place = place
        self.link = None
        self.game = None
        self.update = None
        self.heard = []
        self.tag = 0
        self.listen()

    def listen(self):
        if self.link:
            self._take(self.link.receive())
        if self.place.link is not self.link:
            self.link = self.place.link
            self.game = self.link.game.copy()
            self._take(self.link.receive())

    def _take(self, received):
        for message in received:
            self.heard.append(message)
            if not isinstance(message, Refusal):
                self.update = message
                self.game = self.game if message.kept == self.game.length else self.game.at(message.kept)
                for move in message.moves:
                    self.game.play(move)

    @property
    def moves(self):
        return list(self.game.record().moves)

    @property
    def refusals(self):
        return [message.phrase for message in self.heard if isinstance(message, Refusal)]

    def send(self, command, seat=None):
        self.listen()
        self.tag += 1
        seat = seat or next(iter(self.update.own.seats), 0)
        self.link.send(Act(seat, self.update.question, command, self.tag))

    def play(self, *moves):
        self.send(messages.Play(moves))

    def move_at_random(self, rng):
        self.listen()
        if self.update and self.update.own.questions and not self.link.is_pending and not self.update.status.request:
            seat = self.update.own.questions[0].seat
            self.send(messages.Play((str(eager_move(deciding_view(self.game, seat), rng)),)), seat)


def eager_move(game, rng):
    """A random one, but quick to build and research, so that the game is short."""
    moves = game.legal_moves()
    growing = [move for move in moves if str(move).removeprefix("choose ").startswith(("build", "research", "expand"))]
    return rng.choice(growing if growing and rng.random() < 0.6 else moves)


class Meddler:
    """A proxy for sockets. `up` and `down` give the frames to pass on in place of each that comes."""

    def __init__(self, network, base):
        self.target = base
        self.up = self.down = lambda frame: [frame]
        self.sent_up = []
        self.sent_down = []
        self.connections = 0
        self._sockets = set()
        listening = bind("127.0.0.1", 0)
        self.base = invites.base_at(*listening.getsockname())
        network.start(self._run(listening))

    async def _run(self, listening):
        async with serve(self._relay, sock=listening, logger=SILENT, max_size=None, close_timeout=0.1):
            await asyncio.Future()

    async def _relay(self, guest):
        self.connections += 1
        self._sockets.add(guest)
        address = f"ws{self.target.removeprefix('http')}{guest.request.path}"
        async with connect(address, proxy=None, logger=SILENT, max_size=None, close_timeout=0.1) as host:
            up = asyncio.create_task(self._carry(guest, host, self.sent_up, lambda frame: self.up(frame)))
            down = asyncio.create_task(self._carry(host, guest, self.sent_down, lambda frame: self.down(frame)))
            await asyncio.wait([up, down], return_when=asyncio.FIRST_COMPLETED)
        self._sockets.discard(guest)

    async def _carry(self, source, sink, seen, meddle):
        with suppress(ConnectionClosed):
            async for frame in source:
                seen.append(frame)
                for passed in meddle(frame):
                    await sink.send(passed)

    def cut(self):
        for socket in self._sockets:
            socket.transport.abort()


def once(is_it, meddle):
    """Meddling with only the first frame whose fields are as asked."""
    done = []

    def meddled(frame):
        if done or not is_it(json.loads(frame)):
            return [frame]
        done.append(frame)
        return meddle(frame)

    meddled.done = done
    return meddled


def changed(kind, **fields):
    """Meddling that changes the fields of each message of one type."""

    def meddled(frame):
        message = json.loads(frame)
        return [json.dumps(message | fields if message["type"] == kind else message)]

    return meddled
