"""The new-game screen and what opens from it."""

import pygame
from gallery.games import position
from hands import Hands

from tek.content.liveries import LIVERIES
from tek.content.record import Player


def test_the_standoff_switch_is_on_at_first_shown_without_following_and_remembered(hands):
    hands.click("new", "rules.rulebook")
    assert not hands.can("forbid_standoff")
    hands.click("rules.original", "start")
    assert hands.game.setup.rules.forbid_standoff
    hands.app.go_home()
    hands.click("new", "forbid_standoff", "start")
    with Hands() as again:
        again.click("new", "start")
        assert not again.game.setup.rules.forbid_standoff


def test_a_group_and_its_switches_are_remembered_but_not_practice(hands):
    hands.click("new", "rules.rulebook", "kind.1.person", "colour.1", "pick.orange", "name.1")
    hands.type("Bo")
    hands.click("opponent.2", "pick.vesper", "options", "drawn_starter", "no_hints", "practice", "ok", "start")
    group = (Player("White", None, "white"), Player("Bo", None, "orange"), Player("", "vesper", "violet"))
    assert hands.game.players == group
    with Hands() as again:
        again.click("new")
        assert "No hints" in again.words
        again.click("start")
        assert again.game.players == group
        assert again.game.setup.rules.id == "rulebook"
        assert not again.game.about.practice
        assert again.spot("hint").refusal == "This game is played without hints."


def test_the_form_is_as_it_was_left_after_a_stray_escape(hands):
    hands.click("new", "rules.rulebook", "kind.1.person", "name.1")
    hands.type("Bo")
    hands.click("options", "practice", "ok")
    hands.press(pygame.K_ESCAPE)
    hands.click("new", "start")
    assert hands.game.setup.rules.id == "rulebook"
    assert "Bo" in [player.name for player in hands.game.players]
    assert hands.game.about.practice
    hands.app.go_home()
    hands.click("new", "start")
    assert not hands.game.about.practice


def test_a_form_that_was_left_is_dropped_with_the_mods_that_it_may_name(hands):
    hands.click("new", "rules.rulebook", "close")
    hands.app.reload_mods()
    hands.click("new", "start")
    assert hands.game.setup.rules.id == "original"


def test_a_rival_has_one_seat_at_most(hands):
    hands.click("new", "opponent.1", "pick.quill", "opponent.2")
    assert not hands.can("pick.quill")
    hands.click("levels", "pick.hard", "start")
    assert {player.bot for player in hands.game.players} == {None, "quill", "hard"}


def test_a_draft_deals_what_was_picked_and_can_be_backed_out_of(hands):
    hands.click("new", "kind.1.person", "remove.2", "options", "draft", "founding_only", "drawn_starter", "ok")
    hands.click("start")
    hands.click(next(spot.id for spot in hands.frame.spots if spot.id.startswith("pick.")), "close", "start")
    first, second, _ = (spot.id for spot in hands.frame.spots if spot.id.startswith("pick."))
    assert "Blue, pick a faction" in hands.words
    hands.click(first)
    assert not hands.can(first)
    assert not hands.can("start")
    hands.click(second, "start")
    assert [f"pick.{faction.id}" for faction in hands.game.setup.factions] == [second, first]


def test_a_pick_is_taken_back_and_the_offer_stays(hands):
    hands.click("new", "kind.1.person", "options", "draft", "drawn_starter", "ok", "start")
    offer = [spot.id for spot in hands.frame.spots if spot.id.startswith("pick.") and spot.active]
    assert not hands.can("undo")
    for key in (pygame.K_z, pygame.K_ESCAPE):
        hands.click(offer[0])
        assert "Blue, pick a faction" not in hands.words
        hands.press(key)
        assert "Blue, pick a faction" in hands.words
        assert all(map(hands.can, offer))
    hands.press(pygame.K_ESCAPE)
    assert hands.can("options")


def test_a_territory_is_kept_only_while_the_rules_suit_it(hands):
    hands.click("new", "rules.rulebook", "options", "drawn_starter", "territory.0", "pick.twin-bays")
    hands.click("territory.1", "pick.sunken-court", "ok", "rules.original", "start")
    first, second, _ = (territory.id for territory in hands.game.setup.territories)
    assert first == "twin-bays"
    assert second != "sunken-court"


def test_the_table_is_drawn_in_the_colours_that_were_picked(hands):
    game = position([{"meeples": ("1A",)}, {"meeples": ("2A",)}])
    game.players = (Player(colour="orange"), Player())
    hands.open(game)
    assert hands.frame.liveries[1:] == (LIVERIES["orange"], LIVERIES["white"])


def test_the_card_at_the_side_forgets_a_seat_that_is_removed(hands):
    hands.click("new", "add")
    last = len(hands.scene.line_up.chairs) - 1
    hands.hover(f"opponent.{last}")
    assert "A faction is drawn" not in hands.words
    hands.click(f"remove.{last}")
    assert "A faction is drawn" in hands.words
