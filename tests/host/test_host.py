"""The host checks who acts and on which question, stores before it tells, and keeps a sealed bid to itself."""

import random
import time
from dataclasses import replace

import pytest
from small_games import INVASION, Guest, SlowWorker, played, two_seats

import tek
from tek.content.record import About, Player, Superseded
from tek.host.host import Host
from tek.host.messages import (
    STALE,
    SUPERSEDED,
    CallForPeace,
    HandOver,
    Play,
    Propose,
    Question,
    Resign,
    SetTimer,
    TakeHint,
    Unrate,
    Vote,
)
from tek.host.position import deciding_view

COLLECT = Play(("collect",))


def table(game, **options):
    host = Host(game, SlowWorker(), **options)
    return host, *[Guest(host, seat) for seat, player in enumerate(game.players, 1) if not player.bot]


def bid(text):
    return Play((f"bid {text}",))


# ---- Who may move


def test_no_seat_can_play_anothers_move_or_bid():
    host, first, second = table(two_seats())
    assert second.send(COLLECT, seat=1) == "host.not_your_seat"
    assert first.send(Play(("collect", "collect"))) == "host.illegal"
    assert first.send(Play(INVASION)) == ""
    assert first.send(Play(("bid mana=1", "bid nothing"))) == "host.illegal"
    assert first.send(bid("mana=1")) == ""
    assert first.send(bid("nothing")) == "undo.sealed"
    assert played(host.game) == list(INVASION)


@pytest.mark.parametrize("texts", [(), ("build",), ("nonsense",), ("choose build", "research")])
def test_an_illegal_answer_changes_nothing_and_the_question_stays_open(texts):
    host, first, _ = table(two_seats())
    assert first.send(Play(texts)) == "host.illegal"
    assert host.game.length == 0
    assert first.send(COLLECT) == ""


def test_an_answer_out_of_turn_is_refused_and_never_played():
    host, first, second = table(two_seats())
    assert second.send(COLLECT) == "table.wait"
    first.send(COLLECT)
    host.advance()
    assert (played(host.game), second.update.own.questions) == (["collect"], (Question(2),))


def test_an_answer_that_comes_twice_is_played_once_even_after_a_restart():
    changes = []
    host, first, second = table(two_seats(), keep=lambda game, change: changes.append(change))
    question = first.update.question
    first.send(COLLECT)
    second.send(COLLECT)
    assert first.send(COLLECT, question=question) == STALE
    host, first, _ = table(host.game.copy(), number=changes[-1].number, table=changes[-1].table)
    assert first.send(COLLECT, question=question) == STALE
    assert (host.game.length, first.update.number) == (2, 2)


def test_a_watcher_changes_nothing():
    host, *_ = table(two_seats())
    watcher = Guest(host)
    for command in (COLLECT, Resign(), HandOver(1, "easy"), SetTimer(5), Propose("stop")):
        assert watcher.send(command) == watcher.send(command, seat=1) == "host.not_your_seat"
    assert host.number == 0


# ---- Storing


def test_a_change_is_stored_before_anyone_hears_of_it_and_all_are_numbered():
    stored = []
    host, first, second = table(two_seats(), keep=lambda game, change: stored.append((change, second.update.number)))
    first.send(Play(INVASION))
    second.send(CallForPeace())
    assert [(change.number, change.kept, change.moves, heard) for change, heard in stored] == [
        (1, 0, INVASION, 0),
        (2, 2, (), 1),
    ]
    assert second.update.number == host.number == 2


def test_a_move_that_another_window_has_overtaken_is_told_to_nobody_and_ends_the_table():
    def keep(game, change):
        raise Superseded

    host, first, second = table(two_seats(), keep=keep)
    assert first.send(COLLECT) == SUPERSEDED
    assert (second.update.kept, second.update.moves, second.heard[-1].phrase) == (0, (), SUPERSEDED)
    assert second.send(COLLECT) == SUPERSEDED
    assert not host.step()


def test_a_game_gets_an_id_once_and_loses_the_name_of_its_save():
    game = two_seats()
    game.about = About(name="evening")
    about = Host(game, SlowWorker()).game.about
    assert (bool(about.id), about.name) == (True, "")
    assert Host(game, SlowWorker()).game.about.id == about.id


# ---- Sealed bids


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_both_sides_bid_at_once_in_either_order(order):
    host, *guests = table(two_seats(*INVASION))
    question = guests[0].update.question
    assert guests[0].update.status.waiting == (1, 2)
    for index in order:
        assert guests[index].send(bid(f"mana={index + 1}"), question=question) == ""
    assert played(host.game)[2:] == ["bid mana=1", "bid mana=2"]


@pytest.mark.parametrize("bidder", [0, 1])
def test_whatever_is_bid_all_that_others_hear_and_the_disk_holds_is_the_same(bidder):
    def leaks(move):
        game = two_seats(*INVASION)
        game.about = About(id="same")
        stored = []
        host, *guests = table(game, keep=lambda game, change: stored.append((game.record(), change)))
        assert guests[bidder].send(Play((move,))) == ""
        assert not host.is_idle
        host.mark_online()
        return guests[1 - bidder].heard, Guest(host).heard, stored, host.game.record()

    assert leaks("peace") == leaks("bid nothing") == leaks("bid ore=2 mana=3")


def test_a_file_saved_between_two_bids_keeps_the_first_sealed():
    host, _, second = table(two_seats(*INVASION, "bid mana=3"))
    assert (second.update.moves, second.update.status.sealed) == (INVASION, (1,))
    second.send(bid("nothing"))
    assert played(host.game)[2:] == ["bid mana=3", "bid nothing"]


def test_nobody_calls_for_peace_twice_or_once_a_bid_is_sealed():
    _, first, second = table(two_seats(*INVASION))
    assert [first.send(CallForPeace()), first.send(CallForPeace())] == ["", "host.not_now"]
    first.send(bid("mana=1"))
    assert second.send(CallForPeace()) == "host.not_now"


def test_a_bots_luck_follows_from_nothing_that_a_client_knows():
    def seed():
        game = two_seats(*INVASION, bots=[2])
        game.about = About(id="same")
        random.seed(1)
        worker = SlowWorker()
        host = Host(game, worker)
        worker.reply(False)
        host.advance()
        assert worker.questions == ["call 2", "move"]
        return worker.asked[-1].task.seed

    assert len({seed() for _ in range(5)}) == 5


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_copies_agree_after_a_random_game_with_bids_in_any_order(rules):
    chance = random.Random(rules)
    host, *guests = table(tek.new_game(["orcs", "elves", "undead"], rules, seed=1))
    while asked := [guest for guest in guests if guest.update.own.questions]:
        guest = chance.choice(asked)
        move = chance.choice(deciding_view(host.game, guest.seat).legal_moves())
        assert guest.send(Play((str(move),))) == ""
        host.advance()
    assert host.game.is_finished
    for guest in guests:
        moves = []
        for update in guest.heard:
            moves[update.kept :] = update.moves
        assert moves == played(host.game)


# ---- Resigning and stopping


def test_a_resigned_game_does_not_play_on():
    host, second = table(two_seats(bots=[1]))
    assert second.send(Resign()) == ""
    assert (host.game.about.resigned, second.update.status.finished, host.step()) == (2, True, False)
    host, first, second = table(two_seats())
    assert second.send(Resign()) == ""
    assert [first.send(COLLECT), first.send(Resign())] == ["event.over", "event.over"]
    assert host.game.places() == {1: 1, 2: 2}


def test_the_others_play_on_when_one_of_three_resigns_and_that_seat_is_last():
    host, first, second, third = table(tek.new_game(["orcs", "elves", "humans"]))
    assert first.send(Resign()) == ""
    assert (host.game.is_finished, host.game.players[0].deputy, host.game.places()[1]) == (False, "normal", 3)
    assert [first.send(HandOver(1, None)), first.send(Resign())] == ["host.left", "host.nobody"]
    assert Guest(host, 1).update.own.seats == ()
    third.send(Resign())
    assert (second.update.status.finished, host.game.places()) == (True, {1: 2, 2: 1, 3: 2})


def test_a_game_is_stopped_only_if_everyone_agrees():
    host, first, second, third = table(tek.new_game(["orcs", "elves", "humans"]))
    first.send(Propose("stop"))
    assert second.send(Propose("stop")) == "host.request_open"
    second.send(Vote(True))
    third.send(Vote(False))
    assert (host.game.is_finished, first.update.status.request) == (False, None)
    third.send(Propose("stop"))
    first.send(Vote(True))
    second.send(Vote(True))
    assert (host.game.about.stopped, first.update.status.finished) == (True, True)


def test_one_person_cannot_stop_a_game_against_bots_while_ahead():
    assert table(two_seats(bots=[2]))[1].send(Propose("stop")) == "host.stop_alone"


# ---- Help


def test_a_rated_game_gives_no_help_until_it_is_unrated_and_help_is_noted():
    game = two_seats("collect", "collect", bots=[2])
    game.about = About(rated=True)
    host, first = table(game)
    commands = (TakeHint(), Propose("undo"), HandOver(1, "hard"))
    assert [first.send(command) for command in commands] == ["rated.no_hints", "rated.no_undo", "rated.no_hand_over"]
    assert (host.number, host.game.about.helped) == (0, False)
    first.send(Unrate())
    assert first.send(TakeHint()) == ""
    assert (host.game.about.rated, host.game.about.helped) == (False, True)


@pytest.mark.parametrize(
    ("about", "command", "reason"),
    [
        (About(no_hints=True), TakeHint(), "hint.switched_off"),
        (About(daily="2027-01-01"), HandOver(1, "hard"), "seats.own_work"),
        (About(puzzle="p"), Resign(), "puzzle.no_help"),
        (About(), HandOver(1, "nobody"), "host.not_now"),
        (About(), HandOver(2, "easy"), "host.not_your_seat"),
        (About(), SetTimer(10), "host.only_host"),
    ],
)
def test_the_host_refuses_what_the_game_does_not_allow(about, command, reason):
    game = two_seats()
    game.about = about
    assert table(game)[1].send(command) == reason


def test_a_bot_stands_in_for_someone_who_has_gone_until_they_return_and_the_seat_stays_theirs():
    game = two_seats()
    game.players = (Player("Ann"), Player("Bo"))
    host, first, second = table(game)
    host.leave(first.connection)
    assert second.update.status.away == (1,)
    assert second.send(HandOver(1, "random")) == "host.not_your_seat"
    assert second.send(HandOver(1, "normal")) == ""
    assert (host.game.players[0], host.game.about.helped) == (Player("Ann", deputy="normal"), True)
    assert second.send(Propose("stop")) == "host.stop_alone"
    assert Guest(host, 1).update.own.questions == (Question(1),)
    assert host.game.players[0] == Player("Ann")


def test_a_game_with_a_guest_is_not_rated():
    game = two_seats(bots=[2])
    game.about = replace(game.about, rated=True)
    host, first = table(game)
    host.mark_online()
    assert (first.update.about.rated, first.update.about.online) == (False, True)


def test_when_time_is_up_a_bot_makes_that_one_move(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    worker = SlowWorker()
    host = Host(two_seats(), worker)
    first, second = Guest(host, 1), Guest(host, 2)
    first.connection.is_owner = True
    first.send(SetTimer(30))
    now[0] = 29
    host.advance()
    assert (worker.asked, host.update_for(second.connection).seconds_left) == ([], 1)
    now[0] = 31
    for move in ("choose patrol", "patrol 1A 1D"):
        host.advance()
        worker.reply(move)
    host.advance()
    assert played(host.game) == ["choose patrol", "patrol 1A 1D"]
    assert (second.update.seconds_left, host.game.players[0]) == (30, Player())
