"""Saying ahead "I collect" or "I follow"."""

import pytest
from small_games import Guest, SlowWorker, WatchedClient, moves, played, two_seats

import tek
from tek.host.host import Host
from tek.host.messages import STALE, Play, Question, SayAhead

BUILD = ("choose build", "build")


def full_rules(**changes):
    return WatchedClient(two_seats(rules="rulebook", **changes))


def after(client, seat, *texts):
    client.answer(seat, moves(*texts))
    client.tick()
    return played(client.view)[len(texts) :]


@pytest.mark.parametrize(("choice", "move"), [("collect", "collect"), ("follow", "build")])
def test_what_was_said_is_played_without_asking(choice, move):
    client = full_rules()
    client.say_ahead(2, choice)
    assert client.said_ahead() == {2: choice}
    client.answer(1, moves(*BUILD))
    assert client.question is None
    client.tick()
    assert played(client.view) == [*BUILD, move]


def test_it_holds_for_one_turn():
    client = full_rules()
    client.say_ahead(2, "collect")
    after(client, 1, "choose patrol", "pass")
    client.answer(2, moves("choose trade", "pass"))
    client.answer(1, moves("collect"))
    assert client.said_ahead() == {2: ""}
    client.answer(1, moves(*BUILD))
    assert client.question == Question(2)


def test_it_can_be_taken_back_and_leaves_the_choosers_move_alone():
    client = full_rules()
    changes = client.changes
    client.say_ahead(2, "follow")
    client.say_ahead(2, "")
    assert client.changes == changes
    assert after(client, 1, *BUILD) == []
    assert client.question == Question(2)


def test_following_that_takes_a_choice_is_asked():
    client = full_rules()
    client.say_ahead(2, "follow")
    assert after(client, 1, "choose trade", "pass") == []
    assert client.question == Question(2)


@pytest.mark.parametrize("choice", ["collect", "follow"])
def test_it_is_asked_again_once_the_end_is_triggered(choice):
    client = full_rules(first={"tower": 5, "ore": 6})
    client.say_ahead(2, choice)
    assert after(client, 1, *BUILD) == []
    assert client.question == Question(2, again=True)


def test_it_is_asked_again_after_a_war():
    client = full_rules()
    client.say_ahead(2, "collect")
    client.play("choose patrol", "patrol 1A 1B", "bid ore=1", "bid mana=2", "pass")
    assert client.question == Question(2, again=True)


def test_undo_passes_over_what_was_said_ahead_to_the_misclick_and_it_still_holds():
    client = full_rules()
    client.say_ahead(2, "collect")
    after(client, 1, *BUILD)
    client.undo()
    assert (played(client.view), client.question) == ([], Question(1))
    assert after(client, 1, "choose research", "research") == ["collect"]


def test_what_is_said_when_it_is_due_is_a_decision_and_can_be_undone():
    client = full_rules()
    after(client, 1, *BUILD)
    client.say_ahead(2, "collect")
    client.tick()
    client.undo()
    client.tick()
    assert (played(client.view), client.question) == (list(BUILD), Question(2))


def test_it_outlasts_the_program():
    changes = []
    client = WatchedClient(two_seats(rules="rulebook"), keep=lambda game, change: changes.append(change))
    client.say_ahead(2, "collect")
    client = WatchedClient(
        client.view.copy(), table=changes[-1].table, keep=lambda game, change: changes.append(change)
    )
    assert after(client, 1, *BUILD) == ["collect"]
    client = WatchedClient(client.view.copy(), table=changes[-1].table)
    client.undo()
    assert played(client.view) == []


def three_guests():
    game = tek.new_game(["humans", "elves", "orcs"], "rulebook", territories=["amber-vale"] * 3)
    for seat in "123":
        game.play("take food=2 ore=2 mana=2")
        game.play(f"settle {seat}A")
    host = Host(game, SlowWorker())
    return host, [Guest(host, seat) for seat in (1, 2, 3)]


def test_a_followers_early_move_is_private_and_is_played_in_seat_order():
    host, (first, second, third) = three_guests()
    assert third.send(SayAhead("patrol 3A 3B")) == "host.illegal", "no action has been chosen"
    first.send(Play(("choose patrol", "patrol 1A 1B")))
    assert third.send(SayAhead("patrol 3A 1E")) == "host.illegal"
    assert third.send(SayAhead("patrol 3A 3B")) == ""
    host.advance()
    assert host.game.to_move == 2
    assert "3B" not in repr(second.heard)
    second.send(Play(("collect",)))
    host.advance()
    assert played(host.game)[-2:] == ["collect", "patrol 3A 3B"]


@pytest.mark.parametrize(("goal", "is_played"), [("1D", False), ("1E", True)])
def test_an_early_move_is_asked_again_only_if_it_would_now_bring_something_else(goal, is_played):
    host, (first, second, third) = three_guests()
    first.send(Play(("choose quest", "pass")))
    seen = third.update.question
    assert second.send(Play(("quest 2A 1D",))) == ""
    assert third.send(SayAhead(f"quest 3A {goal}"), question=seen) == ""
    host.advance()
    assert (played(host.game)[-1] == f"quest 3A {goal}") == is_played
    assert (third.update.own.questions == (Question(3, again=True),)) != is_played


def test_an_answer_meant_for_the_last_turn_is_stale():
    _, (first, second, third) = three_guests()
    first.send(Play(("choose trade", "pass")))
    seen = third.update.question
    second.send(Play(("collect",)))
    third.send(Play(("collect",)))
    assert third.send(SayAhead("collect"), question=seen) == STALE


def test_it_is_offered_only_to_people_who_share_the_screen_and_have_yet_to_follow():
    assert WatchedClient(two_seats()).said_ahead() == {}
    assert WatchedClient(tek.new_game(["orcs", "elves"], "rulebook")).said_ahead() == {}
    assert full_rules(bots=[1]).said_ahead() == {}
    client = full_rules()
    client.say_ahead(1, "collect")
    assert client.refusals.pop() == STALE
    assert client.said_ahead() == {2: ""}
    after(client, 1, *BUILD)
    assert client.said_ahead() == {2: ""}
    client.play("collect")
    assert client.said_ahead() == {1: ""}
