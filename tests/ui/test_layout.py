"""Every scene, in both languages and at every size: nothing clipped, overlapping, off screen or faint.

Clicking to a screen costs more than laying it out, so each is reached once in a language and then seen at every size.
"""

import re
from collections import OrderedDict
from contextlib import contextmanager
from itertools import combinations, pairwise
from unittest.mock import patch

import gallery
import pygame
import pytest
from gallery.scenes import SHOWN_BY, all_scenes, scenes_promised_by
from hands import Hands, HonestWindow

from tek.ui.kit import cache
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import WIDE_PADDING
from tek.ui.kit.painter import Painter
from tek.ui.kit.spots import Attention, Spot
from tek.ui.kit.styles import BODY
from tek.ui.kit.typeset import LEADING

SIZES = [(1024, 600), (1280, 720), (1920, 1080), (2560, 1080), (3840, 2160)]
VIEWS = [*[(size, "normal") for size in SIZES], (SIZES[0], "largest")]  # of the window, and of the text
TOURS = gallery.all_tours()
ONE_CHARACTER = re.compile(r"\W*[\u4e00-\u9fff]\W*")
LEAST_CONTRAST = 4.5
PICTURES = "tek.ui.kit.cache.PICTURES._pictures"
PAINTED = cache.PICTURES._pictures


class UnpaintedWindow(HonestWindow):
    """The layout is all in the frame, so there is no need to blit it."""

    def _present(self, seconds):
        return False


class Blanks(OrderedDict):
    """A cache that has every picture already. Where things lie does not depend on what they look like."""

    blank = pygame.Surface((1, 1))

    def get(self, key):
        return self.blank

    def move_to_end(self, key):
        pass


@contextmanager
def seen_at(hands, size, text_size):
    """The same screen in another window. The pointer and the focus stay on the spots that they were on."""
    app = hands.app
    usual_size = app.stage.size
    usual_text_size = app.settings.text_size

    def look(size, text_size):
        if text_size != app.settings.text_size:
            app.change("text_size", text_size)
        app.stage.resize(size)

    with patch.object(app.stage.controls, "settle", return_value=False):
        look(size, text_size)
        yield hands.frame
        look(usual_size, usual_text_size)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 1 and min(a.bottom, b.bottom) - max(a.y, b.y) > 1


def lone_characters(frame):
    """Lines of one character that carry on from the line above."""
    for above, line in pairwise(frame.letterings):
        carries_on = line.box.y - above.box.y == pytest.approx(line.box.height * LEADING)
        if carries_on and ONE_CHARACTER.fullmatch(line.words):
            yield f"alone: {above.words} / {line.words}"


def layout_faults(frame):
    def off_screen(box):
        return not (frame.whole.inset(-1).holds(box[:2]) and frame.whole.inset(-1).holds((box.right, box.bottom)))

    yield from (f"clipped: {text.words}" for text in frame.letterings if text.cut)
    yield from lone_characters(frame)
    yield from (f"off screen: {text.words}" for text in frame.letterings if off_screen(text.box))
    yield from (f"off screen: {spot.id}" for spot in frame.spots if off_screen(spot.box))
    yield from (
        f"overlap: {a.words} / {b.words}" for a, b in combinations(frame.letterings, 2) if overlap(a.box, b.box)
    )


def covered_spots(hands):
    for spot in hands.frame.spots:
        if spot.active:
            try:
                hands.place_of(spot.id)
            except AssertionError:
                yield f"covered: {spot.id}"


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in pygame.Color(colour).normalized[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast_faults(frame):
    """Each line's colour against the mean of what is painted behind it."""
    ground = pygame.Surface(frame.size)
    words = {text.layer for text in frame.letterings}
    Painter().paint(ground, [layer for layer in frame.layers if layer not in words])
    for text in frame.letterings:
        behind = pygame.transform.average_color(ground, [frame.px(length) for length in text.box])
        dark, light = sorted((luminance(text.colour), luminance(behind[:3])))
        if (contrast := (light + 0.05) / (dark + 0.05)) < LEAST_CONTRAST:
            yield f"contrast {contrast:.1f}: {text.words}"


def faults_on_screen(hands):
    for size, text_size in VIEWS:
        with seen_at(hands, size, text_size) as frame:
            for fault in (*layout_faults(frame), *covered_spots(hands)):
                yield f"at {size[0]}x{size[1]} with {text_size} text: {fault}"
    if hands.app.settings.language == "en":  # the colours are the same in every language
        with patch(PICTURES, PAINTED), seen_at(hands, *VIEWS[0]) as frame:
            yield from contrast_faults(frame)


def save_picture(hands, path):
    with patch(PICTURES, PAINTED), seen_at(hands, SIZES[2], "normal") as frame:
        picture = pygame.Surface(frame.size)
        Painter().paint(picture, frame.layers)
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("tour", TOURS)
def test_screen(tour, language, pytestconfig):
    faults_by_stop = []
    scenes_seen = set()
    with patch(PICTURES, Blanks()), Hands(SIZES[0], UnpaintedWindow, language=language) as hands:
        for number, stop in enumerate(TOURS[tour](hands), 1):
            scenes_seen.add(type(hands.scene).__name__)
            faults_by_stop.append((stop, list(faults_on_screen(hands))))
            if folder := pytestconfig.getoption("pictures"):
                save_picture(hands, folder / f"{tour}.{number}.{language}.png")
    assert faults_by_stop, "the tour has no stop"
    assert scenes_seen >= scenes_promised_by(tour)
    assert [f"{stop}: {fault}" for stop, faults in faults_by_stop for fault in faults] == []


def test_the_labels_of_the_main_menu_have_room_beside_continue(hands):
    hands.click("fair_match", "start", "menu", "home")
    for name in ("continue", "new"):
        button = hands.spot(name).box
        (label,) = [text.box for text in hands.frame.letterings if text.box.meets(button)]
        assert button.right - label.right >= WIDE_PADDING


def test_every_scene_has_a_stop():
    assert set(SHOWN_BY) == all_scenes(), "give a new scene a stop, and name that in gallery/scenes.py"
    assert set(SHOWN_BY.values()) <= set(TOURS)


def test_the_checks_find_what_they_look_for():
    frame = Canvas(SIZES[0], Attention())
    frame.text("far too many words for such a box", Box(0, 0, 60, 24), BODY.coloured("#222222"))
    frame.text("on top", Box(0, 0, 200, 24), BODY.coloured("#ffffff"))
    frame.text("食物", Box(0, 500, 26, 90), BODY.coloured("#ffffff"))
    frame.spot(Spot("lost", Box(1900, 0, 100, 50)))
    assert {fault.split(":")[0] for fault in layout_faults(frame)} == {"alone", "clipped", "overlap", "off screen"}
    assert len(list(contrast_faults(frame))) == 1
