"""The language that a first start is in."""

import os
import re
import sys

import pygame

from tek.words.language import ENGLISH


def system_language(codes: list[str]) -> str:
    """The first of the system's languages that the game has. Any Chinese is nearer to zh-TW than English is."""
    for wanted in _preferred():
        exact = [code for code in codes if code.lower() == wanted.lower()]
        related = [code for code in codes if code.split("-")[0] == wanted.split("-")[0]]
        if found := exact or related:
            return found[0]
    return ENGLISH


def _preferred() -> list[str]:
    """Such as `zh-TW`. On Linux they are in gettext's order, since SDL puts `LANG` first and reads no `LC_` setting."""
    if sys.platform != "linux":
        return [f"{locale['language']}-{locale['country']}" for locale in pygame.system.get_pref_locales()]
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    names = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return [re.split("[.@]", name)[0].replace("_", "-") for name in names]
