"""Rivals' portraits."""

import pygame
import pytest

import tek
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Attention
from tek.ui.table.portraits import portrait

SIZE = 60
WIDE_AND_RED = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><path d="M0 0H30V10H0Z" fill="red"/></svg>'


def drawn(rival, portraits=None):
    frame = Canvas((1920, 1080), Attention())
    portrait(frame, portraits or {}, rival, (0, 0), SIZE)
    return frame.layers[0].image


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def test_a_mods_portrait_of_any_shape_fills_the_round_frame():
    image = drawn("beaver", {"beaver": WIDE_AND_RED})
    assert image.size == (SIZE, SIZE)
    assert image.get_at((SIZE // 2, 8)).r > 240 > 10 > image.get_at((SIZE // 2, 8)).g
    assert image.get_at((2, 2)).a == 0


@pytest.mark.parametrize(("rival", "portraits"), [("../crown", {}), ("beaver", {}), ("beaver", {"beaver": b"<svg"})])
def test_a_missing_or_damaged_portrait_is_the_strangers(rival, portraits):
    assert pixels(drawn(rival, portraits)) == pixels(drawn("unknown"))


def test_each_shipped_rival_has_a_face_of_its_own():
    ids = ["unknown", *(rival.id for rival in tek.rivals())]
    assert len({pixels(drawn(rival)) for rival in ids}) == len(ids)
