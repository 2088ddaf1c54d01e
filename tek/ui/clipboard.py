"""Copying text for another program."""

import pygame

from tek.ui.context import AppContext


def copy(app: AppContext, text: str) -> bool:
    """Returns whether it worked. If not, the player gets a warning."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        app.stage.warn(app.say("warning.copy", cause=error))
        return False
    return True
