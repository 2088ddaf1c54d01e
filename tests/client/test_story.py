"""How events are gathered into a chronicle."""

import random

import pytest
from small_games import INVASION, two_seats

import tek
from tek.client.story import Role, Story
from tek.rules.model.events import Cleared, WarBegan, WarWon


def log_of(game):
    return [event for played in game.history() for event in played.events]


def outline(game):
    story = Story(game.setup.rules, log_of(game))
    return [(entry.role, entry.turn, " ".join(event.kind for event in entry.events)) for entry in story.entries]


def test_where_nobody_follows_a_turn_is_one_entry():
    assert outline(two_seats("choose build", "build", "collect")) == [
        (Role.ROUND, 0, ""),
        (Role.PLAIN, 1, "choose build"),
        (Role.PLAIN, 2, "collect"),
    ]


def test_choosing_is_told_from_following_and_from_collecting():
    game = two_seats("choose build", "build", "build", "choose research", "pass", "collect", rules="rulebook")
    assert outline(game)[1:] == [
        (Role.PLAIN, 1, "choose"),
        (Role.PLAIN, 1, "build"),
        (Role.FOLLOW, 1, "build"),
        (Role.PLAIN, 2, "choose"),
        (Role.PLAIN, 2, "pass"),
        (Role.PLAIN, 2, "collect"),
    ]


def test_a_war_is_one_entry_from_the_attack_to_the_death():
    game = two_seats(*INVASION, "bid mana=1", "bid nothing", "collect")
    assert outline(game)[2:] == [
        (Role.WAR, 1, "war seal seal reveal reveal victory death"),
        (Role.PLAIN, 2, "collect"),
    ]


def test_the_ability_that_allows_a_retreat_is_part_of_the_war():
    valkyries = {"factions": ("valkyries", "humans"), "first": {"magic": 3}, "to_move": 2}
    game = two_seats("choose patrol", "patrol 1B 1A", "bid mana=1", "bid nothing", **valkyries)
    game.play(game.legal_moves()[0])
    role, _, kinds = outline(game)[-1]
    assert role is Role.WAR
    assert kinds.endswith("victory ability retreat")


def test_a_betrayal_opens_the_turn_that_goes_on_after_it():
    game = two_seats("betray 2", "collect", "collect", alliances=((1, 2),))
    assert [turn for _, turn, _ in outline(game)[1:]] == [1, 1, 2]


@pytest.mark.parametrize("rules", ["original", "rulebook"])
@pytest.mark.parametrize("factions", [("undead", "centaurs", "dark-elves"), ("valkyries", "merfolk")])
def test_a_whole_game_is_told_in_full_with_the_rules_own_count_of_turns(rules, factions):
    game = tek.new_game(factions, rules, 5)
    rng = random.Random(5)
    log = []
    story = Story(game.setup.rules, log)
    while game.to_move:
        game.play(rng.choice(game.legal_moves()))
        log += game.last_events
        story.catch_up()
    entries = story.entries
    assert entries == Story(game.setup.rules, log).entries
    assert [entry.turn for entry in entries if entry.opens_turn] == list(range(1, game.state.turns + 1))
    assert entries[-1].round == log.count(Cleared()) + 1
    assert sum(len(entry.events) for entry in entries) == len(log) - log.count(Cleared())
    with_battles = [entry for entry in entries if any(isinstance(e, WarBegan | WarWon) for e in entry.events)]
    assert with_battles == [entry for entry in entries if entry.role is Role.WAR]
