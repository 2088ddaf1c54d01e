"""The toolkit's own promises, and the window's words."""

import datetime
import re
from itertools import combinations
from pathlib import Path

import pygame
import pytest

import tek.ui
from tek.assets import SOUNDS
from tek.files.library import shipped
from tek.home.settings import Settings
from tek.play.event_player import STAGING
from tek.play.line_up import daily
from tek.ui.audio import Audio
from tek.ui.context import system_language
from tek.ui.kit import fonts
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Attention
from tek.ui.kit.typeset import fit, wrap
from tek.ui.table import pieces

SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in Path(tek.ui.__file__).parent.rglob("*.py"))


def test_chinese_breaks_between_characters_but_not_before_a_comma():
    for room in range(45, 200, 5):
        lines = wrap("收集資源，然後「建築」高塔。得 12 分", "body", 12, room)
        assert "".join(lines).replace(" ", "") == "收集資源，然後「建築」高塔。得12分"
        assert not any(line[0] in "，。」" or line[-1] in "「2" for line in lines)


def test_text_shrinks_before_it_is_cut():
    width = round(fonts.width("Shapeshifters", "body", 20))
    assert fit("Shapeshifters", "body", (width + 1, 24), 24, 16)[::2] == (("Shapeshifters",), 20)
    assert fit("Shapeshifters", "body", (width // 2, 16), 24, 16).lines[0].endswith("…")


@pytest.mark.parametrize("char", ["a", "王", "Ж", "🐉", "é", "…", "−", "·"])
def test_a_name_in_any_common_script_has_glyphs(char):
    assert fonts.face_of(char, "title")
    assert fonts.line(char, "title", 30, "#000000").get_bounding_rect().width


def test_every_phrase_that_the_window_names_exists():
    named = set(re.findall(r'"((?:[a-z_]+\.)+[a-z_]+)"', " ".join(re.findall(r"(?:say|attempt)\(.*", SOURCE))))
    assert len(named) > 150
    assert named - set(shipped().phrases("en")) == set()


def test_every_sound_that_the_window_names_exists_and_none_is_unused():
    played = re.findall(r"(?:audio\.play|[._]sound)\((.*)", SOURCE)
    named = set(re.findall(r'"([a-z]+)"', " ".join(played))) | {staging.sound for staging in STAGING.values()}
    assert named - {""} == {path.stem for path in SOUNDS.glob("*.ogg")} - {"music"}


def test_with_no_audio_device_the_game_is_silent(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none of them")
    audio = Audio(Settings())
    audio.start()
    audio.play("war")
    assert pygame.mixer.get_init() is None
    assert capfd.readouterr().err == ""


def test_muting_stops_the_music_and_the_sounds():
    audio = Audio(settings := Settings())
    audio.start()
    assert pygame.mixer.music.get_busy()
    settings.muted = True
    audio.adjust()
    audio.play("war")
    assert not pygame.mixer.music.get_busy()
    assert not pygame.mixer.get_busy()
    pygame.mixer.quit()


@pytest.mark.parametrize(
    ("locales", "code"),
    [([("zh", "TW")], "zh-TW"), ([("zh", "HK")], "zh-TW"), ([("fr", None), ("en", "GB")], "en"), ([], "en")],
)
def test_the_first_language_follows_the_system(monkeypatch, locales, code):
    found = [{"language": language, "country": country} for language, country in locales]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: found)
    assert system_language(["en", "zh-TW"]) == code


def test_seats_differ_in_shape_and_not_only_in_colour():
    """Reduced to where it is lighter or darker than its own body, each meeple is still unlike the others."""

    def marks(seat):
        frame = Canvas((1920, 1080), Attention())
        pieces.meeple(frame, seat, (0, 0), 120)
        chest = pygame.transform.grayscale(frame.layers[0].image).subsurface((38, 41, 40, 40))
        body = chest.get_at((1, 20)).r
        return {(x, y) for x in range(40) for y in range(40) if abs(chest.get_at((x, y)).r - body) > 60}

    assert all(len(marks(a) ^ marks(b)) > 150 for a, b in combinations(range(1, 6), 2))


def test_the_daily_game_depends_on_the_date_alone():
    day = datetime.date(2027, 1, 1)
    assert daily(day, "Ann").setup == daily(day, "Bo").setup
    assert len({daily(day + datetime.timedelta(days), "Ann").setup.factions for days in range(10)}) == 10
