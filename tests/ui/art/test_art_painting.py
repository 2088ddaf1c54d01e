import os

import pygame
import pytest

from tek.assets import SPRITES
from tek.ui.art.landscape import highlight, paint
from tek.ui.art.scenery import SCENERY
from tek.ui.art.shapes import circle, rounded
from tek.ui.art.sprites import sprite
from tek.ui.art.survey import survey
from tek.ui.art.svg import path, render
from tek.ui.art.textures import noise, paper, wood


@pytest.fixture(autouse=True)
def display():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()


@pytest.fixture
def card():
    return survey(("AABBC", "DD~EC", "DFFEE"), tuple(zip("ABCDEF", SCENERY, strict=True)), 532, 366)


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def test_render_shows_its_area_at_its_scale():
    image = render((100, 50, 20, 10), 2, path(circle(105, 55, 4), "#ff0000"))
    assert image.size == (40, 20)
    assert image.get_at((10, 10)) == pygame.Color("red")
    assert image.get_at((30, 10)).a == 0


def test_a_pair_of_colours_is_a_gradient_downwards():
    image = render((0, 0, 10, 50), 1, path(rounded(0, 0, 10, 50, 1), ("#ffffff", "#000000")))
    assert image.get_at((5, 2)).r > 220 > 30 > image.get_at((5, 47)).r


def test_every_sprite_draws_something():
    for file in SPRITES.glob("*.svg"):
        image = sprite(file.stem, 24)
        assert image.width == 24, file
        assert image.get_bounding_rect(), file


def test_swaps_tint_a_sprite():
    assert pixels(sprite("meeple", 24)) != pixels(sprite("meeple", 24, (("#ff00ff", "#00ff00"),)))


def test_noise_is_seeded_and_stays_light():
    image = noise((20, 20), (20, 20), 200, 1)
    assert pixels(image) == pixels(noise((20, 20), (20, 20), 200, 1)) != pixels(noise((20, 20), (20, 20), 200, 2))
    assert min(pixels(image)) >= 200


@pytest.mark.parametrize("size", [(640, 360), (300, 700), (1, 1)])
def test_wood_covers_any_window(size):
    table = wood(size, 1 / 3)
    assert table.size == size
    assert not table.get_flags() & pygame.SRCALPHA


def test_paper_has_rounded_corners():
    sheet = paper(100, 30, 12, 2)
    assert sheet.size == (200, 60)
    assert sheet.get_at((0, 0)).a == 0
    assert sheet.get_at((100, 30)).a == 255


@pytest.mark.parametrize("scale", [0.05, 2 / 3])
def test_a_card_is_painted_the_same_each_time(card, scale):
    image = paint(card, scale)
    assert image.size == (round(532 * scale), round(366 * scale))
    assert pixels(image) == pixels(paint(card, scale))


def test_only_the_corners_of_a_card_are_clear(card):
    image = paint(card, 1)
    assert image.get_at((0, 0)).a == 0
    assert min(pixels(image.subsurface(4, 4, 524, 358))[3::4]) > 250


def test_a_highlight_lights_its_own_region_only(card):
    light, (left, top) = highlight(card, "E", 2, "#ffffff")
    places = [(x, y) for x in range(0, light.width, 7) for y in range(0, light.height, 7)]
    lit = [card.letter_at((left + x) / 2, (top + y) / 2) for x, y in places if light.get_at((x, y)).a]
    assert lit.count("E") > 0.97 * len(lit)
