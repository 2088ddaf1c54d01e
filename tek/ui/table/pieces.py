"""Meeples, seat tokens, crests and amounts, wherever they appear."""

from collections.abc import Mapping
from functools import cache

import pygame

from tek.assets import SPRITES
from tek.rules.model.resources import RESOURCES, Amounts
from tek.ui.art.mod_pictures import mod_picture
from tek.ui.art.shapes import Point
from tek.ui.art.sprites import sprite
from tek.ui.art.svg import circle, path, quick_to_blit, render
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import PLACEHOLDER, Canvas
from tek.ui.kit.fonts import ICONS
from tek.ui.kit.theme import CREAM, EDGE, INK, LIVERIES


def meeple(ui: Canvas, seat: int, at: Point, size: float, lying: bool = False, alpha: float = 1) -> None:
    ui.centre(_meeple(seat, ui.px(size), lying), at, alpha)


def shadow(ui: Canvas, under: Point, size: float) -> None:
    ui.centre(_shadow(round(size), ui.scale), (under[0] + 2, under[1] + size * 0.43))


def token(ui: Canvas, seat: int, at: Point, radius: float) -> None:
    ui.centre(_token(seat, radius, ui.scale), at)


def art_of(kind: str, faction: str) -> str:
    """The sprite of a faction's `crest` or `banner`. An id is looked up among the sprites, never made into a path."""
    return f"{kind}-{faction}" if f"{kind}-{faction}" in _sprite_names() else f"{kind}-unknown"


def crest(ui: Canvas, crests: Mapping[str, bytes], faction: str, at: Point, size: float) -> None:
    if faction in crests:
        ui.centre(_mod_crest(crests[faction], ui.px(size)), at)
    else:
        ui.icon(art_of("crest", faction), at, size)


def icons(amounts: Amounts, signed: bool = False, chosen: int = 0) -> str:
    """Amounts as numbers and icons, for a line of text. `chosen` more are of the player's choice."""
    held = zip((*RESOURCES, "any"), (*amounts, chosen), strict=True)
    return " ".join(f"{n:{'+' if signed else ''}}{ICONS[name]}".replace("-", "−") for name, n in held if n)


@cache
def _sprite_names() -> frozenset[str]:
    return frozenset(file.stem for file in SPRITES.glob("*.svg"))


def _stamp(image: pygame.Surface, seat: int, side: int, centre: Point) -> pygame.Surface:
    if (livery := LIVERIES[seat]).emblem:
        emblem = sprite(f"emblem-{livery.emblem}", side, ((PLACEHOLDER, livery.mark),))
        image.blit(emblem, emblem.get_rect(center=centre))
    return image


@picture
def _meeple(seat: int, pixels: int, lying: bool) -> pygame.Surface:
    swaps = tuple(zip(("#ff80ff", PLACEHOLDER, "#800080"), LIVERIES[seat][:3], strict=True))
    image = _stamp(sprite("meeple", pixels, swaps).copy(), seat, round(pixels * 0.33), (pixels * 0.484, pixels * 0.51))
    return pygame.transform.rotate(image, 90) if lying else image


@picture
def _shadow(size: int, scale: float) -> pygame.Surface:
    outline = circle(size / 2, size / 6, size * 0.48, size * 0.13)
    return render((0, 0, size, size / 3), scale, path(outline, "#1d0f04", opacity=0.35))


@picture
def _token(seat: int, radius: float, scale: float) -> pygame.Surface:
    livery, middle = LIVERIES[seat], radius * 1.16 + 2
    image = render(
        (0, 0, 2 * middle, 2 * middle),
        scale,
        path(circle(middle, middle + radius * 0.16, radius), livery.dark, EDGE, 1.5),
        path(circle(middle, middle, radius), (livery.light, livery.main), EDGE if livery.ink == INK else CREAM, 1.5),
    )
    return _stamp(image, seat, round(radius * 1.3 * scale), (middle * scale, middle * scale))


@picture
def _mod_crest(source: bytes, pixels: int) -> pygame.Surface:
    image = mod_picture(source)
    if image is None:
        return sprite("crest-unknown", pixels)
    return pygame.transform.smoothscale(quick_to_blit(image), image.get_rect().fit((0, 0, pixels, pixels)).size)
