"""Putting a bid together."""

import pytest
from small_games import INVASION, two_seats

from tek.client.war_hand import Hand
from tek.client.war_report import Report
from tek.rules.model.moves import BOOST, PEACE
from tek.rules.model.resources import Amounts
from tek.rules.phases.war import legal_bids


def test_the_defenders_hand_is_judged_by_its_own_town_before_the_attacker_has_bid():
    state = two_seats(*INVASION, first={"mana": 0}).state
    attacker = Hand(state, 1, None)
    defender = Hand(state, 2, None)
    assert attacker.refusal_to_add("mana")
    for _ in range(3):
        assert defender.refusal_to_add("mana") is None
        defender.step("mana", 1)
    assert defender.refusal_to_add("mana")
    assert defender.refusal_to_add("food").key == "worthless"
    assert defender.refusal_to_seal() is None
    assert state.step.seat == 1


def test_peace_and_resources_put_each_other_aside():
    hand = Hand(two_seats(*INVASION).state, 1, None)
    hand.step("ore", 1)
    hand.offer_peace()
    hand.offer_peace()
    assert hand.move == PEACE
    hand.step_strength(1)
    assert str(hand.move) == "bid nothing"
    hand.offer_peace()
    hand.step("mana", 1)
    assert str(hand.move) == "bid mana=1"


def test_only_the_wanted_hand_can_be_sealed():
    hand = Hand(two_seats(*INVASION).state, 1, PEACE)
    assert hand.refusal_to_seal().key == "lesson"
    hand.offer_peace()
    assert hand.refusal_to_seal() is None


def attacker(rules="original", faction="dwarves", **town):
    return Hand(two_seats(*INVASION, rules=rules, factions=(faction, "humans"), first=town).state, 1, None)


def test_each_strength_gets_its_cheapest_hand():
    hand = attacker(ore=2, mana=2)
    seen = []
    while hand.next_rung(1):
        hand.step_strength(1)
        seen.append((hand.force.strength, hand.amounts.ore, hand.amounts.mana))
    assert seen == [(1, 1, 0), (2, 0, 1), (3, 1, 1), (4, 0, 2), (5, 1, 2), (6, 2, 2)]
    assert hand.height == 1
    hand.climb_to(0.5)
    hand.step_strength(-1)
    assert hand.amounts == Amounts(mana=1)


def test_of_two_hands_as_cheap_the_one_is_picked_that_the_town_has_most_of():
    assert attacker(faction="orcs", magic=2, food=6, ore=1).ladder[1] == Amounts(food=1)
    assert attacker(faction="orcs", magic=2, food=1, ore=6).ladder[1] == Amounts(ore=1)


def test_all_in_leaves_out_what_is_over_the_limit():
    assert attacker(ore=9, mana=9).all_in == Amounts(ore=9, mana=9)
    assert sum(attacker("rulebook", ore=9, mana=9).all_in) == 6
    assert attacker("rulebook", ore=0, mana=0).all_in is None


def test_a_boost_is_counted_on_only_where_no_hand_is_enough():
    orcs = {"faction": "orcs", "magic": 4, "food": 0, "ore": 0, "mana": 8}
    assert not attacker(**orcs).sure_needs_a_boost
    game = two_seats(*INVASION, rules="rulebook", factions=("orcs", "orcs"), first={"magic": 4, "mana": 8})
    game.state.seat(2).set_magic(4)
    assert Hand(game.state, 1, None).sure is None  # both reach 13, and both win ties
    game.state.seat(2).set_magic(3)
    assert Hand(game.state, 1, None).sure_needs_a_boost


def always_wins(game, seat, bid):
    """By playing it against every answer, with every boost taken."""
    enemy = game.state.seat(game.state.war.enemy(seat))
    for answer in legal_bids(game.state, enemy):
        trial = game.copy()
        for move in (bid, answer) if seat == 1 else (answer, bid):
            trial.play(move)
        while trial.state.step.phase == "boost":
            trial.play(BOOST)
        if Report.of(trial).winner != seat:
            return False
    return True


@pytest.mark.parametrize(
    ("rules", "seat", "faction", "town"),
    [
        ("original", 1, "dwarves", {"ore": 4, "mana": 3}),  # a tie is not enough
        ("original", 2, "dwarves", {"ore": 1, "mana": 1}),
        ("original", 1, "humans", {"ore": 1, "mana": 5, "magic": 3}),
        ("original", 1, "orcs", {"food": 0, "ore": 1, "mana": 4, "magic": 4}),
        ("original", 2, "orcs", {"food": 0, "ore": 1, "mana": 2, "magic": 4}),
        ("rulebook", 2, "dwarves", {"ore": 0, "mana": 0}),
        ("rulebook", 2, "orcs", {"food": 0, "ore": 0, "mana": 7, "magic": 4}),
    ],
)
def test_the_sure_hand_is_sure_and_is_missing_only_if_none_is(rules, seat, faction, town):
    game = two_seats(*INVASION, rules=rules, factions=(faction, "elves"), first=town)
    hand = Hand(game.state, seat, None)
    hands = [move for move in legal_bids(game.state, game.state.seat(seat)) if move != PEACE]
    sure_hands = [move.amounts for move in hands if always_wins(game, seat, move)]
    assert hand.sure in (sure_hands or [None])
    if hand.sure and faction != "orcs":  # who could bid less, and count on a boost
        assert sum(hand.sure) == min(map(sum, sure_hands))


@pytest.mark.parametrize(("ore", "after"), [(1, "bid ore=1"), (0, "peace")])
def test_a_step_up_from_peace_leads_only_to_a_hand_that_can_be_sealed(ore, after):
    hand = attacker("rulebook", ore=ore, mana=0)
    hand.offer_peace()
    hand.step_strength(1)
    assert str(hand.move) == after
