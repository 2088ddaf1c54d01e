"""Several people round one screen."""

import random
from unittest.mock import patch

import pygame
import pytest
from gallery.games import moves, position
from gallery.rivals import lose_a_first_game
from hands import COMMAND
from small_games import two_seats

import tek
from tek.client.replay import practice_from
from tek.content.record import Player
from tek.files.library import installed
from tek.profile import saves
from tek.seating.line_up import rematch, restart
from tek.ui.scenes.game.curtain import CurtainScene
from tek.ui.scenes.game.pause import SaveAsScene
from tek.ui.scenes.game.war import WarScene
from tek.ui.table import tableau

NAMES = ["Ann", "Bo", "Cy"]
TOWN = {"food": 3, "ore": 4, "mana": 3}


def three_people(**third):
    seats = [
        {**TOWN, "meeples": ("1A", "1C")},
        {**TOWN, "meeples": ("1B", "2A")},
        {**TOWN, "meeples": ("3A", "3B"), **third},
    ]
    return position(seats, rules="rulebook", factions=["dwarves", "humans", "elves"], names=NAMES)


def largest_words(hands):
    return max(hands.frame.letterings, key=lambda lettering: lettering.box.height).words


def test_the_largest_words_on_the_table_name_whoever_decides(hands):
    hands.open(three_people())
    assert largest_words(hands) == "Ann"
    hands.make(*moves("choose build", "build"))
    assert hands.decider() == 2
    assert largest_words(hands) == "Bo"


def test_a_turn_needs_no_handing_over_if_the_others_speak_ahead(hands):
    hands.open(three_people())
    hands.click("action.patrol", "ahead.2.follow")
    assert hands.scene.builder.lead
    hands.click("ahead.3.collect", "action.build")
    assert hands.decider() == 2
    assert hands.game.record().moves == ("choose build", "build", "build", "collect")


@pytest.mark.parametrize("count", [3, 5])
def test_a_card_shows_its_last_action_beside_the_buttons_for_saying_ahead(hands, count):
    seats = [{**TOWN, "meeples": (f"{n}A", f"{n}C")} for n in range(1, count + 1)]
    game = position(seats, rules="rulebook", factions=["dwarves", "humans", "elves", "orcs", "halflings"])
    for move in ("choose build", *["build"] * count):
        game.play(move)
    hands.open(game)
    assert hands.can("ahead.3.follow")
    assert hands.words.count("Built tower 1") == count


def test_a_person_who_has_no_choice_is_not_thinking(hands):
    hands.open(three_people(ore=0))
    hands.make(*moves("choose build", "build"))
    hands.decider()
    hands.app.change("speed", "slow")
    hands.click("collect")
    hands.wait_until(lambda: not hands.app.client.event_player.busy)
    assert "Cy has no choice: Collect." in hands.words


def test_a_seat_is_handed_to_a_bot_and_back_and_continue_knows(hands):
    hands.open(three_people())
    hands.click("menu", "seats", "to_bot.1", "pick.pip", "ok", "resume")
    assert hands.decider() != 1
    assert "Ann (a bot)" in hands.spot("seat.1").words
    hands.click("menu", "home", "continue")
    assert [player.deputy for player in hands.game.players] == ["pip", None, None]
    hands.click("menu", "seats", "to_person.1", "ok", "resume")
    assert hands.game.players == three_people().players


def test_a_person_keeps_the_win_that_a_stand_in_finishes(hands):
    game = two_seats()
    game.players = (Player("Ann"), Player("Bo"))
    hands.open(game)
    hands.click("seats", "to_bot.1", "levels", "pick.easy", "ok", "menu", "resign")
    hands.click("resign.2")
    hands.wait_until(lambda: hands.can("rematch"))
    assert hands.app.history.statistics().by_person["Ann"].wins == 1


@pytest.mark.parametrize("again", [restart, practice_from, lambda game: rematch(game, installed(), random.Random(1))])
def test_no_stand_in_is_carried_into_another_game(again):
    game = three_people()
    game.players = (Player("Ann", deputy="easy"), Player("Bo"), Player(bot="pip"))
    assert {player.name: player.playing_bot for player in again(game).players} == {"Ann": None, "Bo": None, "": "pip"}


def to_the_attackers_bid(hands):
    hands.open(three_people())
    hands.make(*moves("choose patrol", "patrol 1A 1B"))
    assert hands.decider() == 1


@pytest.mark.parametrize("seats", [[1], [2], [1, 2]])
def test_a_war_goes_on_when_its_sides_are_handed_to_bots(hands, seats):
    to_the_attackers_bid(hands)
    hands.click("menu", "seats")
    for seat in seats:
        hands.click(f"to_bot.{seat}", "levels", "pick.easy")
    hands.click("ok", "resume")
    if len(seats) == 1:
        assert hands.decider() not in seats
        hands.make(*moves("bid ore=1"))
    hands.decider()
    logged = [event.kind for played in hands.game.history() for event in played.events]
    assert logged.count("seal") >= 2, "both sides have bid, and play has gone on to a person"


def to_the_curtain_after(hands, bids):
    to_the_attackers_bid(hands)
    for bid in bids:
        hands.decider()
        hands.make(*moves(bid))
    hands.wait_until(lambda: isinstance(hands.scene, CurtainScene))


@pytest.mark.parametrize("bids", [["bid mana=2"], ["bid mana=2", "bid ore=1"]])
def test_a_save_at_the_curtain_leaves_it_down_and_holds_no_bid(hands, bids):
    to_the_curtain_after(hands, bids)
    hands.press(pygame.K_s, mod=COMMAND)
    hands.press(pygame.K_RETURN, pygame.K_RETURN)
    assert isinstance(hands.scene, CurtainScene)
    (named,) = map(tek.load, saves.named())
    assert named.record().moves == ("choose patrol", "patrol 1A 1B")


@pytest.mark.parametrize("bids", [["bid mana=2"], ["bid mana=2", "bid ore=1"]])
@pytest.mark.parametrize("seat", [1, 2])
def test_a_side_can_be_handed_to_a_bot_at_the_curtain(hands, bids, seat):
    to_the_curtain_after(hands, bids)
    hands.press(pygame.K_ESCAPE)
    hands.click("seats", f"to_bot.{seat}", "levels", "pick.easy", "ok", "resume")
    if hands.decider() == 2 and hands.app.client.status.sealed:
        hands.make(*moves("bid ore=1"))
        hands.decider()
    assert not hands.app.client.status.sealed
    assert "bid mana=2" in hands.game.record().moves


def test_the_chord_saves_while_the_table_or_the_chronicle_is_being_read(hands):
    to_the_attackers_bid(hands)
    for button in ("peek", "log"):
        hands.click(button)
        hands.press(pygame.K_s, mod=COMMAND)
        assert isinstance(hands.scene, SaveAsScene)
        hands.click("close")


def test_a_defender_finds_no_bid_in_a_save_made_behind_the_curtain(hands, home):
    to_the_attackers_bid(hands)
    hands.make(*moves("bid mana=2"))
    assert hands.decider() == 2
    hands.click("menu", "save")
    hands.press(pygame.K_RETURN)
    assert hands.app.client.status.sealed
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"patrol 1A 1B" in stored
    assert b"bid mana" not in stored
    hands.app.go_home()
    hands.click("continue")
    hands.wait_until(lambda: hands.can("begin"))
    hands.click("begin")
    assert isinstance(hands.scene, CurtainScene)
    assert hands.decider() == 1


@pytest.mark.parametrize(("bots", "shown"), [((), "Bo"), ((2,), "Cy")])
def test_a_resumed_war_has_the_faction_card_of_a_side_beside_it(hands, bots, shown):
    seats = [{**TOWN, "meeples": meeples} for meeples in (("1A", "1C"), ("2A", "3A"), ("3B", "3C"))]
    game = position(seats, bots, names=NAMES, to_move=2)
    for move in ("choose patrol", "patrol 3A 3B"):
        game.play(move)
    hands.open(game)
    hands.wait_until(lambda: isinstance(hands.scene, WarScene))
    assert NAMES[hands.app.stage.scenes[0].viewer - 1] == shown


def test_restart_asks_first_and_keeps_the_old_game(hands):
    hands.open(three_people())
    hands.make(*moves("choose build", "build"))
    hands.click("menu", "restart", "cancel")
    assert hands.game.length == 2
    hands.click("restart", "restart")
    assert (hands.game.length, hands.game.setup) == (0, three_people().setup)
    assert sorted(game.length for game in hands.stored()) == [0, 2]


def test_a_rated_game_is_unrated_before_a_seat_changes_hands(hands):
    lose_a_first_game(hands)
    hands.click("fair_match", "start", "menu", "seats", "keep_rated")
    assert hands.game.about.rated
    hands.click("seats", "unrate", "to_bot.1", "levels", "pick.hard")
    assert not hands.game.about.rated


def test_restarting_a_rated_game_loses_it(hands):
    lose_a_first_game(hands)
    hands.click("fair_match", "start")
    first = hands.game
    hands.click("menu")
    in_the_menu = hands.spot("restart").box
    hands.click("restart")
    assert "counts as a loss" in hands.words
    assert not hands.spot("restart").box.meets(in_the_menu), "a second click must not answer the question"
    hands.click("restart")
    assert len(hands.app.history.ratings()) == 1
    assert (hands.game.setup, hands.game.about.rated) == (first.setup, True)
    assert hands.game.about.id != first.about.id


def test_the_curtain_takes_the_pointer_away_from_the_bid(hands):
    to_the_attackers_bid(hands)
    hands.click("peace")
    bid = hands.spot("peace").box
    with patch("pygame.mouse.get_focused", return_value=True), patch("pygame.mouse.set_pos") as moved:
        hands.press(pygame.K_s)
        hands.wait_until(lambda: isinstance(hands.scene, CurtainScene))
    point = tuple(length / hands.frame.scale for length in moved.call_args.args)
    assert not any(box.holds(point) for box in (bid, *(spot.box for spot in hands.frame.spots)))


@pytest.mark.parametrize("count", [3, 4, 5])
def test_every_card_names_its_counters_and_keeps_its_buttons_off_the_land(hands, count):
    game = position([{"meeples": (f"{n}A", f"{n}D")} for n in range(1, count + 1)], rules="rulebook")
    hands.open(game)
    assert [line.words for line in hands.frame.letterings].count("magic") == count
    cards = tableau.layout_for(hands.frame, game, prompt_height=0).cards.values()
    assert not any(card.ahead.meets(card.land) for card in cards)


def orcs_attack(hands, faction):
    seats = [{**TOWN, "magic": 4, "meeples": (f"{n}A", f"{n}B")} for n in (1, 2, 3)]
    hands.open(position(seats, factions=["orcs", faction, "dwarves"]))
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.decider()


@pytest.mark.parametrize(("faction", "words"), [("humans", "for +2 strength"), ("elves", "for +1 strength")])
def test_a_boost_is_said_to_give_what_it_gives_in_this_war(hands, faction, words):
    orcs_attack(hands, faction)
    assert words in hands.spot("power.1.orcs.4").words


def test_neither_answer_to_a_boost_lies_where_continue_does(hands):
    orcs_attack(hands, "elves")
    for bid in ("bid ore=1", "bid ore=3"):
        hands.decider()
        hands.make(*moves(bid))
    hands.decider()
    answers = [hands.spot(name).box for name in ("boost", "pass")]
    hands.click("pass")
    hands.wait_until(lambda: hands.can("continue"))
    assert not any(box.meets(hands.spot("continue").box) for box in answers)
