"""The system's own error dialog, which needs no window, font or language file of ours."""

import textwrap
from contextlib import suppress

import pygame

# On X11 the dialog neither wraps nor scrolls.
_COLUMNS = 90
_MOST_LINES = 20


def alert(message: str) -> None:
    """Returns when the player has closed the dialog, or at once if there is no display."""
    with suppress(pygame.error):
        pygame.display.message_box("tek", fitted(message), message_type="error")


def fitted(message: str) -> str:
    # A file's name may hold what SDL cannot take: a null, or bytes that are not UTF-8.
    printable = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in message.strip())
    lines = []
    for paragraph in printable.splitlines():
        lines += textwrap.wrap(paragraph, _COLUMNS, break_on_hyphens=False) or [""]
    if len(lines) > _MOST_LINES:
        lines = [*lines[:_MOST_LINES], "..."]
    return "\n".join(lines)
