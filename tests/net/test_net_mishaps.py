"""A real `tek serve` has a table in each phase of the game. The same mishap strikes them all, as a move is made."""

import random
from contextlib import closing
from typing import get_args

import pytest
from parties import QuickWorker, eager_move
from processes import kill
from rules.test_random_mods import random_game
from small_games import Guest, played, two_seats

import tek
from tek.host import messages
from tek.host.controllers import forced_move
from tek.host.host import Host
from tek.host.position import deciding_view
from tek.net import invites
from tek.profile.record import Record
from tek.rules.model.state import Phase

PHASES = set(get_args(Phase)) - {"over"}
SEATS = (1, 2, 3)
MOVES_AFTER = 6


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """One in each phase in which a person is asked. Some phases come only with a mod."""
    lost_betrayal = ("choose patrol", "patrol 1A 1B war", "bid nothing", "bid nothing")
    exposed = {"meeples": ("1A", "2A"), "food": 0}
    wiped_out = two_seats(*lost_betrayal, rules="rulebook", first=exposed, alliances=((1, 2),))
    found = {wiped_out.state.step.phase: wiped_out}  # which random games hardly ever reach
    for seed in range(200):
        rng = random.Random(seed)
        if seed < 4:
            game = tek.new_game(["orcs", "elves"], ("original", "rulebook")[seed % 2], seed)
        else:
            game = random_game(rng, tmp_path_factory.mktemp("mod") / "game.yaml")
        while game.to_move and game.length < 150:
            if not forced_move(game):
                found.setdefault(game.state.step.phase, game.copy())
            game.play(rng.choice(game.legal_moves()))
        if found.keys() == PHASES:
            return list(found.values())
    raise AssertionError(f"no game reached {PHASES - found.keys()}")


class Sitting:
    """One table: the moves that its seats mean to make, and what should come of them."""

    def __init__(self, game, printed, rng):
        self.invites = {int(seat): invites.parse(invite) for seat, invite in printed["seats"].items()}
        self.players = {}
        self.length = game.length
        host = Host(game.copy(), QuickWorker())
        self.meant = {seat: str(eager_move(deciding_view(game, seat), rng)) for seat in host.status.waiting}
        for seat, move in self.meant.items():
            assert not Guest(host, seat).send(messages.Play((move,)))
        host.advance()
        self.expected = played(host.game)

    def move(self):
        """For each seat that is still asked."""
        for seat, move in self.meant.items():
            player = self.players[seat]
            if player.game.length == self.length and player.update.own.questions:
                player.play(move)

    @property
    def is_calm(self):
        players = self.players.values()
        is_answered = all(each.place.is_connected and each.update and not each.link.is_pending for each in players)
        return is_answered and len({(each.update.number, each.update.status) for each in players}) == 1


class Club:
    """The guests of each seat number share one program, and reach the server through a proxy that can fail."""

    def __init__(self, room, programs, games, seed):
        self.room = room
        self.programs = programs
        self.rng = random.Random(seed)
        self.server = programs.serve(*games)
        self.sittings = [Sitting(game, each, self.rng) for game, each in zip(games, self.server.tables, strict=True)]
        self.meddler = room.meddler(invites.base_at("127.0.0.1", self.server.port))
        self.networks = {}
        self.arrive({seat: Record() for seat in SEATS})

    def arrive(self, records):
        self.room.players.clear()
        self.networks = {seat: self.room.network(record) for seat, record in records.items()}
        for sitting in self.sittings:
            for seat, invite in sitting.invites.items():
                place = self.networks[seat].join(invite._replace(base=self.meddler.base))
                sitting.players[seat] = self.room.player(place)
        self.calm_down()

    def calm_down(self):
        self.room.until(lambda: all(sitting.is_calm for sitting in self.sittings), 60)

    def move(self):
        for sitting in self.sittings:
            sitting.move()

    def move_unsteadily(self):
        """By chance each move is lost, or its answers are, or it goes through."""
        self.meddler.up = self.meddler.down = lambda frame: [frame] * (self.rng.random() < 0.6)
        self.move()
        self.room.settle()
        self.meddler.up = self.meddler.down = lambda frame: [frame]

    # ---- The mishaps

    def cut(self):
        self.move_unsteadily()
        self.meddler.cut()

    def kill_host(self):
        self.move_unsteadily()
        kill(self.server)
        self.server = self.programs.serve(arguments=("--port", self.server.port))

    def kill_guests(self):
        """They say no goodbye, and keep only their records."""
        self.move_unsteadily()
        self.meddler.cut()
        for network in self.networks.values():
            self.room.stop(network)
        self.arrive({seat: network.record for seat, network in self.networks.items()})
        self.move()

    def hand_over(self):
        """A bot makes the move, and stands in until its guest comes back."""
        for sitting in self.sittings:
            seat, *_ = sitting.meant
            sitting.players[seat].send(messages.HandOver(seat, "random"))
            del sitting.meant[seat]
        self.calm_down()
        self.move()
        self.room.until(lambda: all(each.players[1].game.length > each.length for each in self.sittings), 60)
        self.meddler.cut()
        everyone = self.room.players
        self.room.until(lambda: all(not seat.deputy for each in everyone for seat in each.update.players), 60)


@pytest.mark.parametrize("mishap", [Club.cut, Club.kill_host, Club.kill_guests, Club.hand_over])
def test_after_a_mishap_in_every_phase_all_copies_agree(room, programs, games, tmp_path, monkeypatch, mishap):
    monkeypatch.setattr("tek.net.guest.TICK", 0.5)
    monkeypatch.setattr("tek.net.guest.FIRST_SECONDS", 60)
    club = Club(room, programs, games, seed=mishap.__name__)
    mishap(club)
    if mishap is not Club.hand_over:
        room.until(lambda: all(each.players[1].moves == each.expected for each in club.sittings), 60)
    for _ in range(MOVES_AFTER):
        club.calm_down()
        for player in room.players:
            player.move_at_random(club.rng)
    club.calm_down()
    kill(club.server)
    room.until(lambda: not any(player.place.is_connected for player in room.players))

    with closing(Record(tmp_path / "host")) as record:
        hosts = [record.games.load(game_id).game for game_id in record.games.ids(False) + record.games.ids(True)]
    for sitting in club.sittings:
        for seat, player in sitting.players.items():
            assert played(club.networks[seat].record.games.load(player.place.game_id).game) == player.moves
            assert player.moves == sitting.players[1].moves
    assert sorted(map(played, hosts)) == sorted(sitting.players[1].moves for sitting in club.sittings)
