"""Saying ahead "I collect" or "I follow"."""

import pytest
from small_games import WatchedMatch, moves, played, two_seats

import tek
from tek.client.controllers import Question

BUILD = ("choose build", "build")


def full_rules(**changes):
    return WatchedMatch(two_seats(rules="rulebook", **changes))


def after(match, seat, *texts):
    match.answer(seat, moves(*texts))
    match.tick()
    return played(match.game)[len(texts) :]


@pytest.mark.parametrize(("choice", "move"), [("collect", "collect"), ("follow", "build")])
def test_what_was_said_is_played_without_asking(choice, move):
    match = full_rules()
    match.say_ahead(2, choice)
    assert match.said_ahead() == {2: choice}
    match.answer(1, moves(*BUILD))
    assert match.question is None
    match.tick()
    assert played(match.game) == [*BUILD, move]


def test_it_holds_for_one_turn():
    match = full_rules()
    match.say_ahead(2, "collect")
    after(match, 1, "choose patrol", "pass")
    match.answer(2, moves("choose trade", "pass"))
    match.answer(1, moves("collect"))
    assert match.said_ahead() == {2: None}
    match.answer(1, moves(*BUILD))
    assert match.question == Question(2)


def test_it_can_be_taken_back_and_leaves_the_choosers_move_alone():
    match = full_rules()
    match.say_ahead(2, "follow")
    match.say_ahead(2, None)
    assert match.changes == 0
    assert after(match, 1, *BUILD) == []
    assert match.question == Question(2)


def test_following_that_takes_a_choice_is_asked():
    match = full_rules()
    match.say_ahead(2, "follow")
    assert after(match, 1, "choose trade", "pass") == []
    assert match.question == Question(2)


@pytest.mark.parametrize("choice", ["collect", "follow"])
def test_it_is_asked_again_once_the_end_is_triggered(choice):
    match = full_rules(first={"tower": 5, "ore": 6})
    match.say_ahead(2, choice)
    assert after(match, 1, *BUILD) == []
    assert match.question == Question(2, again=True)


def test_it_is_asked_again_after_a_war():
    match = full_rules()
    match.say_ahead(2, "collect")
    match.play(moves("choose patrol", "patrol 1A 1B", "bid ore=1", "bid mana=2"))
    match.play(moves("pass"))
    assert match.question == Question(2, again=True)


def test_undo_forgets_it():
    match = full_rules()
    match.say_ahead(2, "collect")
    after(match, 1, *BUILD)
    match.undo()
    match.tick()
    assert (played(match.game), match.question) == (list(BUILD), Question(2))


def test_it_is_offered_only_to_people_who_share_the_screen_and_have_yet_to_follow():
    assert WatchedMatch(two_seats()).said_ahead() == {}
    assert WatchedMatch(tek.new_game(["orcs", "elves"], "rulebook")).said_ahead() == {}
    assert full_rules(bots=[1]).said_ahead() == {}
    match = full_rules()
    match.say_ahead(1, "collect")
    assert match.said_ahead() == {2: None}
    after(match, 1, *BUILD)
    assert match.said_ahead() == {}
