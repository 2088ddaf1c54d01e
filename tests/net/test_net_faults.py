"""What goes wrong for players of other games, and here does not."""

import json
import time
from dataclasses import replace

import pytest
from parties import changed, line_up, once
from small_games import INVASION, moves, played, two_seats

import tek
from tek.client.client import Client
from tek.content.record import About, Player
from tek.files.folders import mods_folder
from tek.files.library import forget_installed, installed
from tek.files.limits import MOST_CREST_BYTES
from tek.host import messages
from tek.host.messages import STALE
from tek.net import guest, invites, protocol, table, wire
from tek.net.messages import CloseTable, Pick, Rematch, Rename, Start
from tek.net.server import bind
from tek.profile.record import Record
from tek.words.language import Language
from tek.workers.worker import Worker

WHITE, BLUE = "white", "blue"


def has_moves(message):
    return bool(message.get("moves"))


def is_act(message):
    return message["type"] == "Act"


def behind_a_meddler(room, game, meddled=WHITE):
    """Both seats, and what stands between one of them and the host."""
    at = room.table(game)
    meddler = room.meddler(at.venue.base)
    first, second = [
        room.seated(at, colour, through=meddler if colour == meddled else None)[0] for colour in (WHITE, BLUE)
    ]
    return first, second, meddler


# ---- Lost, late and repeated


@pytest.mark.parametrize("meddle", [lambda frame: [], lambda frame: [frame, frame]], ids=["lost", "repeated"])
def test_a_rival_s_move_that_is_lost_on_an_open_socket_arrives_all_the_same(room, meddle):
    first, second, meddler = behind_a_meddler(room, two_seats(), BLUE)
    meddler.down = once(has_moves, meddle)
    first.play(*INVASION)
    room.until(lambda: meddler.connections == 2 and second.place.is_connected)
    assert second.moves == list(INVASION)
    assert second.update.own.questions


def test_a_move_that_never_reaches_the_host_is_pending_sent_again_and_played_once(room):
    first, second, meddler = behind_a_meddler(room, two_seats())
    meddler.up = once(is_act, lambda frame: [])
    client = Client(first.link.game, first.link, Worker(), lambda sound: None)
    room.players.remove(first)
    first.link.put(first.heard[0])
    client.catch_up()
    client.answer(1, moves(*INVASION))
    room.until(lambda: meddler.up.done)
    assert client.pending
    assert first.link.is_pending
    room.until(lambda: client.catch_up() or not client.pending)
    assert played(client.view) == second.moves == list(INVASION)
    assert (meddler.connections, client.refusals) == (1, [])


@pytest.mark.parametrize("fault", ["repeated", "answer lost"])
def test_a_move_that_is_sent_twice_is_played_once(room, fault):
    first, second, meddler = behind_a_meddler(room, two_seats(rules="rulebook"))
    if fault == "repeated":
        meddler.up = once(is_act, lambda frame: [frame, frame])
    else:
        meddler.down = once(has_moves, lambda frame: [])
    first.play("choose build")
    room.until(lambda: not first.link.is_pending)
    room.settle()
    assert first.moves == second.moves == ["choose build"]
    assert set(first.refusals) <= {STALE}


def test_a_socket_that_goes_dead_is_replaced(room, monkeypatch):
    first, second, meddler = behind_a_meddler(room, two_seats(), BLUE)
    monkeypatch.setattr(guest, "DEAD_TICKS", 6)
    meddler.down = lambda frame: [frame] * (meddler.connections > 1)
    first.play(*INVASION)
    room.until(lambda: second.moves)
    assert second.update.jumps, "there is no replay to sit through"


def test_both_sides_seal_in_the_same_instant_and_both_count(room):
    first, second = room.seated(room.table(two_seats(*INVASION)), WHITE, BLUE)
    second.play("bid ore=1")
    first.play("bid mana=2")
    room.until(lambda: len(first.moves) == len(second.moves) == 4)
    assert first.moves[2:] == ["bid mana=2", "bid ore=1"]
    assert first.refusals == second.refusals == []


def test_a_bid_whose_answer_is_lost_stays_sealed_with_no_complaint(room):
    first, _, meddler = behind_a_meddler(room, two_seats(*INVASION))
    meddler.down = once(lambda message: message.get("tag"), lambda frame: meddler.cut() or [])
    first.play("bid mana=2")
    room.until(lambda: not first.link.is_pending)
    room.settle()
    assert (first.update.status.sealed, first.refusals) == ((1,), [])


# ---- Secrets


def seen_while_sealed(room, folder, bid, monkeypatch):
    """All that the defender and a watcher are sent. Nothing is written."""
    monkeypatch.setattr("tek.net.tables.new_secret", iter(["a1", "b2", "c3"]).__next__)
    record = Record(folder)
    at = room.table(two_seats(*INVASION), room.club(record, public_url="http://127.0.0.1"))
    meddler = room.meddler(invites.base_at("127.0.0.1", at.venue.port))
    direct = room.meddler(meddler.target)
    (attacker,) = room.seated(at, WHITE, through=direct)
    room.seated(at, BLUE, through=meddler)
    room.seated(at, None, through=meddler)
    stored = record.database.value("SELECT total_changes()")
    attacker.play(bid)
    room.until(lambda: attacker.update.status.sealed)
    room.settle()
    room.seated(at, None, through=meddler)
    assert record.database.value("SELECT total_changes()") == stored
    assert not any(bid.encode() in file.read_bytes() for file in folder.rglob("*") if file.is_file())
    frames = [json.loads(frame.replace(at.id, "").replace(at.deal.id, "")) for frame in meddler.sent_down]
    return sorted(json.dumps(frame | {"count": 0}) for frame in frames if frame["type"] != "Beat")


def test_whatever_was_bid_others_are_sent_the_same_and_the_disk_holds_nothing(room, tmp_path, monkeypatch):
    one = seen_while_sealed(room, tmp_path / "one", "bid mana=3", monkeypatch)
    other = seen_while_sealed(room, tmp_path / "other", "bid ore=4 mana=1", monkeypatch)
    assert one == other
    assert any('"status": [[2], [1]' in frame for frame in one), "they were told that it was sealed"


def test_a_table_that_holds_a_sealed_bid_is_not_put_away(room, monkeypatch):
    monkeypatch.setattr(table, "LINGER_SECONDS", 0)
    at = room.table(two_seats(*INVASION))
    attacker = room.join(at.invite(WHITE))
    room.until(lambda: attacker.update)
    at = at.venue.in_use[at.id]
    attacker.play("bid mana=2")
    room.until(lambda: attacker.update.status.sealed)
    attacker.place.close()
    room.until(lambda: not at.visits)
    room.settle()
    assert at.is_open


def test_no_secret_is_in_an_address_or_in_what_others_are_sent(room):
    at = room.table(two_seats())
    meddler = room.meddler(at.venue.base)
    blue, _ = room.seated(at, BLUE, None, through=meddler)
    meddler.sent_up.clear()
    blue.network.ask_round()
    room.until(lambda: blue.network.joined()[0].is_reachable)
    passed = "".join([*meddler.sent_up, *meddler.sent_down, repr(blue.place.invite), repr(at.stored)])
    assert [secret for secret in at.stored.secrets.values() if secret in passed] == []


# ---- Nobody oversteps


def test_a_watcher_changes_nothing_and_a_guest_acts_for_one_seat(room):
    at = room.table(two_seats())
    watcher, blue = room.seated(at, None, BLUE)
    number = at.host.number
    commands = [
        messages.Play(INVASION),
        messages.Resign(),
        messages.HandOver(1, "normal"),
        messages.SetTimer(1),
        messages.Propose("stop"),
        messages.Unrate(),
        messages.Redo(),
    ]
    for command in commands:
        watcher.send(command, seat=0)
        watcher.send(command, seat=1)
        blue.send(command, seat=1)
    blue.send(messages.SetTimer(1))
    orders = [Rename("Eve"), Start(), Pick("orcs"), Rematch(), CloseTable()]
    for order in orders:
        watcher.place.order(order)
    room.until(lambda: not watcher.link.is_pending and not blue.link.is_pending)
    room.settle()
    assert len(watcher.refusals) == 2 * len(commands)
    assert len(blue.refusals) == len(commands) + 1
    assert len(watcher.place.refusals()) == len(orders)
    assert (at.host.number, at.is_open) == (number, True)


def test_a_stale_copy_is_brought_up_to_date_and_rewinds_nothing(room):
    at = room.table(two_seats())
    (old,) = room.seated(at, WHITE)
    room.stop(old.network)
    (new,) = room.seated(at, WHITE)
    new.play(*INVASION)
    room.until(lambda: new.moves)
    (back,) = room.seated(at, WHITE, record=old.network.record)
    back.link.send(messages.Act(1, old.update.question, messages.Play(("choose build",)), tag=1))
    room.until(lambda: back.refusals)
    assert back.refusals == [STALE]
    assert back.moves == played(at.host.game) == list(INVASION)


def test_undo_is_granted_by_the_others_and_every_copy_goes_back(room):
    first, second = room.seated(room.table(two_seats()), WHITE, BLUE)
    first.play("choose build", "build")
    room.until(lambda: first.moves)
    first.send(messages.Propose("undo"))
    room.until(lambda: second.update.status.request)
    second.send(messages.Vote(agrees=True))
    room.until(lambda: not first.moves and not second.moves)
    assert second.network.record.games.load(second.place.game_id).game.length == 0


def test_a_guest_that_shares_the_host_s_record_keeps_a_copy_of_its_own(room):
    record = Record()
    at = room.table(two_seats(), room.club(record))
    first, second = room.seated(at, WHITE, BLUE, record=record)
    first.play(*INVASION)
    room.until(lambda: second.moves)
    kept = [record.games.load(game).game for game in (at.stored.game, first.place.game_id, second.place.game_id)]
    assert [(game.length, game.about.own_seat) for game in kept] == [(2, 0), (2, 1), (2, 2)]


def test_a_wrong_address_is_given_up_with_a_reason_while_frames_go_on(room, monkeypatch):
    monkeypatch.setattr(guest, "FIRST_SECONDS", 0.5)
    with bind("127.0.0.1", 0) as deaf:
        player = room.join(invites.Invite(invites.base_at(*deaf.getsockname()), "a", "b"))
        frames = []
        room.until(lambda: frames.append(time.monotonic()) or player.place.has_ended)
    assert player.place.trouble == "net.unreachable"
    assert len(frames) > 3


@pytest.mark.parametrize(("difference", "phrase"), [(-1, "net.update_guest"), (1, "net.update_host")])
def test_versions_that_cannot_play_together_say_who_should_update(room, difference, phrase):
    at = room.table(two_seats())
    meddler = room.meddler(at.venue.base)
    meddler.up = lambda frame: [json.dumps({"protocol": protocol.PROTOCOL + difference, "of": "another shape"})]
    player = room.join(at.invite(WHITE), through=meddler)
    room.until(lambda: player.place.has_ended)
    assert player.place.trouble == phrase


# ---- The host's cards

CREST = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="%d"/></svg>'


def install_crabs(food, name):
    mod = mods_folder() / "crabs"
    for folder in ("factions", "crests", "languages"):
        (mod / folder).mkdir(parents=True, exist_ok=True)
    level = f"  - {{text: Gain {food}., effects: [{{effect: gain, when: collect, food: {food}}}]}}\n"
    (mod / "factions" / "crabs.yaml").write_text("name: Crabs\nlevels:\n" + 5 * level, encoding="utf-8")
    (mod / "crests" / "crabs.svg").write_bytes(CREST % food)
    (mod / "languages" / "zh-TW.yaml").write_text(f"faction.crabs.name: {name}\nnet.closed: {name}", encoding="utf-8")
    forget_installed()
    assert not installed().skipped_mods
    return installed()


@pytest.mark.parametrize("has_own_version", [False, True])
def test_a_guest_plays_with_the_host_s_cards_whatever_it_has_installed(room, monkeypatch, tmp_path, has_own_version):
    hosts = install_crabs(food=1, name="螃蟹")
    at = room.table(tek.new_game(["crabs", "orcs"], seed=1))
    monkeypatch.setattr(table, "installed", lambda: hosts)
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "guest"))
    own = install_crabs(food=3, name="大蟹") if has_own_version else installed()
    (player,) = room.seated(at, BLUE)
    crabs = player.game.setup.factions[0]
    assert crabs == hosts.factions["crabs"] == player.place.library.factions["crabs"]
    assert player.place.library.crests["crabs"] == CREST % 1
    chinese = Language(player.place.library, "zh-TW")
    assert chinese.faction(crabs) == "螃蟹"
    assert chinese.say("net.closed") == Language(own, "zh-TW").say("net.closed")


def test_a_draft_offers_the_host_s_cards(room, monkeypatch, tmp_path):
    hosts = install_crabs(food=1, name="螃蟹")
    monkeypatch.setattr(table, "installed", lambda: hosts)
    chosen = line_up("here", "guest", draft=True)
    chosen.chairs[0].faction = "crabs"
    place = room.network().host(chosen)
    place.order(Start())
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "guest"))
    player = room.join(place.lobby.chairs[1].invite)
    room.until(lambda: player.place.lobby)
    assert player.place.library.factions["crabs"] == hosts.factions["crabs"]


# ---- A host that is not to be trusted


def as_sent(value):
    return json.loads(wire.to_json(value))


HUGE_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + (50_000).to_bytes(4) * 2 + b"rest"


@pytest.mark.parametrize(
    ("kind", "fields", "phrase"),
    [
        ("CardTexts", {"crests": {"orcs": HUGE_PNG}}, "net.bad_cards"),
        ("CardTexts", {"crests": {"orcs": b"<svg" + b" " * MOST_CREST_BYTES}}, "net.bad_cards"),
        ("CardTexts", {"crests": {"orcs": b"MZ"}}, "net.bad_cards"),
        ("CardTexts", {"factions": {"../orcs": "name: Orcs"}}, "net.bad_cards"),
        ("CardTexts", {"factions": {"orcs": "name: " + "x" * 40_000}}, "net.bad_cards"),
        ("DealText", {"text": "rules: !!python/object/apply:os.getcwd []"}, "net.bad_cards"),
        ("DealText", {"seat": 3}, "net.bad_host"),
        ("Update", {"moves": ["choose build", "patrol 1A 2A"]}, "net.disagree"),
        ("Update", {"moves": [*INVASION, "bid nothing"]}, "net.bad_host"),
        ("Update", {"kept": 7}, "net.bad_host"),
        ("Update", {"calls": [{"after": 9, "seat": 1}]}, "net.bad_host"),
        ("Update", {"players": [Player()]}, "net.bad_host"),
        ("Update", {"status": messages.Status(waiting=(9,))}, "net.bad_host"),
        ("Update", {"status": messages.Status(finished=True)}, "net.bad_host"),
        ("Update", {"own": messages.Own(seats=(1, 2))}, "net.bad_host"),
        ("Update", {"number": "one"}, "net.bad_host"),
        ("Lobby", {"own": ["orange"]}, "net.bad_host"),
        ("Lobby", {"offered": ["nobody"]}, "net.bad_host"),
        ("Lobby", {"watch_invite": "javascript:go()"}, "net.bad_host"),
        ("Beat", {"digest": "another position"}, "net.disagree"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_a_host_sends_is_checked(room, kind, fields, phrase):
    at = room.table(two_seats())
    meddler = room.meddler(at.venue.base)
    meddler.down = changed(kind, **as_sent(fields))
    player = room.join(at.invite(WHITE), through=meddler)
    room.until(lambda: player.place.has_ended)
    assert player.place.trouble == phrase


def test_a_host_has_no_say_in_what_a_game_counts_for(room):
    at = room.table(two_seats())
    meddler = room.meddler(at.venue.base)
    claims = {"id": "mine", "rated": True, "daily": "2026-01-01", "own_seat": 2, "no_hints": True}
    players = [{"name": "A\x1b[2J", "bot": None}, {"bot": "../nobody"}]
    meddler.down = changed("Update", about=claims, players=players, own=as_sent(messages.Own(why_not=("nonsense",))))
    (player,) = room.seated(at, WHITE, through=meddler)
    assert replace(player.update.about, id="") == About(no_hints=True, online=True, own_seat=1)
    assert player.update.about.id != "mine"
    assert player.update.players == (Player("A[2J"), Player(bot="normal"))
    assert player.update.own.why_not.undo == "net.refused"
