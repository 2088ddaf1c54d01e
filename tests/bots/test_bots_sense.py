"""A weak rival is slow and narrow, but does nothing that no person would."""

import math
from dataclasses import replace

import pytest
from bots.tables import position

import tek
from tek.bots.characters.rival_bot import RivalBot
from tek.files.library import shipped
from tools.measure import casual
from tools.measure.duels import RULE_SETS, duel
from tools.measure.follies import BLUFFS, follies

RIVALS = sorted(shipped().rivals.values(), key=lambda rival: rival.rating)
PLAIN = replace(RIVALS[0], style="warlord", positions=60, insight=10, zeal=50, content_with=None, flaws=())
SEEDS = range(4)
ATTACK = ["choose quest", "quest 1A 2B"]
SECOND_ATTACK = ["collect", "choose patrol", "patrol 2A 2B"]


def plans(game, **changes):
    return [RivalBot(replace(PLAIN, **changes), seed, 60, {}).plan(game) for seed in SEEDS]


def last_moves(game, **changes):
    return {str(plan.moves[-1]) for plan in plans(game, **changes)}


def border(attacker, defender, *moves, onlookers=0):
    """Seat 1 can reach seat 2's meeple in 2B, by Quest and by Patrol."""
    others = [{"meeples": ("3A", "3B")}] * onlookers
    game = position({"meeples": ("1A", "1C", "2A"), **attacker}, {"meeples": ("2B", "2E"), **defender}, *others)
    for move in moves:
        if move == "call":
            game.call_for_peace(1)
        else:
            game.play(move)
    return game


@pytest.mark.parametrize(
    ("attacker", "defender", "moves", "found"),
    [
        ({}, {}, ["bid nothing", "bid nothing"], {"hopeless": 1}),
        ({"ore": 2}, {"ore": 2}, ["bid ore=2", "bid ore=2"], {"outgunned": 1}),
        ({"ore": 3}, {"ore": 2}, ["bid nothing", "bid nothing"], {"unpaid": 1}),
        ({"ore": 3}, {"ore": 2}, ["peace", "bid nothing"], {"unpaid": 1}),
        ({"ore": 3}, {"ore": 2}, ["bid ore=3", "bid nothing"], {}),
        ({}, {}, ["call", "peace", "bid nothing"], {}),
        ({}, {}, ["call", "peace", "bid nothing", *SECOND_ATTACK, "call", "peace", "peace"], {"hopeless": 1}),
        (
            {"ore": 2},
            {"ore": 4},
            ["bid ore=1", "bid ore=1", *SECOND_ATTACK, "bid ore=1", "bid ore=1"],
            {"outgunned": 1, "repeated": 1},
        ),
    ],
)
def test_the_count_of_follies(attacker, defender, moves, found):
    game = border(attacker, defender, *ATTACK, *moves)
    assert follies(game, 1) == found
    assert not follies(game, 2)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.id)
def test_a_rival_commits_no_folly_against_a_casual_player(rival, rules):
    (match,) = casual.matches(rival, rules, games=1, seed=rival.positions)
    bot = RivalBot(replace(rival, positions=min(rival.positions, 20)), match.seed, math.inf, {})
    game = duel(match, [bot if name == rival.id else casual.Casual(match.seed) for name in match.bots])
    assert game.is_finished
    assert set(follies(game, match.bots.index(rival.id) + 1)) <= set(BLUFFS if bot.calculates else ())


@pytest.mark.parametrize(
    ("ours", "theirs", "attacks"), [(0, 0, False), (2, 2, False), (3, 2, True), (9, 5, False)], ids=str
)
def test_a_warlord_attacks_only_when_it_is_sure_to_win_at_a_fair_price(ours, theirs, attacks):
    game = border({"mana": ours}, {"mana": theirs})
    assert {bool(plan.state.war) for plan in plans(game, zeal=100)} == {attacks}


def test_a_timid_rival_starts_no_war_even_if_it_is_sure_to_win():
    game = border({"mana": 3}, {"mana": 2})
    assert not any(plan.state.war for plan in plans(game, zeal=100, flaws=("timid",)))


@pytest.mark.parametrize("flaws", [(), ("timid",), ("reckless",)])
def test_an_attacker_pays_just_enough_to_be_sure(flaws):
    game = border({"ore": 7}, {"ore": 2}, *ATTACK)
    assert {str(RivalBot(replace(PLAIN, flaws=flaws), seed, 60, {}).choose(game)) for seed in SEEDS} == {"bid ore=3"}


def test_a_diplomat_comes_in_peace_with_empty_hands_only_until_it_is_refused():
    hopeful = border({}, {"ore": 3}, onlookers=1)
    assert all(plan.state.war for plan in plans(hopeful, style="diplomat", zeal=100))
    refused = border({}, {"ore": 3}, *ATTACK, "call", "peace", "bid ore=1", "collect", "collect", onlookers=1)
    assert not any(plan.state.war for plan in plans(refused, style="diplomat", zeal=100))


def test_a_contented_rival_puts_off_a_dear_purchase_that_is_not_its_favourite():
    def choices(content_with, magic, ore=0):
        ours = {"meeples": ("1B", "1C"), "ore": ore, "mana": 3, "magic": magic, "tower": 1}
        game = position(ours, {"meeples": ("2A", "2C"), "magic": magic})
        return last_moves(game, style="builder", zeal=10, content_with=content_with)

    assert choices(content_with=2, magic=2) == {"research"}
    assert "research" not in choices(content_with=1, magic=2)
    assert choices(content_with=1, magic=0) == {"research"}
    assert choices(content_with=1, magic=2, ore=2) == {"build"}


def test_a_contented_rival_still_makes_the_purchase_that_wins():
    game = position({"meeples": ("1B", "1C"), "magic": 4, "mana": 5}, {"meeples": ("2A", "2C"), "magic": 2})
    assert last_moves(game, style="builder", content_with=-7) == {"research"}


def test_a_contented_rival_trades_from_a_full_store_rather_than_pass():
    game = position(
        {"meeples": ("1A", "1A", "1D", "1D"), "food": 9, "magic": 1},
        {"meeples": ("2A", "2C")},
        rules="rulebook",
        markers=("patrol", "quest"),
    )
    assert {plan.moves[-1].verb for plan in plans(game, style="settler", content_with=-7)} == {"trade"}


def test_a_contented_rival_makes_room_to_expand_rather_than_pass():
    game = position(
        {"meeples": ("1A", "1A", "1D", "1D"), "food": 9},
        {"meeples": ("2A", "2C")},
        rules="rulebook",
        markers=("trade", "quest"),
    )
    assert {plan.moves[-1].verb for plan in plans(game, style="settler", content_with=-7)} == {"patrol"}


@pytest.mark.parametrize(("their_tower", "ends_it"), [(3, True), (5, False)])
def test_a_rival_does_not_end_the_game_from_behind(their_tower, ends_it):
    game = position({"meeples": ("1B", "1C"), "magic": 4, "mana": 5}, {"meeples": ("2A", "2C"), "tower": their_tower})
    game.state.seat(2).set_magic(their_tower - 3)
    assert {plan.state.ending for plan in plans(game, style="scholar")} == {ends_it}


def test_a_rival_with_full_stores_fills_the_card_and_does_not_collect_for_ever():
    game = position(
        {"meeples": ("1A", "1C"), "food": 9, "ore": 4},
        {"meeples": ("2A", "2C"), "mana": 9},
        markers=("patrol", "build", "research", "expand"),
    )
    assert "collect" not in last_moves(game, style="settler")


def test_the_weakest_rival_mostly_loses_to_a_casual_player_but_not_by_much():
    showings = [casual.showing(match) for rules in RULE_SETS for match in casual.matches(tek.rivals()[0], rules, 6)]
    margins = sorted(each.behind for each in showings if each.lost)
    assert len(margins) >= 8
    assert margins[len(margins) // 2] <= 6
