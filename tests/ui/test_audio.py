"""Sound, and going without it."""

import pygame

from tek.profile.settings import Settings
from tek.ui.audio import Audio


def test_with_no_audio_device_the_game_is_silent(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none of them")
    audio = Audio(Settings())
    audio.start()
    audio.play("war")
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""


def test_muting_stops_the_music_and_the_sounds():
    settings = Settings()
    audio = Audio(settings)
    audio.start()
    assert pygame.mixer.music.get_busy()
    settings.muted = True
    audio.adjust()
    audio.play("war")
    assert not pygame.mixer.music.get_busy()
    assert not pygame.mixer.get_busy()
    pygame.mixer.quit()
