"""The table as an image file, with no display."""

from pathlib import Path

import pygame

from tek.game import Game
from tek.home.settings import Settings
from tek.play.match import Match
from tek.play.session import Session
from tek.ui.app import App
from tek.ui.scenes.table import TableScene


def picture(game: Game, size: tuple[int, int], language: str) -> pygame.Surface:
    app, surface = App(size, Settings(language=language)), pygame.Surface(size, depth=32)
    app.stage.push(TableScene(app, Match(Session(game, lambda _: None), app.worker, app.audio.play, None)))
    app.stage.paint(surface)
    return surface


def save_picture(game: Game, path: Path, size: tuple[int, int], language: str) -> None:
    """Raises `OSError`."""
    image = picture(game, size, language)
    with path.open("wb") as file:
        pygame.image.save(image, file, "table.jpg" if path.suffix.lower() in (".jpg", ".jpeg") else "table.png")
