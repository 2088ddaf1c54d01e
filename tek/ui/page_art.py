"""The window's art, for the page. Only the process that paints loads pygame, and it needs no display."""

import io
import json
import os

from tek.ui.art.survey import Entered, Survey, survey
from tek.ui.kit.font_files import font_file
from tek.web.pictures import Land, Painter
from tek.web.site import Site

WIDTH = 532  # of a territory, in the units of its plan
HEIGHT = 366
SCALE = 1.5  # pixels to the unit
MOD_PICTURE_SIDE = 192  # pixels


def make_site() -> Site:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    return Site(Painter(plan, paint, redraw, font_file("Cinzel")))


def plan(land: Land) -> bytes:
    card = _survey(land)
    regions = {
        letter: {"outline": outline, "anchor": card.anchor[letter], "tag": card.tag[letter]}
        for letter, outline in card.outline.items()
    }
    return json.dumps({"width": WIDTH, "height": HEIGHT, "zoom": card.zoom, "regions": regions}).encode()


def paint(land: Land) -> bytes:
    import pygame

    from tek.ui.art import landscape

    painted = landscape.paint(_survey(land), SCALE)
    opaque = pygame.Surface(painted.size, depth=24)
    opaque.fill(landscape.INK)
    opaque.blit(painted)
    jpeg = io.BytesIO()
    pygame.image.save(opaque, jpeg, "land.jpg")
    return jpeg.getvalue()


def redraw(source: bytes) -> bytes:
    import pygame

    from tek.ui.art.mod_pictures import mod_picture
    from tek.ui.art.sprites import draw_sprite

    image = mod_picture(source, MOD_PICTURE_SIDE) or draw_sprite("crest-unknown", MOD_PICTURE_SIDE)
    png = io.BytesIO()
    pygame.image.save(image, png, "picture.png")
    return png.getvalue()


def _survey(land: Land) -> Survey:
    return survey(land.rows, land.terrains, WIDTH, HEIGHT, Entered(land.waters, land.crags_open))
