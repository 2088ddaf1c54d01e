"""Typing."""

import re
import sys
from collections.abc import Sequence

import pygame

from tek.ui.kit import keys
from tek.ui.kit.keys import Chord
from tek.words.narration import plain

LONGEST = 200
_WORD = re.compile(r"\S+")


class Field:
    """A line of text being typed, perhaps through an input method. What lies between anchor and caret is selected."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.composing = ""  # what an input method has not yet committed; it is shown at the caret
        self.scroll = 0  # how many characters have slid out of sight to the left
        self.edges: Sequence[float] = ()  # where each place for the caret was last drawn, from the first in sight

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = text
        self.caret = len(text)
        self.anchor = self.caret

    @property
    def selection(self) -> slice:
        return slice(min(self.anchor, self.caret), max(self.anchor, self.caret))

    def select_all(self) -> None:
        self.anchor = 0
        self.caret = len(self.text)

    def point_at(self, x: float, *, extend: bool) -> None:
        """Put the caret between the two characters that are nearest to the pointer."""
        if self.edges and not self.composing:
            nearest = min(self.edges, key=lambda edge: abs(edge - x))
            self._move_to(min(len(self.text), self.scroll + self.edges.index(nearest)), extend)

    def finish_composing(self) -> None:
        """The focus is leaving, and what is on show is kept. The input method would commit it too late, or never."""
        if self.composing:
            self._replace_selection(self.composing)

    def handle(self, event: pygame.Event) -> bool:
        """Whether the event was for this field."""
        if event.type == pygame.TEXTINPUT:
            self._replace_selection(event.text)
            return True
        if event.type == pygame.TEXTEDITING:
            if event.text:
                self._replace_selection("")
            self.composing = event.text
            return True
        if event.type == pygame.KEYDOWN:
            return self._handle_key(keys.chord_of(event))
        return False

    def _handle_key(self, chord: Chord) -> bool:
        if self.composing:  # every key is the input method's
            return True
        place = self._place_after(chord)
        if place is None:
            return self._handle_command(chord) or _types_a_character(chord)
        if chord.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.anchor == self.caret:
                self._move_to(place, extend=True)
            self._replace_selection("")
        else:
            self._move_to(place, extend=chord.shift)
        return True

    def _handle_command(self, chord: Chord) -> bool:
        if chord == keys.command(pygame.K_a):
            self.select_all()
        elif chord == keys.command(pygame.K_c):
            self._copy()
        elif chord == keys.command(pygame.K_x):
            self._copy()
            self._replace_selection("")
        elif chord == keys.command(pygame.K_v):
            self._replace_selection(clipboard_text())
        else:
            return False
        return True

    def _place_after(self, chord: Chord) -> int | None:
        """Where a key would move the caret, or erase up to."""
        if chord.key == pygame.K_HOME:
            return 0
        if chord.key == pygame.K_END:
            return len(self.text)
        if chord.key in (pygame.K_LEFT, pygame.K_BACKSPACE):
            return self._place_to_the_left(chord)
        if chord.key in (pygame.K_RIGHT, pygame.K_DELETE):
            return self._place_to_the_right(chord)
        return None

    def _place_to_the_left(self, chord: Chord) -> int:
        if chord.system:
            return 0
        if chord.ctrl or chord.alt:
            return max((word.start() for word in _WORD.finditer(self.text[: self.caret])), default=0)
        if self.anchor != self.caret and not chord.shift:
            return min(self.anchor, self.caret)
        return max(0, self.caret - 1)

    def _place_to_the_right(self, chord: Chord) -> int:
        if chord.system:
            return len(self.text)
        if chord.ctrl or chord.alt:
            word = _WORD.search(self.text, self.caret)
            return word.end() if word else len(self.text)
        if self.anchor != self.caret and not chord.shift:
            return max(self.anchor, self.caret)
        return min(len(self.text), self.caret + 1)

    def _move_to(self, place: int, extend: bool) -> None:
        self.caret = place
        if not extend:
            self.anchor = place

    def _copy(self) -> None:
        if selected := self.text[self.selection]:
            pygame.scrap.put_text(selected)

    def _replace_selection(self, typed: str) -> None:
        before = self.text[: self.selection.start]
        after = self.text[self.selection.stop :]
        room = max(0, LONGEST - len(before) - len(after))
        added = "".join(" " if char.isspace() else plain(char) for char in typed)[:room]
        self.text = before + added + after
        self._move_to(len(before + added), extend=False)
        self.composing = ""


def clipboard_text() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # X11's oldest kind of text is Latin-1, and SDL passes it on as it is
        return error.object.decode("latin-1")


def _types_a_character(chord: Chord) -> bool:
    """The character arrives as text in another event. Its key is taken by the field, so that it is no shortcut too."""
    return chord.unshifted.is_plain and chord.key <= sys.maxunicode and chr(chord.key).isprintable()
