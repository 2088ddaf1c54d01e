"""What is saved comes back, whatever has happened since."""

import errno
import os
from dataclasses import replace

import pytest
from files.samples import GAME, changed, played, put
from hypothesis import example, given
from hypothesis import strategies as st

import tek
from tek.assets import DATA
from tek.content.record import About, Battle, Beat, Lesson, Player
from tek.files import game_file, limits
from tek.files.library import shipped
from tek.game import load_text

PLAIN_TEXT = st.text(st.characters(exclude_categories=["Cc", "Cs"], include_characters="\n\t"))


def reloaded(game, folder):
    game.save(folder / "game.yaml")
    return tek.load(folder / "game.yaml")


@pytest.mark.parametrize("rules", shipped().rules)
@pytest.mark.parametrize("faction", shipped().factions)
def test_every_shipped_card_survives_a_save(tmp_path, faction, rules):
    game = played(tek.new_game([faction, "orcs"], rules, seed=len(faction)), moves=40)
    twin = reloaded(game, tmp_path)
    assert (twin.record(), twin.position()) == (game.record(), game.position())


def test_a_game_goes_to_text_and_back_with_no_disk_and_is_checked():
    game = played(tek.new_game(["orcs", "elves"], seed=1), moves=40)
    text = game_file.game_text(game.record())
    assert load_text(text, "the host's game").record() == game.record()
    with pytest.raises(tek.BadFile, match=r"the host's game, line \d+: move 41"):
        load_text(text + "  - settle 1A\n", "the host's game")


def test_a_start_survives_a_save_even_with_no_neutrals_left(tmp_path):
    game = tek.load(put(tmp_path / "typed.yaml", changed(GAME, "ending: false", "neutrals: []")))
    twin = reloaded(game, tmp_path)
    assert twin.record() == game.record()
    assert twin.position()["neutrals"] == []


def test_a_game_resumes_between_two_sealed_bids_with_its_calls(tmp_path):
    text = changed(changed(GAME, "lost_kingdom: proving\n", ""), "[2A, 2A]", "[2A, 2B]").partition("moves:")[0]
    game = tek.load(put(tmp_path / "typed.yaml", text + "moves: [choose quest, quest 1A 2B]"))
    game.call_for_peace(2)
    game.play("bid ore=2")
    twin = reloaded(game, tmp_path)
    assert (twin.sealed, twin.callers, twin.record()) == (True, [2], game.record())


def test_what_a_game_is_for_survives_a_save(tmp_path):
    words = {"en": "One: two", "zh-TW": "一，二"}
    beats = (Beat(play="take ore=6"), Beat(say=words), Beat(say=words, play="settle 1A", point=("a.1",)))
    lesson = Lesson(id="a", title=words, summary={}, beats=beats)
    battle = Battle(id="a/b", title=words, story=words)
    about = About(id="0123", name="no", practice=True, daily="2026-01-02", lesson=lesson, battle=battle)
    setup = tek.new_game(["orcs", "elves"], seed=1).setup
    assert reloaded(tek.Game(setup, about=about), tmp_path).about == about


@pytest.mark.parametrize("words", ["{en: Siege}", "{}", "{en: ' '}", f"{{en: {'Long ' * 99}}}"])
def test_a_challenge_opens_as_a_battle_and_can_be_saved_again(tmp_path, words):
    path = tmp_path / "old.yaml"
    path.write_text(
        "rules: original\nseats: [{faction: orcs, territory: amber-vale}, {faction: elves, territory: greenmarch}]\n"
        f"challenge: {{id: siege, title: {words}, summary: {words}, stars: 2, solution: [collect]}}"
    )
    game = tek.load(path)
    assert game.about.battle.id == "challenges/siege"
    assert reloaded(game, tmp_path).about == game.about


@given(name=PLAIN_TEXT)
@example(name="../../{0} %s #1: \"'\\")
@example(name="龍" * 200)
@example(name="None")
@example(name="a\n\t```")
@example(name=" null\xa0\u2028\ufeff\n```\n")
def test_any_name_survives_a_save(tmp_path, name):
    game = tek.Game(tek.new_game(["orcs", "elves"], seed=1).setup, [Player(name), Player(bot="easy")], About(name=name))
    assert reloaded(game, tmp_path).record() == game.record()


def test_names_are_saved_as_plain_text_and_broken_characters_do_no_harm(tmp_path):
    game = tek.Game(tek.new_game(["orcs", "elves"]).setup, [Player("小明 🎲"), Player("a\0\ud800")])
    assert reloaded(game, tmp_path).players[1].name == "a\ufffd?"
    assert "小明 🎲" in (tmp_path / "game.yaml").read_text(encoding="utf-8")


def test_an_old_save_replays_the_same_after_its_faction_is_changed(tmp_path, monkeypatch):
    game = played(tek.new_game(["dwarves", "elves"], seed=2))
    game.save(tmp_path / "old.yaml")
    factions = game_file.installed().factions
    monkeypatch.setitem(factions, "dwarves", replace(factions["dwarves"], levels=factions["orcs"].levels))
    assert tek.new_game(["dwarves", "elves"], seed=2).setup != game.setup
    old = tek.load(tmp_path / "old.yaml")
    assert (old.setup, old.position()) == (game.setup, game.position())


def test_a_file_can_bend_an_installed_rule_set(tmp_path):
    game = tek.load(put(tmp_path / "a.yaml", GAME + "rule_sets: {original: {based_on: original, markers: 2}}"))
    assert game.position()["markers"] == []
    assert game.setup.rules.prices == shipped().rules["original"].prices


def test_the_moves_come_last_one_to_a_line(tmp_path):
    reloaded(tek.load(put(tmp_path / "typed.yaml", GAME.upper())), tmp_path)
    assert (tmp_path / "game.yaml").read_text(encoding="utf-8").endswith("\nmoves:\n  - choose build\n  - build\n")


def test_a_full_disk_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = put(tmp_path / "game.yaml", GAME)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        tek.new_game(["orcs", "elves"]).save(path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], GAME)


def long_winded(game):
    """Each of its factions is within the limits of a file. Five in one file are not."""
    faction = game.setup.factions[0]
    factions = tuple(replace(faction, id=f"f{seat}", advice="x" * 500_000) for seat in range(5))
    return replace(game.record(), setup=replace(game.setup, factions=factions))


UNREADABLE_RECORDS = {
    "50,000 moves": lambda game: replace(game.record(), moves=("pass",) * (limits.MOST_MOVES + 1)),
    "2,000,000 bytes": long_winded,
    "the Lost Kingdom is for 2 seats": lambda game: replace(
        game.record(), setup=replace(game.setup, lost_kingdom=game.setup.territories[0])
    ),
}


@pytest.mark.parametrize("cause", UNREADABLE_RECORDS)
def test_a_save_that_would_be_refused_is_not_written(tmp_path, cause):
    path = put(tmp_path / "game.yaml", GAME)
    record = UNREADABLE_RECORDS[cause](tek.new_game(["orcs"] * 5, "rulebook"))
    with pytest.raises(OSError, match=f"could not be opened again: .*{cause}"):
        game_file.write_game(path, record)
    assert path.read_text() == GAME


def test_a_lesson_that_has_been_played_on_is_saved_as_practice(tmp_path):
    lesson = tek.load(DATA / "lessons/2-moving.yaml")
    assert reloaded(lesson, tmp_path).about == lesson.about
    lesson.play("choose patrol")
    twin = reloaded(lesson, tmp_path)
    assert twin.position() == lesson.position()
    assert (twin.about.lesson, twin.about.practice) == (None, True)
