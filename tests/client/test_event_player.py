"""The state that the table draws while events are acted out."""

import random

import pytest
from small_games import INVASION, two_seats

import tek
from tek.client.event_player import EventPlayer
from tek.files.library import shipped
from tek.rules.model.events import Cleared, GameOver, MeepleGivenUp


def acting_out(game, *moves):
    sounds = []
    player = EventPlayer(game, lambda name: name and sounds.append(name))
    for move in moves:
        game.play(move)
        player.add(game.last_events, game.state)
    return player, sounds


def table(state):
    return [(tuple(seat.town), seat.tower, seat.magic, seat.meeples) for seat in state.seats]


def test_what_is_spent_leaves_at_once_and_what_it_buys_comes_at_the_end():
    player, sounds = acting_out(two_seats("choose build"), "build")
    assert player.state.seat(1).town == (3, 4, 3)
    player.update(0.4, pace=2)
    assert (player.state.seat(1).town, player.state.seat(1).tower) == ((3, 3, 3), 0)
    player.update(0.4, pace=2)
    assert (player.event.kind, player.share) == ("build", 0.5)
    player.update(0.8, pace=2)
    assert player.state.seat(1).tower == 1
    assert (player.busy, player.event, sounds) == (False, None, ["build"])


def test_a_travelling_meeple_counts_where_it_set_out_until_it_arrives():
    player, _ = acting_out(two_seats("choose patrol"), "patrol 1A 1D")
    player.update(0.1, pace=1)
    assert player.state.seat(1).meeples == ("1A", "1C")
    player.update(1, pace=1)
    assert player.state.seat(1).meeples == ("1C", "1D")


def test_a_slow_frame_finishes_only_one_event():
    player, _ = acting_out(two_seats(), "choose build", "build")
    player.update(100, pace=1)
    assert (player.event.kind, player.share) == ("build", 0)


def test_an_event_with_nothing_to_show_takes_no_time():
    player, _ = acting_out(two_seats())
    player.add([GameOver()], player.state)
    player.update(0, pace=1)
    assert not player.busy
    assert player.log == [GameOver()]


@pytest.mark.parametrize("finish", [EventPlayer.skip, lambda player: player.update(0, pace=0)])
def test_skipping_catches_up_with_only_the_last_sound(finish):
    game = two_seats()
    player, sounds = acting_out(game, *INVASION)
    finish(player)
    assert sounds == ["war"]
    assert table(player.state) == table(game.state)
    assert player.state is not game.state
    assert player.log == EventPlayer(game, print).log


def test_skipping_does_not_repeat_a_sound():
    player, sounds = acting_out(two_seats("choose build"), "build")
    player.update(0.1, pace=1)
    player.skip()
    assert sounds == ["build"]


def test_a_move_with_no_events_brings_the_table_up_to_date():
    game = two_seats()
    player, _ = acting_out(game, "collect")
    game.play("collect")
    player.add([], game.state)
    assert not player.busy
    assert table(player.state) == table(game.state)


@pytest.mark.parametrize("seed", range(8))
def test_the_events_alone_lead_to_the_true_state(seed):
    """So nothing jumps when the true state takes over at the end of a move."""
    rng = random.Random(seed)
    factions = rng.sample(sorted(shipped().factions), 2 + seed % 3)
    game = tek.new_game(factions, "rulebook" if seed % 2 else "original", seed)
    unseen = two_seats(*INVASION, "bid nothing").last_events[0]  # it changes nothing, and takes no time
    while game.to_move and game.length < 400:
        player = EventPlayer(game, lambda _: None)
        drawn = player.state  # changed in place, until the true state replaces it
        game.play(rng.choice(game.legal_moves()))
        player.add([*game.last_events, unseen], game.state)
        player.skip()
        assert table(drawn) == table(game.state), game.last_events
        if any(event.kind == "clear" for event in game.last_events):
            assert drawn.markers == ()


def test_a_meeple_that_is_given_up_leaves_the_table_at_once():
    game = two_seats()
    player = EventPlayer(game, lambda name: None)
    player.add([MeepleGivenUp(1, "1A"), Cleared()], game.state)
    player.update(0.01, pace=1)
    assert player.state.seat(1).meeples == ("1C",)
