"""What the table tells a player, and what its controls do."""

import pygame
import pytest
from gallery import crowded, moves, position
from hands import Hands

from tek.client.first_times import Told
from tek.rules.model.notation import parse
from tek.ui.scenes.game.pause import PauseScene
from tek.words.icons import ICONS

TOWN = {"food": 3, "ore": 1, "mana": 2}


def two_seats(bots=(), **start):
    seats = [{**TOWN, "meeples": ("1A", "1C")}, {**TOWN, "meeples": ("1B", "2A")}]
    return position(seats, bots, factions=["dwarves", "humans"], **start)


def tip(hands, name):
    hands.hover(name)
    words = hands.spot(name).words
    assert words.split()[0] in hands.words
    return words


def test_an_action_can_be_cancelled_until_it_is_performed(hands):
    hands.open(two_seats())
    for cancel in (lambda: hands.click("cancel"), lambda: hands.press(pygame.K_ESCAPE)):
        hands.click("action.patrol", "meeple.1A.0")
        assert hands.can("region.1D")
        cancel()
        assert not hands.can("region.1D")
    assert hands.game.length == 0
    hands.press(pygame.K_ESCAPE)
    assert isinstance(hands.scene, PauseScene)


def test_just_the_legal_targets_answer_and_a_war_says_so(hands):
    hands.open(two_seats())
    hands.click("action.patrol", "meeple.1A.0")
    assert {spot.id for spot in hands.frame.spots if spot.takes_drop} == {"region.1B", "region.1C", "region.1D"}
    assert "Starts a war with Blue! You can field up to 5, and they up to 5." in tip(hands, "region.1B")
    assert "war" not in tip(hands, "region.1D")
    assert tip(hands, "region.1E") == "1E is not adjacent."


def test_costs_show_before_the_click_and_what_is_disabled_says_why(hands):
    game = two_seats(markers=("trade",))
    game.state.seat(1).tower = 2
    hands.open(game)
    assert tip(hands, "action.build") == "You need 2 more ore."
    assert tip(hands, "action.trade").startswith("Trade has a marker")
    assert "+1 point" in tip(hands, "action.research")
    hands.click("action.build", "action.trade")
    assert hands.game.length == 0


def test_a_journey_says_what_the_regions_will_yield(hands):
    hands.open(two_seats())
    hands.click("action.patrol", "meeple.1A.0")
    assert tip(hands, "region.1C").endswith(f"Your regions will yield 1{ICONS['ore']}")
    assert "yield" not in tip(hands, "region.1D") + tip(hands, "region.1B")


def test_a_follower_who_may_trade_sees_the_markers_and_whose_turn_it_is(hands):
    hands.open(two_seats(rules="rulebook", markers=("build",)))
    hands.make(*moves("choose trade", "trade food=1 for ore"))
    assert hands.scene.builder.seat == 2
    assert tip(hands, "markers") == "2 of 5 markers placed\nBuild and Trade"
    assert tip(hands, "chooser").startswith("It is White's turn")


def test_a_meeple_can_be_dragged(hands):
    hands.open(two_seats())
    hands.drag("meeple.1A.0", "tower")
    assert hands.game.length == 0
    hands.drag("meeple.1A.0", "region.1D")
    hands.drag("meeple.1B.0", "region.2E")
    assert hands.game.record().moves == ("choose patrol", "patrol 1A 1D", "choose quest", "quest 1B 2E")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_animation_ends_on_the_picture_that_a_fresh_window_shows(reduced_motion):
    with Hands(speed="normal", reduced_motion=reduced_motion) as hands:
        hands.open(two_seats())
        hands.make(*moves("choose quest", "quest 1A 2C"))
        pictures = set()
        while hands.app.client.event_player.busy:
            hands.wait(0.1)
            pictures.add(hands.pixels())
        assert (len(pictures) <= 3) == reduced_motion
        hands.wait(1)
        settled = hands.pixels()
        hands.app.stage.resize(hands.app.stage.size)
        hands.wait()
        assert hands.pixels() == settled


def test_bots_move_at_a_pace_and_leave_word_of_what_they_did():
    with Hands(speed="normal") as hands:
        hands.open(two_seats(bots=[2], to_move=2))
        hands.wait(0.1)
        assert hands.game.length == 0
        hands.decider()
        deed = next(event for event in hands.game.history()[-1].events if event.kind != "ability")
        assert hands.app.say(f"deed.{deed.kind}").split()[0] in hands.words


def test_a_hint_sets_the_move_up_and_gives_a_reason(hands):
    hands.open(two_seats())
    hands.click("hint")
    hint = hands.scene.hint
    assert hands.app.narrator(hands.game).move(hint.then or hint.move) in hands.words
    assert hint.move in hands.game.legal_moves()
    assert hands.game.length == 0


def test_the_language_changes_without_a_restart(hands):
    hands.open(two_seats())
    hands.click("menu", "settings", "language.zh-TW", "close", "resume")
    assert "巡邏" in hands.words
    assert "Patrol" not in hands.words


def test_a_name_can_be_typed_with_an_input_method(hands):
    hands.click("new", "name.0")
    assert pygame.key.get_repeat() != (0, 0)
    hands.post(pygame.TEXTEDITING, text="ㄨㄤ", start=0, length=2)
    assert "ㄨㄤ" in hands.words
    hands.press(pygame.K_RETURN)
    hands.type("王 {x} %s!")
    hands.press(pygame.K_BACKSPACE)
    hands.click("start")
    assert pygame.key.get_repeat() == (0, 0)
    assert "王 {x} %s" in [player.name for player in hands.game.players]


# ---- War


def after_the_first_bid(bid):
    """Every picture that the defender can get to see."""
    with Hands() as hands:
        hands.app.progress.save(Told(("war",)))
        hands.open(position([{**TOWN, "meeples": ("1A", "1C")}, {**TOWN, "meeples": ("1B", "2A")}]))
        hands.make(*moves("choose patrol", "patrol 1A 1B"))
        hands.decider()
        hands.make(parse(bid))
        pictures = [hands.pixels()]
        for name in ("lift", "peek", "log", "replay", "last", "log"):
            hands.click(name)
            pictures.append(hands.pixels())
        return pictures


def test_nothing_on_screen_gives_a_sealed_bid_away():
    assert after_the_first_bid("bid ore=1 mana=2") == after_the_first_bid("peace")


def test_a_person_who_defends_may_call_for_peace_before_the_bot_bids(hands):
    game = two_seats(bots=[1])
    for move in ("choose patrol", "patrol 1A 1B"):
        game.play(move)
    hands.open(game)
    assert hands.decider() == 2
    hands.click("call.2")
    hands.decider()
    hands.make(parse("bid mana=1"))
    hands.wait_until(lambda: hands.can("continue"))
    assert hands.game.promises(2) == [False]
    assert hands.game.record().moves[3] == "bid mana=1"


def test_looking_at_the_table_keeps_the_hand(hands):
    hands.open(two_seats(bots=[2]))
    hands.make(*moves("choose patrol", "patrol 1A 1B"))
    hands.decider()
    hands.click("mana.plus", "peek")
    assert not hands.can("seal")
    hands.press(pygame.K_ESCAPE)
    hands.click("seal")
    assert hands.game.record().moves[2] == "bid mana=1"


def test_the_fullest_scene_in_a_large_window_paints_each_picture_once():
    with Hands((2560, 1440)) as hands:
        hands.open(crowded(5))
        hands.make(*moves("choose quest", "quest 1A 2A"))
        first = set(hands.frame.layers)
        hands.app.stage.resize(hands.app.stage.size)
        assert set(hands.frame.layers) == first
