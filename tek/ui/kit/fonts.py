"""One line of text as a picture. pygame has no fallback for a missing glyph, so each character finds its own font."""

import math
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal

import pygame
import pygame.freetype

from tek.ui.art.sprites import sprite
from tek.ui.kit.cache import picture
from tek.ui.kit.font_files import font_file

Font = Literal["title", "body", "bold"]

# Icons stand in a line as private-use characters, which `narration.plain` removes from players' and mods' text.
ICONS = {name: chr(0xE000 + n) for n, name in enumerate(("food", "ore", "mana", "any", "token", "magic", "tower"))}
_SPRITES = {char: name for name, char in ICONS.items()}
ICON_WIDTH, ASCENT, HEIGHT, CAPITALS = 1.2, 1.05, 1.45, 0.69  # in ems

_FAMILIES = {"title": ("Cinzel", 2), "body": ("Signika", 2), "bold": ("Signika", 4)}  # with the named instance
_FALLBACKS = ("body", "chinese", "NotoSans", "NotoEmoji")


@cache
def _face(name: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    if name in _FAMILIES:
        family, instance = _FAMILIES[name]
        return pygame.freetype.Font(str(font_file(family)), font_index=instance << 16, ucs4=True)
    path = font_file("NotoSansTC" if name == "chinese" else name)
    return pygame.freetype.Font(str(path), ucs4=True)


@lru_cache(maxsize=8192)
def face_of(char: str, font: Font) -> str | None:
    """The first font that has a character."""
    if char in _SPRITES:
        return "icon"
    if font == "title" and char in "0123456789":  # its 1 is an I, which would turn region 1B into IB
        return "bold"
    return next((name for name in (font, *_FALLBACKS) if _face(name).get_metrics(char, size=16)[0]), None)


@lru_cache(maxsize=32768)
def _advance(char: str, font: Font, pixels: int) -> float:
    face = face_of(char, font)
    if face is None:
        return _advance("?", font, pixels)
    return ICON_WIDTH * pixels if face == "icon" else _face(face).get_metrics(char, size=pixels)[0][4]


def width(words: str, font: Font, pixels: int) -> float:
    return sum([_advance(char, font, pixels) for char in words])


@picture
def line(words: str, font: Font, pixels: int, colour: str) -> pygame.Surface:
    """The baseline lies `ASCENT` ems from the top."""
    image = pygame.Surface((math.ceil(width(words, font, pixels)) + 4, math.ceil(HEIGHT * pixels)), pygame.SRCALPHA)
    left, base = 0.0, round(ASCENT * pixels)
    for face, chars in groupby(words, lambda char: face_of(char, font)):
        run = "".join(chars)
        if face == "icon":
            for n, char in enumerate(run):
                icon = sprite(_SPRITES[char], round(ICON_WIDTH * pixels))
                image.blit(icon, (left + n * icon.width, base - CAPITALS * pixels / 2 - icon.height / 2))
        else:
            glyphs, bounds = _face(face or font).render(run if face else "?" * len(run), colour, size=pixels)
            image.blit(glyphs, (round(left) + bounds.x, base - bounds.y))
            if face == "chinese" and font != "body":  # it has no bold of its own
                glyphs.set_alpha(min(255, 7 * pixels))
                image.blit(glyphs, (round(left) + bounds.x + 1, base - bounds.y))
        left += width(run, font, pixels)
    return image
