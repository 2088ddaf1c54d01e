"""What the mouse and the keyboard do to a frame of spots, and where its tips go."""

from functools import partial

import pygame
import pytest

from tek.ui.kit import tooltip
from tek.ui.kit.canvas import STAGE, Canvas
from tek.ui.kit.controls import Controls
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Attention, Spot


class Row:
    """Three spots side by side, of which the middle one is disabled."""

    def __init__(self):
        self.clicked = []
        self.sounds = []
        self.controls = Controls(self.sounds.append)
        self.canvas = Canvas(STAGE, self.controls.attention)
        for name, box in zip("abc", Box(0, 0, 300, 100).columns(3), strict=True):
            refusal = "no" if name == "b" else ""
            self.canvas.spot(Spot(name, box, partial(self.clicked.append, name), refusal=refusal))

    def click(self, pressed_on, released_on):
        self.controls.gestures.wait(1)
        for kind, name in (pygame.MOUSEBUTTONDOWN, pressed_on), (pygame.MOUSEBUTTONUP, released_on):
            event = pygame.Event(kind, pos=self.canvas.find(name).box.centre, button=pygame.BUTTON_LEFT)
            self.controls.handle(event, self.canvas)

    def press(self, key):
        """Returns where the focus then is."""
        self.controls.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0), self.canvas)
        return self.controls.attention.focus


def test_a_click_is_pressed_and_released_on_one_spot():
    row = Row()
    row.click("a", "c")
    row.click("c", "c")
    assert row.clicked == ["c"]


def test_a_disabled_spot_refuses_and_says_why_at_once():
    row = Row()
    row.click("b", "b")
    assert row.clicked == []
    assert row.sounds == ["refuse"]
    assert row.controls.tip_is_due(row.canvas.find("b"))


def test_tab_passes_over_a_disabled_spot():
    row = Row()
    assert [row.press(pygame.K_TAB) for _ in range(3)] == ["a", "c", "a"]


def test_an_arrow_visits_a_disabled_spot_and_stops_at_the_end():
    row = Row()
    assert [row.press(pygame.K_RIGHT) for _ in range(4)] == ["a", "b", "c", "c"]


def test_the_first_key_after_the_mouse_only_shows_the_focus():
    row = Row()
    row.click("c", "c")
    assert [row.press(pygame.K_TAB) for _ in range(2)] == ["c", "a"]


@pytest.mark.parametrize("width", [40, 300])
def test_a_tip_stays_in_the_window_and_off_its_spot(width):
    for cell in Box(0, 0, *STAGE).grid(6, 6, gap=0):
        canvas = Canvas(STAGE, Attention())
        spot_box = cell.centred(width=width)
        tooltip.draw(canvas, "Words that are enough to fill more than one line of a tip.", spot_box)
        assert len(canvas.letterings) > 1
        for line in canvas.letterings:
            assert line.box.kept_within(canvas.whole) == line.box
            assert not line.box.meets(spot_box)
