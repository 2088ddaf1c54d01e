"""The breakdowns that the window shows: of a bill, a hand and a score."""

from pathlib import Path

from rules.worked_cases import set_out

from tek.rules.model.events import Part
from tek.rules.model.faction import Source
from tek.rules.model.resources import Amounts
from tek.rules.phases import costs, scoring, strength, war

RIVAL = {"faction": "dwarves", "magic": 1, "tower": 3, "meeples": ["1B", "2A"]}
ATTACK = ["choose patrol", "patrol 1A 1B"]


def test_a_bill_names_the_abilities_that_shape_it_and_what_is_lacking(tmp_path: Path) -> None:
    me = {"faction": "elves", "magic": 3, "tower": 2, "ore": 1, "mana": 2, "meeples": ["1A"]}
    state = set_out({"seats": [me, RIVAL]}, "original", tmp_path).state
    bill = costs.bill(state, state.seat(1), "build")
    assert (bill.price, bill.payment, bill.short) == (4, (0, 1, 2), 1)
    assert [(owner.number, power.source.level) for owner, power in bill.powers] == [(2, 1), (1, 3)]


def test_two_abilities_that_offer_the_same_substitute_do_not_spend_it_twice(tmp_path: Path) -> None:
    effects = [{"effect": "substitute", "pay": pay, "for": "ore"} for pay in ("food", "food", "ore", "mana")]
    me = {"faction": "mod", "magic": 1, "tower": 4, "food": 2, "ore": 1, "mana": 1, "meeples": ["1A"]}
    rival = {"faction": "orcs", "meeples": ["2A"]}
    state = set_out({"seats": [me, rival], "effects": effects}, "original", tmp_path).state
    bill = costs.bill(state, state.seat(1), "build")
    assert (bill.price, bill.payment, bill.short) == (5, (2, 1, 1), 1)
    assert [power.effect.pay for _, power in bill.powers] == ["food", "mana"]


def test_a_hand_shows_its_resources_its_abilities_and_the_limit(tmp_path: Path) -> None:
    me = {"faction": "orcs", "magic": 4, "food": 2, "mana": 6, "meeples": ["1A", "1D"]}
    state = set_out({"seats": [me, RIVAL], "moves": ATTACK}, "rulebook", tmp_path).state
    side = strength.side(state, war.current(state), 1)
    hand = strength.force(side, Amounts(food=2, mana=5))
    assert hand.parts == (
        Part("food", 2, 2),
        Part("mana", 10, 5),
        Part("ability", 1, source=Source("orcs", 3)),
        Part("limit", -2, 11),
    )
    assert hand.strength == 11
    assert strength.utmost(side) == 13, "the last mana is kept for a boost"


def test_the_most_to_field_need_not_be_the_whole_town(tmp_path: Path) -> None:
    me = {"faction": "humans", "magic": 3, "ore": 1, "mana": 2, "meeples": ["1A", "1D"]}
    state = set_out({"seats": [me, RIVAL], "moves": ATTACK}, "original", tmp_path).state
    assert strength.utmost(strength.side(state, war.current(state), 1)) == 6


def test_a_score_lists_everything_that_counts(tmp_path: Path) -> None:
    me = {"faction": "dwarves", "magic": 5, "tower": 4, "meeples": ["1A", "1B", "LC"], "neutrals_beaten": 2}
    seats = [me, {"faction": "orcs", "meeples": ["2A"]}]
    case = {"card": "wilds", "lost_kingdom": True, "start": {"neutrals": []}, "seats": seats}
    state = set_out(case, "rulebook", tmp_path).state
    parts = {part.name: part.value for part in scoring.breakdown(state, state.seat(1))}
    assert parts == {
        "meeples": 3,
        "idle": -1,
        "magic": 5,
        "tower": 5,
        "capitals": 2,
        "lost_regions": 1,
        "neutrals": 2,
        "ability": 1,
    }


def test_the_result_names_its_tie_break_and_the_ranking_follows_it(tmp_path: Path) -> None:
    seats = [{"faction": "orcs", "meeples": ["1A", "1B"]}, {"faction": "orcs", "tower": 1, "meeples": ["2A"]}]
    for rules, tie_break, order in (("original", "tower", [2, 1]), ("rulebook", "meeples", [1, 2])):
        state = set_out({"seats": seats}, rules, tmp_path).state
        assert scoring.result(state) == ((order[0],), tie_break)
        assert [seat.number for seat in scoring.ranking(state)] == order


def test_seats_that_tie_share_a_place_and_one_that_gave_up_is_last(tmp_path):
    seats = [{"faction": "orcs", "tower": tower, "meeples": [f"{n}A"]} for n, tower in enumerate((3, 1, 1, 0), 1)]
    state = set_out({"seats": seats}, "original", tmp_path).state
    assert scoring.places(state) == {1: 1, 2: 2, 3: 2, 4: 4}
    assert scoring.places(state, last=[1]) == {1: 4, 2: 1, 3: 1, 4: 3}


def test_each_line_of_a_score_says_how_many_make_it(tmp_path):
    me = {"faction": "orcs", "magic": 2, "tower": 4, "meeples": ["1A", "LA", "LB", "LD"], "neutrals_beaten": 3}
    options = {"points_per_meeple": 2, "points_per_magic": 3, "points_per_lost_region": 4, "points_per_neutral": 5}
    case = {"seats": [me, {"faction": "orcs", "meeples": ["2A"]}], "card": "wilds", "lost_kingdom": True}
    state = set_out(case | {"start": {"neutrals": []}, "options": options}, "rulebook", tmp_path).state
    assert [part[:3] for part in scoring.breakdown(state, state.seat(1))] == [
        ("meeples", 8, 4),
        ("magic", 6, 2),
        ("tower", 5, 4),
        ("idle", -2, 1),
        ("lost_regions", 8, 2),
        ("neutrals", 15, 3),
    ]
