"""Turning the mouse and the keyboard into the commands of a frame's spots."""

import math
from collections.abc import Callable, Sequence

import pygame

from tek.ui.art.shapes import Point
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Attention, Spot

DRAG_FROM = 12  # units
TIP_DELAY, IDLE_TIP_DELAY = 0.2, 0.7  # seconds; the longer is for a spot that only informs

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Controls:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self.attention = Attention()
        self._sound = sound
        self._pressed_at: Point = (0, 0)
        self._goal = ""
        self._rested = 0.0  # how long the player has been on one spot

    def handle(self, event: pygame.Event, canvas: Canvas) -> bool:
        """Whether a spot took the event."""
        focused, was_on = canvas.find(self.attention.focus), self.attention.on
        if focused and focused.field and focused.field.handle(event):
            return True
        taken = False
        if event.type == pygame.KEYDOWN:
            taken = self._key(event, canvas.spots, focused)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            taken = self._mouse(event, canvas)
        if self.attention.on != was_on:
            self._rested = 0
        return taken

    def settle(self, canvas: Canvas) -> bool:
        """Find the hover and the focus in a new frame. Returns whether either moved."""
        attention, before = self.attention, self.attention.on
        under = _under(canvas.spots, attention.pointer)
        attention.hover = under.id if under else ""
        if canvas.find(canvas.goal) and (canvas.goal != self._goal or not attention.focus):
            attention.focus = canvas.goal
        self._goal = canvas.goal
        if not canvas.find(attention.focus):
            attention.focus = next((spot.id for spot in canvas.spots if spot.first and spot.active), "")
        if attention.on != before:  # the spot came to the player, who has not asked about it
            self._rested = -math.inf
        return attention.on != before

    def refocus(self) -> None:
        """Let the focus go to whichever spot next asks for it."""
        self.attention.focus = ""

    def wait(self, seconds: float) -> bool:
        """Returns whether a tip has just fallen due."""
        before, self._rested = self._rested, self._rested + seconds
        return bool(self.attention.on) and any(before < delay <= self._rested for delay in (TIP_DELAY, IDLE_TIP_DELAY))

    def tip_is_due(self, spot: Spot) -> bool:
        return self._rested >= (TIP_DELAY if spot.click or spot.refusal else IDLE_TIP_DELAY)

    def _activate(self, spot: Spot) -> None:
        if spot.refusal:
            self._sound("refuse")
            self._rested = IDLE_TIP_DELAY
        elif spot.click:
            self._sound("click")
            self._rested = -math.inf  # its tip has been read, and would now be in the way
            spot.click()

    # ---- Mouse

    def _mouse(self, event: pygame.Event, canvas: Canvas) -> bool:
        attention = self.attention
        attention.pointer, attention.by_keyboard = (event.pos[0] / canvas.scale, event.pos[1] / canvas.scale), False
        under = _under(canvas.spots, attention.pointer)
        attention.hover = under.id if under else ""
        if event.type == pygame.MOUSEMOTION:
            self._drag(canvas.find(attention.pressed))
        elif event.button != pygame.BUTTON_LEFT:
            return False
        elif event.type == pygame.MOUSEBUTTONDOWN:
            attention.pressed = attention.focus = attention.hover
            self._pressed_at = attention.pointer
            self._drag(under)
        else:
            self._release(canvas, under)
        return True

    def _drag(self, held: Spot | None) -> None:
        attention = self.attention
        if held and held.slide:
            held.slide(min(1, max(0, (attention.pointer[0] - held.box.x) / held.box.w)))
        elif (
            held and held.grab and not attention.dragging and math.dist(attention.pointer, self._pressed_at) > DRAG_FROM
        ):
            attention.dragging = True
            held.grab()

    def _release(self, canvas: Canvas, under: Spot | None) -> None:
        attention = self.attention
        if attention.dragging:
            under = _under([spot for spot in canvas.spots if spot.takes_drop], attention.pointer)
        elif under and under.id != attention.pressed:
            under = None
        attention.pressed, attention.dragging = "", False
        if under:
            self._activate(under)

    # ---- Keyboard

    def _key(self, event: pygame.Event, spots: Sequence[Spot], focused: Spot | None) -> bool:
        attention = self.attention
        if shortcut := next((spot for spot in reversed(spots) if event.key in spot.keys), None):
            self._activate(shortcut)
        elif event.key in CONFIRM:
            attention.by_keyboard = True
            if focused and focused.submit:
                focused.submit()
            elif focused and focused.field:
                attention.focus = _next(spots, focused, 1)
            elif target := focused or next((spot for spot in spots if spot.first), None):
                self._activate(target)
        elif event.key == pygame.K_TAB or event.key in _ARROWS:
            if focused is None or (event.key in _ARROWS and attention.by_keyboard):
                attention.focus = _towards(spots, focused, _ARROWS.get(event.key, (0, 1)))
            elif attention.by_keyboard or focused.field:
                attention.focus = _next(spots, focused, -1 if event.mod & pygame.KMOD_SHIFT else 1)
            attention.by_keyboard = True
        else:
            return False
        return True


def _under(spots: Sequence[Spot], point: Point) -> Spot | None:
    return next((spot for spot in reversed(spots) if spot.holds(point)), None)


def _next(spots: Sequence[Spot], focused: Spot, step: int) -> str:
    """Tab goes round the spots that do something."""
    ring = [spot.id for spot in spots if spot.active or spot is focused]
    return ring[(ring.index(focused.id) + step) % len(ring)]


def _towards(spots: Sequence[Spot], focused: Spot | None, way: Point) -> str:
    """An arrow key also reaches the spots that only have something to say."""
    if focused is None:
        return next((spot.id for spot in spots if spot.active), "")
    (x, y), ahead = focused.box.centre, []
    for spot in spots:
        dx, dy = spot.box.centre[0] - x, spot.box.centre[1] - y
        along, aside = dx * way[0] + dy * way[1], abs(dx * way[1] + dy * way[0])
        if along > 4 and (spot.active or spot.refusal or spot.tip):
            ahead.append((along + 2.5 * aside, spot.id))
    return min(ahead)[1] if ahead else focused.id
