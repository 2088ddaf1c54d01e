"""The record as the player meets it: what counts, the daily game, games under way, and damage."""

import datetime
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from files.samples import put
from hands import Hands
from results import finished, play_on
from small_games import WatchedClient

import tek
from tek.content.record import Player
from tek.profile import saves
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.message import Message

RELEASED = Path(__file__).parents[1] / "files" / "released" / "format-1"
RIVALS = [rival.id for rival in tek.rivals()[:2]]


@pytest.fixture(autouse=True)
def quick_par(monkeypatch):
    monkeypatch.setattr("tek.workers.studies.par", lambda game, progress: 12)


def finish(hands):
    """The game on the table ends, without the clicks."""
    game = hands.game.copy()
    bot = tek.bot("easy", seed=1)
    while game.to_move:
        game.play(bot.choose(game))
    play_on(hands.app.record, game)
    hands.app.go_home()
    return game


def test_a_game_finished_anew_is_the_same_in_past_games_and_statistics(hands):
    lost = finished(won=False, id="a")
    hands.app.play(lost.at(lost.length - 1))
    for game in (lost, lost.at(lost.length - 1), finished(won=True, id="a")):
        play_on(hands.app.record, game)
    hands.app.go_home()
    hands.click("menu", "statistics")
    assert "Won 1 of 1" in hands.words
    hands.click("past")
    hands.wait()
    assert ("Past games · 1" in hands.words, "Ada wins!" in hands.words) == (True, True)


def test_past_games_says_which_games_were_helped_or_copies(hands):
    hands.app.games.begin(finished(won=True, helped=True))
    hands.app.games.begin(finished(won=True, copy=True))
    hands.click("menu", "statistics", "past")
    hands.wait()
    assert ("with help" in hands.words, "a copy, not counted" in hands.words) == (True, True)


@pytest.mark.parametrize("about", [{"rated": True}, {"daily": "2026-01-02"}])
def test_the_end_of_a_rated_or_daily_game_cannot_be_undone(about):
    assert WatchedClient(finished(won=False, **about)).why_not.undo == "undo.final"


@pytest.mark.parametrize(("rated", "losses"), [(True, 1), (False, 0)])
def test_deleting_an_unfinished_game_is_a_loss_only_if_it_is_rated(hands, rated, losses):
    game = finished(won=True, bots=RIVALS, rated=rated).at(10)
    hands.app.games.begin(game)
    hands.click("menu", "saves", "delete.0")
    assert ("count as a loss" in hands.words) == rated
    hands.click("delete")
    assert (len(hands.app.history.ratings()), hands.stored()) == (losses, [])


def test_the_question_before_deleting_says_which_game_it_is(hands):
    game = tek.new_game(["orcs", "elves"], seed=1)
    game.players = (Player("Ann"), Player(bot="pip"))
    hands.app.games.begin(game)
    hands.click("menu", "saves", "delete.0")
    assert "Simple Ann · Pip Turn 1 · 20" in hands.words


def test_a_resigned_game_is_a_past_game_and_is_not_continued(hands):
    game = finished(won=True).at(10)
    hands.app.play(game)
    game.about = replace(game.about, resigned=next(seat for seat, each in enumerate(game.players, 1) if not each.bot))
    play_on(hands.app.record, game)
    hands.app.go_home()
    assert not hands.can("continue")
    hands.click("menu", "statistics")
    assert "Won 0 of 1" in hands.words
    hands.click("past")
    hands.wait()
    assert "Ada resigned" in hands.words


def test_the_daily_game_is_resumed_and_only_its_first_try_counts(hands):
    hands.click("daily", "play")
    first_try = hands.game.about.id
    hands.app.go_home()
    hands.click("daily", "play")
    assert (hands.game.about.id, len(hands.stored())) == (first_try, 1)
    finish(hands)
    counted = hands.app.history.dailies()
    assert list(counted) == [datetime.date.today()]
    assert "streak 1" in hands.words

    hands.click("daily", "play")
    assert hands.game.about.practice
    finish(hands)
    assert (hands.app.history.dailies(), hands.app.history.statistics().overall.games) == (counted, 1)


def test_the_daily_result_is_copied_with_its_par(hands, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    hands.click("daily")
    assert not hands.can("copy")
    hands.click("play")
    finish(hands)
    hands.click("daily", "copy")
    (outcome,) = hands.app.history.dailies().values()
    assert f"daily {datetime.date.today()}" in copied[0]
    assert f"scoring {outcome.score} (par 12) · streak 1" in copied[0]


def test_par_is_kept_once_the_game_is_begun(hands, monkeypatch):
    hands.click("daily", "play", "menu", "home")
    monkeypatch.setattr("tek.workers.studies.par", None)
    hands.click("daily")
    assert hands.scene.par == 12


def test_the_daily_screen_left_open_past_midnight_moves_on(hands, monkeypatch):
    tomorrow = datetime.date.today() + datetime.timedelta(1)

    class Tomorrow(datetime.date):
        today = staticmethod(lambda: tomorrow)

    hands.click("daily")
    monkeypatch.setattr(datetime, "date", Tomorrow)
    hands.wait()
    hands.click("play")
    assert (hands.game.about.daily, hands.game.about.practice) == (str(tomorrow), False)


def test_the_record_is_exported_and_imported_in_the_window(home, tmp_path, monkeypatch):
    with Hands() as hands:
        hands.app.games.begin(finished(won=True))
        hands.click("menu", "statistics", "move", "export")
        hands.wait_until(lambda: hands.can("ok"))
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "new computer"))
    with Hands() as hands:
        hands.click("menu", "statistics", "move", "folder")
        hands.type("nowhere")
        hands.click("import")
        hands.wait_until(lambda: "no such file or folder" in hands.words)
        hands.post(pygame.DROPFILE, file=str(next((home / "exports").iterdir())))
        hands.click("import")
        hands.wait_until(lambda: "New games: 1. New results: 1." in hands.words)
        hands.click("ok", "menu", "statistics")
        assert "Won 1 of 1" in hands.words


def test_a_day_that_has_passed_is_only_practice(hands):
    hands.click("daily", "month.left", "day.15", "play")
    assert (hands.game.about.practice, hands.game.about.daily[-2:]) == (True, "15")


@pytest.mark.parametrize(("answer", "is_same"), [("resume", True), ("afresh", False)])
def test_a_battle_that_is_under_way_is_asked_about(hands, answer, is_same):
    hands.click("campaign", "other", "begin")
    first_try = hands.game.about.id
    hands.app.go_home()
    hands.click("campaign", "begin", answer)
    assert (hands.game.about.id == first_try) == is_same
    assert [game.about.id for game in hands.stored()] == [hands.game.about.id]


@pytest.mark.parametrize(("answer", "length"), [("resume", 20), ("file", 10)])
def test_a_named_save_of_a_game_that_is_under_way_is_asked_about(hands, answer, length):
    game = finished(won=True)
    game.players = tuple(replace(player, bot=None) for player in game.players)
    hands.app.games.begin(game.at(20))
    hands.app.open(saves.save_named(game.at(10), "Evening"))
    hands.click(answer)
    assert isinstance(hands.app.stage.scenes[0], TableScene)
    assert hands.game.length == length


def test_the_lessons_of_format_1_go_on_from_their_bookmarks(home):
    shutil.copytree(RELEASED / "played", home)
    with Hands() as hands:
        hands.click("lessons")
        assert [hands.words.count(hands.app.say(f"lessons.{status}")) for status in ("done", "resume")] == [1, 1]
        hands.click("lesson.4")
        assert hands.app.client.link.host.guide.index >= 4


def test_the_player_is_told_of_damage_once_and_sees_what_was_rebuilt(home):
    shutil.copytree(RELEASED / "played", home)
    put(home / "progress.yaml", "total: {games: 1, wins: 20000, best_score: 5}")
    with Hands() as hands:
        assert "more wins than games" in hands.scene.words
        hands.click("ok", "menu", "statistics")
        hands.wait_until(lambda: "Won 4 of 5" in hands.words, frames=20)
    with Hands() as hands:
        assert not isinstance(hands.scene, Message)
