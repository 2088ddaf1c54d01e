"""One gesture is one act, and a key means the same on every keyboard."""

from unittest.mock import patch

import pygame
import pytest
from gallery.games import crowded, moves
from hands import COMMAND, Hands

import tek
from tek.rules.model.moves import COLLECT
from tek.ui.kit import keys
from tek.ui.kit.gestures import Gestures
from tek.ui.scenes.game.pause import PauseScene, SaveAsScene
from tek.ui.scenes.menus.title import TitleScene


def two_people():
    """A game at its first turn."""
    game = tek.new_game(["humans", "orcs"], seed=1)
    while game.state.step.phase != "turn":
        takes = [move for move in game.legal_moves() if move.amounts == (2, 2, 2)]
        game.play((takes or game.legal_moves())[0])
    return game


@pytest.fixture
def table(hands):
    hands.open(two_people())
    return hands


def turns(hands):
    return hands.game.state.turns


def test_a_double_click_plays_one_turn(table):
    table.double_click("collect")
    assert turns(table) == 1
    table.click("collect")
    assert turns(table) == 2


def test_a_double_click_opens_only_the_next_screen(hands):
    hands.double_click("lessons")
    assert hands.app.client is None
    assert hands.can("lesson.1")


def test_a_double_click_chooses_an_action_and_does_not_cancel_it(table):
    table.double_click("action.trade")
    assert table.scene.builder.way == "trade"
    assert not any(table.scene.builder.amounts)


def test_quick_clicks_on_a_stepper_all_count(table):
    table.click("action.trade")
    table.double_click("food.plus")
    assert table.scene.builder.amounts.food == 2


@pytest.mark.parametrize(("gap", "drift"), [(0.3, 30), (0.7, 0)])
def test_a_slow_or_drifting_double_click_presses_nothing_in_the_next_scene(table, gap, drift):
    table.click("menu")
    x, y = table.place_of("home")
    x += 40
    table.pause()
    table.click_at((x, y))
    table.wait(gap)
    table.click_at((x + drift, y))
    assert isinstance(table.scene, TitleScene)
    table.pause()
    table.click_at((x + drift, y))
    assert not isinstance(table.scene, TitleScene), "the same click, in its own time, is on a button of the title"


@pytest.mark.parametrize(("gap", "drift"), [(0.3, 30), (0.7, 0)])
def test_a_slow_or_drifting_double_click_does_not_play_the_next_persons_turn(table, gap, drift):
    x, y = table.place_of("collect")
    table.click("collect")
    table.wait(gap)
    table.click_at((x + drift, y))
    assert turns(table) == 1


def test_a_quick_click_that_is_aimed_elsewhere_in_a_new_scene_counts(table):
    table.click("menu")
    table.wait(0.3)
    table.click_at(table.place_of("save"))
    assert isinstance(table.scene, SaveAsScene)


def test_a_run_of_quick_clicks_skips_animations_and_plays_nothing(table):
    table.app.change("speed", "slow")
    place = table.place_of("collect")
    table.click("collect")
    table.pause()
    assert table.app.client.event_player.busy
    for _ in range(6):
        table.click_at(place)
        table.wait(0.4)
    assert not table.app.client.event_player.busy
    assert turns(table) == 1
    table.click("collect")
    assert turns(table) == 2


@pytest.mark.parametrize("key", [pygame.K_c, pygame.K_3, pygame.K_RETURN])
def test_the_key_that_skips_an_animation_does_nothing_else(table, key):
    table.app.change("speed", "slow")
    table.press(pygame.K_c, key)
    assert not table.app.client.event_player.busy
    assert turns(table) == 1
    assert not table.scene.builder.lead


@pytest.mark.parametrize(("key", "gap"), [(pygame.K_SPACE, 0.7), (pygame.K_RETURN, 0.4)])
def test_steady_taps_that_outlast_an_animation_play_nothing(table, key, gap):
    table.app.change("speed", "slow")
    table.click("collect")
    table.pause()
    for _ in range(6):
        table.tap(key)
        table.wait(gap)
    assert turns(table) == 1
    assert not table.scene.builder.lead


def test_a_refused_click_says_so_and_does_not_hold_up_the_next(table):
    place = table.place_of("collect")
    table.click("collect")
    table.wait(0.7)
    table.click_at(place)
    assert turns(table) == 1
    assert "Too quick" in table.words
    table.wait(0.7)
    table.click_at(place)
    assert turns(table) == 2
    assert "Too quick" not in table.words


def test_a_refused_key_says_so_for_a_moment(table):
    table.press(pygame.K_c)
    table.wait(0.3)
    table.tap(pygame.K_c)
    assert "Too quick" in table.words
    table.wait(2)
    assert "Too quick" not in table.words


def test_a_swipe_turns_one_page_and_a_wheel_one_for_each_notch():
    gestures = Gestures()

    def pages(distances):
        gestures.wait(1)
        turned = 0
        for distance in distances:
            turned += gestures.turns_page(distance)
            gestures.wait(0.02)
        return turned

    assert pages([0.1, 0.6, 2.0, 3.4, 1.0] * 10) == 1
    assert pages([1.0] * 3) == 3


def test_space_presses_a_choice_only_when_another_key_has_shown_the_focus(table):
    table.press(*[pygame.K_SPACE] * 4)
    assert turns(table) == 0
    assert not table.scene.builder.lead
    table.press(pygame.K_TAB, pygame.K_SPACE)
    assert table.scene.builder.lead


def test_a_click_that_just_misses_the_animation_plays_nothing(table):
    table.app.change("speed", "normal")
    table.click("collect")
    table.pause()
    while table.app.client.event_player.busy:
        table.wait(0.05)
    table.click_at(table.place_of("collect"))
    assert turns(table) == 1


def test_a_press_does_not_count_for_what_is_enabled_before_its_release(table):
    place = table.place_of("collect")
    table.pause()
    table.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
    table.app.client.answer(table.game.to_move, [COLLECT])
    table.wait(1)
    table.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    assert turns(table) == 1


def test_the_menu_opens_in_the_middle_of_an_animation(table):
    table.app.change("speed", "slow")
    table.click("collect", "menu")
    assert isinstance(table.scene, PauseScene)


def test_enter_does_not_play_a_choice_that_is_not_on_show(table):
    table.click("action.patrol")
    table.press(pygame.K_RETURN)
    assert turns(table) == 0
    table.press(pygame.K_RETURN)
    assert turns(table) == 1


def test_the_down_arrow_leads_from_a_stepper_to_the_wide_button_under_it(hands):
    hands.open(tek.new_game(["humans", "orcs", "elves"], seed=1))
    hands.press(pygame.K_TAB, pygame.K_DOWN, pygame.K_DOWN, *[pygame.K_PLUS] * 6, pygame.K_DOWN, pygame.K_RETURN)
    assert hands.game.record().moves == ("take mana=6",)


def test_a_repeated_key_plays_one_turn(table):
    table.pause()
    for _ in range(4):
        table.tap(pygame.K_c)
        table.wait(0.3)
    assert turns(table) == 1


def test_a_held_key_plays_one_turn(table):
    for _ in range(3):
        table.pause()
        table.post(pygame.KEYDOWN, key=pygame.K_c, mod=0)
    assert turns(table) == 1


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI])
def test_a_key_with_a_modifier_is_another_key(table, mod):
    table.press(pygame.K_c, pygame.K_3, pygame.K_SPACE, mod=mod)
    assert turns(table) == 0
    assert not table.scene.builder.lead


def test_the_usual_chords(table):
    table.press(pygame.K_c, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    for redo in ((pygame.K_z, COMMAND | pygame.KMOD_LSHIFT), (pygame.K_y, COMMAND)):
        table.press(pygame.K_z, mod=COMMAND)
        assert turns(table) == 0
        table.pause()
        table.tap(*redo)
        assert turns(table) == 1
    table.press(pygame.K_s, mod=COMMAND)
    assert isinstance(table.scene, SaveAsScene)
    table.press(pygame.K_q, mod=COMMAND)
    assert not table.app.running


@pytest.mark.skipif(keys.ON_MAC, reason="a Mac has another chord")
def test_alt_and_enter_is_fullscreen_and_no_move(table):
    table.press(pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert table.app.settings.fullscreen
    assert not table.scene.builder.lead


@pytest.mark.parametrize(
    ("key", "place", "mod", "meant"),
    [
        (ord("с"), pygame.KSCAN_C, 0, pygame.K_c),
        (pygame.K_z, pygame.KSCAN_Y, 0, pygame.K_z),  # German
        (ord("é"), pygame.KSCAN_2, pygame.KMOD_LSHIFT, pygame.K_2),  # French
        (pygame.K_KP_4, pygame.KSCAN_KP_4, pygame.KMOD_NUM, pygame.K_4),
        (pygame.K_KP_4, pygame.KSCAN_KP_4, 0, pygame.K_4 if keys.ON_MAC else pygame.K_LEFT),
        (pygame.K_EQUALS, pygame.KSCAN_EQUALS, pygame.KMOD_LSHIFT, pygame.K_PLUS),
        (pygame.K_KP_MINUS, pygame.KSCAN_KP_MINUS, 0, pygame.K_MINUS),
    ],
)
def test_a_key_on_any_keyboard(key, place, mod, meant):
    assert keys.chord_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=mod)) == keys.Chord(meant)


def test_plus_and_minus_step_the_row_that_the_player_is_on(table):
    table.click("action.trade")
    table.hover("ore.minus")
    for key in (pygame.K_KP_PLUS, pygame.K_EQUALS, pygame.K_MINUS):
        table.tap(key)
    assert table.scene.builder.amounts == (0, 1, 0)


@pytest.mark.parametrize("kind", [pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED])
def test_losing_the_focus_or_a_change_of_size_ends_a_drag(table, kind):
    meeple = next(spot.id for spot in table.frame.spots if spot.id.startswith("meeple."))
    x, y = table.place_of(meeple)
    table.pause()
    table.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    table.post(pygame.MOUSEMOTION, pos=(x + 30, y))
    assert table.frame.attention.dragging
    table.post(kind)
    assert not table.frame.attention.dragging
    target = next(iter(table.scene.builder.targets))
    table.post(pygame.MOUSEBUTTONUP, pos=table.place_of(f"region.{target}"), button=1)
    assert turns(table) == 0


def test_the_first_click_counts_after_the_window_was_minimised_with_the_button_down(table):
    with patch("pygame.mouse.get_pressed", return_value=(True, False, False)):
        table.post(pygame.WINDOWMINIMIZED)
    for _ in range(2):
        table.pause()
        table.post(pygame.MOUSEBUTTONUP, pos=table.place_of("collect"), button=1)
        assert turns(table) == 1


@pytest.mark.parametrize("focus_comes_first", [True, False])
def test_the_click_that_brings_the_window_forward_plays_nothing(table, focus_comes_first):
    place = table.place_of("collect")
    table.post(pygame.WINDOWFOCUSLOST)
    table.pause()
    kinds = [pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN]
    for kind in kinds if focus_comes_first else reversed(kinds):
        table.post(kind, pos=place, button=1)
    table.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    assert turns(table) == 0
    table.click("collect")
    assert turns(table) == 1


def test_a_field_that_opens_with_the_focus_shows_it_at_once(table):
    table.press(pygame.K_s, mod=COMMAND)
    at_once = table.pixels()
    table.app.stage.redraw()
    table.wait()
    assert table.pixels() == at_once


def test_a_double_click_in_a_field_selects_it_and_a_click_places_the_caret():
    with Hands() as hands:
        hands.open(two_people())
        hands.press(pygame.K_s, mod=COMMAND)
        hands.type("Friday")
        field = hands.spot("name").field
        _, y = hands.place_of("name")
        hands.pause()
        hands.click_at((hands.frame.px(field.edges[3]), y))
        hands.type("-")
        assert field.text == "Fri-day"
        hands.double_click("name")
        hands.type("x" * 150)
        assert field.text == "x" * 150
        assert field.scroll > 0
        hands.press(pygame.K_HOME)
        assert field.scroll == 0


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RETURN])
def test_a_key_that_comes_too_late_to_skip_the_reveal_pays_for_no_boost(hands, key):
    hands.open(crowded(3, factions=["orcs", "humans", "elves"]))
    hands.make(*moves("choose quest", "quest 1A 2A"))
    for bid in ("bid food=1 ore=1 mana=1", "bid ore=4"):
        hands.decider()
        hands.make(*moves(bid))
    hands.decider()
    assert hands.can("boost")
    hands.press(key)
    assert hands.game.state.step.phase == "boost"
