"""A mod's picture is drawn once, and within limits whatever it holds."""

import io

import pygame
import pytest
from files.samples import CREST, FACTION, put

from tek.cli import main
from tek.ui.art import mod_pictures
from tek.ui.art.mod_pictures import SIDE, Undrawable, draw_png, mod_picture

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">%s</svg>'
ENDLESS_DASHES = SVG % b'<path d="M0 0L100000000 0" stroke="black" stroke-dasharray="2"/>'
MANY_LAYERS = SVG % (b'<path d="M0 0H99V99H0z" opacity=".5"/>' * 12_000)


def test_a_crest_is_drawn_once_and_then_found_in_the_home_folder(monkeypatch):
    mod_pictures._stored_png.cache_clear()
    image = mod_picture(CREST)
    assert image.size == (SIDE, SIDE)
    assert (image.get_at((SIDE // 2, SIDE // 2)).a, image.get_at((0, 0)).a) == (255, 0)
    mod_pictures._stored_png.cache_clear()
    monkeypatch.delattr(mod_pictures, "draw_png")
    assert pygame.image.tobytes(mod_picture(CREST), "RGBA") == pygame.image.tobytes(image, "RGBA")


def test_a_png_with_a_palette_keeps_its_shape_and_colour():
    image = pygame.Surface((20, 10), depth=8)
    image.fill((255, 0, 0))
    png = io.BytesIO()
    pygame.image.save(image, png, "a.png")
    drawn = mod_picture(png.getvalue())
    assert drawn.size == (SIDE, SIDE // 2)
    red, green, _, alpha = drawn.get_at((9, 9))
    assert min(red, alpha) > 250
    assert green == 0


def test_a_slow_picture_is_stopped():
    with pytest.raises(Undrawable, match="more than the limit"):
        draw_png(MANY_LAYERS)


def test_a_damaged_picture_is_none():
    assert mod_picture(b"\x89PNG\r\n\x1a\n and no more") is None


def test_check_reports_a_crest_that_would_fill_the_memory(tmp_path, capsys):
    put(tmp_path / "factions/moles.yaml", FACTION)
    put(tmp_path / "crests/moles.svg", ENDLESS_DASHES)
    assert main(["check", str(tmp_path)]) == 2
    assert "moles.svg: the picture takes more than the limit of 1 s or 100 MB" in capsys.readouterr().err
