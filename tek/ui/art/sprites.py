"""The shipped SVG sprites, drawn sharp at any size."""

import io
from functools import lru_cache

import pygame

from tek.assets import SPRITES
from tek.ui.art.svg import quick_to_blit

Swaps = tuple[tuple[str, str], ...]  # each is a colour, and the colour to put in its place


def source_of(name: str, swaps: Swaps = ()) -> bytes:
    """A sprite is tinted by swapping colours in its source."""
    source = (SPRITES / f"{name}.svg").read_text(encoding="utf-8")
    for old, new in swaps:
        source = source.replace(old, new)
    return source.encode()


@lru_cache(maxsize=512)
def sprite(name: str, pixels: int, swaps: Swaps = ()) -> pygame.Surface:
    """A square sprite. It is shared: copy it before changing it."""
    return draw_sprite(name, pixels, swaps)


def draw_sprite(name: str, pixels: int, swaps: Swaps = ()) -> pygame.Surface:
    side = max(1, pixels)
    source = io.BytesIO(source_of(name, swaps))
    return quick_to_blit(pygame.image.load_sized_svg(source, (side, side)))
