"""What every scene is given."""

import pygame
import pytest

from tek.ui.context import system_language


@pytest.mark.parametrize(
    ("locales", "code"),
    [([("zh", "TW")], "zh-TW"), ([("zh", "HK")], "zh-TW"), ([("fr", None), ("en", "GB")], "en"), ([], "en")],
)
def test_the_first_language_follows_the_system(monkeypatch, locales, code):
    found = [{"language": language, "country": country} for language, country in locales]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: found)
    assert system_language(["en", "zh-TW"]) == code
