"""One gesture, one act: whether a press of a key or the mouse is meant for the spot that it lands on.

A gesture is a press, with any that follow it quickly on the same key or at the same place. It counts once, and only
for what the player could see, enabled, when it began. The exception is a spot that `repeats`, such as a stepper's.
"""

import math
from dataclasses import dataclass

from tek.ui.art.shapes import Point
from tek.ui.kit.keys import CONFIRM
from tek.ui.kit.spots import Spot

# In seconds. They are those of the window's steps, which leave out most of a slow frame, so presses that waited for
# one are still seen as quick.
DOUBLE_CLICK = 0.5
DOUBLE_KEY = 0.35
HURRYING = 0.9  # after a press that skipped an animation, or a click that led to another scene or person
REACTION = 0.2  # a press that comes sooner after the screen has changed was aimed at the screen before

# In units
DOUBLE_CLICK_REACH = 24
HURRYING_REACH = 60  # a hand drifts this far without being aimed at anything new


@dataclass(slots=True)
class _Press:
    """A key or the mouse going down, and what it found there."""

    time: float
    key: int | None = None
    at: Point | None = None
    follows: bool = False  # it carries on the gesture of the press before
    found_enabled: bool = False
    considered: bool = False  # it is the first of its gesture, and the screen has stayed as the player saw it
    repeatable: bool = False  # every press of its gesture has landed on a spot that repeats
    hurries: bool = False  # its gesture has skipped an animation
    moved_on: bool = False  # the window has since gone on to another scene or person


class Gestures:
    """The latest press, the keys that are held down, and when the screen last changed what it asks."""

    def __init__(self) -> None:
        self._now = 0.0
        self._changed_at = -math.inf
        self._press = _Press(-math.inf)
        self._held: set[int] = set()

    def wait(self, seconds: float) -> None:
        self._now += seconds

    def screen_changed(self) -> None:
        self._changed_at = self._now
        self._press.considered = False

    def move_on(self) -> None:
        """Another scene, or another person's turn, now lies under the pointer."""
        self._press.moved_on = True

    # ---- Presses

    def mouse_down(self, at: Point, spot: Spot | None) -> None:
        last = self._press
        is_unaimed = last.hurries or last.moved_on
        reach = HURRYING_REACH if is_unaimed else DOUBLE_CLICK_REACH
        longest_gap = HURRYING if is_unaimed else DOUBLE_CLICK
        nearby = last.at is not None and math.dist(at, last.at) <= reach
        self._begin(_Press(self._now, at=at, follows=nearby and self._now - last.time < longest_gap), spot)

    def key_down(self, key: int, spot: Spot | None) -> None:
        last = self._press
        longest_gap = HURRYING if last.hurries and key in CONFIRM else DOUBLE_KEY
        again = key == last.key and self._now - last.time < longest_gap
        self._begin(_Press(self._now, key=key, follows=again or key in self._held), spot)
        self._held.add(key)

    def key_up(self, key: int) -> None:
        self._held.discard(key)

    def let_go(self) -> None:
        """The window has lost the focus, and will not hear what is released."""
        self._held.clear()

    def _begin(self, press: _Press, spot: Spot | None) -> None:
        press.considered = not press.follows and self._now - self._changed_at >= REACTION
        press.hurries = press.follows and self._press.hurries
        if spot:
            press.found_enabled = spot.active
            press.repeatable = spot.repeats and (self._press.repeatable or not press.follows)
        self._press = press

    # ---- The latest press

    def is_held(self, key: int) -> bool:
        return key in self._held

    @property
    def is_double(self) -> bool:
        return self._press.follows

    @property
    def is_meant(self) -> bool:
        return self._press.considered or self._press.repeatable

    @property
    def found_enabled(self) -> bool:
        return self._press.found_enabled

    def spend(self) -> None:
        """The press has skipped an animation. That is its one act, so it presses no spot."""
        self._press.hurries = True
        self._press.considered = False
        self._press.repeatable = False
