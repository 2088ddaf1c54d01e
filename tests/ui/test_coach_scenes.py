"""The coach in the window."""

from pathlib import Path

import pygame
import pytest
from gallery import coach as stops
from gallery.games import position
from results import finished, resigned

import tek
from tek.profile.accuracy import Accuracy
from tek.profile.exporting import export
from tek.profile.record import Record
from tek.profile.transfer import import_whole
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.war import WarScene
from tek.ui.scenes.modes.puzzle import PuzzleScene
from tek.ui.scenes.record.replay import ReplayScene
from tek.ui.scenes.record.review import ReviewScene

NINE_WARS = Path(__file__).parents[1] / "bots" / "coach" / "games" / "nine-wars.tek"


def test_a_hint_shows_its_plan_until_the_move_is_made(hands):
    hands.open(position([{"meeples": ("1A", "1C")}, {"meeples": ("2A", "2C")}], factions=["humans", "elves"]))
    hands.click("hint")
    assert "race to the end" in hands.words
    hands.click("collect")
    assert "race to the end" not in hands.words


# ---- A war that is won for nothing


def test_it_is_one_click_on_the_table(hands):
    stops.walkover(hands)
    assert isinstance(hands.scene, TableScene)
    hands.click("walkover")
    hands.wait_until(lambda: not hands.game.state.war)
    winner = hands.game.state.seat(1)
    assert (winner.stats.wins, winner.town.mana) == (1, 2)
    assert isinstance(hands.scene, TableScene)


def test_a_defender_has_it_too(hands):
    game = position([{"meeples": ("1A", "1C")}, {"meeples": ("2A", "2C"), "mana": 3}], bots=[1])
    game.play("choose quest")
    game.play("quest 1A 2A")
    hands.open(game)
    hands.wait_until(lambda: hands.can("walkover"))
    hands.press(pygame.K_RETURN)
    hands.wait_until(lambda: hands.game.state.seat(2).stats.wins == 1)
    assert isinstance(hands.scene, TableScene)


def test_any_other_bid_can_still_be_made(hands):
    stops.walkover(hands)
    hands.click("other_bids")
    hands.wait_until(lambda: hands.can("peace"))
    assert isinstance(hands.scene, WarScene)


@pytest.mark.parametrize("table", [{"rival_mana": 1}, {"bots": []}])
def test_a_war_that_could_be_lost_or_that_two_people_fight_here_has_its_screen(hands, table):
    stops.attack_that_wins_for_nothing(hands, **table)
    hands.wait_until(lambda: isinstance(hands.scene, WarScene))


# ---- The replay


def test_a_replay_has_the_coach_only_once_the_game_is_over(hands):
    game = tek.load(NINE_WARS)
    hands.app.stage.push(ReplayScene(hands.app, game.at(60), 24))
    hands.wait()
    assert "%" not in hands.words
    hands.app.stage.push(ReplayScene(hands.app, game, game.length))
    hands.wait()
    assert "100% 0%" in hands.words


def test_a_war_in_a_review_opens_the_table_at_its_reveal(hands):
    hands.app.stage.push(ReviewScene(hands.app, tek.load(NINE_WARS)))
    hands.wait()
    hands.click("tab.wars", "war.26")
    assert hands.scene.game.length == 28


# ---- The statistics


def short_game():
    return resigned(finished(won=False).at(40))


def findings(hands):
    return hands.app.progress.load(Accuracy).games


def test_a_game_is_reviewed_while_its_result_is_shown(hands):
    game = short_game()
    hands.open(game)
    assert not findings(hands)
    hands.wait_until(lambda: findings(hands))
    assert findings(hands)[game.about.id].choices > 0


def test_the_statistics_catch_up_and_leave_out_practice(hands):
    games = [short_game(), short_game(), resigned(finished(won=False, practice=True).at(40))]
    for game in games:
        hands.app.games.begin(game)
    hands.click("menu", "statistics", "tab.accuracy")
    hands.wait_until(lambda: "in your last 2 games" in hands.words)
    assert set(findings(hands)) == {game.about.id for game in games[:2]}


def test_the_commonest_mistake_leads_to_puzzles_of_its_theme(hands):
    stops.accuracy(hands, "ground")
    assert "Standing on the wrong ground" in hands.words
    hands.click("train")
    assert isinstance(hands.scene, PuzzleScene)
    assert hands.scene.exercise.analysis.theme == "ground"


def test_findings_go_with_an_export(hands, tmp_path):
    stops.accuracy(hands, "war")
    list(export(hands.app.record, tmp_path / "out"))
    other = Record()
    for _ in range(2):
        import_whole(other, tmp_path / "out")
    assert other.progress.load(Accuracy).games == findings(hands)
    assert {result.id for result in other.history.latest()} == set(findings(hands))
