"""What a new player is told once, and the honours that need no help."""

import datetime

import pygame
import pytest
from gallery.first_times import SEATS, begin_daily, explanations, win_games
from gallery.games import position

from tek.content.record import About
from tek.profile.progress import Pars
from tek.ui.scenes.modes.daily import against_par
from tek.words.language import english

TODAY = datetime.date.today()


def test_each_part_of_the_game_is_explained_when_it_first_matters(hands):
    said = {}
    for topic in explanations(hands):
        said[topic] = hands.words
    assert "This is the last round" in said["last round"]
    assert "bid resources in secret" in said["war"]
    assert "may take it too" in said["following"]
    assert "Neutrals hold the Lost Kingdom" in said["lost kingdom"]
    hands.open(position(SEATS, ending=True))
    assert "This is the last round" not in hands.words


@pytest.mark.parametrize(("rules", "name"), [("original", "Simple rules"), ("rulebook", "Full rules")])
def test_the_table_names_its_rules(hands, rules, name):
    hands.open(position(SEATS, rules=rules))
    assert hands.spot("rules").tip.startswith(name)


def test_the_full_rules_are_offered_once_after_a_few_wins(hands):
    win_games(hands, 2)
    hands.click("fair_match", "close")
    win_games(hands, 1)
    hands.click("fair_match", "full")
    assert hands.scene.duel.rules == "rulebook"
    hands.click("close", "fair_match")
    assert hands.can("start")


def test_a_hint_shows_in_the_daily_result_and_its_shared_line(hands, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    begin_daily(hands, TODAY, par=0)
    hands.decider()
    assert "Reach par: 0" in hands.words
    hands.click("hint", "menu", "resign", "resign")
    hands.wait()
    assert "Par does not count with hints." in hands.words
    hands.click("rematch", "copy")
    assert "Par does not count with hints." in hands.words
    assert copied[0].endswith("with hints")


@pytest.mark.parametrize(
    ("score", "words"), [(9, "You were 1 short of par."), (10, "You matched par."), (12, "You beat par by 2.")]
)
def test_an_unaided_score_is_measured_against_par(score, words):
    assert against_par(english(), score, 10, helped=False) == words


def test_a_daily_game_of_an_earlier_deal_keeps_its_table_and_its_par(hands):
    game = position(SEATS, factions=["orcs", "elves"])
    game.about = About(id="old", daily=str(TODAY))
    hands.app.progress.save(Pars({f"{TODAY} sigrun": 17}))
    hands.open(game)
    hands.app.go_home()
    hands.click("daily")
    assert (hands.scene.par, hands.scene.game.setup) == (17, game.setup)
    hands.click("play")
    assert hands.game.about.id == "old"
    assert "Reach par: 17" in hands.words
