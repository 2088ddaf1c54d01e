"""Every scene, in both languages and at every size: nothing clipped, overlapping, off screen or faint."""

from collections import OrderedDict
from itertools import chain, combinations

import gallery
import pygame
import pytest
from hands import Hands, HonestWindow

from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.painter import Painter
from tek.ui.kit.spots import Attention, Spot

SIZES = [(1280, 720), (1920, 1080), (2560, 1080), (3840, 2160)]
LEAST_CONTRAST = 4.5


class UnpaintedWindow(HonestWindow):
    """The layout is all in the frame, so there is no need to blit it."""

    def _present(self):
        return False


class Blanks(OrderedDict):
    """A cache that has every picture already. Where things lie does not depend on what they look like."""

    blank = pygame.Surface((1, 1))

    def get(self, key):
        return self.blank

    def move_to_end(self, key):
        pass


def every_scene(hands):
    tables = [gallery.table(hands, seats) for seats in (2, 3, 4, 5)]
    return chain(gallery.menus(hands), *tables, gallery.war(hands), gallery.lessons(hands))


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


def layout_faults(frame):
    def off_screen(box):
        return not (frame.whole.inset(-1).holds(box[:2]) and frame.whole.inset(-1).holds((box.right, box.bottom)))

    yield from (f"clipped: {text.words}" for text in frame.letterings if text.cut)
    yield from (f"off screen: {text.words}" for text in frame.letterings if off_screen(text.box))
    yield from (f"off screen: {spot.id}" for spot in frame.spots if off_screen(spot.box))
    yield from (
        f"overlap: {a.words} / {b.words}" for a, b in combinations(frame.letterings, 2) if overlap(a.box, b.box)
    )


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast_faults(frame):
    """Each line's colour against the mean of what is painted behind it."""
    ground, words = pygame.Surface(frame.size), {text.layer for text in frame.letterings}
    Painter().paint(ground, [layer for layer in frame.layers if layer not in words])
    for text in frame.letterings:
        behind = pygame.transform.average_color(ground, [frame.px(length) for length in text.box])
        dark, light = sorted((luminance(text.colour), luminance(behind[:3])))
        if (contrast := (light + 0.05) / (dark + 0.05)) < LEAST_CONTRAST:
            yield f"contrast {contrast:.1f}: {text.words}"


def faults_in_every_scene(find, size, **settings):
    with Hands(size, UnpaintedWindow, **settings) as hands:
        return sorted({f"{name}: {fault}" for name in every_scene(hands) for fault in find(hands.frame)})


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize(("size", "text_size"), [*[(size, "normal") for size in SIZES], (SIZES[0], "largest")])
def test_text_fits_and_buttons_are_on_screen(size, text_size, language, monkeypatch):
    monkeypatch.setattr("tek.ui.kit.cache._PICTURES.kept", Blanks())
    assert faults_in_every_scene(layout_faults, size, language=language, text_size=text_size) == []


def test_text_has_enough_contrast():
    assert faults_in_every_scene(contrast_faults, SIZES[0]) == []


def test_the_checks_find_what_they_look_for():
    frame = Canvas(SIZES[0], Attention())
    frame.text("far too many words for such a box", Box(0, 0, 60, 24), 24, "#222222")
    frame.text("on top", Box(0, 0, 200, 24), 24, "#ffffff")
    frame.spot(Spot("lost", Box(1900, 0, 100, 50)))
    assert {fault.split(":")[0] for fault in layout_faults(frame)} == {"clipped", "overlap", "off screen"}
    assert len(list(contrast_faults(frame))) == 1
