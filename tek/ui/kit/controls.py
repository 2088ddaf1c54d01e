"""Turning the mouse and the keyboard into the commands of a frame's spots."""

import math
from collections.abc import Callable, Sequence

import pygame

from tek.ui.art.shapes import Point
from tek.ui.kit import focus
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Attention, Spot

DRAG_FROM = 12  # units that the pointer moves before a press becomes a drag
TIP_DELAY = 0.2  # seconds
IDLE_TIP_DELAY = 0.7  # for a spot that only informs

CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Controls:
    """The handler of input. It keeps track of which spot the player is on, and runs the commands of the spots."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.attention = Attention()
        self._sound = sound
        self._pressed_at: Point = (0, 0)
        self._goal = ""
        self._seconds_on_spot = 0.0

    def handle(self, event: pygame.Event, canvas: Canvas) -> bool:
        """Whether a spot took the event."""
        focused = canvas.find(self.attention.focus)
        if focused and focused.field and focused.field.handle(event):
            return True
        was_on = self.attention.on
        taken = False
        if event.type == pygame.KEYDOWN:
            taken = self._handle_key(event, canvas.spots, focused)
        elif event.type in _MOUSE_EVENTS:
            taken = self._handle_mouse(event, canvas)
        if self.attention.on != was_on:
            self._seconds_on_spot = 0
        return taken

    def settle(self, canvas: Canvas) -> bool:
        """Find the hover and the focus in a new frame. Returns whether the player is now on another spot."""
        attention = self.attention
        was_on = attention.on
        self._hover(canvas)
        if canvas.find(canvas.goal) and (canvas.goal != self._goal or not attention.focus):
            attention.focus = canvas.goal
        self._goal = canvas.goal
        if not canvas.find(attention.focus):
            attention.focus = next((spot.id for spot in canvas.spots if spot.first and spot.active), "")
        moved = attention.on != was_on
        if moved:  # the spot came to the player, who has not asked about it
            self._withhold_tip()
        return moved

    def refocus(self) -> None:
        """Let the focus go to whichever spot next asks for it."""
        self.attention.focus = ""

    def _activate(self, spot: Spot) -> None:
        if spot.refusal:
            self._sound("refuse")
            self._show_tip_now()
        elif spot.click:
            self._sound("click")
            self._withhold_tip()  # it has been read, and would now be in the way
            spot.click()

    # ---- Tips

    def wait(self, seconds: float) -> bool:
        """Let time pass. Returns whether a tip has just fallen due."""
        before = self._seconds_on_spot
        self._seconds_on_spot += seconds
        if not self.attention.on:
            return False
        return any(before < delay <= self._seconds_on_spot for delay in (TIP_DELAY, IDLE_TIP_DELAY))

    def tip_is_due(self, spot: Spot) -> bool:
        delay = TIP_DELAY if spot.click or spot.refusal else IDLE_TIP_DELAY
        return self._seconds_on_spot >= delay

    def _show_tip_now(self) -> None:
        self._seconds_on_spot = IDLE_TIP_DELAY

    def _withhold_tip(self) -> None:
        """No tip falls due until the player moves to another spot."""
        self._seconds_on_spot = -math.inf

    # ---- Mouse

    def _handle_mouse(self, event: pygame.Event, canvas: Canvas) -> bool:
        attention = self.attention
        x, y = event.pos
        attention.pointer = (x / canvas.scale, y / canvas.scale)
        attention.by_keyboard = False
        hovered = self._hover(canvas)
        if event.type == pygame.MOUSEMOTION:
            self._drag(canvas.find(attention.pressed))
        elif event.button != pygame.BUTTON_LEFT:
            return False
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(hovered)
        else:
            self._release(canvas, hovered)
        return True

    def _hover(self, canvas: Canvas) -> Spot | None:
        hovered = _topmost(canvas.spots, self.attention.pointer)
        self.attention.hover = hovered.id if hovered else ""
        return hovered

    def _press(self, hovered: Spot | None) -> None:
        attention = self.attention
        attention.pressed = attention.hover
        attention.focus = attention.hover
        self._pressed_at = attention.pointer
        self._drag(hovered)

    def _drag(self, held: Spot | None) -> None:
        attention = self.attention
        if held is None:
            return
        if held.slide:
            share = (attention.pointer[0] - held.box.x) / held.box.width
            held.slide(min(1, max(0, share)))
        elif held.grab and not attention.dragging and math.dist(attention.pointer, self._pressed_at) > DRAG_FROM:
            attention.dragging = True
            held.grab()

    def _release(self, canvas: Canvas, hovered: Spot | None) -> None:
        attention = self.attention
        target = None
        if attention.dragging:
            target = _topmost([spot for spot in canvas.spots if spot.takes_drop], attention.pointer)
        elif hovered and hovered.id == attention.pressed:
            target = hovered
        attention.pressed = ""
        attention.dragging = False
        if target:
            self._activate(target)

    # ---- Keyboard

    def _handle_key(self, event: pygame.Event, spots: Sequence[Spot], focused: Spot | None) -> bool:
        shortcut = next((spot for spot in reversed(spots) if event.key in spot.keys), None)
        if shortcut:
            self._activate(shortcut)
        elif event.key in CONFIRM:
            self.attention.by_keyboard = True
            self._confirm(spots, focused)
        elif event.key == pygame.K_TAB or event.key in _ARROWS:
            self._move_focus(event, spots, focused)
            self.attention.by_keyboard = True
        else:
            return False
        return True

    def _confirm(self, spots: Sequence[Spot], focused: Spot | None) -> None:
        if focused is None:
            default = next((spot for spot in spots if spot.first), None)
            if default:
                self._activate(default)
        elif focused.submit:
            focused.submit()
        elif focused.field:
            self.attention.focus = focus.following(spots, focused)
        else:
            self._activate(focused)

    def _move_focus(self, event: pygame.Event, spots: Sequence[Spot], focused: Spot | None) -> None:
        """After the mouse, the first key leaves the focus where it is, and only shows it. A field shows it already."""
        attention = self.attention
        if focused is None:
            attention.focus = focus.first_active(spots)
        elif event.key in _ARROWS and attention.by_keyboard:
            attention.focus = focus.towards(spots, focused, _ARROWS[event.key])
        elif attention.by_keyboard or focused.field:
            attention.focus = focus.following(spots, focused, backwards=bool(event.mod & pygame.KMOD_SHIFT))


def _topmost(spots: Sequence[Spot], point: Point) -> Spot | None:
    return next((spot for spot in reversed(spots) if spot.holds(point)), None)
