"""Undo and redo, at one screen and by agreement."""

from dataclasses import replace

import pytest
from small_games import INVASION, Guest, SlowWorker, WatchedClient, played, two_seats

from tek.game import load
from tek.host.host import Host
from tek.host.messages import STALE, Play, Propose, Redo, Request, Vote

UNDO = Propose("undo")


def test_undo_takes_back_a_choice_with_its_action_and_the_bots_replies():
    client = WatchedClient(two_seats("collect", "collect", "choose build", "build", "collect", bots=[2]))
    client.undo()
    assert (played(client.view), client.why_not.undo) == (["collect", "collect"], "")
    client.undo()
    assert (played(client.view), client.why_not.undo) == ([], "undo.nothing")


def test_redo_restores_the_moves_and_what_can_be_undone_and_both_are_stored():
    stored = []
    client = WatchedClient(two_seats("collect", "collect", bots=[2]), keep=lambda _, change: stored.append(change[:3]))
    assert client.why_not.redo == "undo.no_redo"
    client.undo()
    client.redo()
    assert played(client.view) == ["collect", "collect"]
    assert (client.why_not.undo, client.why_not.redo) == ("", "undo.no_redo")
    assert stored == [(1, 0, ()), (2, 0, ("collect", "collect"))]


def test_a_new_move_ends_redo():
    client = WatchedClient(two_seats("choose build", "build"))
    client.undo()
    client.play("collect")
    assert client.why_not.redo == "undo.no_redo"


def test_a_forced_move_is_no_decision_to_undo():
    """Seat 1 cannot pay to follow, so it can only collect."""
    game = two_seats("choose build", "build", "collect", rules="rulebook", first={"ore": 0}, to_move=2, bots=[2])
    assert WatchedClient(game).why_not.undo == "undo.nothing"


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        ((), ""),
        (("bid mana=1",), "undo.sealed"),
        (("bid mana=1", "bid nothing"), "undo.revealed"),
        (("bid mana=1", "bid nothing", "collect"), ""),
    ],
)
@pytest.mark.parametrize("practice", [False, True])
def test_only_practice_undoes_a_bid(after, reason, practice):
    resumed = WatchedClient(two_seats(*INVASION, *after, practice=practice))
    live = WatchedClient(two_seats(practice=practice))
    live.play(*INVASION, *after)
    assert resumed.why_not.undo == live.why_not.undo == ("" if practice else reason)


@pytest.mark.parametrize("bids", [("bid mana=1",), ("bid mana=1", "bid nothing")])
def test_undoing_a_bid_takes_back_both(bids):
    client = WatchedClient(two_seats(*INVASION, *bids, practice=True))
    client.undo()
    assert (played(client.view), client.status.waiting) == (list(INVASION), (1, 2))
    client.undo()
    assert played(client.view) == []


def test_at_one_screen_a_second_undo_into_another_persons_move_needs_agreement(tmp_path):
    client = WatchedClient(two_seats("collect", "collect", "collect"))
    client.undo()
    client.view.save(tmp_path / "game.tek")
    client = WatchedClient(load(tmp_path / "game.tek"))
    client.undo()
    assert (client.view.length, client.status.request) == (2, Request("undo", 2, (1,)))
    client.vote(agrees=True)
    assert (client.view.length, client.status.request, client.view.about.practice) == (1, None, False)


def test_undo_does_not_cross_a_hand_over_with_nobody_to_agree():
    client = WatchedClient(two_seats("collect", "collect"))
    client.hand_over(2, "easy")
    assert client.why_not.undo == "undo.other_person"
    client.play("collect")
    client.bot_says("collect")
    client.undo()
    assert client.view.length == 2


@pytest.mark.parametrize(("daily", "reason"), [("", ""), ("2027-01-01", "undo.final")])
def test_the_end_of_a_game_with_one_try_cannot_be_undone(daily, reason):
    game = two_seats(bots=[2], ending=True, markers=("patrol", "quest", "trade", "expand"))
    game.about = replace(game.about, daily=daily)
    client = WatchedClient(game)
    client.play("choose build")
    client.tick()
    assert (client.finished, client.why_not.undo) == (True, reason)


def test_a_game_that_is_made_unrated_stays_so_through_undo_and_redo():
    game = two_seats(bots=[2])
    game.about = replace(game.about, rated=True)
    client = WatchedClient(game)
    client.play("collect")
    client.undo()
    client.make_unrated()
    client.redo()
    assert (client.view.length, client.view.about.rated) == (1, False)


def guests(*moves, **details):
    host = Host(two_seats(*moves, **details), SlowWorker())
    host.mark_online()
    return host, Guest(host, 1), Guest(host, 2)


def test_between_machines_undo_is_a_request_that_only_the_others_can_grant():
    host, first, second = guests("collect", "collect")
    question = first.update.question
    first.send(UNDO)
    first.send(Vote(True))
    assert host.game.length == 2
    second.send(Vote(True))
    assert (host.game.length, second.update.kept, second.update.jumps) == (0, 0, True)
    assert first.send(UNDO, question=question) == STALE
    assert second.send(Redo()) == "undo.no_redo"


@pytest.mark.parametrize("ending", ["refused", "withdrawn", "played on", "gone"])
def test_a_request_ends_without_an_undo(ending):
    host, first, second = guests("collect")
    first.send(UNDO)
    match ending:
        case "refused":
            second.send(Vote(False))
        case "withdrawn":
            first.send(Vote(False))
        case "played on":
            second.send(Play(("collect",)))
        case "gone":
            host.leave(first.connection)
    assert second.update.status.request is None
    assert second.send(Vote(True)) == STALE
    assert played(host.game)[0] == "collect"


@pytest.mark.parametrize("practice", [False, True])
def test_between_machines_undo_never_crosses_a_reveal(practice):
    _, first, second = guests(*INVASION, "bid mana=1", "bid nothing", practice=practice)
    assert first.send(UNDO) == second.send(UNDO) == "undo.revealed"
