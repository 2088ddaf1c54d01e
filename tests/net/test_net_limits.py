"""Past each limit comes a quick refusal, and other tables do not notice."""

import asyncio
import gc
import json
import socket
import weakref
from contextlib import ExitStack

import pytest
from parties import line_up, reports
from small_games import INVASION, two_seats
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from tek.net import limits, protocol, table, wire
from tek.net.dialling import dial
from tek.net.messages import Refused, Rename

WHITE, BLUE = "white", "blue"
PING = wire.encode(protocol.Ping())


@pytest.fixture
def club(room):
    """Whatever the test does at it, a move at another table still reaches both seats, on their first sockets."""
    club = room.club()
    other = room.table(two_seats(), club)
    meddler = room.meddler(other.venue.base)
    first, second = room.seated(other, WHITE, BLUE, through=meddler)
    yield club
    first.play(*INVASION)
    room.until(lambda: second.moves)
    assert meddler.connections == 2


def answers_to(room, at, send):
    """All that a seat hears until its socket is closed, and the code with which it was."""

    async def visit():
        heard = []
        async with dial(at.venue.base, protocol.Hello(at.id, at.invite(WHITE).secret)) as seat:
            try:
                await send(seat)
                while True:
                    heard.append(json.loads(await seat.recv()))
            except ConnectionClosed:
                return heard, seat.close_code

    return room.wait(visit())


def test_a_message_that_is_too_large_closes_its_socket(room, club):
    at = room.table(two_seats(), club)
    _, code = answers_to(room, at, lambda seat: seat.send(wire.encode(Rename("x" * limits.MOST_GUEST_BYTES))))
    assert code == CloseCode.MESSAGE_TOO_BIG
    assert at.chair(WHITE).name == ""


def test_a_guest_who_sends_too_many_messages_is_told_so(room, club):
    async def chatter(seat):
        for _ in range(3 * limits.MESSAGES_AT_ONCE):
            await seat.send(PING)

    heard, _ = answers_to(room, room.table(two_seats(), club), chatter)
    assert heard[-1]["phrase"] == "net.too_fast"
    assert limits.MESSAGES_AT_ONCE <= [message["type"] for message in heard].count("Beat") < 3 * limits.MESSAGES_AT_ONCE


def test_a_flood_is_cut_before_it_is_read(room, club):
    empty_pong = b"\x8a\x80\0\0\0\0"  # it is no message, so only its bytes count

    async def flood(seat):
        await seat.recv()
        seat.transport.write(empty_pong * limits.BYTES_A_SECOND)

    _, code = answers_to(room, room.table(two_seats(), club), flood)
    assert code == CloseCode.ABNORMAL_CLOSURE


def test_a_guest_who_does_not_read_is_dropped(room, club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNSENT_BYTES", 100_000)
    at = room.table(two_seats(), club)
    (deaf,) = room.seated(at, WHITE)
    room.networks.remove(deaf.network)
    line = at.visits[0].deliver.__self__
    for _ in range(200):
        line.write("x" * 100_000)
    room.until(lambda: not at.visits, 5)
    deaf.network.close()


def test_one_connection_too_many_waits_for_room(room, club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 3)
    at = room.table(two_seats(), club)
    (first,) = room.seated(at, WHITE)
    late = room.join(at.invite(BLUE))
    room.until(lambda: late.place.trouble == "net.busy")
    first.place.close()
    room.until(lambda: late.place.is_connected)


def is_closed(stranger):
    try:
        return stranger.recv(1, socket.MSG_PEEK) == b""
    except BlockingIOError:
        return False
    except ConnectionError:
        return True


def test_strangers_make_way_for_whoever_has_an_invite(room, club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 3)
    with ExitStack() as stack:
        strangers = [stack.enter_context(socket.create_connection(("127.0.0.1", club.server.port))) for _ in range(5)]
        for stranger in strangers:
            stranger.setblocking(False)
        room.seated(room.table(two_seats(), club), WHITE)
        assert [is_closed(stranger) for stranger in strangers] == [True, True, True, False, False]


def test_a_socket_that_shows_no_invite_is_closed(room, club, monkeypatch):
    monkeypatch.setattr(limits, "STRANGER_SECONDS", 0.1)

    async def say_nothing():
        async with connect(f"ws://127.0.0.1:{club.server.port}{protocol.SOCKET_PATH}", proxy=None) as stranger:
            await asyncio.wait_for(stranger.wait_closed(), 5)
            return stranger.close_code

    assert room.wait(say_nothing()) == CloseCode.NORMAL_CLOSURE


def test_one_table_too_many_is_refused(room, club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    place = room.network().open_at(club.server.members_link, line_up("here", "guest"))
    room.until(lambda: place.has_ended)
    assert place.trouble == "net.too_many_tables"


def test_watchers_never_crowd_out_a_seat_and_a_seat_s_newest_device_wins(room, club, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WATCHERS", 2)
    monkeypatch.setattr(limits, "MOST_IN_A_CHAIR", 1)
    at = room.table(two_seats(), club)
    room.seated(at, None, None)
    late = room.join(at.invite(None))
    (old,) = room.seated(at, WHITE)
    room.seated(at, WHITE)
    room.until(lambda: late.place.has_ended and old.place.has_ended)
    assert (late.place.trouble, old.place.trouble) == ("net.table_full", "net.elsewhere")


def test_one_knock_too_many_is_refused(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_KNOCKERS", 1)
    host = room.network()
    place = host.host(line_up("here", "guest"))
    other = room.network()
    nearby = other.look()
    nearby.consider(host.beacon)
    (found,) = room.until(lambda: nearby.tables)
    other.knock(found, "First")
    room.until(lambda: place.lobby.knockers)
    late = other.knock(found, "Second")
    keyless = other.knock(found._replace(key="guessed"), "Far away")
    room.until(lambda: late.has_ended and keyless.has_ended)
    assert (late.trouble, keyless.trouble) == ("net.table_full", "net.bad_invite")
    assert [knocker.name for knocker in place.lobby.knockers] == ["First"]


def test_an_error_at_one_table_is_reported_with_no_secret_and_no_sealed_bid(room, club):
    at = room.table(two_seats(*INVASION), club)
    attacker, defender = room.seated(at, WHITE, BLUE)
    attacker.play("bid ore=4 mana=1")
    room.until(lambda: defender.update.status.sealed)

    def fail(connection, act):
        raise RuntimeError(f"at {at.stored!r}")

    at.host.act = fail
    defender.play("bid ore=1")
    room.until(lambda: attacker.place.has_ended)
    assert attacker.place.trouble == "net.host_error"
    (report,) = reports()
    assert "RuntimeError" in report
    assert INVASION[1] in report
    assert [secret for secret in (*at.stored.all_secrets, "ore=4 mana=1") if secret in report] == []


def test_nothing_of_an_idle_table_stays_in_memory(room, monkeypatch):
    at = room.table(two_seats())
    (player,) = room.seated(at, WHITE)
    monkeypatch.setattr(table, "LINGER_SECONDS", 0)
    at.put_away_if_idle()
    venue = at.venue
    remains = [weakref.ref(each) for each in (at, at.host, at.stored)]
    del at
    player.place.close()
    room.until(lambda: not venue.in_use)
    room.settle()
    gc.collect()
    assert [each() for each in remains] == [None] * 3


def test_no_socket_listens_or_connects_until_the_player_hosts_joins_or_looks(room, monkeypatch):
    network = room.network()
    monkeypatch.setattr(socket, "socket", None)
    network.ask_round()
    network.run(0.01)
    assert (network.hosted(), network.joined(), network.resume("a game"), network.server) == ([], [], None, None)
    with pytest.raises(Refused):
        network.reopen("no such table")
