"""Typing."""

import sys
from dataclasses import dataclass

import pygame

from tek.words.narration import plain

LONGEST = 200


@dataclass(slots=True)
class Field:
    """A line of text being typed, perhaps through an input method."""

    text: str = ""
    composing: str = ""  # what an input method has not yet committed

    def handle(self, event: pygame.Event) -> bool:
        """Whether the event was for this field."""
        if event.type == pygame.TEXTINPUT:
            self._add(event.text)
            return True
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
            return True
        if event.type == pygame.KEYDOWN:
            return self._handle_key(event)
        return False

    def _handle_key(self, event: pygame.Event) -> bool:
        if self.composing:  # every key is the input method's
            return True
        if event.key == pygame.K_BACKSPACE:
            self.text = "" if event.mod & pygame.KMOD_CTRL else self.text[:-1]
            return True
        if event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._add(pygame.scrap.get_text())
            return True
        # A letter arrives as text in another event. Its key is taken here, so that it is no shortcut as well.
        return event.key <= sys.maxunicode and chr(event.key).isprintable()

    def _add(self, text: str) -> None:
        added = "".join(" " if char.isspace() else plain(char) for char in text)
        self.text = (self.text + added)[:LONGEST]
        self.composing = ""
