"""A rival's portrait, in its round frame."""

from collections.abc import Mapping
from functools import cache

import pygame

from tek.assets import SPRITES
from tek.content.record import LEVELS, Player
from tek.ui.art.drafts import slab
from tek.ui.art.mod_pictures import mod_picture
from tek.ui.art.shapes import Point, circle
from tek.ui.art.sprites import draw_sprite
from tek.ui.art.svg import path, quick_to_blit, render
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.theme import AMBER, INK, STONE

FOLDER = "portraits"
STRANGER = "unknown"  # stands in for a portrait that is missing, or cannot be drawn

# The frame. Lengths are shares of the portrait's size.
OUTER_RADIUS = 0.488
INNER_RADIUS = 0.452
OUTLINE = 0.014


def portrait(ui: Canvas, portraits: Mapping[str, bytes], rival: str, at: Point, size: float, alpha: float = 1) -> None:
    """`portraits` are those of mods. An id is looked up among the sprites, never made into a path."""
    if rival in portraits:
        image = ui.slow_picture(_mod_portrait, _stranger, portraits[rival], ui.px(size))
    else:
        name = rival if rival in _shipped_names() else STRANGER
        image = ui.slow_picture(_shipped_portrait, _blank_portrait, name, ui.px(size))
    ui.centre(image, at, alpha)


def rival_of(player: Player) -> str:
    """The id of the rival that plays a seat. A person or a plain level has none."""
    return player.bot if player.bot and player.bot not in LEVELS else ""


@cache
def _shipped_names() -> frozenset[str]:
    return frozenset(file.stem for file in (SPRITES / FOLDER).glob("*.svg"))


def _shipped_portrait(name: str, pixels: int) -> pygame.Surface:
    return _framed(draw_sprite(f"{FOLDER}/{name}", pixels), pixels)


def _blank_portrait(name: str, pixels: int) -> pygame.Surface:
    return slab(pixels, pixels, pixels / 2, STONE[0], scale=1)


def _stranger(source: bytes, pixels: int) -> pygame.Surface:
    return _framed(draw_sprite(f"{FOLDER}/{STRANGER}", pixels), pixels)


def _mod_portrait(source: bytes, pixels: int) -> pygame.Surface:
    image = mod_picture(source)
    if image is None:
        return _stranger(source, pixels)
    side = min(image.size)
    square = image.subsurface(pygame.Rect(0, 0, side, side).move_to(center=image.get_rect().center))
    return _framed(pygame.transform.smoothscale(quick_to_blit(square), (pixels, pixels)), pixels)


def _framed(square: pygame.Surface, pixels: int) -> pygame.Surface:
    """The picture is cut round here, since the SVG loader ignores clip paths."""
    area = (0, 0, pixels, pixels)
    middle = pixels / 2
    outer = circle(middle, middle, pixels * OUTER_RADIUS)
    inner = circle(middle, middle, pixels * INNER_RADIUS)
    image = render(area, 1, path(outer, STONE))
    image.blit(square)
    image.blit(render(area, 1, path(outer, "#ffffff")), special_flags=pygame.BLEND_RGBA_MIN)
    image.blit(render(area, 1, path(outer + inner, AMBER, INK, max(1, pixels * OUTLINE))))
    return image
