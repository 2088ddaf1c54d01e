"""Making a move click by click."""

import random
from dataclasses import replace

import pytest
from small_games import two_seats

import tek
from tek.client.move_builder import MoveBuilder
from tek.files.library import shipped
from tek.rules.abilities.triggered_effects import DeedPrice, Gain
from tek.rules.model.moves import CHOOSE, COLLECT
from tek.rules.model.notation import parse
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import Terrain


def building(game, wanted=None):
    played = []
    builder = MoveBuilder(game.state.copy(), lambda moves: played.extend(map(str, moves)), wanted and parse(wanted))
    return builder, played


def test_an_action_with_nothing_to_decide_is_played_with_its_choice():
    builder, played = building(two_seats())
    builder.choose("build")
    assert played == ["choose build", "build"]


def test_a_choice_waits_for_its_move_and_a_second_click_cancels_it():
    builder, played = building(two_seats())
    builder.choose("patrol")
    assert (builder.action, builder.sources, builder.targets) == ("patrol", ["1A", "1C"], {})
    builder.choose("patrol")
    assert (builder.lead, builder.action, builder.sources) == ((), "", [])
    assert played == []
    assert builder.state.markers == ()


def test_a_meeple_stays_in_hand_when_the_action_changes():
    builder, played = building(two_seats())
    builder.choose("patrol")
    builder.pick_up("1A")
    assert set(builder.targets) == {"1B", "1C", "1D"}
    builder.choose("quest")
    builder.finish(builder.targets["2E"])
    assert played == ["choose quest", "quest 1A 2E"]


def test_the_only_meeple_that_can_move_is_picked_up_unasked():
    builder, _ = building(two_seats(first={"meeples": ("1A",)}))
    builder.choose("patrol")
    assert builder.origin == "1A"


@pytest.mark.parametrize(
    ("markers", "region", "verb"), [((), "1D", "patrol"), ((), "2E", "quest"), (("patrol",), "1D", "quest")]
)
def test_a_meeple_picked_up_first_patrols_if_it_can_and_else_quests(markers, region, verb):
    builder, played = building(two_seats(markers=markers))
    builder.pick_up("1A")
    builder.finish(builder.targets[region])
    assert played == [f"choose {verb}", f"{verb} 1A {region}"]


def test_a_meeple_picked_up_first_cannot_take_an_action_that_has_a_marker():
    builder, _ = building(two_seats(markers=("quest",)))
    assert builder.journey_from("2A") == ""
    builder.pick_up("1A")
    assert set(builder.targets) == {"1B", "1C", "1D"}
    assert building(two_seats(markers=("patrol", "quest")))[0].journey_from("1A") == ""


def test_an_unlit_region_says_why():
    builder, _ = building(two_seats())
    assert builder.attempt("1E") is None
    builder.choose("expand")
    assert builder.attempt("1E") == parse("expand 1E")
    builder.choose("patrol")
    builder.pick_up("1A")
    assert builder.refusal(builder.attempt("1D")) is None
    assert builder.refusal(builder.attempt("1E")).key == "not_adjacent"


def test_a_far_region_is_judged_as_a_quest_for_a_meeple_picked_up_first():
    builder, _ = building(two_seats())
    builder.pick_up("1A")
    assert builder.refusal(parse("patrol 1A 2Z")).key == "no_region"
    assert builder.refusal(parse("patrol 1A 2E")).key != "not_adjacent"


def test_an_action_can_be_chosen_for_its_marker_alone():
    builder, played = building(two_seats(rules="rulebook"))
    builder.mean_to_pass()
    assert builder.journey_from("1A") == ""
    builder.cancel()
    assert not builder.passing
    builder.mean_to_pass()
    builder.choose("build")
    assert played == ["choose build", "pass"]


def test_an_ability_offers_another_way():
    builder, played = building(two_seats(factions=("humans", "dwarves"), first={"magic": 1}))
    builder.choose("research")
    assert (builder.ways, builder.way, builder.handful, played) == (["research", "trade"], "research", "", [])
    builder.use("trade")
    assert builder.handful == "trade"


def test_a_trade_gives_no_more_than_the_town_holds_and_never_takes_what_it_gives():
    builder, played = building(two_seats())
    builder.choose("trade")
    assert builder.changed("food", -1) is None
    builder.take("food")
    for _ in range(5):
        builder.step("food", 1)
    assert (builder.amounts, builder.taken) == ((3, 0, 0), "")
    builder.take("mana")
    builder.step("food", -1)
    builder.finish(builder.offer)
    assert played == ["choose trade", "trade food=2 for mana"]


def test_a_second_kind_in_a_trade_replaces_the_first():
    builder, _ = building(two_seats())
    builder.choose("trade")
    builder.step("food", 1)
    builder.step("food", 1)
    builder.step("ore", 1)
    assert (builder.amounts, builder.taken) == ((0, 1, 0), "")


def test_two_kinds_that_an_ability_lets_mix_leave_one_to_take():
    builder, _ = building(two_seats(factions=("elves", "dwarves"), first={"magic": 4}))
    builder.choose("trade")
    builder.step("food", 1)
    builder.step("ore", 1)
    assert (builder.amounts, builder.taken) == ((1, 1, 0), "mana")


def test_only_the_wanted_move_is_allowed_and_its_choice_is_played_alone():
    builder, played = building(two_seats(), wanted="choose patrol")
    assert builder.refusal_to_begin(COLLECT).key == "lesson"
    assert builder.refusal_to_begin(CHOOSE["patrol"]) is None
    assert builder.journey_from("1A") == ""
    builder.choose("patrol")
    assert played == ["choose patrol"]


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_move_can_be_prepared_and_is_then_one_click_away(seed):
    rng = random.Random(seed)
    factions = rng.sample(sorted(shipped().factions), 2 + seed % 2)
    game = tek.new_game(factions, "rulebook" if seed < 4 else "original", seed)
    while game.to_move and game.length < 200:
        builder, played = building(game)
        decision = []
        while not decision or decision[-1].verb == "choose":
            decision.append(rng.choice(game.legal_moves()))
            game.play(decision[-1])
        move = decision[-1]
        builder.prepare(decision[0], move if len(decision) > 1 else None)
        assert builder.refusal(move) is None
        if move.region:
            assert builder.targets[move.region] == move
        elif move.verb == builder.handful:
            assert builder.offer == move
            assert all(builder.changed(name, -1) for name, held in zip(RESOURCES, move.amounts, strict=True) if held)
        if move.pair:
            assert builder.variants[0]
        if move.war:
            assert builder.variants[1]
        builder.finish(move)
        assert played == [str(each) for each in decision]


def under(game, **options):
    return tek.Game(replace(game.setup, rules=replace(game.setup.rules, **options)))


def test_a_lying_meeple_is_stood_up_by_lighting_its_region_and_then_confirming():
    game = two_seats(first={"lying": ("1A",)})
    marsh = dict.fromkeys(game.setup.rules.terrains, Terrain(yields="food", lies_down=True))
    made = []
    builder = MoveBuilder(under(game, terrains=marsh).state, made.append)
    assert (builder.can_stand("1A"), builder.can_stand("1C")) == (True, False)
    builder.stand("1A")
    assert made == []
    builder.stand("1A")
    assert list(map(str, made[0])) == ["choose patrol", "stand 1A"]


def test_a_deed_that_cannot_be_paid_for_says_so():
    deeds = [Gain(when=("deed",), mana=1, price=DeedPrice(food=food)) for food in (1, 9)]
    builder = MoveBuilder(under(two_seats(), effects=tuple(deeds)).state, print)
    assert builder.refusal_of_deed(1) is None
    assert builder.refusal_of_deed(2).key == "have_only"
