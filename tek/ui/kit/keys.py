"""Reading a key press the same way on every keyboard, and each system's usual chords."""

import sys
from typing import NamedTuple, Self

import pygame

ON_MAC = sys.platform == "darwin"


class Chord(NamedTuple):
    """A key, and the modifiers that are held with it."""

    key: int
    ctrl: bool = False
    shift: bool = False
    alt: bool = False
    system: bool = False  # the Command or the Windows key

    @property
    def is_plain(self) -> bool:
        return self == Chord(self.key)

    @property
    def unshifted(self) -> Self:
        return self._replace(shift=False)


Shortcut = int | Chord  # a bare key code means that key with no modifier


def command(key: int, *, shift: bool = False) -> Chord:
    """The key with Command on a Mac, and with Ctrl anywhere else."""
    return Chord(key, ctrl=not ON_MAC, shift=shift, system=ON_MAC)


UNDO = (pygame.K_z, command(pygame.K_z))
REDO = (pygame.K_y, command(pygame.K_y), command(pygame.K_z, shift=True))
SAVE = (command(pygame.K_s),)
QUIT = (command(pygame.K_q),)
# A Mac's Ctrl+Cmd+F belongs to the window's own menu, which has acted before the key arrives here.
FULLSCREEN = (pygame.K_F11,) if ON_MAC else (pygame.K_F11, Chord(pygame.K_RETURN, alt=True))
CONFIRM = (pygame.K_RETURN, pygame.K_SPACE)

_LETTERS_BY_PLACE = {pygame.KSCAN_A + index: pygame.K_a + index for index in range(26)}
_DIGITS_BY_PLACE = {pygame.KSCAN_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
_PAD_DIGITS = {pygame.K_KP_1 + index: ord(digit) for index, digit in enumerate("1234567890")}
_PAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP_1: pygame.K_END,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_3: pygame.K_PAGEDOWN,
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_7: pygame.K_HOME,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_9: pygame.K_PAGEUP,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
_TWINS = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_PLUS: pygame.K_PLUS,
    pygame.K_EQUALS: pygame.K_PLUS,
    pygame.K_KP_MINUS: pygame.K_MINUS,
}
_SHIFTED_ON_SOME_LAYOUTS = {pygame.K_PLUS, *_DIGITS_BY_PLACE.values()}
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_LOCKS = (pygame.K_CAPSLOCK, pygame.K_NUMLOCK, pygame.K_MODE)


def chord_of(event: pygame.Event) -> Chord:
    """What a `KEYDOWN` means."""
    key = _key_of(event)
    return Chord(
        key,
        ctrl=bool(event.mod & pygame.KMOD_CTRL),
        shift=bool(event.mod & pygame.KMOD_SHIFT) and key not in _SHIFTED_ON_SOME_LAYOUTS,
        alt=bool(event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)),
        system=bool(event.mod & pygame.KMOD_GUI),
    )


def matches(chord: Chord, shortcuts: tuple[Shortcut, ...]) -> bool:
    return chord in shortcuts or (chord.is_plain and chord.key in shortcuts)


def is_command(mod: int) -> bool:
    """Whether a key with these modifiers is a shortcut, and types nothing. Windows gives AltGr as Ctrl and Alt."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)


def is_modifier(key: int) -> bool:
    return key in _MODIFIERS or key in _LOCKS


def _key_of(event: pygame.Event) -> int:
    """A Latin letter goes by its name. In any other script, a key stands for the letter in its place on a US layout."""
    key: int = event.key
    place = getattr(event, "scancode", None)
    if place in _DIGITS_BY_PLACE:
        return _DIGITS_BY_PLACE[place]
    if place in _LETTERS_BY_PLACE and not pygame.K_SPACE <= key <= pygame.K_DELETE:
        return _LETTERS_BY_PLACE[place]
    pad = _PAD_DIGITS if ON_MAC or event.mod & pygame.KMOD_NUM else _PAD_WITHOUT_NUM_LOCK
    key = pad.get(key, key)
    return _TWINS.get(key, key)
