"""Paints a territory card, and the light on one of its regions."""

import pygame

from tek.ui.art.outlines import CORNER_RADIUS
from tek.ui.art.props import scatter
from tek.ui.art.scenery import SCENERY, SEA, Scenery
from tek.ui.art.shapes import Area
from tek.ui.art.sprites import sprite
from tek.ui.art.survey import Survey
from tek.ui.art.svg import path, render, rounded
from tek.ui.art.textures import noise

INK, TRAIL, SHADE = "#40280f", "#f3e2b4", "#5a2c10"
SHALLOWS = (("#459fcb", 52), ("#69bfda", 32), ("#e4f7f6", 18), ("#e9d39a", 13))  # colour, width
MOTTLES = ((24, 232), (2.7, 240))  # size of a blot, its darkest grey
TILE = 96
SOFT = 0.25  # pixels to the unit, for what is to be blurred anyway


def paint(survey: Survey, scale: float) -> pygame.Surface:
    """The illustrated card in its frame, without tags or meeples."""
    area = (0, 0, survey.width, survey.height)
    borders = "".join(survey.outline.values())
    card = _sea(survey, borders, scale)
    card.blit(_land(survey, borders, scale))
    for blot, low in MOTTLES:
        cells = round(survey.width / blot), round(survey.height / blot)
        card.blit(noise(card.size, cells, low, "".join(survey.rows)), special_flags=pygame.BLEND_RGB_MULT)
    frame = path(rounded(*area, CORNER_RADIUS), "none", INK, 5.5)
    card.blit(render(area, scale, path(borders, "none", INK, 5.5), path(borders, "none", TRAIL, 2), frame))
    for prop in scatter(survey):
        image = sprite(prop.sprite, round(prop.size * scale))
        card.blit(image, image.get_rect(center=(prop.centre[0] * scale, prop.centre[1] * scale)))
    card.blit(render(area, scale, path(rounded(*area, CORNER_RADIUS), "#fff")), special_flags=pygame.BLEND_RGBA_MULT)
    return card


def highlight(survey: Survey, letter: str, scale: float, colour: str) -> tuple[pygame.Surface, tuple[int, int]]:
    """The lit inner edge of a region, and the pixel of the card at which to blit it."""
    area, outline = survey.bounds[letter], survey.outline[letter]
    glow = (path(outline, "none", colour, width * survey.zoom, 0.25) for width in (38, 24))
    rim = render(area, scale, path(outline, "none", colour, 12), path(outline, "none", INK, 4))
    light = _soft(area, rim.size, path(outline, colour, opacity=0.1), *glow)
    light.blit(rim)
    light.blit(render(area, scale, path(outline, "#fff")), special_flags=pygame.BLEND_RGBA_MULT)
    return light, _corner(area, scale)


def _sea(survey: Survey, borders: str, scale: float) -> pygame.Surface:
    area = (0, 0, survey.width, survey.height)
    shallows = (path(borders, "none", colour, width * min(1, survey.zoom)) for colour, width in SHALLOWS)
    return render(area, scale, path(rounded(*area, 1), SEA), *shallows)


def _land(survey: Survey, borders: str, scale: float) -> pygame.Surface:
    area = (0, 0, survey.width, survey.height)
    land = pygame.Surface(_corner((survey.width, survey.height, 0, 0), scale), pygame.SRCALPHA)
    for letter, terrain in survey.terrains:
        land.blit(_ground(survey, letter, SCENERY[terrain], scale), _corner(survey.bounds[letter], scale))
    shades = (path(borders, "none", SHADE, width * survey.zoom, 0.11) for width in (32, 16))
    land.blit(_soft(area, land.size, path(rounded(*area, 1), "#fff"), *shades), special_flags=pygame.BLEND_RGB_MULT)
    return land


def _ground(survey: Survey, letter: str, scenery: Scenery, scale: float) -> pygame.Surface:
    ground = render(survey.bounds[letter], scale, path(survey.outline[letter], scenery.colours))
    tile = sprite(scenery.tile, round(TILE * survey.zoom * scale))
    for x in range(0, ground.width, tile.width):
        for y in range(0, ground.height, tile.height):
            ground.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return ground


def _soft(area: Area, size: tuple[int, int], *paths: str) -> pygame.Surface:
    return pygame.transform.smoothscale(render(area, SOFT, *paths), size)


def _corner(area: Area, scale: float) -> tuple[int, int]:
    return round(area[0] * scale), round(area[1] * scale)
