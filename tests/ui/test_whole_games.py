"""Whole games, played with nothing but mouse and keyboard events."""

import pygame
import pytest
from gallery import follow_lesson, moves
from hands import Hands, Keys

from tek.modes.curriculum import shipped_games
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.workers.worker import Worker


def kinds(game):
    return {event.kind for played in game.history() for event in played.events}


def test_a_game_against_bots_is_two_clicks_away_and_ends_at_the_result():
    with Hands(worker=Worker(seconds=0.02)) as hands:
        hands.click("new", "start")
        assert isinstance(hands.scene, TableScene)
        hands.play_out()
        assert isinstance(hands.scene, ResultScene)
        assert hands.app.narrator(hands.game).verdict(hands.game.state) in hands.words
        assert hands.app.history.statistics().overall.games == 1
        assert hands.stored(finished=True)[0].position() == hands.game.position()


def test_a_hot_seat_game_with_a_war_an_alliance_and_a_betrayal(hands):
    hands.click("new", "kind.1.person", "kind.2.person", "options", "drawn_starter", "ok", "forbid_standoff")
    for seat, faction in enumerate(("humans", "dwarves", "elves")):
        hands.click(f"faction.{seat}", f"pick.{faction}")
    hands.click("start")
    script = [
        *[step for seat in "123" for step in (["take food=2 ore=2 mana=2"], [f"settle {seat}A"])],
        ["choose quest", "quest 1A 2C"],
        ["collect"],
        ["choose build", "build"],
        ["collect"],
        ["choose research", "research"],
        ["choose trade", "trade ore=1 for food"],
        ["collect"],
        ["choose patrol", "patrol 2A 2C"],
        ["peace"],
        ["peace"],
        ["choose quest", "quest 3A 3B"],
        ["betray 2"],
        ["bid mana=2"],
        ["bid nothing"],
    ]
    for decision in script:
        hands.decider()
        hands.make(*moves(*decision))
    hands.decider()
    assert {"alliance", "betrayal", "victory", "death"} <= kinds(hands.game)
    assert hands.game.position()["seats"][1]["meeples"] == ["2A"]
    hands.play_out()
    assert isinstance(hands.scene, ResultScene)


def test_a_whole_game_from_the_keyboard():
    with Keys() as keys:
        keys.click("new", "remove.2", "start")
        keys.play_out()
        assert isinstance(keys.scene, ResultScene)


@pytest.mark.parametrize("game", shipped_games("lessons"), ids=lambda game: game.about.lesson.id)
def test_each_lesson_can_be_clicked_through(hands, game):
    lesson = game.about.lesson
    hands.open(game)
    spoken = list(follow_lesson(hands))
    assert spoken == [index for index, beat in enumerate(lesson.beats) if beat.say]
    assert hands.app.say("lessons.complete") in hands.words
    assert hands.app.bookmarks()[lesson.id].done


def test_a_lesson_is_offered_at_first_and_can_be_left_and_resumed(hands):
    hands.click("fair_match", "lesson")
    beats = follow_lesson(hands)
    reached = [next(beats) for _ in range(4)][-1]
    position = hands.game.position()
    hands.click("menu", "home")
    hands.click("lessons", "lesson.1")
    assert (hands.app.client.link.host.guide.index, hands.game.position()) == (reached, position)


def test_a_rematch_seats_the_same_players_with_another_starter(hands):
    hands.click("new", "start")
    hands.play_out()
    before = hands.game.players
    hands.click("rematch")
    assert hands.game.players in (before[1:] + before[:1], before[2:] + before[:2])


def test_winning_a_battle_with_no_feats_earns_its_one_star(hands):
    hands.click("campaign", "other", "begin")
    hands.make(*moves("choose trade", "build"))
    hands.play_out()
    hands.click("map")
    assert "1 / 12" in hands.words


def test_a_hint_and_then_enter_plays_the_hinted_move(hands):
    hands.click("new", "rules.rulebook", "start")
    while hands.decider() and hands.game.length < 60:
        length = hands.game.length
        hands.press(pygame.K_h)
        hint = hands.app.client.hint
        hands.press(pygame.K_RETURN)
        if hint and hint.move.verb not in ("bid", "peace"):
            meant = [str(move) for move in (hint.move, hint.then) if move]
            assert list(hands.game.record().moves[length:][: len(meant)]) == meant
    assert hands.game.length >= 60


@pytest.mark.parametrize("game", shipped_games("lessons"), ids=lambda game: game.about.lesson.id)
def test_enter_alone_follows_a_lesson(hands, game):
    """So at every step the control that is pointed out is the right one."""
    hands.open(game)
    for _ in range(150):
        hands.wait(0.1)
        if hands.app.client.link.host.guide.done:
            return
        if hands.can("betray.2"):
            hands.click("betray.2")
        else:
            hands.press(pygame.K_RETURN)
    raise AssertionError(hands.words)
