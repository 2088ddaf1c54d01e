"""Turning the mouse and the keyboard into the commands of a frame's spots."""

import math
from collections.abc import Callable, Sequence

import pygame

from tek.ui.art.shapes import Point
from tek.ui.kit import focus, keys
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.gestures import Gestures, Press
from tek.ui.kit.keys import Chord
from tek.ui.kit.spots import Attention, Spot

DRAG_FROM = 12  # units that the pointer moves before a press becomes a drag
TIP_DELAY = 0.2  # seconds
IDLE_TIP_DELAY = 0.7  # for a spot that only informs
TOO_QUICK_SECONDS = 1.2  # for which a press that did not count is marked

_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Controls:
    """The handler of input. It keeps track of which spot the player is on, and runs the commands of the spots."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.attention = Attention()
        self.gestures = Gestures()
        self._sound = sound
        self._pressed_at: Point = (0, 0)
        self._found_enabled = False  # whether the spot was, when the mouse went down on it
        # SDL misses the release of a button that was down as the window was hidden, and then drops its next press.
        self._is_button_stuck = False
        self._goal = ""
        self._seconds_on_spot = 0.0
        self._refused = ""  # the spot that has refused the latest press, which a key may have made from anywhere
        self.too_quick = ""  # the spot on which the latest press came too soon to count
        self._too_quick_left = 0.0  # seconds

    def handle(self, event: pygame.Event, canvas: Canvas, skip: Callable[[], bool] = lambda: False) -> bool:
        """Whether the event was taken. A press that is for no enabled spot tries to `skip` an animation instead."""
        focused = canvas.find(self.attention.focus)
        if focused and focused.field and focused.field.handle(event):
            return True
        was_on = self.attention.on
        taken = True
        if event.type == pygame.KEYDOWN or event.type in _MOUSE_EVENTS:
            self._refused = ""
        if event.type == pygame.KEYDOWN:
            taken = self._handle_key(event, canvas, focused, skip)
        elif event.type in _MOUSE_EVENTS:
            taken = self._handle_mouse(event, canvas, skip)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.gestures.let_go()
            self._end_press()
        elif event.type == pygame.WINDOWFOCUSGAINED:  # the press that brought the window forward is for no spot
            self.gestures.new_question()
        elif event.type in (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED):
            self._is_button_stuck = pygame.mouse.get_pressed()[0]
        elif event.type == pygame.MOUSEWHEEL:
            taken = not event.precise_y or not self.gestures.turns_page(event.precise_y)
        else:
            taken = False
        if focused and focused.field and self.attention.focus != focused.id:
            focused.field.finish_composing()
        if self.attention.on != was_on:
            self._seconds_on_spot = 0
            self.attention.unsought = False
        return taken

    def settle(self, canvas: Canvas) -> bool:
        """Find the hover and the focus in a new frame. Returns whether it has to be drawn again to show them."""
        attention = self.attention
        was_on = attention.on
        had_focus = attention.focus
        self._hover(canvas)
        if canvas.find(canvas.goal) and (canvas.goal != self._goal or not attention.focus):
            attention.focus = canvas.goal
        self._goal = canvas.goal
        if not canvas.find(attention.focus):
            attention.focus = next((spot.id for spot in canvas.spots if spot.first and spot.active), "")
        moved = attention.on != was_on
        if moved:  # the spot came to the player, who has not asked about it
            self._withhold_tip()
            attention.unsought = not attention.by_keyboard
        focused = canvas.find(attention.focus) if attention.focus != had_focus else None
        return moved or bool(focused and focused.field)  # a field shows its caret even after the mouse

    def restart_focus(self) -> None:
        """The focus goes to whichever spot next asks for it."""
        self.attention.focus = ""
        self._refused = ""
        self.too_quick = ""

    def interrupt(self) -> None:
        """The picture has moved under the pointer, so a press or a drag would end on something else."""
        self._end_press()
        self.gestures.new_question()

    def _begin_press(self, spot: Spot | None, key: int | None = None, at: Point | None = None) -> None:
        self.too_quick = ""
        self.gestures.press(Press(key, at, repeats=spot is not None and spot.repeats and spot.active))

    def _press_spot(self, spot: Spot) -> None:
        """End the latest press on a spot, which acts only if the press counts."""
        if self.gestures.counts:
            self._activate(spot)
        else:
            self._turn_down(spot)

    def _turn_down(self, spot: Spot) -> None:
        """In silence, since many people double-click everything."""
        if spot.refusal:
            self._refused = spot.id
        elif spot.active:
            self.too_quick = spot.id
            self._too_quick_left = TOO_QUICK_SECONDS

    def _activate(self, spot: Spot) -> None:
        if spot.refusal:
            self._sound("" if spot.quiet else "refuse")
            self._refused = spot.id
            if spot.id == self.attention.on:
                self._show_tip_now()
        elif spot.click:
            self._sound("" if spot.quiet else "click")
            self._withhold_tip()  # it has been read, and would now be in the way
            spot.click()

    # ---- Tips

    def wait(self, seconds: float) -> bool:
        """Let time pass. Returns whether a tip has just fallen due, or has had its time."""
        self.gestures.wait(seconds)
        self._too_quick_left -= seconds
        if self.too_quick and self._too_quick_left <= 0:
            self.too_quick = ""
            return True
        before = self._seconds_on_spot
        self._seconds_on_spot += seconds
        if not self.attention.on:
            return False
        return any(before < delay <= self._seconds_on_spot for delay in (TIP_DELAY, IDLE_TIP_DELAY))

    def spot_to_explain(self, canvas: Canvas) -> Spot | None:
        """The one whose tip is on show."""
        refused = canvas.find(self._refused) if self._refused else None
        if refused and refused.refusal:
            return refused
        spot = canvas.find(self.attention.on)
        return spot if spot and self.tip_is_due(spot) else None

    def tip_is_due(self, spot: Spot) -> bool:
        delay = TIP_DELAY if spot.click or spot.refusal else IDLE_TIP_DELAY
        return self._seconds_on_spot >= delay

    def _show_tip_now(self) -> None:
        self._seconds_on_spot = IDLE_TIP_DELAY

    def _withhold_tip(self) -> None:
        """No tip falls due until the player moves to another spot."""
        self._seconds_on_spot = -math.inf

    # ---- Mouse

    def _handle_mouse(self, event: pygame.Event, canvas: Canvas, skip: Callable[[], bool]) -> bool:
        attention = self.attention
        x, y = event.pos
        attention.pointer = (x / canvas.scale, y / canvas.scale)
        attention.by_keyboard = False
        hovered = self._hover(canvas)
        if event.type == pygame.MOUSEMOTION:
            self._drag(canvas.find(attention.pressed))
        elif event.button != pygame.BUTTON_LEFT:
            self._end_press()
            return False
        else:
            if event.type == pygame.MOUSEBUTTONDOWN or self._is_button_stuck:
                self._press(hovered, skip)
            if event.type == pygame.MOUSEBUTTONUP:
                self._release(canvas, hovered)
            self._is_button_stuck = False
        return True

    def _hover(self, canvas: Canvas) -> Spot | None:
        hovered = _topmost(canvas.spots, self.attention.pointer)
        self.attention.hover = hovered.id if hovered else ""
        return hovered

    def _press(self, hovered: Spot | None, skip: Callable[[], bool]) -> None:
        attention = self.attention
        self._end_press()
        self._begin_press(hovered, at=attention.pointer)
        self._found_enabled = hovered is not None and hovered.active
        if not self._found_enabled and skip():  # that is its one act
            return
        if hovered and hovered.field and self.gestures.is_double:
            hovered.field.select_all()
            return
        attention.pressed = attention.hover
        if self.gestures.counts:
            attention.focus = attention.hover
            self._pressed_at = attention.pointer
            if hovered and hovered.field:
                hovered.field.point_at(attention.pointer[0], extend=False)
            self._drag(hovered)

    def _drag(self, held: Spot | None) -> None:
        attention = self.attention
        if held is None or not self.gestures.counts:
            return
        x, _ = attention.pointer
        if held.field:
            held.field.point_at(x, extend=True)
        elif held.slide:
            held.slide(min(1, max(0, (x - held.box.x) / held.box.width)))
        elif held.grab and not attention.dragging and math.dist(attention.pointer, self._pressed_at) > DRAG_FROM:
            attention.dragging = True
            self.gestures.forget_press()
            held.grab()

    def _release(self, canvas: Canvas, hovered: Spot | None) -> None:
        attention = self.attention
        pressed = attention.pressed
        was_dragging = attention.dragging
        self._end_press()
        if was_dragging:
            if target := _topmost([spot for spot in canvas.spots if spot.takes_drop], attention.pointer):
                self._activate(target)
        elif hovered and hovered.id == pressed and hovered.active == self._found_enabled:
            self._press_spot(hovered)

    def _end_press(self) -> None:
        """Whatever the mouse holds is let go, and nothing comes of it."""
        self.attention.pressed = ""
        self.attention.dragging = False

    # ---- Keyboard

    def _handle_key(self, event: pygame.Event, canvas: Canvas, focused: Spot | None, skip: Callable[[], bool]) -> bool:
        if keys.is_modifier(event.key):
            return True
        self._end_press()
        chord = keys.chord_of(event)
        was_held = self.gestures.is_held(event.key)
        shortcut = _with_shortcut(canvas, chord)
        confirmed = _to_confirm(canvas.spots, focused) if keys.matches(chord, keys.CONFIRM) else None
        self._begin_press(shortcut or confirmed, key=event.key)
        is_for_something = chord.key == pygame.K_ESCAPE or not chord.is_plain or (shortcut and shortcut.active)
        if not is_for_something and skip():  # that is its one act
            return True
        if shortcut:
            self._press_spot(shortcut)
        elif keys.matches(chord, keys.CONFIRM):
            if self.attention.by_keyboard or _is_obvious(canvas, confirmed):
                self._confirm(canvas.spots, confirmed)
            if chord.key != pygame.K_SPACE:  # those who play by mouse tap it to hurry the game along
                self.attention.by_keyboard = True
        elif keys.matches(chord.unshifted, (pygame.K_TAB, *_ARROWS)):
            self._move_focus(chord, canvas.spots, focused)
            self.attention.by_keyboard = True
        else:
            return was_held
        return True

    def _confirm(self, spots: Sequence[Spot], spot: Spot | None) -> None:
        if spot is None:
            return
        if not self.gestures.counts:
            self._turn_down(spot)
        elif spot.submit:
            spot.submit()
        elif spot.field:
            self.attention.focus = focus.following(spots, spot)
        else:
            self._activate(spot)

    def _move_focus(self, chord: Chord, spots: Sequence[Spot], focused: Spot | None) -> None:
        """After the mouse, the first key leaves the focus where it is, and only shows it. A field shows it already."""
        attention = self.attention
        if focused is None:
            attention.focus = focus.first_active(spots)
        elif not attention.by_keyboard and not focused.field:
            return
        elif chord.key in _ARROWS:
            attention.focus = focus.towards(spots, focused, _ARROWS[chord.key])
        else:
            attention.focus = focus.following(spots, focused, backwards=chord.shift)


def _to_confirm(spots: Sequence[Spot], focused: Spot | None) -> Spot | None:
    return focused or next((spot for spot in spots if spot.first), None)


def _is_obvious(canvas: Canvas, spot: Spot | None) -> bool:
    """Whether Enter could mean nothing else, though the focus is not on show. If it could, it only shows the focus."""
    defaults = [each for each in canvas.spots if each.first and each.active]
    return spot is not None and (spot.field is not None or spot.id == canvas.goal or defaults == [spot])


def _with_shortcut(canvas: Canvas, chord: Chord) -> Spot | None:
    """Of several with the key, the one in the player's group, or else the first that is enabled."""
    spots = [spot for spot in canvas.spots if keys.matches(chord, spot.keys)]
    attended = canvas.find(canvas.attention.on)
    in_group = [spot for spot in spots if attended and attended.group and spot.group == attended.group]
    enabled = [spot for spot in spots if spot.active]
    return next(iter(in_group + enabled + spots), None)


def _topmost(spots: Sequence[Spot], point: Point) -> Spot | None:
    return next((spot for spot in reversed(spots) if spot.holds(point)), None)
