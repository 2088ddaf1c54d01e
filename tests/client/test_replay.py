"""Watching a game again, and practising from it."""

from small_games import INVASION, played, two_seats

import tek
from tek.client.replay import PAUSE, Replay, practice_from, sequel, turn_number
from tek.content.record import About


def replay_of(*moves, length=0):
    return Replay(two_seats(*moves), length, lambda _: None)


def test_a_practice_game_keeps_no_sealed_bid():
    game = two_seats(*INVASION, "bid mana=2")
    assert played(practice_from(game)) == list(INVASION)
    assert game.sealed


def test_a_practice_game_is_a_new_game():
    game = two_seats("collect")
    game.about = About(id="first")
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


def test_turns_are_counted_from_1_and_the_last_is_not_passed():
    game = two_seats(ending=True, markers=("patrol", "quest", "trade", "expand"))
    numbers = [turn_number(game.state)]
    for move in ("collect", "choose build", "build"):
        game.play(move)
        numbers.append(turn_number(game.state))
    assert (numbers, game.to_move) == ([1, 2, 2, 2], None)


def test_a_sequel_stops_when_so_many_turns_have_ended():
    game = two_seats("choose build", "build", "collect", "choose research", "research", "collect")
    assert [sequel(game, 0, turns).length for turns in (1, 2, 3, 9)] == [2, 3, 5, 6]
