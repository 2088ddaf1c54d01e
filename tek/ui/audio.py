"""Sounds and music. With no audio device, all of it does nothing."""

from contextlib import suppress

import pygame

from tek.assets import SOUNDS
from tek.profile.settings import Settings
from tek.ui.quiet_stderr import quiet_stderr

LOUDEST = 10  # the top of the settings' scale
BUFFER_SAMPLES = 1024
MUSIC_FADE_MILLISECONDS = 1500


class Audio:
    """Plays sounds by name, and the music, as loud as the settings say. It is silent until `start`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with suppress(pygame.error), quiet_stderr():
            pygame.mixer.init(buffer=BUFFER_SAMPLES)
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
            pygame.mixer.music.play(loops=-1, fade_ms=MUSIC_FADE_MILLISECONDS)

    def play(self, name: str) -> None:
        if not name or not self._open or self._settings.muted:
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(SOUNDS / f"{name}.ogg")
        sound = self._sounds[name]
        sound.set_volume(self._settings.sound_volume / LOUDEST)
        sound.play()
