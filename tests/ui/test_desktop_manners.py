"""The window among other windows: its place, its first language, its title, and typing on any keyboard."""

import sys
from unittest.mock import Mock, PropertyMock, patch

import pygame
import pytest
from hands import COMMAND, Hands

import tek
from tek.files import folders
from tek.profile.settings import Settings, load_settings
from tek.ui import placement
from tek.ui.system_language import system_language

LAPTOP = (1366, 768)
MONITOR = (1920, 1080)


@pytest.mark.parametrize(
    ("locales", "code"),
    [([("zh", "TW")], "zh-TW"), ([("zh", "HK")], "zh-TW"), ([("fr", None), ("en", "GB")], "en"), ([], "en")],
)
def test_the_first_language_follows_the_system(monkeypatch, locales, code):
    found = [{"language": language, "country": country} for language, country in locales]
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: found)
    assert system_language(["en", "zh-TW"]) == code


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "zh_TW.UTF-8"}, "zh-TW"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "fr:zh_TW:en"}, "zh-TW"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_HK"}, "zh-TW"),
        ({"LANG": "zh_TW.UTF-8", "LC_MESSAGES": "zh_TW", "LC_ALL": "en_GB@euro"}, "en"),
        ({}, "en"),
    ],
)
def test_on_linux_it_follows_the_variables_that_other_programs_do(monkeypatch, variables, code):
    monkeypatch.setattr(sys, "platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language(["en", "zh-TW"]) == code


def test_a_macs_terminal_has_the_same_home_folder_as_its_app(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert folders._usual_home.__wrapped__().parts[-3:] == ("Library", "Application Support", "tek")


@pytest.mark.parametrize(("screen", "maximised"), [((1024, 600), True), (LAPTOP, True), (MONITOR, False)])
def test_the_first_window_clears_the_bars_and_fills_a_small_screen(screen, maximised):
    opening = placement.opening(Settings(), [screen])
    assert opening.maximised == maximised
    for _, height in (opening.size, placement.smallest_size(screen)):
        assert (screen[1] - height) / 2 >= 48, "the task bar of Windows 11"


@pytest.mark.parametrize("screen", [LAPTOP, (1440, 900), MONITOR, (3840, 2160)])
def test_a_window_is_maximised_when_only_bars_and_docks_are_left(screen):
    width, height = screen
    assert placement.fills(screen, (width, height - 130))
    assert placement.fills(screen, (width - 70, height - 60))
    assert not placement.fills(screen, placement.opening_size(screen))
    assert not placement.fills(screen, (width // 2, height - 60))
    assert not placement.fills(screen, (2 * width, 2 * height)), "it is on another screen"


def test_the_window_opens_as_it_was_left_unless_a_screen_has_gone():
    screens = [LAPTOP, MONITOR]

    def left_at(size):
        with patch("pygame.display.get_desktop_sizes", return_value=screens), Hands(None) as hands:
            hands.window.window.size = size
            hands.window.window.position = (1500, 90)
        settings, fault = load_settings()
        assert fault is None
        return settings

    assert placement.opening(left_at((1100, 700)), screens) == ((1100, 700), (1500, 90), False)
    settings = left_at((1920, 1020))
    assert placement.opening(settings, screens) == ((1100, 700), (1500, 90), True)
    assert placement.opening(settings, [LAPTOP]).position is None


def test_the_screensaver_may_start(hands):
    assert pygame.display.get_allow_screensaver()


def test_the_title_is_set_only_when_it_changes(hands):
    real = hands.window.window
    with patch.object(hands.window, "window", Mock(wraps=real, size=real.size)) as window:
        type(window).title = title = PropertyMock(return_value=real.title)
        hands.click("menu")
        hands.app.change("language", "zh-TW")
        hands.wait()
    assert [call.args for call in title.call_args_list if call.args] == [(hands.app.say("title.name"),)]


@pytest.mark.parametrize("focused", [True, False])
def test_only_a_window_in_the_background_asks_for_attention(hands, focused):
    real = hands.window.window
    with patch.object(hands.window, "window", Mock(wraps=real, focused=focused, size=real.size)) as window:
        hands.app.stage.ask_for_attention()
        hands.wait()
        hands.wait()
    assert window.flash.call_count == (0 if focused else 1)


@pytest.fixture
def field(hands):
    hands.open(tek.new_game(["humans", "orcs"], seed=1))
    hands.press(pygame.K_s, mod=COMMAND)
    hands.type("Ann")
    return hands.spot("name").field


def test_a_click_elsewhere_keeps_what_was_being_composed(hands, field):
    hands.post(pygame.TEXTEDITING, text="小明")
    hands.click("close")
    assert field.text == "Ann小明"


@pytest.mark.parametrize(("mod", "text"), [(COMMAND, "Ann"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "Annф")])
def test_a_shortcut_types_no_letter_but_altgr_does(hands, field, mod, text):
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, mod=mod))
    hands.type("ф")
    assert field.text == text


def test_latin_1_is_pasted(hands, field):
    with patch("pygame.scrap.get_text", lambda: " Zoë".encode("latin-1").decode()):
        hands.press(pygame.K_v, mod=COMMAND)
    assert field.text == "Ann Zoë"
