"""The grain of the table and of the cards on it."""

import random

import pygame

from tek.ui.art.svg import path, quick_to_blit, render, rounded

Size = tuple[int, int]

PARCHMENT = ("#f8ecce", "#e8d2a2")
BRASS = "#b98a3c"
PAPER_GRAINS = ((40, 244), (3, 247))  # size of a blot, its darkest grey

LIGHT_PLANK, DARK_PLANK, SEAM = "#74492a", "#5c371f", "#1c0f07"
PLANK_HEIGHT, SEAM_HEIGHT = 160, 3
WOOD_GRAINS = ((270, 22, 200), (74, 110, 205), (8, 160, 232))  # length of a streak, streaks in a plank, darkest grey
WOOD_STRETCH = 4


def noise(size: Size, cells: Size, low: int, seed: float | str) -> pygame.Surface:
    """Soft grey noise between `low` and white, to multiply with."""
    columns, rows = max(1, cells[0]), max(1, cells[1])
    image = pygame.image.frombytes(random.Random(seed).randbytes(columns * rows), (columns, rows), "P")
    image.set_palette([(low + level * (255 - low) // 255,) * 3 for level in range(256)])
    return pygame.transform.smoothscale(quick_to_blit(image), size)


def wood(size: Size, scale: float) -> pygame.Surface:
    """Planks under a lamp, `size` pixels in all."""
    width, height = size
    # The grain runs along the planks, so they can be painted narrow and stretched.
    table = pygame.Surface((max(1, width // WOOD_STRETCH), height), depth=32)
    step = max(1, round(PLANK_HEIGHT * scale))
    for number, top in enumerate(range(-step // 4, height, step)):
        table.blit(_plank((table.width, step), width / scale, number), (0, top))
        table.fill(SEAM, (0, top + step - max(1, round(SEAM_HEIGHT * scale)), table.width, step))
    table.blit(_lamplight(table.size), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(table, size)


def paper(width: float, height: float, radius: float, scale: float) -> pygame.Surface:
    """The parchment of a card, with its brass inner line."""
    area = (0, 0, width, height)
    inner = rounded(6, 6, width - 12, height - 12, max(1, radius - 5))
    sheet = render(area, scale, path(rounded(*area, radius), PARCHMENT), path(inner, "none", BRASS, 1.5, 0.8))
    for blot, low in PAPER_GRAINS:
        grain = noise(sheet.size, (round(width / blot), round(height / blot)), low, width + height)
        sheet.blit(grain, special_flags=pygame.BLEND_RGB_MULT)
    return sheet


def _plank(size: Size, length: float, seed: int) -> pygame.Surface:
    rng = random.Random(seed)
    plank = pygame.Surface(size, depth=32)
    plank.fill(pygame.Color(LIGHT_PLANK).lerp(DARK_PLANK, rng.random()))
    for streak, streaks, low in WOOD_GRAINS:
        grain = noise(size, (round(length / streak), streaks), low, rng.random())
        plank.blit(grain, special_flags=pygame.BLEND_RGB_MULT)
    return plank


def _lamplight(size: Size) -> pygame.Surface:
    reach = 12
    lamp = pygame.Surface((2 * reach + 1, 2 * reach + 1), depth=32)
    for x in range(-reach, reach + 1):
        for y in range(-reach, reach + 1):
            lamp.set_at((reach + x, reach + y), [255 - 55 * (x * x + y * y) // reach**2] * 3)
    return pygame.transform.smoothscale(lamp, size)
