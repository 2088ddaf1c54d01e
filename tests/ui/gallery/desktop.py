"""Mods, exporting a game, and About."""

import shutil

import pygame

from gallery.games import crowded
from gallery.registry import tour
from tek.assets import ROOT
from tek.files.folders import mods_folder

EXAMPLE_MOD = ROOT / "docs" / "example-mod"


@tour()
def mods(hands):
    hands.click("mods")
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


@tour()
def exported(hands):
    hands.open(crowded(2))
    hands.press(pygame.K_F10)
    hands.click("export")
    yield "message"


@tour()
def about(hands):
    hands.click("about")
    yield "credits"
    hands.click("licence.0")
    yield "licence"
