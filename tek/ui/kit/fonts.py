"""One line of text as a picture, and its width."""

import math
from functools import lru_cache
from itertools import groupby

import pygame

from tek.ui.art.sprites import sprite
from tek.ui.kit import faces
from tek.ui.kit.cache import picture
from tek.ui.kit.faces import Font
from tek.words.icons import ICONS

_SPRITES = {char: name for name, char in ICONS.items()}

# In ems
ICON_WIDTH = 1.2
ASCENT = 1.05  # from the top of a line's picture to its baseline
HEIGHT = 1.45  # of that picture
CAPITALS = 0.69  # the height of a capital letter

MISSING = "?"  # drawn for a character that no face has
OVERHANG = 4  # pixels by which the last glyph may reach beyond its advance
FALSE_BOLD_ALPHA = 7  # for each pixel of size: a small character would clog if it were doubled at full strength


def width(words: str, font: Font, pixels: int) -> float:
    return sum([_advance(char, font, pixels) for char in words])


@picture
def line(words: str, font: Font, pixels: int, colour: str) -> pygame.Surface:
    """The words on a clear ground. The baseline lies `ASCENT` ems from the top."""
    size = (math.ceil(width(words, font, pixels)) + OVERHANG, math.ceil(HEIGHT * pixels))
    image = pygame.Surface(size, pygame.SRCALPHA)
    baseline = round(ASCENT * pixels)
    left = 0.0
    for face, chars in groupby(words, lambda char: _face_of(char, font)):
        run = "".join(chars)
        if face == "icon":
            _draw_icons(image, run, left, baseline, pixels)
        else:
            drawn = run if face else MISSING * len(run)
            glyphs, bounds = faces.face(face or font).render(drawn, colour, size=pixels)
            x = round(left) + bounds.x
            y = baseline - bounds.y
            image.blit(glyphs, (x, y))
            if face == faces.CHINESE and font != "body":  # it has no bold of its own
                glyphs.set_alpha(min(255, FALSE_BOLD_ALPHA * pixels))
                image.blit(glyphs, (x + 1, y))
        left += width(run, font, pixels)
    return image


def _face_of(char: str, font: Font) -> str | None:
    return "icon" if char in _SPRITES else faces.face_of(char, font)


def _draw_icons(image: pygame.Surface, run: str, left: float, baseline: int, pixels: int) -> None:
    middle = baseline - CAPITALS * pixels / 2
    for index, char in enumerate(run):
        icon = sprite(_SPRITES[char], round(ICON_WIDTH * pixels))
        image.blit(icon, (left + index * icon.width, middle - icon.height / 2))


@lru_cache(maxsize=32768)
def _advance(char: str, font: Font, pixels: int) -> float:
    """How far a character moves the pen."""
    face = _face_of(char, font)
    if face is None:
        return _advance(MISSING, font, pixels)
    if face == "icon":
        return ICON_WIDTH * pixels
    *_bounds, advance, _vertical_advance = faces.face(face).get_metrics(char, size=pixels)[0]
    return advance
