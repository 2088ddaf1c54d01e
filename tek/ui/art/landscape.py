"""Paints a territory card, and the light on one of its regions."""

from functools import lru_cache

import pygame

from tek.ui.art.outlines import CORNER_RADIUS
from tek.ui.art.props import scatter
from tek.ui.art.scenery import SCENERY, SEA, Scenery
from tek.ui.art.shapes import Area, rounded
from tek.ui.art.sprites import draw_sprite
from tek.ui.art.survey import Survey
from tek.ui.art.svg import path, render
from tek.ui.art.textures import Mottle, add_mottles

INK = "#40280f"
INK_WIDTH = 5.5
TRAIL = "#f3e2b4"  # a pale line along the middle of a border
TRAIL_WIDTH = 2
SHADE = "#5a2c10"
SHADE_WIDTHS = (32, 16)
SHALLOWS = (("#459fcb", 52), ("#69bfda", 32), ("#e4f7f6", 18), ("#e9d39a", 13))  # colour and width, from sea to beach
MOTTLES = (Mottle(size=24, darkest=232), Mottle(size=2.7, darkest=240))
TILE_SIZE = 96

GLOW_WIDTHS = (38, 24)
RIM_WIDTH = 12
RIM_INK_WIDTH = 4
SOFT_SCALE = 0.25  # pixels to the unit, for what is to be blurred anyway

# A cache of their own, since land is painted in the background while the window's thread fades the shared sprites.
_sprite = lru_cache(maxsize=256)(draw_sprite)


def paint(survey: Survey, scale: float) -> pygame.Surface:
    """The illustrated card in its frame, without tags or meeples."""
    borders = survey.borders
    card = _sea(survey, borders, scale)
    card.blit(_land(survey, borders, scale))
    add_mottles(card, survey.width, survey.height, MOTTLES, seed="".join(survey.rows))
    edge = rounded(*survey.area, CORNER_RADIUS)
    lines = (
        path(borders, stroke=INK, width=INK_WIDTH),
        path(borders, stroke=TRAIL, width=TRAIL_WIDTH),
        path(edge, stroke=INK, width=INK_WIDTH),
    )
    card.blit(render(survey.area, scale, *lines))
    for prop in scatter(survey):
        image = _sprite(prop.sprite, round(prop.size * scale))
        x, y = prop.centre
        card.blit(image, image.get_rect(center=(x * scale, y * scale)))
    _cut_out(card, edge, survey.area, scale)
    return card


def draft(survey: Survey, scale: float) -> pygame.Surface:
    """Only the colours of the sea and the regions."""
    sea = path(rounded(*survey.area, radius=1), SEA[0])
    regions = [path(survey.outline[letter], SCENERY[terrain].colours[1]) for letter, terrain in survey.terrains]
    return _blurred(survey.area, _size(survey, scale), sea, *regions)


def highlight(survey: Survey, letter: str, scale: float, colour: str) -> tuple[pygame.Surface, tuple[int, int]]:
    """The lit inner edge of a region, and the pixel of the card at which to blit it."""
    area = survey.bounds[letter]
    outline = survey.outline[letter]
    wash = path(outline, colour, opacity=0.1)
    glows = [path(outline, stroke=colour, width=width * survey.zoom, opacity=0.25) for width in GLOW_WIDTHS]
    rim_lines = (path(outline, stroke=colour, width=RIM_WIDTH), path(outline, stroke=INK, width=RIM_INK_WIDTH))
    rim = render(area, scale, *rim_lines)
    light = _blurred(area, rim.size, wash, *glows)
    light.blit(rim)
    _cut_out(light, outline, area, scale)
    return light, _corner(area, scale)


def highlight_draft(survey: Survey, letter: str, scale: float, colour: str) -> pygame.Surface:
    _, _, width, height = survey.bounds[letter]
    small, _ = highlight(survey, letter, SOFT_SCALE, colour)
    return pygame.transform.smoothscale(small, (round(width * scale), round(height * scale)))


def _sea(survey: Survey, borders: str, scale: float) -> pygame.Surface:
    shallows = [path(borders, stroke=colour, width=width * min(1, survey.zoom)) for colour, width in SHALLOWS]
    return render(survey.area, scale, path(rounded(*survey.area, radius=1), SEA), *shallows)


def _land(survey: Survey, borders: str, scale: float) -> pygame.Surface:
    """The ground of every region, shaded towards its borders."""
    land = pygame.Surface(_size(survey, scale), pygame.SRCALPHA)
    for letter, terrain in survey.terrains:
        land.blit(_ground(survey, letter, SCENERY[terrain], scale), _corner(survey.bounds[letter], scale))
    white = path(rounded(*survey.area, radius=1), "#fff")
    shades = [path(borders, stroke=SHADE, width=width * survey.zoom, opacity=0.11) for width in SHADE_WIDTHS]
    land.blit(_blurred(survey.area, land.size, white, *shades), special_flags=pygame.BLEND_RGB_MULT)
    return land


def _ground(survey: Survey, letter: str, scenery: Scenery, scale: float) -> pygame.Surface:
    ground = render(survey.bounds[letter], scale, path(survey.outline[letter], scenery.colours))
    tile = _sprite(scenery.tile, round(TILE_SIZE * survey.zoom * scale))
    for x in range(0, ground.width, tile.width):
        for y in range(0, ground.height, tile.height):
            ground.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return ground


def _cut_out(image: pygame.Surface, outline: str, area: Area, scale: float) -> None:
    """Clear what lies outside the outline, in a picture of the area."""
    image.blit(render(area, scale, path(outline, "#fff")), special_flags=pygame.BLEND_RGBA_MULT)


def _blurred(area: Area, size: tuple[int, int], *paths: str) -> pygame.Surface:
    return pygame.transform.smoothscale(render(area, SOFT_SCALE, *paths), size)


def _size(survey: Survey, scale: float) -> tuple[int, int]:
    return round(survey.width * scale), round(survey.height * scale)


def _corner(area: Area, scale: float) -> tuple[int, int]:
    x, y, _, _ = area
    return round(x * scale), round(y * scale)
