"""What a decision turns on, held against what then happens."""

import random
from dataclasses import replace

import pytest
from small_games import moves, two_seats

import tek
from tek.bots import coach
from tek.client.previews import Outlook
from tek.game import Game
from tek.rules.model.events import GameOver
from tek.rules.model.moves import COLLECT
from tek.rules.model.rule_set import ACTIONS
from tek.rules.phases import scoring

FOUR_MARKERS = ("patrol", "quest", "expand", "trade")


def with_rules(game, **changes):
    return Game(replace(game.setup, rules=replace(game.setup.rules, **changes)))


def test_a_rival_that_can_pay_could_follow():
    outlook = Outlook(two_seats(rules="rulebook").state)
    assert {action: outlook.followers(action) for action in ACTIONS} == {action: [2] for action in ACTIONS}
    game = two_seats(rules="rulebook", first={"ore": 0}, to_move=2)
    assert Outlook(game.state).followers("build") == []


def test_the_choosers_new_tower_can_price_a_follower_out():
    game = two_seats(rules="rulebook", first={"magic": 1})  # Dwarves tax a rival who builds to their level
    game.state.seat(2).town = game.state.seat(2).town._replace(ore=1)
    assert Outlook(game.state).followers("build") == []
    game.state.seat(1).set_magic(0)
    assert Outlook(game.state).followers("build") == [2]


def test_a_last_move_names_the_winner_and_the_tie_break():
    game = two_seats(markers=FOUR_MARKERS, ending=True)
    game.state.seat(2).set_magic(1)
    outlook = Outlook(game.state)
    forecast = outlook.forecast(outlook.decision_for("build"))
    assert forecast.causes(GameOver)
    assert forecast.result == ((1,), "tower")
    assert outlook.gets_clear_card is None
    assert outlook.forecast([COLLECT]).result is None


def test_a_last_turn_that_others_still_follow_is_not_yet_the_end():
    game = two_seats(rules="rulebook", markers=FOUR_MARKERS, ending=True)
    forecast = Outlook(game.state).forecast(moves("choose build", "build"))
    assert forecast.result.winners == (1,)
    assert not forecast.causes(GameOver)


@pytest.mark.parametrize(("rules", "seats"), [("original", 3), ("rulebook", 3), ("rulebook", 5)])
def test_the_clear_card_and_the_winner_are_those_that_were_foretold(rules, seats):
    game = tek.new_game(["orcs", "elves", "humans", "dwarves", "goblins"][:seats], rules, 3)
    rng = random.Random(3)
    heir = None
    checked = 0
    while game.to_move:
        outlook = Outlook(game.state.copy())
        if game.state.step.phase == "turn":
            if heir and not game.state.markers:
                assert game.to_move == heir
                checked += 1
            heir = outlook.gets_clear_card
        move = rng.choice(game.legal_moves())
        game.play(move)
    assert checked > 2
    assert outlook.forecast([move]).result == scoring.result(game.state)


def test_a_standoff_is_seen_coming():
    game = with_rules(two_seats(), forbid_standoff=True)
    seen = []
    for _ in range(2):
        outlook = Outlook(game.state.copy())
        seen.append((outlook.collects_until_standoff, outlook.caught_by_standoff, outlook.must_act))
        game.play(COLLECT)
    assert seen == [(2, 1, False), (1, 1, False)]
    assert Outlook(game.state).must_act
    assert Outlook(game.state).caught_by_standoff is None
    assert Outlook(two_seats("collect").state).caught_by_standoff is None


@pytest.mark.parametrize("changes", [{}, {"start_resources": 1}, {"start_resources": 12, "town_limit": 5}])
def test_the_suggested_start_is_what_a_hint_advises(changes):
    game = with_rules(tek.new_game(["orcs", "elves"], seed=1), **changes)
    assert Outlook(game.state).suggested_start == coach.hint(game, 0.01).move


def test_a_move_is_tried_once_and_on_a_copy():
    game = two_seats()
    before = game.position()
    outlook = Outlook(game.state)
    assert outlook.forecast([COLLECT]) is outlook.forecast((COLLECT,))
    assert game.position() == before
