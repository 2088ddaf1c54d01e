"""People at other machines, with no window. They reach the window under test through real sockets on loopback."""

import time

from tek.client.client import Client
from tek.content.record import COLOURS
from tek.net import invites
from tek.net.network import Network
from tek.net.server import Server, bind
from tek.net.table import Venue
from tek.profile.record import Record
from tek.rules.model.notation import parse
from tek.seating.group import Chair
from tek.seating.line_up import LineUp

PATIENCE = 30  # seconds


class Friend:
    """A record, a network, and a client for whichever game is on the table."""

    def __init__(self, worker):
        self.worker = worker
        self.record = Record()
        self.network = Network(self.record, worker, port=0)
        self.place = None
        self.client = None

    def run(self):
        if self.network.loop.is_closed():
            return
        self.network.run(0.001)
        link = self.place.link if self.place else None
        if link and (self.client is None or self.client.link is not link):
            self.client = Client(link.game, link, self.worker, lambda sound: None)
        if self.client:
            self.client.catch_up()
            self.client.event_player.skip()

    @property
    def lobby(self):
        return self.place.lobby if self.place else None

    @property
    def is_asked(self):
        return bool(self.client and self.client.own.questions and not self.client.pending)

    def answer(self, *moves):
        self.client.answer(self.client.own.questions[0].seat, [parse(move) for move in moves])


class Party:
    """The window and its friends. Their networks run whenever the window draws a frame."""

    def __init__(self, hands):
        self.hands = hands
        self.friends = []
        app = hands.app
        app.company._network = Network(app.record, app.worker, port=0)  # on any free port, and with no page
        hands.between_frames = self._run

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hands.between_frames = lambda: None
        for friend in self.friends:
            friend.network.close()

    def _run(self):
        self.hands.app.company.wait(0)
        for friend in self.friends:
            friend.run()

    def until(self, done):
        given_up_at = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < given_up_at, f"still in {type(self.hands.scene).__name__}: {self.hands.words}"
            self.hands.wait(0.05)

    def until_shown(self, spot):
        self.until(lambda: self.hands.can(spot))

    def friend(self):
        self.friends.append(Friend(self.hands.app.worker))
        return self.friends[-1]

    def club(self):
        """What `tek serve` runs. Returns its link for members."""
        network = self.friend().network
        venue = Venue(network.loop, network.record, self.hands.app.worker)
        network.server = Server(venue, bind("127.0.0.1", 0), members_secret="0123456789abcdef")
        network.start(network.server.run())
        return network.server.members_link

    @property
    def lobby(self):
        return self.hands.app.company.lobby

    def arrives(self, colour, name="Bo"):
        """A friend opens the invite of one of the window's chairs, or with no colour the watchers'."""
        friend = self.friend()
        friend.place = friend.network.join(invite_to(self.lobby, colour), name)
        self.until(lambda: friend.lobby)
        self.hands.wait()
        return friend

    def knocks(self, name):
        """A friend finds the window's table nearby, and knocks."""
        friend = self.friend()
        nearby = friend.network.look()
        nearby.consider(self.hands.app.company.network.beacon)
        self.until(lambda: nearby.tables)
        friend.place = friend.network.knock(nearby.tables[0], name)
        self.until_shown("turn_away")
        return friend

    def hosts(self, game, guests=(2,)):
        """The window hosts a game. Returns a friend for each guest's seat."""
        self.hands.app.sit_down(lambda network: _deal(network, game, guests))
        return [self.arrives(COLOURS[seat - 1]) for seat in guests]

    def joins(self, game, seat=1, guests=None):
        """A friend hosts a game, and the window is a guest, or with no seat a watcher. Returns the friend."""
        friend = self.friend()
        friend.place = _deal(friend.network, game, guests or ([seat] if seat else []))
        self.hands.app.join(invite_to(friend.lobby, COLOURS[seat - 1] if seat else None))
        self.until(lambda: self.hands.app.client and self.lobby and friend.client)
        return friend


def invite_to(lobby, colour):
    links = {chair.colour: chair.invite for chair in lobby.chairs}
    return invites.parse(links[colour] if colour else lobby.watch_invite)


def line_up(*kinds, rules="original", **options):
    """Each kind is "guest", a bot, or the name of a person at the host's screen with a capital."""
    chairs = []
    for colour, kind in zip(COLOURS, kinds, strict=False):
        if kind == "guest":
            chairs.append(Chair(colour, guest=True))
        else:
            chairs.append(Chair(colour, bot=kind) if kind.islower() else Chair(colour, name=kind))
    return LineUp(rules, chairs, drawn_starter=False, **options)


def _deal(network, game, guests):
    kinds = ["guest" if seat in guests else player.bot or "Ann" for seat, player in enumerate(game.players, 1)]
    place = network.host(line_up(*kinds, rules=game.setup.rules.id))
    place.table.begin(game)
    return place
