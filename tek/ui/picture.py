"""The table as an image file, with no display."""

from pathlib import Path

import pygame

from tek.game import Game
from tek.host.host import Host
from tek.profile.settings import Settings
from tek.ui.app import App


def picture(game: Game, size: tuple[int, int], language: str) -> pygame.Surface:
    app = App(size, Settings(language=language))
    app.show_game(Host(game, app.worker))
    surface = pygame.Surface(size, depth=32)
    app.stage.paint(surface)
    return surface


def save_picture(game: Game, path: Path, size: tuple[int, int], language: str) -> None:
    """Raises `OSError`."""
    image = picture(game, size, language)
    format_hint = "table.jpg" if path.suffix.lower() in (".jpg", ".jpeg") else "table.png"
    with path.open("wb") as file:
        pygame.image.save(image, file, format_hint)
