"""The table and the war say what a decision turns on."""

import re
from itertools import dropwhile
from unittest.mock import patch

import pygame
import pytest
from gallery.abilities import every_part
from gallery.games import crowded, moves, position
from gallery.outlook import FOUR_MARKERS, bots_at_war, many_abilities, under_way, without_standoffs

import tek
from tek.bots import coach
from tek.bots.coach import Hint
from tek.client.story import Story
from tek.client.wording import action_words, chronicle_words
from tek.files.library import shipped
from tek.rules.model.events import Journey
from tek.rules.model.faction import HOUSE_RULE
from tek.rules.model.moves import Move
from tek.rules.model.rule_set import ACTIONS
from tek.ui.kit import tooltip
from tek.ui.kit.theme import ALERT
from tek.ui.scenes.game import score_row
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.words.language import Language
from tek.words.narration import Narrator

TOWN = {"food": 3, "ore": 4, "mana": 3}


def three_seats(first=(), second=(), **details):
    changes = [dict(first), dict(second), {}]
    return position([{**TOWN, "meeples": (f"{n}A", f"{n}B"), **changes[n - 1]} for n in (1, 2, 3)], **details)


def attack(hands, game):
    hands.open(game)
    hands.make(*moves("choose quest", "quest 1A 2A"))


# ---- The table


def test_each_action_names_who_could_follow_it(hands):
    hands.open(three_seats(second={"ore": 0}, rules="rulebook"))
    assert hands.spot("action.build").words.endswith("\nViolet could follow.")
    assert "Blue and Violet could follow." in hands.spot("action.research").words
    hands.open(three_seats())
    assert not any("follow" in hands.spot(f"action.{action}").words for action in ACTIONS)


@pytest.mark.parametrize("names", [(), ("Ada", "Bo", "W" * 30)])
def test_a_follower_is_asked_in_a_title_that_is_whole(hands, names):
    game = three_seats(rules="rulebook", names=names)
    for move in ("choose research", "research", "collect"):
        game.play(move)
    hands.open(game)
    hands.app.stage.resize((1131, 700))
    assert re.search(r"Follow Research\?|follow Research, or collect", hands.words)


@pytest.mark.parametrize("journey", [("choose patrol", "patrol 1A 1C"), ("choose quest", "quest 1A 2C")])
def test_a_meeple_on_its_way_is_drawn_once_and_still_counts(hands, journey):
    hands.open(three_seats())
    hands.app.change("speed", "normal")
    hands.make(*moves(*journey))
    hands.wait_until(lambda: isinstance(hands.app.client.event_player.event, Journey))
    context = hands.scene._context(hands.frame)
    assert context.owners_in("1A") == context.owners_in(context.event.region) == ()
    assert hands.spot("score.1").words == hands.spot("score.2").words
    assert hands.spot("supply.1").words == hands.spot("supply.2").words
    assert "3" in action_words.gist(context, "expand")


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_a_lost_kingdom_without_neutrals_asks_no_price(hands, rules):
    seats = [{"meeples": (f"{n}A", f"{n}B")} for n in (1, 2)]
    hands.open(position(seats, rules=rules, lost_kingdom=True))
    assert "No neutrals are left." not in hands.words
    hands.open(position(seats, rules=rules, lost_kingdom=True, neutrals=()))
    assert "No neutrals are left." in hands.words


def test_the_dead_of_a_war_are_not_run_together_with_its_strengths(hands):
    game = three_seats(second={"meeples": ("2A", "2A", "2B")})
    for move in ("choose quest", "quest 1A 2A", "bid ore=3", "bid ore=2"):
        game.play(move)
    hands.open(game)
    assert "3 to 2. Blue loses 2 meeples." in hands.words


def test_the_parts_of_the_scores_stand_in_columns(hands):
    many = {"meeples": ("1C", "1E", "LA"), "magic": 5, "ore": 6, "neutrals_beaten": 1}
    game = position([many, {"meeples": ("2A", "2B")}], rules="rulebook", lost_kingdom=True, neutrals=())
    hands.open(game)
    with patch.object(score_row, "FEWEST_COLUMNS", 3):
        hands.app.stage.push(ResultScene(hands.app, game))
        assert hands.frame.find("part.1.3")
        assert not hands.frame.find("part.2.3")
        assert hands.spot("part.1.2").box.x == hands.spot("part.2.2").box.x


@pytest.mark.parametrize(("action", "is_swapped"), [("research", True), ("trade", False)])
def test_a_follower_is_told_why_it_is_offered_another_action(hands, action, is_swapped):
    game = three_seats(second={"mana": 0, "magic": 1}, rules="rulebook", factions=["orcs", "humans", "elves"])
    game.play(f"choose {action}")
    game.play("pass")
    hands.open(game)
    hands.app.stage.resize((2560, 1080))
    assert hands.scene.builder.way == "trade"
    assert ("Your ability lets you Trade instead." in hands.words) == is_swapped


def test_a_house_rule_is_named_like_any_ability(hands):
    assert hands.app.narrator(three_seats()).ability(HOUSE_RULE) == "House Rule"


def test_an_action_that_can_only_be_passed_says_so(hands):
    hands.open(three_seats(rules="rulebook"))
    assert "pass only" not in hands.words
    hands.open(three_seats({"meeples": ("1A", "1A")}, rules="rulebook"))
    assert hands.words.count("pass only") == 1


def test_a_move_that_ends_the_game_names_the_winner_and_the_tie_break(hands):
    hands.open(three_seats(second={"magic": 1}, markers=FOUR_MARKERS, ending=True))
    assert hands.spot("action.build").words.splitlines()[-3:] == [
        "This ends the game.",
        "White wins with 3 points.",
        "Tied on points; the higher tower breaks the tie.",
    ]
    assert "White and Blue share the win" in hands.spot("action.research").words


def test_the_prompt_names_the_winner_for_the_region_that_has_the_focus(hands):
    hands.open(three_seats(markers=("patrol", "quest", "build", "trade"), ending=True))
    hands.press(pygame.K_5)
    assert "Expand in 1A, and the game ends. White wins with 3 points." in hands.words


def test_the_last_marker_says_who_gets_the_clear_card(hands):
    hands.open(three_seats(markers=FOUR_MARKERS))
    assert "Blue gets the clear card" in hands.words
    assert "Blue gets the clear one" in hands.spot("action.build").words
    assert "clear" not in hands.spot("collect").words


def test_a_standoff_is_foretold_and_then_explained(hands):
    game = without_standoffs(three_seats())
    game.play("collect")
    game.play("collect")
    hands.open(game)
    assert "then White will have to act" in hands.words
    hands.click("collect")
    hands.decider()
    assert "Everyone has just collected" in hands.words
    assert "Everyone has just collected" in hands.spot("collect").refusal


def test_one_click_takes_the_suggested_start(hands):
    hands.open(tek.new_game(["orcs", "elves"], seed=1))
    advised = coach.hint(hands.game, 0.01).move
    hands.click("suggested")
    assert hands.game.state.seat(1).town == advised.amounts


def test_a_meeple_picked_up_first_previews_its_quests_too(hands):
    hands.open(three_seats())
    hands.click("meeple.1A.0")
    assert hands.spot("region.2C").words.startswith("Quest from 1A to 2C")


def test_regions_say_whether_they_are_borders_only_where_it_matters(hands):
    hands.open(three_seats(rules="rulebook"))
    regions = [region for region in hands.game.state.board.regions.values() if not region.ground.closed]
    assert {region.border for region in regions} == {True, False}
    for region in regions:
        assert ("A border" in hands.spot(f"region.{region.id}").words) == region.border
    hands.open(three_seats())
    assert "order" not in hands.spot("region.2C").words


@pytest.mark.parametrize(
    ("move", "advice"),
    [(Move("deed", deed=3), "Use The Great Grey Flood"), (Move("deed", "1B", deed=2), "Use Offering, and give up")],
)
def test_a_hint_calls_a_deed_by_its_name(hands, move, advice):
    hands.open(every_part())
    hands.scene.hint = Hint(move, None, ())
    hands.app.stage.refocus()
    assert advice in hands.words


@pytest.mark.parametrize(
    ("action", "origins"),
    [*[("patrol", (f"1{letter}",)) for letter in "ABCDE"], ("quest", ("1A",)), ("expand", ("1A", "1C", "1E"))],
)
def test_a_tip_keeps_off_the_whole_of_each_lit_region(hands, action, origins):
    hands.open(three_seats({"meeples": origins, "food": 9}))
    hands.click(f"action.{action}")
    lit = [spot for spot in hands.frame.spots if spot.takes_drop]
    assert len(lit) > 1
    for name in (*[spot.id for spot in lit], "action.trade", f"action.{action}", "town.1"):
        hands.hover(name)
        tip = hands.frame.letterings[-1]
        assert hands.spot(name).words.endswith(tip.words), name
        points = [cell.centre for cell in tip.box.columns(10)]
        assert [spot.id for spot in lit if any(map(spot.holds, points))] == [], name


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_long_tip_finds_room_though_a_quest_lights_most_of_the_table(hands, seats):
    hands.open(crowded(seats))
    hands.click("action.quest", "meeple.1A.0")
    frame = hands.frame
    lit = [spot for spot in frame.spots if spot.takes_drop]
    assert len(lit) > 10
    for spot in lit:
        tooltip.draw(frame, "\n".join(["A line that is about as wide as a tip may be"] * 4), spot.box)
        assert not any(line.box.meets(other.keep_clear) for line in frame.letterings[-4:] for other in lit), spot.id


@pytest.mark.parametrize("origin", ["1A", "1B", "1C", "1D", "1E"])
def test_a_tip_keeps_off_the_meeple_in_hand(hands, origin):
    hands.open(three_seats({"meeples": (origin,)}))
    hands.click("action.quest")
    meeple = hands.spot(f"meeple.{origin}.0").box
    for name in [spot.id for spot in hands.frame.spots if spot.takes_drop and spot.id.startswith("region.1")]:
        hands.hover(name)
        tip = list(dropwhile(lambda line: not line.words.startswith("Quest from"), hands.frame.letterings))
        assert tip
        assert not any(line.box.meets(meeple) for line in tip), name


@pytest.mark.parametrize("action", ACTIONS)
def test_the_tip_of_an_action_keeps_off_the_town_that_would_pay(hands, action):
    hands.open(three_seats(rules="rulebook", to_move=2))
    hands.hover(f"action.{action}")
    town = hands.spot("town.2").box
    assert hands.spot(f"action.{action}").words.endswith(hands.frame.letterings[-1].words)
    assert [text.words for text in hands.frame.letterings if text.box.meets(town)][::2] == ["3", "4", "3", "0"]


@pytest.mark.parametrize(("region", "may_quest"), [("1A", True), ("1C", False)])
def test_a_meeple_in_hand_is_told_of_quests_only_if_it_can_make_one(hands, region, may_quest):
    hands.open(three_seats({"meeples": ("1A", "1C")}, rules="rulebook"))
    hands.click(f"meeple.{region}.0")
    assert ("any other a Quest" in hands.words) == may_quest


@pytest.mark.parametrize(("rival_at", "may_attack"), [("1C", True), ("2B", False)])
def test_the_prompt_speaks_of_swords_only_if_there_are_some(hands, rival_at, may_attack):
    hands.open(three_seats({"meeples": ("1A", "1A")}, {"meeples": ("2A", rival_at)}))
    hands.click("action.patrol")
    assert "Pick a lit region" in hands.words
    assert ("Crossed swords" in hands.words) == may_attack


def test_a_card_that_borrows_names_what_it_has(hands):
    hands.open(three_seats(to_move=2))
    assert "Borrows Nightshade and Ferocity." in hands.words
    assert "Ferocity (Orcs): You win tied wars." in hands.spot("ability.1").words
    assert "Brute Force (Orcs)" in hands.words


# ---- The chronicle


@pytest.mark.parametrize("code", shipped().languages)
@pytest.mark.parametrize(("lying", "gain"), [((), ()), (("5B",), ("gain ore=1",))])
def test_collecting_from_ruins_alone_never_counts_to_zero(code, lying, gain):
    others = [{"meeples": (f"{n}A", f"{n}C")} for n in (2, 3, 4, 5)]
    game = position([{"meeples": ("5B", "5B"), "lying": lying}, *others], rules="rulebook", to_move=5)
    assert game.state.board.regions["5B"].terrain == "ruins"
    for move in ("choose build", "pass", "collect", *gain):
        game.play(move)
    narrator = Narrator(Language(shipped(), code), game.setup, game.players)
    entry = Story(game.setup.rules, [event for played in game.history() for event in played.events]).entries[-1]
    assert entry.events[0].kind == "collect"
    for words in (narrator.event(entry.events[0]), chronicle_words.words(narrator, entry)):
        assert "0" not in words
        assert ("nothing" in words or "沒有" in words) == (not lying)


@pytest.mark.parametrize("whole", [False, True])
def test_an_entry_lights_up_what_it_is_about(hands, whole):
    game = three_seats()
    for move in ("choose quest", "quest 1A 2C"):
        game.play(move)
    hands.open(game)
    region = pygame.Rect([hands.frame.px(length) for length in hands.spot("card.2").box])
    if whole:
        hands.press(pygame.K_l)
    unlit = hands.window.window.get_surface().subsurface(region).copy()
    hands.hover("log.1")
    lit = hands.window.window.get_surface().subsurface(region)
    assert pygame.image.tobytes(lit, "RGB") != pygame.image.tobytes(unlit, "RGB")


def test_an_entry_that_comes_to_lie_under_the_pointer_lights_nothing(hands):
    game = three_seats()
    for move in ("choose quest", "quest 1A 2C"):
        game.play(move)
    hands.open(game)
    unlit = hands.pixels()
    entry = hands.place_of("log.1")
    hands.press(pygame.K_ESCAPE)
    hands.post(pygame.MOUSEMOTION, pos=entry)
    hands.press(pygame.K_ESCAPE)
    hands.post(pygame.MOUSEMOTION, pos=(entry[0] + 1, entry[1]))
    assert hands.frame.attention.on == "log.1"
    assert hands.pixels() == unlit


@pytest.mark.parametrize(("bid", "is_red"), [("peace", False), ("bid ore=1", True)])
def test_a_war_is_written_in_red_unless_it_ends_in_an_alliance(hands, bid, is_red):
    game = three_seats()
    for move in ("choose quest", "quest 1A 2A", bid, "peace"):
        game.play(move)
    hands.open(game)
    log = hands.spot("log").box
    assert any(text.colour == ALERT for text in hands.frame.letterings if text.box.meets(log)) == is_red


def test_turning_the_pages_reaches_every_entry(hands):
    hands.open(under_way("rulebook", length=60))
    hands.click("log")
    expected = {f"log.{index}" for index, entry in enumerate(hands.scene.story.entries) if entry.events}
    for button in ("page.left", "page.right"):
        seen = {spot.id for spot in hands.frame.spots}
        while hands.can(button):
            hands.click(button)
            seen |= {spot.id for spot in hands.frame.spots}
        assert seen >= expected


# ---- A war


def test_both_sides_abilities_are_in_view_and_only_ones_own_say_you(hands):
    attack(hands, three_seats({"magic": 1}, {"magic": 2}, factions=["valkyries", "halflings", "orcs"], bots=[2]))
    assert "When you start a war" in hands.spot("power.1.valkyries.1").words
    assert "When they defend, they take" in hands.spot("power.2.halflings.2").words
    assert "When they defend" in hands.words


def test_abilities_that_do_not_fit_are_counted_and_named_in_a_tip(hands):
    attack(hands, many_abilities())
    hands.click("begin", "lift")
    shown = [spot for spot in hands.frame.spots if spot.id.startswith("power.1.")]
    assert len(shown) - 1 + hands.spot("power.1.others").words.count("War Cry") == 16


def test_each_card_says_what_a_retreat_would_cost(hands):
    attack(hands, three_seats({"meeples": ("1A", "1B", "1C")}, rules="rulebook", bots=[2]))
    assert re.findall(r"A retreat costs (\d)", hands.words) == ["3", "2"]


def test_a_hand_is_picked_by_strength_in_silence(hands):
    attack(hands, three_seats({"mana": 9}, bots=[2]))
    hands.decider()
    sounds = []
    hands.app.stage.controls._sound = sounds.append
    hand = hands.scene.flow.hand
    hands.press(pygame.K_PLUS, pygame.K_PLUS, pygame.K_PLUS)
    assert hand.amounts == (0, 1, 1)
    hands.click("sure")
    assert hand.force.strength == 11
    hands.click("food.plus", "ore.plus", "peace", "all_in")
    assert hand.amounts == (0, 4, 9)
    assert not any(sounds)


@pytest.mark.parametrize(("mana", "is_named"), [(1, False), (9, True)])
def test_the_limit_on_strength_is_named_only_to_a_seat_that_can_reach_it(hands, mana, is_named):
    attack(hands, three_seats({"mana": mana}, rules="rulebook", bots=[2]))
    hands.decider()
    assert ("up to 11" in hands.words) == is_named


def test_the_menu_warns_that_a_sealed_bid_is_not_saved(hands):
    attack(hands, three_seats())
    hands.click("begin", "lift", "menu")
    assert "is not saved" not in hands.words
    hands.click("resume", "ore.plus", "seal", "lift", "menu")
    assert "is not saved" in hands.words


def test_after_a_call_enter_seals_peace(hands):
    attack(hands, three_seats(bots=[2]))
    hands.decider()
    hands.click("call.1")
    hands.decider()
    hands.press(pygame.K_RETURN)
    assert str(hands.game.history()[2].move) == "peace"


def test_a_war_between_bots_is_shown_on_the_table(hands):
    hands.app.change("speed", "fast")
    hands.open(bots_at_war())
    hands.wait_until(lambda: any(event.kind == "victory" for event in hands.app.client.event_player.log))
    assert isinstance(hands.scene, TableScene)
    assert hands.spot("war").words == "A war is being fought for 2A."
