"""One line of text as a picture. pygame has no fallback for a missing glyph, so each character finds its own face.

A font is what a text style asks for. A face is the file that a character is drawn from.
"""

import math
import string
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

import pygame
import pygame.freetype

from tek.ui.art.sprites import sprite
from tek.ui.kit.cache import picture
from tek.ui.kit.font_files import font_file

Font = Literal["title", "body", "bold"]

# Icons stand in a line as private-use characters, which `narration.plain` removes from players' and mods' text.
_PRIVATE_USE = 0xE000
_ICON_NAMES = ("food", "ore", "mana", "any", "token", "magic", "tower")
ICONS = {name: chr(code) for code, name in enumerate(_ICON_NAMES, _PRIVATE_USE)}
_SPRITES = {char: name for name, char in ICONS.items()}

# In ems
ICON_WIDTH = 1.2
ASCENT = 1.05  # from the top of a line's picture to its baseline
HEIGHT = 1.45  # of that picture
CAPITALS = 0.69  # the height of a capital letter

MISSING = "?"  # drawn for a character that no face has
OVERHANG = 4  # pixels by which the last glyph may reach beyond its advance
FALSE_BOLD_ALPHA = 7  # for each pixel of size: a small character would clog if it were doubled at full strength


class _Instance(NamedTuple):
    """One of the named weights of a variable font."""

    family: str
    number: int


_INSTANCES = {"title": _Instance("Cinzel", 2), "body": _Instance("Signika", 2), "bold": _Instance("Signika", 4)}
_CHINESE = "NotoSansTC"
_FALLBACKS = ("body", _CHINESE, "NotoSans", "NotoEmoji")
_PROBE_SIZE = 16  # any size will do to ask whether a face has a character


@lru_cache(maxsize=8192)
def face_of(char: str, font: Font) -> str | None:
    """The name of the first face that has a character."""
    if char in _SPRITES:
        return "icon"
    if font == "title" and char in string.digits:  # its 1 is an I, which would turn region 1B into IB
        return "bold"
    for name in (font, *_FALLBACKS):
        if _open_face(name).get_metrics(char, size=_PROBE_SIZE)[0]:
            return name
    return None


def width(words: str, font: Font, pixels: int) -> float:
    return sum([_advance(char, font, pixels) for char in words])


@picture
def line(words: str, font: Font, pixels: int, colour: str) -> pygame.Surface:
    """The words on a clear ground. The baseline lies `ASCENT` ems from the top."""
    size = (math.ceil(width(words, font, pixels)) + OVERHANG, math.ceil(HEIGHT * pixels))
    image = pygame.Surface(size, pygame.SRCALPHA)
    baseline = round(ASCENT * pixels)
    left = 0.0
    for face, chars in groupby(words, lambda char: face_of(char, font)):
        run = "".join(chars)
        if face == "icon":
            _draw_icons(image, run, left, baseline, pixels)
        else:
            drawn = run if face else MISSING * len(run)
            glyphs, bounds = _open_face(face or font).render(drawn, colour, size=pixels)
            x = round(left) + bounds.x
            y = baseline - bounds.y
            image.blit(glyphs, (x, y))
            if face == _CHINESE and font != "body":  # it has no bold of its own
                glyphs.set_alpha(min(255, FALSE_BOLD_ALPHA * pixels))
                image.blit(glyphs, (x + 1, y))
        left += width(run, font, pixels)
    return image


def _draw_icons(image: pygame.Surface, run: str, left: float, baseline: int, pixels: int) -> None:
    middle = baseline - CAPITALS * pixels / 2
    for index, char in enumerate(run):
        icon = sprite(_SPRITES[char], round(ICON_WIDTH * pixels))
        image.blit(icon, (left + index * icon.width, middle - icon.height / 2))


@lru_cache(maxsize=32768)
def _advance(char: str, font: Font, pixels: int) -> float:
    """How far a character moves the pen."""
    face = face_of(char, font)
    if face is None:
        return _advance(MISSING, font, pixels)
    if face == "icon":
        return ICON_WIDTH * pixels
    *_bounds, advance, _vertical_advance = _open_face(face).get_metrics(char, size=pixels)[0]
    return advance


@cache
def _open_face(name: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    if name in _INSTANCES:
        instance = _INSTANCES[name]
        index = instance.number << 16  # FreeType reads the instance from the upper half of the index
        return pygame.freetype.Font(str(font_file(instance.family)), font_index=index, ucs4=True)
    return pygame.freetype.Font(str(font_file(name)), ucs4=True)
