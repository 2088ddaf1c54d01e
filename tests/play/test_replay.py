"""Watching a game again, and practising from it."""

from small_games import INVASION, played, two_seats

import tek
from tek.play.replay import PAUSE, Replay, practice_from, turn_number
from tek.play.session import Session


def replay_of(*moves, length=0):
    return Replay(two_seats(*moves), length, lambda _: None)


def test_a_practice_game_keeps_no_sealed_bid():
    game = two_seats(*INVASION, "bid mana=2")
    assert played(practice_from(game)) == list(INVASION)
    assert game.sealed


def test_a_practice_game_is_a_new_game():
    game = Session(two_seats("collect")).game
    practice = practice_from(game)
    assert played(practice) == ["collect"]
    assert practice.about.practice
    assert not game.about.practice
    assert practice.about.id not in ("", game.about.id)


def test_a_replay_never_reaches_a_sealed_bid():
    replay = replay_of(*INVASION, "bid mana=2", length=3)
    replay.forward()
    assert played(replay.game) == list(INVASION)
    assert replay.last == 2


def test_a_jump_stays_within_the_game_and_stops_the_playing():
    replay = replay_of("choose build", "build")
    replay.toggle_playing()
    replay.go_to(9)
    assert not replay.playing
    assert replay.event_player.state.seat(1).tower == 1
    replay.go_to(-1)
    assert replay.game.length == 0


def test_a_replay_plays_itself_with_a_pause_after_each_animation_and_stops_at_the_end():
    replay = replay_of("collect", "collect")
    assert not replay.update(PAUSE, pace=1)
    replay.toggle_playing()
    assert replay.update(0, pace=1)
    assert replay.event_player.busy
    assert replay.update(10, pace=1)
    assert not replay.update(PAUSE * 0.6, pace=1)
    assert replay.game.length == 1
    assert replay.update(PAUSE * 0.6, pace=1)
    assert replay.game.length == 2
    assert not replay.playing


def test_turns_are_counted_from_one_after_the_set_up():
    game = tek.new_game(["humans", "orcs"], seed=1)
    bot = tek.bot("random", 1)
    numbers = [turn_number(game.state)]
    while game.to_move:
        game.play(bot.choose(game))
        numbers.append(turn_number(game.state))
    assert list(dict.fromkeys(numbers)) == list(range(game.state.turns + 1))
