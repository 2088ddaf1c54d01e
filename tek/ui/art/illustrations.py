"""The shipped illustrations, cropped to fill a window or a frame."""

import io

import pygame

from tek.ui.art.shapes import rounded
from tek.ui.art.sprites import Swaps, source_of
from tek.ui.art.svg import path, quick_to_blit, render

TRIAL_SIZE = (200, 200)  # an illustration is first drawn this small, to learn its proportions
BLEED = 1.01  # it is then drawn a little too large, so that rounding leaves no bare edge
DRAFT_SHRINK = 8


def backdrop(name: str, size: tuple[int, int], swaps: Swaps = ()) -> pygame.Surface:
    """An opaque picture, `size` pixels in all."""
    image = pygame.Surface(size, depth=32)
    image.blit(_cropped(name, size, swaps))
    return image


def framed(name: str, width: int, height: int, radius: float, scale: float, swaps: Swaps) -> pygame.Surface:
    """A picture with rounded corners. Lengths are in units."""
    mask = render((0, 0, width, height), scale, path(rounded(0, 0, width, height, radius), "#fff"))
    image = quick_to_blit(_cropped(name, mask.size, swaps))
    image.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return image


def backdrop_draft(name: str, size: tuple[int, int], swaps: Swaps = ()) -> pygame.Surface:
    width, height = size
    small = backdrop(name, (1 + width // DRAFT_SHRINK, 1 + height // DRAFT_SHRINK), swaps)
    return pygame.transform.smoothscale(small, size)


def framed_draft(name: str, width: int, height: int, radius: float, scale: float, swaps: Swaps) -> pygame.Surface:
    small = framed(name, width, height, radius, scale / DRAFT_SHRINK, swaps)
    return pygame.transform.smoothscale(small, (round(width * scale), round(height * scale)))


def _cropped(name: str, size: tuple[int, int], swaps: Swaps = ()) -> pygame.Surface:
    source = source_of(name, swaps)
    trial = pygame.image.load_sized_svg(io.BytesIO(source), TRIAL_SIZE)
    zoom = max(size[0] / trial.width, size[1] / trial.height) * BLEED
    image = pygame.image.load_sized_svg(io.BytesIO(source), (round(trial.width * zoom), round(trial.height * zoom)))
    middle = pygame.Rect((0, 0), size).move_to(center=image.get_rect().center)
    return image.subsurface(middle.clip(image.get_rect()))
