"""A line of text being typed, perhaps through an input method."""

from dataclasses import dataclass

import pygame

from tek.words.narration import plain

LONGEST = 200


@dataclass(slots=True)
class Field:
    text: str = ""
    composing: str = ""  # what an input method has not yet committed

    def handle(self, event: pygame.Event) -> bool:
        """Whether the event was for this field."""
        if event.type == pygame.TEXTINPUT:
            self._add(event.text)
        elif event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type != pygame.KEYDOWN:
            return False
        elif self.composing:
            return True
        elif event.key == pygame.K_BACKSPACE:
            self.text = "" if event.mod & pygame.KMOD_CTRL else self.text[:-1]
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._add(pygame.scrap.get_text())
        else:
            return event.key < 0x110000 and chr(event.key).isprintable()
        return True

    def _add(self, text: str) -> None:
        self.text = (self.text + "".join(" " if char.isspace() else plain(char) for char in text))[:LONGEST]
        self.composing = ""
