"""One rule: a press answers only a question that was in sight when it began, and a double click is one press."""

import math
from typing import NamedTuple

from tek.ui.art.shapes import Point

# Times are those of the window's steps, which leave out most of a slow frame, so presses that waited for one are still
# seen as quick.
SEEING = 0.2  # seconds that a new question takes to come into sight


class Nearness(NamedTuple):
    """How close two presses are, at most, if they make a double click."""

    seconds: float
    units: float


DOUBLE_CLICK = Nearness(0.5, 24)
CLUMSY_DOUBLE_CLICK = Nearness(0.8, 60)  # allowed for when the second press would answer a new question


class Press(NamedTuple):
    """A key or the mouse going down."""

    key: int | None = None
    at: Point | None = None
    repeats: bool = False  # it lands on a spot that is meant to be pressed again and again

    def is_like(self, other: "Press", reach: float) -> bool:
        if self.at and other.at:
            return math.dist(self.at, other.at) <= reach
        return self.key is not None and self.key == other.key


class Gestures:
    """Judges each press by the one before it, and by when the screen last asked something new."""

    def __init__(self) -> None:
        self.is_double = False  # the latest press carries on the one before
        self._now = 0.0
        self._asked_at = -math.inf
        self._asked_since_press = False
        self._last = Press()
        self._pressed_at = -math.inf
        self._saw_question = False
        self._held: set[int] = set()
        self._swiped_at = -math.inf

    @property
    def counts(self) -> bool:
        """Whether the latest press may act."""
        return self._last.repeats or (self._saw_question and not self.is_double and not self._asked_since_press)

    def wait(self, seconds: float) -> None:
        self._now += seconds

    def new_question(self) -> None:
        self._asked_at = self._now
        self._asked_since_press = True

    def press(self, press: Press) -> None:
        near = CLUMSY_DOUBLE_CLICK if self._asked_since_press else DOUBLE_CLICK
        is_quick = press.is_like(self._last, near.units) and self._now - self._pressed_at < near.seconds
        self.is_double = is_quick or press.key in self._held
        if self.is_double and not self._last.repeats:  # the stepper has only just come under the pointer
            press = press._replace(repeats=False)
        self._saw_question = self._now - self._asked_at >= SEEING
        self._asked_since_press = False
        self._last = press
        self._pressed_at = self._now
        if press.key is not None:
            self._held.add(press.key)

    def forget_press(self) -> None:
        """The latest press became a drag, or was cut short, so it is no half of a double click."""
        self._pressed_at = -math.inf

    def turns_page(self, distance: float) -> bool:
        """Each notch of a wheel does. A trackpad sends a stream of fractions, and only the first of a swipe does."""
        is_swiping = self._now - self._swiped_at < SEEING
        if is_swiping or not distance.is_integer():
            self._swiped_at = self._now
        return not is_swiping

    # ---- Keys that are held down

    def is_held(self, key: int) -> bool:
        return key in self._held

    def key_up(self, key: int) -> None:
        self._held.discard(key)

    def let_go(self) -> None:
        """The window has lost the focus, and will not hear what is released."""
        self._held.clear()
