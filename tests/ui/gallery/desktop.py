"""Mods, exporting a game, and About."""

import shutil

import pygame
from files.samples import AS_SENT, FACTION, put

from gallery.games import crowded
from gallery.registry import tour
from tek.assets import ROOT
from tek.files.folders import mods_folder

EXAMPLE_MOD = ROOT / "docs" / "example-mod"


@tour()
def mods(hands):
    hands.click("menu", "mods")
    yield "none"
    for number in range(4):
        shutil.copytree(EXAMPLE_MOD, mods_folder() / f"{'a long name ' * 12}{number}")
    shutil.copytree(EXAMPLE_MOD, mods_folder() / "same ids")
    hands.click("reload")
    yield "list"
    hands.click("faults.1")
    yield "faults"
    shutil.rmtree(mods_folder())
    hands.open(crowded(2))
    hands.post(pygame.DROPFILE, file=str(EXAMPLE_MOD))
    yield "question"
    hands.click("install")
    yield "installed"
    hands.click("ok")
    hands.post(pygame.DROPFILE, file=str(AS_SENT / "reef-1.1.zip"))
    yield "replace"


@tour()
def old_mods(hands):
    put(mods_folder() / "burrow/factions/moles.yaml", FACTION.replace("Dig.", "Grüß Gott, Räuber.").encode("cp1252"))
    put(mods_folder() / "burrow/languages/zh-TW.yaml", "faction.moles.name: 地下王國\n".encode("cp950") * 9)
    shutil.copy(AS_SENT / "reef-1.1.zip", mods_folder())
    hands.click("menu", "mods", "reload")
    yield "list"
    hands.click("convert.0")
    yield "one reading"
    hands.click("windows-1252")
    yield "two readings"
    hands.click("big5")
    yield "converted"


@tour()
def exported(hands):
    hands.open(crowded(2))
    hands.press(pygame.K_F10)
    hands.click("save", "export")
    yield "message"


@tour()
def about(hands):
    hands.click("menu", "about")
    yield "credits"
    hands.click("licence.0")
    yield "licence"
