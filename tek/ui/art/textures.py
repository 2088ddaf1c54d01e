"""The grain of the table and of the cards on it."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from tek.ui.art.shapes import rounded
from tek.ui.art.svg import path, quick_to_blit, render

Size = tuple[int, int]


class Mottle(NamedTuple):
    """Soft blots that are multiplied into a picture."""

    size: float  # of a blot, in units
    darkest: int  # a grey, where 255 leaves the picture as it is


class WoodGrain(NamedTuple):
    """Streaks that are multiplied into a plank."""

    length: float  # of a streak, in units
    streaks: int  # across the plank
    darkest: int


PARCHMENT = ("#f8ecce", "#e8d2a2")
PLAIN_PARCHMENT = "#ead9b2"
BRASS = "#b98a3c"
PAPER_MOTTLES = (Mottle(size=40, darkest=244), Mottle(size=3, darkest=247))
INNER_LINE_INSET = 6

LIGHT_PLANK = "#74492a"
DARK_PLANK = "#5c371f"
PLAIN_WOOD = "#452a17"
SEAM = "#1c0f07"
PLANK_HEIGHT = 160
SEAM_HEIGHT = 3
WOOD_GRAINS = (
    WoodGrain(length=270, streaks=22, darkest=200),
    WoodGrain(length=74, streaks=110, darkest=205),
    WoodGrain(length=8, streaks=160, darkest=232),
)
WOOD_STRETCH = 4
LAMP_RADIUS = 12  # pixels: the light is worked out this small, and stretched
LAMP_FALLOFF = 55  # shades of grey, from the middle of the table to the middle of a side


def noise(size: Size, cells: Size, darkest: int, seed: float | str) -> pygame.Surface:
    """Soft grey noise between `darkest` and white, to multiply with."""
    columns = max(1, cells[0])
    rows = max(1, cells[1])
    image = pygame.image.frombytes(random.Random(seed).randbytes(columns * rows), (columns, rows), "P")
    image.set_palette([_grey(darkest + level * (255 - darkest) // 255) for level in range(256)])
    return pygame.transform.smoothscale(quick_to_blit(image), size)


def add_mottles(
    image: pygame.Surface, width: float, height: float, mottles: Iterable[Mottle], seed: float | str
) -> None:
    """Blot a picture of something that has this width and height in units."""
    for mottle in mottles:
        cells = (round(width / mottle.size), round(height / mottle.size))
        image.blit(noise(image.size, cells, mottle.darkest, seed), special_flags=pygame.BLEND_RGB_MULT)


def wood(size: Size, scale: float) -> pygame.Surface:
    """Planks under a lamp, `size` pixels in all."""
    width, height = size
    # The grain runs along the planks, so they can be painted narrow and stretched.
    table = pygame.Surface((max(1, width // WOOD_STRETCH), height), depth=32)
    plank_height = max(1, round(PLANK_HEIGHT * scale))
    seam_height = max(1, round(SEAM_HEIGHT * scale))
    for number, top in enumerate(range(-plank_height // 4, height, plank_height)):
        table.blit(_plank((table.width, plank_height), width / scale, seed=number), (0, top))
        table.fill(SEAM, (0, top + plank_height - seam_height, table.width, seam_height))
    table.blit(_lamplight(table.size), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(table, size)


def wood_draft(size: Size, scale: float) -> pygame.Surface:
    table = pygame.Surface(size, depth=32)
    table.fill(PLAIN_WOOD)
    return table


def paper(width: float, height: float, radius: float, scale: float) -> pygame.Surface:
    """The parchment of a card, with its brass inner line."""
    area = (0, 0, width, height)
    inset = INNER_LINE_INSET
    inner_outline = rounded(inset, inset, width - 2 * inset, height - 2 * inset, max(1, radius - inset + 1))
    inner_line = path(inner_outline, stroke=BRASS, width=1.5, opacity=0.8)
    sheet = render(area, scale, path(rounded(*area, radius), PARCHMENT), inner_line)
    add_mottles(sheet, width, height, PAPER_MOTTLES, seed=width + height)
    return sheet


def _plank(size: Size, length: float, seed: int) -> pygame.Surface:
    rng = random.Random(seed)
    plank = pygame.Surface(size, depth=32)
    plank.fill(pygame.Color(LIGHT_PLANK).lerp(DARK_PLANK, rng.random()))
    for grain in WOOD_GRAINS:
        cells = (round(length / grain.length), grain.streaks)
        plank.blit(noise(size, cells, grain.darkest, rng.random()), special_flags=pygame.BLEND_RGB_MULT)
    return plank


def _lamplight(size: Size) -> pygame.Surface:
    offsets = range(-LAMP_RADIUS, LAMP_RADIUS + 1)
    lamp = pygame.Surface((len(offsets), len(offsets)), depth=32)
    for x in offsets:
        for y in offsets:
            shade = LAMP_FALLOFF * (x * x + y * y) // LAMP_RADIUS**2
            lamp.set_at((LAMP_RADIUS + x, LAMP_RADIUS + y), _grey(255 - shade))
    return pygame.transform.smoothscale(lamp, size)


def _grey(level: int) -> tuple[int, int, int]:
    return level, level, level
