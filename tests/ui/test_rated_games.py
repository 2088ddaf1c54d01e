"""Fair match, the rivals' screen, and the rules of a rated game."""

from dataclasses import replace

import pygame
import pytest
from gallery.games import moves
from gallery.rivals import against, lose_a_first_game
from hands import Hands, Keys, PromptWorker

import tek
from tek.content.rival import Memory
from tek.profile import saves
from tek.profile.rating import NEWCOMER
from tek.ui.scenes.game.result import ResultScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.under_way import begin_rated
from tek.workers import tasks

ATTACK = moves("choose patrol", "patrol 1A 1B")


class WatchedWorker(PromptWorker):
    """Keeps each task that it is given."""

    def __init__(self):
        super().__init__(seconds=0.02)
        self.tasks = []

    def _start(self, task):
        self.tasks.append(task)
        return super()._start(task)


@pytest.fixture
def hands():
    with Hands(worker=WatchedWorker()) as hands:
        yield hands


@pytest.fixture
def rated(hands):
    """In a rated game, before its first move."""
    begin_rated(hands.app, against("pip"))
    hands.wait()
    return hands


def play_a_round(hands):
    hands.click("collect")
    assert hands.decider() == 1


def resign(hands):
    hands.click("menu", "resign", "resign")
    hands.wait()


def test_a_first_game_asks_for_a_name_and_a_faction_and_is_gentle(hands):
    hands.click("fair_match")
    hands.type("Mei")
    hands.click("pick.orcs")
    assert "7 meeples, magic 5 or tower 6" in hands.words
    hands.click("start")
    game = hands.game
    assert not game.about.rated
    assert [player.name or player.bot for player in game.players] == ["Mei", tek.rivals()[0].id]
    assert (game.setup.rules.id, game.setup.rules.forbid_standoff) == ("original", True)
    assert game.setup.factions[0].id == "orcs"
    assert game.setup.factions[1].published
    assert hands.app.settings.name == "Mei"


def test_a_fair_match_names_its_rules_before_it_starts(hands):
    lose_a_first_game(hands)
    hands.app.change("rules", "rulebook")
    hands.wait()
    assert "Full rules" in hands.words
    hands.click("fair_match", "rules.original", "start")
    assert (hands.game.setup.rules.id, hands.app.settings.rules) == ("original", "original")


def test_a_fair_match_played_out_moves_the_rating_and_shows_it(hands):
    lose_a_first_game(hands)
    hands.click("fair_match", "start")
    hands.play_out("easy")
    rating = hands.app.history.rating().points
    assert f"{rating} {rating - NEWCOMER.points:+}".replace("-", "−") in hands.words
    assert "not of people" in hands.words
    hands.click("home")
    assert f"your rating is {rating}" in hands.words


@pytest.mark.parametrize(("clicks", "is_rated"), [([], True), (["rated"], False)])
def test_any_rival_can_be_played_with_its_favourite_faction(hands, clicks, is_rated):
    lose_a_first_game(hands)
    hands.click("fair_match", "rivals", "pick.odda", *clicks, "start")
    seat = [player.bot for player in hands.game.players].index("odda")
    assert (hands.game.setup.factions[seat].id, hands.game.about.rated) == ("dwarves", is_rated)


@pytest.mark.parametrize(("rival", "has_lost_kingdom"), [("odda", True), ("snick", False)])
def test_a_rival_that_lives_by_alliances_can_make_them(hands, rival, has_lost_kingdom):
    hands.click("fair_match", "rivals", f"pick.{rival}", "start")
    assert bool(hands.game.setup.lost_kingdom) == has_lost_kingdom


def test_a_new_game_can_be_rated_if_one_person_plays_rivals(hands):
    hands.click("new", "add", "options", "rated", "ok", "start")
    assert hands.game.about.rated
    assert len(hands.game.players) > 2
    hands.app.go_home()
    hands.click("new", "kind.1.person", "options")
    assert not hands.can("rated")
    hands.click("ok", "start")
    assert not hands.game.about.rated


def test_a_hint_costs_the_rating_for_good(rated):
    rated.click("hint", "keep_rated")
    assert rated.game.about.rated
    assert not rated.app.client.hint_asked
    rated.click("hint", "unrate")
    assert rated.app.client.hint_asked
    rated.app.go_home()
    rated.click("continue")
    resign(rated)
    assert rated.app.history.ratings() == []


def test_a_hint_in_a_war_asks_too(rated):
    rated.make(*ATTACK)
    rated.decider()
    rated.click("hint")
    assert rated.can("unrate")


def test_undo_is_free_only_until_a_rival_has_answered(rated):
    rated.app.change("speed", "slow")
    rated.click("collect", "undo")
    assert (rated.game.length, rated.game.about.rated) == (0, True)
    play_a_round(rated)
    rated.click("undo", "keep_rated")
    assert rated.game.length > 0
    rated.click("undo", "unrate")
    assert (rated.game.length, rated.game.about.rated) == (0, False)
    rated.click("redo")
    assert not rated.game.about.rated


def test_an_attack_is_answered_even_by_silence(rated):
    rated.make(*ATTACK)
    rated.decider()
    rated.click("undo")
    assert rated.can("unrate")


def test_a_game_is_still_rated_after_continue_and_from_a_save_of_the_same_moment(rated):
    play_a_round(rated)
    named = saves.save_named(rated.game, "now")
    rated.app.go_home()
    rated.click("continue")
    assert rated.game.about.rated
    rated.app.open(named)
    resign(rated)
    assert len(rated.app.history.ratings()) == 1


def test_an_earlier_save_is_only_a_copy_and_the_game_stays_rated(rated):
    earlier = saves.save_named(rated.game, "earlier")
    play_a_round(rated)
    rated.app.open(earlier)
    rated.click("file")
    assert (rated.game.length, rated.game.about.rated, rated.game.about.copy) == (0, False, True)
    assert rated.stored()[0].about.rated


def test_a_save_made_before_a_hint_does_not_bring_the_rating_back(rated):
    named = saves.save_named(rated.game, "before")
    rated.click("hint", "unrate")
    rated.app.open(named)
    assert not rated.game.about.rated


def test_practice_from_a_replay_costs_the_rating_though_the_game_is_not_open(rated):
    play_a_round(rated)
    real = rated.game.about.id
    rated.app.go_home()
    rated.click("menu", "saves")
    rated.wait()
    rated.click("replay.0", "play_on", "unrate")
    assert not rated.app.games.load(real).game.about.rated


def test_a_file_cannot_make_itself_rated(hands):
    game = against("vesper")
    game.about = replace(game.about, rated=True)
    hands.app.open(saves.export(game))
    assert not hands.game.about.rated


def test_practice_from_the_replay_costs_the_rating(rated):
    play_a_round(rated)
    real = rated.game.about.id
    rated.click("log", "replay", "play_on", "unrate")
    assert rated.game.about.practice
    rated.app.resume(real)
    assert not rated.game.about.rated


def test_resigning_is_a_loss_that_stands(rated):
    earlier = saves.save_named(rated.game, "earlier")
    rated.make(*ATTACK)
    rated.decider()
    resign(rated)
    assert "Pip wins" in rated.words
    after = rated.app.history.rating()
    assert after.value < NEWCOMER.value
    rated.click("close")
    assert isinstance(rated.scene, TableScene)
    assert not rated.can("undo")
    rated.app.resume(rated.game.about.id)
    rated.wait()
    assert isinstance(rated.scene, ResultScene)
    rated.app.open(earlier)
    assert not rated.game.about.rated
    assert rated.app.history.ratings() == [after]


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE])
def test_a_key_that_comes_too_late_for_a_rated_game_begins_no_other(rated, key):
    resign(rated)
    rated.press(key, key, key)
    assert isinstance(rated.scene, ResultScene)
    Keys.click(rated, "fair_match", "start")
    assert rated.game.about.rated
    assert not rated.game.is_finished


def test_a_second_rated_game_discards_the_first_as_a_loss_after_saying_so(rated):
    resign(rated)
    rated.click("fair_match", "start", "menu", "home")
    before = rated.app.history.rating()
    rated.click("fair_match", "start")
    assert "count as a loss" in rated.words
    rated.click("afresh")
    assert rated.app.history.rating().value < before.value
    assert rated.game.about.rated


def test_a_rival_is_told_what_it_remembers(rated):
    resign(rated)
    rated.click("rematch")
    rated.decider()
    person = [player.bot for player in rated.game.players].index(None) + 1
    assert rated.game.about.rated
    assert rated.app.worker.tasks[-1].card.memories == {person: Memory(losses=1)}


def test_after_an_undo_a_rival_is_asked_afresh_whether_it_calls_for_peace(hands):
    hands.open(against("grubb"))  # who never does
    for times in (1, 2):
        hands.make(*ATTACK)
        hands.decider()
        assert sum(isinstance(task, tasks.Calling) for task in hands.app.worker.tasks) == times
        hands.click("undo")


def test_table_talk_can_be_switched_off(hands):
    hands.open(against("grubb"))
    hands.make(*ATTACK)
    hands.decider()
    lines = [line["en"] for line in hands.app.library.rivals["grubb"].lines_for("defend", Memory())]
    assert any(line in hands.words for line in lines)
    hands.click("menu", "settings", "table_talk", "close", "resume")
    assert not any(line in hands.words for line in lines)
