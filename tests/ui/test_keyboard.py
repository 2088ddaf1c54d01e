"""Finding one's way by keyboard alone."""

import pygame
from gallery.games import moves, position

TOWN = {"food": 3, "ore": 4, "mana": 3}


def three_seats():
    return position([{**TOWN, "meeples": (f"{n}A", f"{n}A")} for n in (1, 2, 3)], bots=[2, 3])


def focus(hands):
    return hands.frame.attention.focus


def test_of_two_buttons_as_near_an_arrow_goes_to_the_first(hands):
    hands.press(pygame.K_TAB, pygame.K_DOWN, pygame.K_DOWN)
    assert focus(hands) == "campaign"


def test_the_settings_open_with_the_focus_on_show(hands):
    hands.click("menu", "settings")
    assert focus(hands) == "language.en"


def test_an_arrow_keeps_to_its_row(hands):
    hands.click("menu", "settings", "text_size.normal")
    hands.press(pygame.K_TAB, pygame.K_RIGHT, pygame.K_RIGHT)
    assert focus(hands) == "text_size.largest"


def test_closing_a_dialog_returns_to_the_button_that_opened_it(hands):
    hands.press(pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN)
    assert focus(hands) != "new"
    hands.press(pygame.K_ESCAPE)
    assert focus(hands) == "new"


def test_after_the_mouse_a_closed_dialog_leaves_enter_to_the_obvious_button(hands):
    hands.click("lessons")
    hands.press(pygame.K_ESCAPE)
    assert focus(hands) == "fair_match"


def test_the_arrows_go_from_one_lit_region_to_the_next_across_cards(hands):
    hands.open(three_seats())
    hands.press(pygame.K_TAB, pygame.K_2)
    assert focus(hands) == "region.1B"
    hands.press(pygame.K_UP)
    assert focus(hands).startswith("region.3")


def test_the_focus_starts_on_a_region_that_starts_no_war(hands):
    hands.open(position([{**TOWN, "meeples": meeples} for meeples in (("1E", "1E"), ("1A", "2A"))], bots=[2]))
    hands.press(pygame.K_TAB, pygame.K_2)
    assert "Starts a war" in hands.spot("region.1A").words
    assert focus(hands) == "region.1B"


def test_a_refused_key_says_why_until_the_next_and_leaves_the_focus_alone(hands):
    hands.open(three_seats())
    hands.press(pygame.K_TAB, pygame.K_5)
    why = hands.spot("action.expand").refusal
    assert why in hands.words
    assert focus(hands) == "action.patrol"
    hands.press(pygame.K_DOWN)
    assert why not in hands.words


def test_s_seals_the_bid_from_wherever_the_focus_is(hands):
    hands.open(position([{**TOWN, "meeples": (f"{n}A", f"{n}B")} for n in (1, 2)], bots=[2]))
    hands.make(*moves("choose quest", "quest 1A 2B"))
    hands.decider()
    hands.press(pygame.K_PLUS, pygame.K_s)
    hands.wait_until(lambda: hands.game.length > 2)
    assert str(hands.game.history()[2].move) == "bid ore=1"


def test_the_keys_of_the_actions_are_shown_only_to_someone_at_the_keyboard(hands):
    def keys_shown():
        card = hands.spot("actions").box
        words = [text.words for text in hands.frame.letterings if text.box.meets(card)]
        return [word for word in words if len(word) == 1]

    hands.open(three_seats())
    assert keys_shown() == []
    hands.press(pygame.K_TAB)
    assert keys_shown() == ["1", "2", "3", "4", "6", "C"]
