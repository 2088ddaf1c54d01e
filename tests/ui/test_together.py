"""The window as a host, a guest, a watcher and a table for phones, through real sockets."""

import socket
import subprocess
import sys
import time
from dataclasses import replace

import pygame
import pytest
from friends import Party, invite_to, line_up
from gallery import finished, moves
from gallery.together import neighbours
from hands import Hands
from small_games import INVASION, played, two_seats

import tek
from tek.client.war_flow import WarStage
from tek.files.folders import mods_folder
from tek.files.library import forget_installed, installed
from tek.net import invites
from tek.net.messages import Pick, Rematch, Start
from tek.profile.statistics import HeadToHead
from tek.ui.scenes.game.curtain import CurtainScene
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.war import WarScene
from tek.ui.scenes.together.lobby import LobbyScene


@pytest.fixture
def party(hands):
    with Party(hands) as party:
        yield party


@pytest.fixture
def sounds(hands, monkeypatch):
    heard = []
    monkeypatch.setattr(hands.app.audio, "play", heard.append)
    return heard


def is_at(hands, scene):
    return isinstance(hands.scene, scene)


# ---- Hosting


def test_playing_alone_loads_no_network():
    script = """
import sys
from hands import Hands
with Hands() as hands:
    hands.wait(1)
    hands.click("new", "start", "menu", "home", "continue")
assert not {"tek.net.network", "websockets", "zeroconf"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", f"import sys; sys.path = {sys.path!r}\n{script}"], check=True)


def test_a_guest_comes_by_the_copied_link_and_its_code_is_gone(hands, party):
    hands.click("new", "kind.1.guest", "start", "copy.blue")
    assert is_at(hands, LobbyScene)
    assert invites.parse(pygame.scrap.get_text()) == invite_to(party.lobby, "blue")
    guest = party.arrives("blue", "Bo")
    assert "Bo" in hands.words
    assert not hands.frame.find("link.blue")
    hands.click("start")
    party.until(lambda: guest.client)
    assert is_at(hands, TableScene)
    assert (hands.game.about.no_hints, hands.game.about.rated) == (True, False)


def test_hints_can_be_allowed_and_the_next_game_has_no_guest(hands, party):
    hands.click("together", "host", "options", "no_hints", "ok", "start")
    assert "Hints are allowed." in hands.words
    hands.click("close", "close_table", "new")
    assert not any(chair.guest for chair in hands.scene.line_up.chairs)
    assert hands.app.company.network.hosted() == []


def test_whoever_knocks_is_let_in(hands, party):
    hands.click("together", "host", "start")
    friend = party.knocks("Bo")
    hands.click("admit.blue")
    party.until(lambda: friend.lobby and is_at(hands, LobbyScene))
    assert friend.lobby.own == ("blue",)


def test_a_guest_who_has_lost_the_link_knocks_for_the_same_seat(hands, party):
    (guest,) = party.hosts(two_seats(to_move=2))
    guest.place.close()
    party.until_shown("stand_in")
    hands.click("seats", "again.blue", "again")
    again = party.knocks("Bo")
    hands.click("admit.blue")
    party.until(lambda: again.is_asked)


def test_the_host_is_not_given_a_guests_win(hands, party, sounds):
    (guest,) = party.hosts(two_seats())
    hands.click("menu", "resign", "resign")
    party.until(lambda: is_at(hands, ResultScene))
    assert "defeat" in sounds
    assert hands.app.history.statistics().overall[:2] == (1, 0)
    guest.place.close()
    party.until(lambda: "Away: Bo." in hands.words)


def test_a_new_link_ends_the_old_one(hands, party):
    (guest,) = party.hosts(two_seats())
    hands.click("seats", "again.blue", "again")
    party.until(lambda: guest.place.has_ended)
    assert party.arrives("blue").lobby.own == ("blue",)


def test_the_links_take_a_public_address(hands, party):
    hands.click("together", "host", "start", "address")
    hands.type(" https://example.org/tek/ ")
    hands.press(pygame.K_RETURN)
    assert invite_to(party.lobby, "blue").base == hands.app.settings.public_url == "https://example.org/tek"


def test_the_game_goes_on_under_the_menu_and_calls_the_player(hands, party, monkeypatch):
    (guest,) = party.hosts(two_seats(to_move=2))
    calls = []
    monkeypatch.setattr(hands.app.stage, "ask_for_attention", lambda: calls.append(1))
    hands.click("menu", "settings")
    guest.answer("collect")
    party.until(lambda: hands.game.length == 1)
    hands.wait()
    assert calls == [1]


def test_continue_takes_the_table_up_with_the_same_links(home):
    with Hands() as hands, Party(hands) as party:
        (guest,) = party.hosts(two_seats())
        hands.click("collect")
        party.friends.remove(guest)
    with Hands() as hands, Party(hands) as party:
        party.friends.append(guest)
        hands.click("continue")
        party.until(lambda: guest.is_asked and not hands.app.client.status.away)
        guest.answer("collect")
        party.until(lambda: hands.game.length == 2)


def test_the_host_sees_the_table_from_its_own_seat(hands, party):
    party.hosts(neighbours(), guests=[1, 3])
    assert hands.scene.viewer == 2
    assert hands.spot("card.2").box.y > hands.spot("card.1").box.y


# ---- Joining


def test_a_pasted_link_leads_through_the_draft_to_a_game_in_the_record(hands, party, sounds):
    host = party.friend()
    host.place = host.network.host(line_up("Ann", "guest", draft=True))
    pygame.scrap.put_text(f"Come and play: {invite_to(host.lobby, 'blue')}.")
    hands.click("together", "name")
    hands.type("Bo")
    hands.click("join")
    party.until(lambda: party.lobby)
    host.place.order(Start())
    party.until(lambda: party.lobby.may_pick)
    faction = party.lobby.offered[0]
    hands.click(f"pick.{faction}")
    party.until(lambda: host.lobby.may_pick and "Waiting for Ann" in hands.words)
    host.place.order(Pick(host.lobby.offered[1]))
    party.until(lambda: hands.app.client and host.client)
    assert (hands.game.players[1].name, hands.game.setup.factions[1].id) == ("Bo", faction)
    hands.click("menu", "resign", "resign")
    party.until(lambda: is_at(hands, ResultScene))
    assert "defeat" in sounds
    for record, wins in ((hands.app.record, 0), (host.record, 1)):
        statistics = record.history.statistics()
        assert (statistics.overall.wins, statistics.head_to_head) == (wins, [HeadToHead("Ann", "Bo", 1, 0, 0)])
    hands.click("review")
    assert hands.scene.seat == 2


def test_a_guest_sees_the_hosts_mod_and_is_rid_of_it_on_leaving(hands, party, monkeypatch, tmp_path):
    mod = mods_folder() / "crabs" / "factions"
    mod.mkdir(parents=True)
    level = "  - {text: Pinch., effects: [{effect: gain, when: collect, food: 1}]}\n"
    (mod / "crabs.yaml").write_text("name: Crabs\nlevels:\n" + 5 * level, encoding="utf-8")
    forget_installed()
    hosts_cards = installed()
    game = tek.new_game(["crabs", "orcs"], seed=1)
    monkeypatch.setattr("tek.net.table.installed", lambda: hosts_cards)
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "guest"))
    party.joins(game)
    party.until(lambda: "Crabs" in hands.words and "Pinch." in hands.words)
    hands.click("menu", "home")
    assert "crabs" not in hands.app.library.factions


def test_a_member_opens_a_table_at_a_club_and_is_called_back_to_it(hands, party):
    link = party.club()
    hands.click("together")
    hands.type(str(link))
    hands.click("join", "options", "drawn_starter", "ok", "start")
    party.until_shown("copy.blue")
    guest = party.arrives("blue")
    party.until(lambda: "Everyone is here." in hands.words)
    hands.click("start")
    party.until(lambda: guest.client and hands.app.client)
    hands.click("menu", "home")
    party.until_shown("your_move.0")
    hands.click("together")
    assert hands.can(f"server.{link.base}")


def test_a_wrong_address_gives_a_reason(hands, party, monkeypatch):
    monkeypatch.setattr("tek.net.guest.FIRST_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hands.click("together")
        hands.type(f"http://127.0.0.1:{deaf.getsockname()[1]}/#abc.def")
        hands.press(pygame.K_RETURN)
        party.until_shown("retry")
    assert hands.app.say("net.unreachable")[:20] in hands.words


def test_a_guest_sees_a_move_pending_and_the_connection_lost(hands, party):
    host = party.joins(two_seats())
    party.until(lambda: "Connected" in hands.words)
    party.friends.remove(host)
    hands.click("collect")
    assert "Sending…" in hands.words
    party.friends.append(host)
    party.until(lambda: hands.game.length == 1)
    host.network.close()
    party.until(lambda: "No connection" in hands.words and "The connection to the host is lost." in hands.words)


def test_a_guest_plays_on_against_bots(hands, party):
    game = two_seats()
    game.about = replace(game.about, no_hints=True)
    host = party.joins(game)
    hands.click("collect")
    party.until(lambda: hands.game.length == 1)
    host.network.close()
    party.until_shown("play_on")
    hands.click("play_on", "play_on")
    party.until(lambda: hands.game.length > 1)
    assert (hands.app.company.place, hands.game.about.no_hints) == (None, False)
    assert hands.app.company.network.joined() == []


def test_the_title_shows_where_it_is_the_players_move(hands, party):
    host = party.joins(two_seats(), seat=2)
    hands.click("menu", "home")
    host.answer("collect")
    party.until_shown("your_move.0")
    hands.click("your_move.0")
    party.until_shown("collect")


def test_a_watcher_sees_a_war_and_can_do_nothing(hands, party):
    hands.app.change("speed", "normal")
    host = party.joins(two_seats(*INVASION), seat=0)
    party.until(lambda: is_at(hands, WarScene))
    hands.click("peek", "peek")
    host.answer("bid mana=1")
    host.answer("bid mana=2")
    party.until(lambda: hands.scene.flow.stage is WarStage.SUSPENSE)
    party.until(lambda: is_at(hands, TableScene))
    assert not any(map(hands.can, ("collect", "undo", "hint")))


# ---- Nobody waits for nothing


def test_both_sides_bid_at_once_with_no_curtain(hands, party):
    (guest,) = party.hosts(two_seats(*INVASION))
    party.until(lambda: hands.can("seal") and guest.is_asked)
    hands.click("all_in", "seal")
    assert "Your bid is sealed Waiting for Bo" in hands.words
    hands.click("peek", "peek")
    guest.answer("bid mana=1")
    party.until_shown("continue")
    assert hands.scene.flow.report.winner == 1


def test_a_late_second_click_on_the_seal_gives_no_absent_rival_to_a_bot(hands, party):
    (guest,) = party.hosts(two_seats(*INVASION))
    guest.place.close()
    party.until(lambda: hands.can("seal") and hands.app.client.status.away)
    seal = hands.place_of("seal")
    hands.click("seal")
    assert hands.can("stand_in")
    hands.pause()
    hands.click_at(seal)
    assert hands.game.players[1].deputy is None


def test_a_half_made_early_move_survives_another_followers(hands, party):
    host = party.joins(neighbours("rulebook"), seat=3)
    host.answer("choose patrol", "pass")
    party.until(lambda: hands.scene.builder)
    hands.click("meeple.3A.0")
    host.answer("collect")
    party.until(lambda: hands.app.client.question)
    hands.wait()
    assert hands.scene.builder.origin == "3A"


def test_an_early_answer_is_played_in_its_turn(hands, party):
    host = party.joins(neighbours("rulebook"), seat=3)
    host.answer("choose build", "pass")
    party.until_shown("move.build")
    hands.click("move.build")
    party.until_shown("take_back")
    host.answer("collect")
    party.until(lambda: hands.game.length == 4)
    assert played(hands.game)[-2:] == ["collect", "build"]


def test_a_bot_stands_in_for_someone_who_is_away(hands, party):
    (guest,) = party.hosts(two_seats(to_move=2))
    assert not hands.can("stand_in")
    guest.place.close()
    party.until_shown("stand_in")
    assert hands.frame.find("away.2")
    hands.click("stand_in")
    party.until_shown("collect")


@pytest.mark.parametrize("answer", ["agree", "decline"])
def test_a_vote_reaches_a_player_under_a_dialog(hands, party, answer):
    host = party.joins(two_seats(), seat=2)
    host.answer("collect")
    hands.click("manual")
    host.client.undo()
    party.until_shown("agree")
    hands.click(answer)
    party.until(lambda: not hands.can("agree"))
    assert hands.game.length == (0 if answer == "agree" else 1)


@pytest.mark.parametrize("to_move", [1, 2])
def test_whoever_has_agreed_sees_whom_a_request_still_waits_for(hands, party, to_move):
    game = tek.new_game(["orcs", "elves", "humans"], "original", seed=1)
    while game.to_move != to_move:
        game.play(game.legal_moves()[0])
    asker, _ = party.hosts(game, guests=(2, 3))
    party.until(lambda: asker.client)
    asker.client.propose_to_stop(2)
    party.until_shown("agree")
    hands.click("agree")
    party.until(lambda: is_at(hands, TableScene))
    party.until(lambda: " to agree." in hands.words)


def test_a_rematch_keeps_the_table_and_the_standings(hands, party):
    (guest,) = party.hosts(two_seats())
    guest.client.resign(2)
    party.until(lambda: is_at(hands, ResultScene) and guest.lobby.stage == "finished")
    guest.place.order(Rematch())
    party.until(lambda: "Ready for a rematch: Bo." in hands.words)
    hands.click("standings", "draft")
    party.until(lambda: guest.lobby.stage == "draft" and is_at(hands, LobbyScene))
    assert [(standing.colour, standing.wins) for standing in party.lobby.standings] == [("white", 1), ("blue", 0)]


# ---- Round one screen


def test_a_seat_goes_onto_a_phone_and_comes_back(hands, party):
    hands.open(two_seats())
    hands.click("seats", "phones")
    phone = party.arrives("white")
    assert [bool(hands.frame.find(f"link.{colour}")) for colour in ("white", "blue")] == [False, True]
    hands.click("ok")
    assert not hands.can("collect")
    hands.click("seats", "again.white", "again", "ok", "collect")
    assert hands.game.length == 1
    party.until(lambda: phone.place.has_ended)


def test_the_curtain_falls_once_the_phone_beside_the_screen_has_bid(hands, party):
    hands.open(two_seats(*INVASION))
    hands.click("begin")
    party.until(lambda: is_at(hands, CurtainScene))
    hands.click("menu", "seats", "phones")
    phone = party.arrives("blue")
    hands.click("ok", "resume")
    party.until(lambda: phone.is_asked)
    assert is_at(hands, CurtainScene)
    phone.answer("bid mana=1")
    party.until_shown("seal")
    hands.click("seal")
    party.until_shown("continue")


def test_the_timer_counts_down_and_a_bot_makes_one_move(hands, monkeypatch):
    hands.open(two_seats())
    hands.click("seats", "timer", "timer.30", "ok")
    assert 0 < hands.scene._clock <= 30
    assert str(hands.scene._clock) in hands.words.split()
    later = time.monotonic() + 31
    monkeypatch.setattr(time, "monotonic", lambda: later)
    hands.wait_until(lambda: hands.game.length and hands.scene.builder)
    assert hands.scene.builder.seat == 2
    assert "White ran out of time, so a bot made that move." in hands.words


def test_no_time_runs_behind_the_curtain_between_two_people_at_the_screen(hands):
    hands.open(two_seats())
    hands.click("seats", "timer", "timer.30", "ok")
    hands.make(*moves(*INVASION))
    hands.decider()
    assert hands.app.client.seconds_left is None


def test_an_evening_at_one_screen(hands):
    game = finished(2)
    game.players = (replace(game.players[0], name="Ann"), replace(game.players[1], name="Bo", deputy="easy"))
    hands.open(game)
    hands.click("rematch")
    assert [player.playing_bot for player in hands.game.players] == [None, None]
    hands.click("seats", "timer", "timer.60", "stop", "agree")
    hands.wait_until(lambda: hands.can("standings"))
    hands.click("standings", "copy")
    assert "Stopped and scored by agreement." in pygame.scrap.get_text()
    assert pygame.scrap.get_text().count("of 2") == 2
    hands.click("draft")
    while picks := [spot.id for spot in hands.frame.spots if spot.id.startswith("pick.") and spot.active]:
        hands.click(picks[0])
    hands.click("start")
    assert (hands.game.length, hands.app.client.status.timer) == (0, 60)
    assert {player.name for player in hands.game.players} == {"Ann", "Bo"}
