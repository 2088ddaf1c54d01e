"""Meeples, seat tokens, crests and amounts, wherever they appear."""

from collections.abc import Mapping, Sequence
from functools import cache

import pygame

from tek.assets import SPRITES
from tek.content.liveries import LIVERIES, NEUTRAL_LIVERY, Livery
from tek.content.record import Colour, Player, colours_of
from tek.ui.art.mod_pictures import mod_picture
from tek.ui.art.shapes import Point, circle
from tek.ui.art.sprites import draw_sprite, sprite
from tek.ui.art.svg import path, quick_to_blit, render
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import PLACEHOLDER, Canvas
from tek.ui.kit.measures import THIN_LINE
from tek.ui.kit.theme import CREAM, EDGE, INK

# A meeple. Lengths are shares of its size.
LIGHT_PLACEHOLDER = "#ff80ff"
DARK_PLACEHOLDER = "#800080"
EMBLEM_SIZE = 0.33
EMBLEM_ACROSS = 0.484
EMBLEM_DOWN = 0.51
SHADOW_DOWN = 0.43
SHADOW_HALF_WIDTH = 0.48
SHADOW_HALF_HEIGHT = 0.13

SHADOW_SHIFT = 2  # to the right
SHADOW_COLOUR = "#1d0f04"
SHADOW_OPACITY = 0.35

# A token. Lengths are shares of its radius.
TOKEN_THICKNESS = 0.16
TOKEN_EMBLEM_SIZE = 1.3

TOKEN_MARGIN = 2  # room for its outline


def dress(ui: Canvas, players: Sequence[Player]) -> None:
    """From now on, draw each seat in its player's colour."""
    ui.liveries = (NEUTRAL_LIVERY, *(LIVERIES[colour] for colour in colours_of(players)))


def meeple(ui: Canvas, seat: int, at: Point, size: float, lying: bool = False, alpha: float = 1) -> None:
    ui.centre(_meeple(ui.liveries[seat], ui.px(size), lying), at, alpha)


def swatch(ui: Canvas, colour: Colour, at: Point, size: float, alpha: float = 1) -> None:
    """A meeple that shows a colour, and belongs to no seat."""
    ui.centre(_meeple(LIVERIES[colour], ui.px(size), False), at, alpha)


def shadow(ui: Canvas, under: Point, size: float) -> None:
    x, y = under
    ui.centre(_shadow(round(size), ui.scale), (x + SHADOW_SHIFT, y + size * SHADOW_DOWN))


def token(ui: Canvas, seat: int, at: Point, radius: float) -> None:
    ui.centre(_token(ui.liveries[seat], radius, ui.scale), at)


def art_of(kind: str, faction: str) -> str:
    """The sprite of a faction's `crest` or `banner`. An id is looked up among the sprites, never made into a path."""
    name = f"{kind}-{faction}"
    return name if name in _sprite_names() else f"{kind}-unknown"


def crest(ui: Canvas, crests: Mapping[str, bytes], faction: str, at: Point, size: float, alpha: float = 1) -> None:
    if faction in crests:
        ui.centre(ui.slow_picture(_mod_crest, _unknown_crest, crests[faction], ui.px(size)), at, alpha)
    else:
        ui.icon(art_of("crest", faction), at, size, alpha=alpha)


@cache
def _sprite_names() -> frozenset[str]:
    return frozenset(file.stem for file in SPRITES.glob("*.svg"))


def _stamp_emblem(image: pygame.Surface, livery: Livery, pixels: int, centre: Point) -> None:
    if livery.emblem:
        emblem = sprite(f"emblem-{livery.emblem}", pixels, ((PLACEHOLDER, livery.mark),))
        image.blit(emblem, emblem.get_rect(center=centre))


@picture
def _meeple(livery: Livery, pixels: int, lying: bool) -> pygame.Surface:
    swaps = ((LIGHT_PLACEHOLDER, livery.light), (PLACEHOLDER, livery.main), (DARK_PLACEHOLDER, livery.dark))
    image = sprite("meeple", pixels, swaps).copy()
    _stamp_emblem(image, livery, round(pixels * EMBLEM_SIZE), (pixels * EMBLEM_ACROSS, pixels * EMBLEM_DOWN))
    return pygame.transform.rotate(image, 90) if lying else image


@picture
def _shadow(size: int, scale: float) -> pygame.Surface:
    height = size / 3
    outline = circle(size / 2, height / 2, size * SHADOW_HALF_WIDTH, size * SHADOW_HALF_HEIGHT)
    return render((0, 0, size, height), scale, path(outline, SHADOW_COLOUR, opacity=SHADOW_OPACITY))


@picture
def _token(livery: Livery, radius: float, scale: float) -> pygame.Surface:
    middle = radius * (1 + TOKEN_THICKNESS) + TOKEN_MARGIN
    rim = EDGE if livery.ink == INK else CREAM
    underside = path(circle(middle, middle + radius * TOKEN_THICKNESS, radius), livery.dark, EDGE, THIN_LINE)
    face = path(circle(middle, middle, radius), (livery.light, livery.main), rim, THIN_LINE)
    image = render((0, 0, 2 * middle, 2 * middle), scale, underside, face)
    _stamp_emblem(image, livery, round(radius * TOKEN_EMBLEM_SIZE * scale), (middle * scale, middle * scale))
    return image


def _unknown_crest(source: bytes, pixels: int) -> pygame.Surface:
    return draw_sprite("crest-unknown", pixels)


def _mod_crest(source: bytes, pixels: int) -> pygame.Surface:
    image = mod_picture(source)
    if image is None:
        return _unknown_crest(source, pixels)
    return pygame.transform.smoothscale(quick_to_blit(image), image.get_rect().fit((0, 0, pixels, pixels)).size)
