"""Sounds and music. With no audio device, all of it does nothing."""

from contextlib import suppress

import pygame

from tek.assets import SOUNDS
from tek.home.settings import Settings
from tek.ui.quiet_stderr import hushed

LOUDEST = 10


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._open = settings, False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with suppress(pygame.error), hushed():
            pygame.mixer.init(buffer=1024)
            pygame.mixer.music.load(SOUNDS / "music.ogg")
            self._open = True
        self.adjust()

    def adjust(self) -> None:
        """Follow the settings."""
        if not self._open:
            return
        volume = 0 if self._settings.muted else self._settings.music_volume / LOUDEST
        pygame.mixer.music.set_volume(volume)
        if not volume:
            pygame.mixer.music.stop()
        elif not pygame.mixer.music.get_busy():
            pygame.mixer.music.play(loops=-1, fade_ms=1500)

    def play(self, name: str) -> None:
        if name and self._open and not self._settings.muted:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(SOUNDS / f"{name}.ogg")
            self._sounds[name].set_volume(self._settings.sound_volume / LOUDEST)
            self._sounds[name].play()
