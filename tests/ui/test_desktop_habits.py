"""Dropping a mod on the window, the list of mods, exporting a game, and About."""

import os
import shutil
import sys
import time
from unittest.mock import patch

import pygame
import pytest
from hands import Hands

import tek
from tek.assets import ROOT
from tek.files.folders import home_folder, mods_folder
from tek.licences import Licence
from tek.profile import saves
from tek.ui import file_manager
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.menus.about import LicenceScene
from tek.ui.scenes.menus.mods import ModsScene

EXAMPLE_MOD = ROOT / "docs" / "example-mod"
WAR = """
format: 2
rules: original
seats: [{faction: humans, territory: amber-vale}, {faction: orcs, territory: greenmarch}]
start:
  seats: [{mana: 3, meeples: [1A, 1C]}, {ore: 1, meeples: [1B, 2A]}]
moves: [choose patrol]
"""


@pytest.fixture
def hands():
    with Hands() as hands:
        yield hands


@pytest.fixture
def shown_folders():
    folders = []
    with patch("tek.ui.context.show_folder", folders.append):
        yield folders


@pytest.fixture
def war(tmp_path):
    path = tmp_path / "war.tek"
    path.write_text(WAR, encoding="utf-8")
    return tek.load(path)


def drop(hands, path):
    hands.post(pygame.DROPFILE, file=str(path))


def moves_of(game):
    return [str(played.move) for played in game.history()]


@pytest.mark.parametrize("zipped", [False, True])
def test_a_dropped_mod_can_be_played_at_once(hands, tmp_path, zipped):
    drop(hands, shutil.make_archive(tmp_path / "example-mod", "zip", EXAMPLE_MOD) if zipped else EXAMPLE_MOD)
    assert "“example-mod” is ready" in hands.words
    hands.click("ok")
    assert "Reefkin" in hands.words
    hands.app.change("language", "zh-TW")
    hands.click("close", "lessons", "manual", "factions")
    assert "礁民" in hands.words


def test_the_mod_that_was_replaced_is_named(hands):
    drop(hands, EXAMPLE_MOD)
    drop(hands, EXAMPLE_MOD)
    assert "replaced-mods" in hands.scene.words


def test_a_faulty_mod_is_refused_with_its_fault(hands, tmp_path):
    source = shutil.copytree(EXAMPLE_MOD, tmp_path / "broken")
    (source / "rules" / "underdog.yaml").write_text("based_on: original\nmarkerz: 3\n", encoding="utf-8")
    drop(hands, source)
    assert "underdog.yaml, line 2" in hands.scene.words
    assert hands.app.library.mods == []


def test_a_mod_dropped_on_a_game_waits_for_an_answer(hands, war):
    hands.open(war)
    drop(hands, EXAMPLE_MOD)
    hands.click("cancel")
    assert isinstance(hands.scene, TableScene)
    assert hands.app.library.mods == []
    drop(hands, EXAMPLE_MOD)
    hands.click("install", "ok")
    assert isinstance(hands.scene, ModsScene)
    assert moves_of(hands.stored()[0]) == moves_of(war)


def test_each_of_several_dropped_mods_has_its_report(hands, tmp_path):
    broken = shutil.copytree(EXAMPLE_MOD, tmp_path / "broken")
    (broken / "rules" / "underdog.yaml").write_text("markerz: 3\n", encoding="utf-8")
    drop(hands, broken)
    drop(hands, EXAMPLE_MOD)
    assert "“example-mod” is ready" in hands.scene.words
    hands.click("ok")
    assert "underdog.yaml" in hands.scene.words
    hands.click("ok")
    assert isinstance(hands.scene, ModsScene)


def test_each_of_several_mods_dropped_on_a_game_has_its_question(hands, war, tmp_path):
    hands.open(war)
    drop(hands, shutil.copytree(EXAMPLE_MOD, tmp_path / "earlier"))
    drop(hands, EXAMPLE_MOD)
    hands.click("install", "ok")
    assert "“earlier”" in hands.scene.words
    assert hands.can("install")


def test_reloading_follows_the_folder_and_shows_faults(hands, shown_folders):
    hands.click("menu", "mods", "folder")
    assert shown_folders == [mods_folder()]
    folder = shutil.copytree(EXAMPLE_MOD, mods_folder() / "mine")
    (folder / "languages" / "en.yaml").write_text("title.quitt: Go\n", encoding="utf-8")
    hands.click("reload")
    assert "Reefkin" in hands.words
    hands.click("faults.0")
    assert "title.quitt" in hands.scene.words
    shutil.rmtree(folder)
    hands.click("ok", "reload")
    assert "reefkin" not in hands.app.library.factions


def test_a_game_is_exported_from_its_menu_with_its_moves(hands, war, shown_folders):
    hands.open(war)
    hands.press(pygame.K_F10)
    hands.click("save", "export", "folder")
    (file,) = shown_folders[0].iterdir()
    assert moves_of(tek.load(file)) == moves_of(war) != []


def test_a_save_is_exported_without_its_sealed_bid(hands, war):
    war.play("patrol 1A 1B")
    war.play("bid mana=2")
    (home_folder() / "saves" / "named").mkdir(parents=True)
    war.save(home_folder() / "saves" / "named" / "old.yaml")
    hands.click("menu", "saves")
    hands.wait()
    hands.click("export.0")
    (file,) = (home_folder() / "exports").iterdir()
    assert file.name in hands.scene.words
    assert moves_of(tek.load(file)) == ["choose patrol", "patrol 1A 1B"]


def test_an_export_that_fails_is_a_warning(hands, war):
    saves.save_named(war, "war")
    (home_folder() / "exports").write_text("in the way", encoding="utf-8")
    hands.click("menu", "saves")
    hands.wait()
    hands.click("export.0")
    assert "could not be exported" in hands.words


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no xdg-open")
def test_the_file_manager_gets_the_folder_and_the_systems_libraries(tmp_path, monkeypatch):
    told = tmp_path / "told"
    opener = tmp_path / "xdg-open"
    opener.write_text(f'#!/bin/sh\necho "$1 $LD_LIBRARY_PATH" > "{told}.new"; mv "{told}.new" "{told}"\n')
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/system")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    folder = tmp_path / "my mods"
    file_manager.show_folder(folder)
    deadline = time.monotonic() + 10
    while not told.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert told.read_text() == f"{folder} /system\n"
    assert folder.is_dir()


def test_about_has_the_version_the_credits_and_the_licence(hands):
    hands.click("menu", "about")
    for words in (tek.__version__, "Scott Almes", "Gamelyn Games", "unofficial", "pygame-ce"):
        assert words in hands.words
    hands.click("licence.0")
    assert "MIT License" in hands.words


def test_a_long_licence_can_be_read_to_its_end(hands):
    hands.app.stage.push(LicenceScene(hands.app, Licence("long", "So many terms and conditions.\n" * 800 + "The end.")))
    hands.wait()
    hands.scene.turn_page(hands.scene.pages)
    hands.app.stage.resize(hands.app.stage.size)
    assert "The end." in hands.words
