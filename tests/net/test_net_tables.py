"""Hosting from the window: the lobby, the draft, phones, knocking and the evening."""

import random
import time

import pytest
from parties import MEMBERS_SECRET, QuickWorker, line_up
from small_games import INVASION, two_seats

from tek.content.record import About
from tek.host import messages
from tek.host.host import Host
from tek.net import invites, table
from tek.net.messages import Admit, CloseTable, Pick, Refused, Reissue, Rematch, Rename, Start, TurnAway
from tek.net.stored import HostedTable, JoinedTable, has_joined
from tek.profile.record import Record


def hosting(room, *kinds, record=None, **options):
    """The host's screen, and a guest in each guest's chair."""
    network = room.network(record)
    screen = room.player(network.host(line_up(*kinds, **options)))
    screen.network = network
    guests = [room.join(chair.invite, chair.colour.title()) for chair in screen.place.lobby.chairs if chair.guest]
    room.until(lambda: all(guest.place.is_connected for guest in guests))
    room.settle()
    return screen, *guests


def started(room, *kinds, **options):
    screen, *guests = hosting(room, *kinds, **options)
    screen.place.order(Start())
    room.until(lambda: all(guest.update for guest in guests))
    return screen, *guests


def resigned(room, *kinds, **options):
    screen, guest = started(room, *kinds, **options)
    guest.send(messages.Resign())
    room.until(lambda: guest.place.lobby.stage == "finished")
    return screen, guest


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_people_at_the_screen_guests_and_bots_play_one_game(room, rules):
    screen, guest = started(room, "here", "guest", "random", rules=rules)
    watcher = room.join(screen.place.lobby.watch_invite)
    room.play_out(screen, guest, watcher)
    assert screen.moves == guest.moves == watcher.moves
    assert [player.name for player in guest.update.players] == ["Hana", "Blue", ""]

    kept = guest.network.record.games.load(guest.place.game_id).game
    assert list(kept.record().moves) == screen.moves
    assert (kept.about.own_seat, kept.about.online, kept.about.rated) == (2, True, False)
    assert guest.network.record.history.result(kept.about.id)
    assert not has_joined(watcher.network.record)
    assert watcher.network.record.games.count(finished=True) == 0


def test_the_lobby_shows_who_has_arrived_and_invites_only_to_its_owner(room):
    screen = room.player(room.network().host(line_up("here", "guest", "guest")))
    _, blue, violet = screen.place.lobby.chairs
    guest = room.join(blue.invite, " Bo\x1b\n b\u202e ")
    room.until(lambda: guest.place.lobby)
    seen = [(chair.name, chair.present, bool(chair.invite)) for chair in screen.place.lobby.chairs]
    assert seen == [("Hana", True, True), ("Bo b", True, False), ("", False, True)]
    assert [chair.invite for chair in guest.place.lobby.chairs] == ["", "", ""]
    assert invites.parse(violet.invite).secret not in repr(guest.place.lobby)

    for order in (Start(), Reissue("violet"), Reissue("blue"), Reissue(None), CloseTable()):
        guest.place.order(order)
        assert room.until(guest.place.refusals) == ["net.only_owner"]
    guest.place.order(Rename("{name}: [x"))
    room.until(lambda: screen.place.lobby.chairs[1].name == "{name}: [x")
    guest.place.close()
    room.until(lambda: not screen.place.lobby.chairs[1].present)


def test_the_draft_goes_round_and_outlasts_its_host(room):
    record = Record()
    screen, guest = hosting(room, "here", "guest", "random", record=record, draft=True)
    screen.place.order(Start())
    room.until(lambda: guest.place.lobby.may_pick)
    lobby = guest.place.lobby
    first, second, _ = [name for name in lobby.offered if name != lobby.chairs[2].faction]
    screen.place.order(Pick(first))
    guest.place.order(Pick(lobby.chairs[2].faction))
    assert screen.place.refusals() == room.until(guest.place.refusals) == ["net.not_now"]
    guest.place.order(Pick(first))
    room.until(lambda: screen.place.lobby.may_pick)

    room.stop(screen.network)
    network = room.network(record)
    (hosted,) = network.hosted()
    place = network.reopen(hosted.id)
    assert place.lobby.offered == lobby.offered
    place.order(Pick(second))
    room.until(lambda: guest.update)
    assert [card.id for card in guest.game.setup.factions] == [second, first, lobby.chairs[2].faction]


def test_the_owner_picks_for_someone_who_is_away(room):
    place = room.network().host(line_up("here", "guest", draft=True))
    place.order(Start())
    assert (place.lobby.picker, place.lobby.may_pick) == ("blue", True)


def test_an_invite_that_is_issued_again_takes_the_place_of_the_old(room):
    screen, old = started(room, "here", "guest")
    screen.place.order(Reissue("blue"))
    room.until(lambda: old.place.has_ended)
    assert old.place.trouble == "net.reissued"
    again = room.join(old.place.invite)
    new = room.join(screen.place.lobby.chairs[1].invite, record=old.network.record)
    room.until(lambda: again.place.has_ended and new.place.is_connected)
    assert again.place.trouble == "net.bad_invite"
    assert new.update.own.seats == (2,)
    assert [joined.invite for joined in new.network.joined()] == [new.place.invite]


def adopted(room, record, game):
    record.games.begin(game)
    network = room.network(record)
    screen = room.player(network.adopt(Host(game, QuickWorker(), keep=record.games.keep)))
    screen.network = network
    return screen


def test_a_seat_goes_onto_a_phone_and_comes_back(room):
    screen = adopted(room, Record(), two_seats(*INVASION))
    assert (screen.update.own.seats, screen.update.about.online) == ((1, 2), False)
    phone = room.join(screen.place.lobby.chairs[1].invite)
    room.until(lambda: phone.place.is_connected)
    assert (screen.update.own.seats, screen.update.about.online) == ((1,), True)
    assert phone.place.lobby.beside_screen
    assert screen.place.lobby.chairs[1].invite == ""

    phone.place.order(Reissue("blue"))
    room.until(lambda: phone.place.has_ended)
    assert phone.place.trouble == "net.given_back"
    assert screen.update.own.seats == (1, 2)
    assert screen.place.lobby.chairs[1].invite not in ("", str(phone.place.invite))


def test_a_rated_game_is_unrated_once_a_phone_plays_it(room):
    game = two_seats(bots=[2])
    game.about = About(rated=True)
    screen = adopted(room, Record(), game)
    assert screen.update.about.rated
    room.join(screen.place.lobby.chairs[0].invite)
    room.until(lambda: not screen.update.about.rated)


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_game_that_no_phone_took_is_an_ordinary_one_again(room, is_killed):
    record = Record()
    game = two_seats()
    screen = adopted(room, record, game)
    if not is_killed:
        screen.place.close()
    network = room.network(record)
    assert network.resume(game.about.id) is None
    assert network.server is None
    assert record.progress.count(HostedTable) == 0


def knocking(room):
    network = room.network()
    place = network.host(line_up("here", "guest"))
    other = room.network()
    nearby = other.look()
    nearby.consider(network.beacon)
    (found,) = room.until(lambda: nearby.tables)
    assert (found.names, found.rules, found.free) == (("Hana",), "original", 1)
    guest = other.knock(found, "Kit")
    (knocker,) = room.until(lambda: place.lobby.knockers)
    assert knocker.name == "Kit"
    return place, guest, knocker.number, nearby


def test_whoever_knocks_is_let_in_and_the_table_is_no_longer_listed(room):
    place, guest, number, nearby = knocking(room)
    place.order(Admit(number, "white"))
    assert place.refusals() == ["net.not_now"]
    place.order(Admit(number, "blue"))
    room.until(lambda: guest.lobby and not nearby.tables)
    assert guest.lobby.own == ("blue",)
    assert place.lobby.chairs[1].name == "Kit"


def test_whoever_knocks_may_be_turned_away_or_give_up(room):
    place, guest, number, _ = knocking(room)
    place.order(TurnAway(number))
    room.until(lambda: guest.has_ended)
    assert guest.trouble == "net.turned_away"
    guest.retry()
    room.until(lambda: place.lobby.knockers)
    guest.close()
    room.until(lambda: not place.lobby.knockers)


def test_a_rematch_keeps_the_table_its_timer_and_the_standings(room):
    screen, guest = started(room, "here", "guest")
    screen.send(messages.SetTimer(600))
    guest.send(messages.HandOver(2, "normal"))
    guest.send(messages.Resign())
    room.until(lambda: guest.place.lobby.stage == "finished")
    assert [(each.colour, each.games, each.wins) for each in guest.place.lobby.standings] == [
        ("white", 1, 1),
        ("blue", 1, 0),
    ]
    first_link = guest.link
    guest.place.order(Rematch())
    room.until(lambda: screen.place.lobby.chairs[1].wants_rematch)
    screen.place.order(Rematch())
    room.until(lambda: guest.link is not first_link)
    assert guest.update.own.seats == (1,)
    assert guest.update.status.timer == 600
    assert [player.deputy for player in guest.update.players] == [None, None]

    screen.send(messages.Resign())
    room.until(lambda: guest.place.lobby.stage == "finished")
    assert [(each.games, each.wins) for each in guest.place.lobby.standings] == [(2, 1), (2, 1)]
    assert guest.network.record.games.count(finished=True) == 2


def test_a_rematch_may_have_a_new_draft(room):
    screen, guest = resigned(room, "here", "guest")
    screen.place.order(Rematch(draft=True))
    room.until(lambda: guest.place.lobby.stage == "draft")
    first_link = guest.link
    for _ in range(2):
        picker = room.until(lambda: next((each for each in (screen, guest) if each.place.lobby.may_pick), None))
        lobby = picker.place.lobby
        picker.place.order(Pick(next(name for name in lobby.offered if name not in [c.faction for c in lobby.chairs])))
        room.until(lambda picker=picker: not picker.place.lobby.may_pick)
    room.until(lambda: guest.link is not first_link)
    assert {card.id for card in guest.game.setup.factions} < set(lobby.offered)


def test_a_guest_who_missed_the_end_and_the_rematch_still_gets_the_result(room):
    screen, guest = started(room, "here", "guest")
    record = guest.network.record
    missed = guest.place.game_id
    room.stop(guest.network)
    screen.send(messages.Resign())
    screen.place.order(Rematch())
    back = room.player(room.network(record).resume(missed))
    room.until(lambda: back.place.is_connected)
    assert record.history.result(missed)
    assert back.place.game_id != missed
    assert not back.update.status.finished


def test_a_closed_table_is_gone_for_good(room):
    screen, guest = hosting(room, "here", "guest")
    assert has_joined(guest.network.record)
    screen.place.order(CloseTable())
    room.until(lambda: guest.place.has_ended)
    assert guest.place.trouble == "net.closed"
    assert not has_joined(guest.network.record)
    assert screen.network.hosted() == []


def test_a_guest_plays_on_against_bots_if_the_host_never_returns(room):
    screen, guest = started(room, "here", "guest")
    screen.move_at_random(random.Random(0))
    room.until(lambda: guest.moves)
    room.stop(screen.network)
    game = guest.network.play_on(guest.place)
    assert list(game.record().moves) == guest.moves
    assert [player.bot for player in game.players] == ["normal", None]
    assert (game.about.online, game.about.own_seat) == (False, 0)
    assert guest.network.record.progress.count(JoinedTable) == guest.network.record.games.count(finished=False) == 0


def test_the_timer_moves_for_someone_at_a_table_with_no_window(room):
    screen, guest = started(room, "guest", "here")
    screen.send(messages.SetTimer(1))
    screen.place.close()
    room.until(lambda: guest.moves)


# ---- A club's server


def test_a_member_opens_a_table_that_goes_on_with_every_window_shut(room, monkeypatch):
    monkeypatch.setattr(table, "LINGER_SECONDS", 0)
    club = room.club()
    member = room.network()
    place = member.open_at(club.server.members_link, line_up("here", "guest", "random"))
    room.until(lambda: place.lobby)
    assert place.lobby.is_owner
    assert member.members_links() == [club.server.members_link]
    invite = place.lobby.chairs[1].invite
    place.close()
    room.until(lambda: not club.server.venue.in_use)

    friend = room.join(invite, "Kit")
    room.until(lambda: friend.update and friend.place.is_connected)
    assert friend.update.status.away == (1,)
    friend.place.close()
    room.until(lambda: not club.server.venue.in_use)

    for network, names, is_my_move in ((member, (), True), (friend.network, ("Hana",), False)):
        network.ask_round()
        room.until(lambda network=network: network.joined()[0].is_reachable)
        assert [(joined.names, joined.is_my_move) for joined in network.joined()] == [(names, is_my_move)]
    room.stop(club)
    member.ask_round()
    room.until(lambda: member.joined()[0].is_reachable is False)


@pytest.mark.parametrize(
    ("secret", "chosen", "phrase"),
    [
        ("wrong", line_up("here", "guest"), "net.bad_invite"),
        (MEMBERS_SECRET, line_up("here", "nobody"), "net.unknown_cards"),
        (MEMBERS_SECRET, line_up("here", "guest", rules="mine"), "net.unknown_cards"),
        (MEMBERS_SECRET, line_up("here"), "net.cannot_deal"),
        (MEMBERS_SECRET, line_up("hard", "hard"), "net.no_chair"),
    ],
)
def test_a_table_that_cannot_be_opened_is_refused(room, secret, chosen, phrase):
    club = room.club()
    place = room.network().open_at(club.server.members_link._replace(secret=secret), chosen)
    room.until(lambda: place.has_ended)
    assert place.trouble == phrase
    assert club.record.progress.count(HostedTable) == 0


def test_a_window_opens_tables_for_nobody_else(room):
    network = room.network()
    network.host(line_up("here", "guest"))
    place = room.network().open_at(network.server.members_link._replace(secret=""), line_up("here", "guest"))
    room.until(lambda: place.has_ended)
    assert place.trouble == "net.bad_invite"


def test_a_server_that_starts_lets_its_bots_go_on_and_closes_old_tables(room):
    record = Record()
    moving = room.table(two_seats(), room.club(record))
    old = room.table(two_seats(), room.club(record))
    moving.host.game.players = two_seats(bots=[1]).players
    moving.host.rename(2, "Stored now")
    for network in room.networks[:]:
        room.stop(network)
    old.stored.is_moving = False
    old.stored.unplayed_since = time.strftime("%Y-%m-%d", time.gmtime(time.time() - 32 * 24 * 3600))
    record.progress.save(old.stored, old.id)

    room.club(record)
    room.until(lambda: record.games.load(moving.stored.game).game.length and record.progress.count(HostedTable) == 1)


def test_hosting_takes_another_port_and_says_so_if_none_is_free(room, monkeypatch):
    first = room.network()
    first.host(line_up("here", "guest"))
    second = room.network(port=first.server.port)
    second.host(line_up("here", "guest"))
    assert second.server.port > first.server.port
    monkeypatch.setattr("tek.net.network._SPARE_PORTS", 0)
    with pytest.raises(Refused, match=r"net\.no_port"):
        room.network(port=first.server.port).host(line_up("here", "guest"))
