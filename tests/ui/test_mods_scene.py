"""What the window offers for a mod that it cannot simply use."""

import shutil
from dataclasses import replace

import pygame
import pytest
from files.samples import AS_SENT, FACTION, changed, put
from hands import Hands

import tek
from tek.files.cards.long_texts import ABILITY_NAME_ROOM, ABILITY_TEXT_ROOM, FACTION_NAME_ROOM


def test_a_new_version_replaces_the_old_only_if_the_player_agrees(hands):
    for answer, version in (("ok", "1.0"), ("cancel", "1.1")):
        hands.post(pygame.DROPFILE, file=str(AS_SENT / f"reef-{version}.zip"))
        hands.click(answer)
    assert [mod.name for mod in hands.app.library.mods] == ["reef-1.0"]
    hands.post(pygame.DROPFILE, file=str(AS_SENT / "reef-1.1.zip"))
    hands.click("replace")
    assert [mod.name for mod in hands.app.library.mods] == ["reef-1.1"]


def test_the_window_opens_with_an_offer_for_a_zip_and_both_readings_of_an_old_mod(home):
    put(home / "mods/burrow/factions/moles.yaml", changed(FACTION, "Moles", "地下王國").encode("cp950"))
    shutil.copy(AS_SENT / "reef-1.0.zip", home / "mods")
    with Hands() as hands:
        hands.window.start()
        hands.click("install", "ok")
        assert "地下王國" in hands.words
        assert "地下王國".encode("cp950").decode("cp1252") in hands.words
        hands.click("big5")
        assert hands.app.library.factions["moles"].name == "地下王國"
        assert "reefkin" in hands.app.library.factions


def test_neither_reading_leaves_the_mod_as_it_was(home):
    content = changed(FACTION, "Moles", "Dvořák").encode("cp1250")
    path = put(home / "mods/burrow/factions/moles.yaml", content)
    with Hands() as hands:
        hands.window.start()
        hands.click("neither")
        assert "moles" not in hands.app.library.factions
    assert path.read_bytes() == content


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
def test_words_that_the_check_lets_pass_fit_their_card(size):
    text = "When you defend, your hand has +1 strength for every 2 tower levels that you have."[:ABILITY_TEXT_ROOM]
    name = "The Great Grey Flood of the North"
    setup = tek.new_game(["orcs", "elves"], seed=1).setup
    levels = tuple(replace(level, name=name[:ABILITY_NAME_ROOM], text=text) for level in setup.factions[0].levels)
    faction = replace(setup.factions[0], id="long", name=name[:FACTION_NAME_ROOM], levels=levels, published=False)
    with Hands(size) as hands:
        hands.open(tek.Game(replace(setup, factions=(faction, setup.factions[1]))))
        card = hands.spot("faction").box
        lines = [line.words for line in hands.frame.letterings if line.box.meets(card)]
    assert name[:ABILITY_NAME_ROOM].strip() in lines
    assert [line for line in lines if line.endswith("…")] == []
