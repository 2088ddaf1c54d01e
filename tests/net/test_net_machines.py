"""Between machines: finding a table, finding it again, and a slow line that loses packets."""

import time
from contextlib import closing

import pytest
from parties import line_up
from small_games import INVASION, two_seats
from spaces import Spaces

from tek.net import discovery, guest, invites, server
from tek.net.messages import Admit, Reissue, Start


@pytest.fixture
def spaces(room):
    """The whole test runs inside the switch, so no slip can reach a real adapter."""
    with closing(Spaces()) as spaces, spaces.switch:
        yield spaces
        room.close()


def test_a_table_is_found_on_every_adapter_and_its_invite_has_the_wi_fi_s_address(room, spaces):
    host = spaces.machine(tun0="10.8.0.2", wlan0="192.168.77.2").network(room)
    neighbour = spaces.machine(wlan0="192.168.77.3").network(room)
    colleague = spaces.machine(tun0="10.8.0.3").network(room)
    place = host.host(line_up("here", "guest"))
    assert invites.host_of(place.lobby.chairs[1].invite) == "192.168.77.2"

    lists = [network.look() for network in (neighbour, colleague, host)]
    room.until(lambda: lists[0].tables and lists[1].tables)
    found = [[(invites.host_of(table.base), table.names) for table in each.tables] for each in lists]
    assert found == [[("192.168.77.2", ("Hana",))], [("10.8.0.2", ("Hana",))], []]

    visitor = neighbour.knock(lists[0].tables[0], "Kit")
    (knocker,) = room.until(lambda: place.lobby.knockers)
    place.order(Admit(knocker.number, "blue"))
    room.until(lambda: visitor.is_connected)
    assert visitor.lobby.own == ("blue",)


def test_a_host_that_vanishes_with_no_goodbye_is_no_longer_listed(room, spaces, monkeypatch):
    machine = spaces.machine(wlan0="192.168.77.2")
    machine.network(room).host(line_up("here", "guest"))
    nearby = spaces.machine(wlan0="192.168.77.3").network(room).look()
    room.until(lambda: nearby.tables)
    monkeypatch.setattr(discovery, "_ANSWER_SECONDS", 0.3)
    spaces.switch.ip(f"link set {machine.port} nomaster")
    room.until(lambda: not nearby.tables)


@pytest.mark.parametrize("is_taken_over", [False, True], ids=["to nobody", "to another host"])
def test_a_guest_finds_a_host_whose_address_has_gone(room, spaces, monkeypatch, is_taken_over):
    monkeypatch.setattr(server, "_ADDRESS_SECONDS", 0.2)
    machine = spaces.machine(wlan0="192.168.77.2")
    other = spaces.machine(wlan0="192.168.77.4")
    other.network(room).host(line_up("here", "guest"))
    screen = room.player(machine.network(room).host(line_up("guest", "here")))
    own = spaces.machine(wlan0="192.168.77.3")
    network = own.network(room)
    visitor = room.player(network.join(invites.parse(screen.place.lobby.chairs[0].invite)))
    screen.place.order(Start())
    room.until(lambda: visitor.update)

    monkeypatch.setattr(guest, "DEAD_TICKS", 20)
    machine.ip("address delete 192.168.77.2/24 dev wlan0", "address add 192.168.77.9/24 dev wlan0")
    if is_taken_over:
        other.ip("address add 192.168.77.2/24 dev wlan0")
        own.ip("neighbour flush dev wlan0")
    move = str(visitor.game.legal_moves()[0])
    visitor.play(move)
    room.until(lambda: visitor.moves and visitor.place.is_connected, 60)
    assert visitor.moves[0] == screen.moves[0] == move
    assert [invites.host_of(joined.invite.base) for joined in network.joined()] == ["192.168.77.9"]
    assert invites.host_of(screen.place.lobby.watch_invite) == "192.168.77.9"


def test_a_guest_whose_invite_was_replaced_meanwhile_is_told_so(room, spaces, monkeypatch):
    monkeypatch.setattr(guest, "_SEARCH_SECONDS", 1.5)
    place = spaces.machine(wlan0="192.168.77.2").network(room).host(line_up("here", "guest"))
    network = spaces.machine(wlan0="192.168.77.3").network(room)
    visitor = network.join(invites.parse(place.lobby.chairs[1].invite))
    room.until(lambda: visitor.is_connected)
    visitor.close()
    place.order(Reissue("blue"))
    back = network.join(visitor.invite)
    room.until(lambda: back.has_ended)
    assert back.trouble == "net.bad_invite"


def test_a_war_is_fought_over_a_slow_line_that_loses_packets_and_breaks(room, spaces, programs, monkeypatch):
    monkeypatch.setattr(guest, "TICK", 0.25)
    monkeypatch.setattr(guest, "DEAD_TICKS", 10)
    monkeypatch.setattr(guest, "FIRST_SECONDS", 60)
    machine = spaces.machine(eth0="192.168.77.2")
    far = spaces.machine(eth0="192.168.77.3")
    spaces.slow_down(far, programs, milliseconds=100, loss_percent=5)
    (table,) = programs.serve(two_seats(), arguments=("--host", "0.0.0.0"), within=machine.within).tables
    attacker, defender = [
        room.player(space.network(room).join(invites.parse(invite)))
        for space, invite in zip((far, machine), table["seats"].values(), strict=True)
    ]
    room.until(lambda: attacker.update and defender.update, 90)

    sent_at = time.monotonic()
    attacker.play(*INVASION)
    room.until(lambda: attacker.moves and defender.moves, 90)
    assert time.monotonic() - sent_at >= 0.2, "the line is slow"

    spaces.switch.ip("link set tap1 down")
    attacker.play("bid mana=2")
    defender.play("bid ore=1")
    room.until(lambda: not attacker.place.is_connected)
    assert defender.moves == list(INVASION)
    spaces.switch.ip("link set tap1 up")
    room.until(lambda: len(attacker.moves) == len(defender.moves) == 4, 90)
    assert attacker.moves == defender.moves == [*INVASION, "bid mana=2", "bid ore=1"]
    assert attacker.refusals == defender.refusals == []
