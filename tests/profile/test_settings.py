import codecs

import pytest
from files.samples import put

from tek.content.record import Player
from tek.files.folders import home_folder
from tek.profile.settings import Settings, load_settings, save_settings


def test_the_first_start_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), None)
    assert not home.exists()


def test_without_tek_home_the_folder_is_the_systems(monkeypatch):
    monkeypatch.delenv("TEK_HOME")
    assert home_folder().is_absolute()
    assert home_folder().name == "tek"


def test_settings_come_back_from_a_home_with_spaces_and_other_letters(tmp_path, monkeypatch):
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "王 小明 [é]"))
    settings = Settings(language="no", name="{0} 🎲", lost_kingdom=False, speed="instant", music_volume=0)
    for name, value in vars(settings).items():
        save_settings({name: value})
    assert load_settings() == (settings, None)


def test_settings_edited_in_notepad(home):
    put(home / "settings.yaml", codecs.BOM_UTF8 + b"Speed: FAST \r\nText Size: large\r\nmuted: yes\r\n")
    assert load_settings() == (Settings(speed="fast", text_size="large", muted=True), None)


@pytest.mark.parametrize("damage", [b"speed: [", b"sound_volume: 11", b"sped: fast", b'name: "Ada', b"name: \xe9"])
def test_one_bad_value_costs_only_that_value(home, damage):
    content = b"muted: true\n" + damage + b"\ngroup:\n  - {name: Bo}\nmusic_volume: 1\n"
    put(home / "settings.yaml", content)
    settings, trouble = load_settings()
    assert settings == Settings(muted=True, group=(Player("Bo"),), music_volume=1)
    assert "settings.yaml, line" in str(trouble)
    assert [path.read_bytes() for path in home.glob("*damaged*")] == [content]
    assert load_settings() == (settings, None)


@pytest.mark.parametrize("content", [b"", b"\0" * 64])
def test_settings_that_are_not_text_are_the_defaults(home, content):
    put(home / "settings.yaml", content)
    settings, trouble = load_settings()
    assert (settings, "a copy has been kept" in str(trouble)) == (Settings(), True)


def test_settings_damaged_while_the_game_runs_are_set_aside_too(home):
    put(home / "settings.yaml", "speed: [")
    save_settings({"muted": True})
    assert load_settings() == (Settings(muted=True), None)
    assert [path.read_text() for path in home.glob("*damaged*")] == ["speed: ["]


def test_settings_from_a_newer_version_are_left_alone(home):
    path = put(home / "settings.yaml", "format: 99\nnovelty: true\n")
    _, trouble = load_settings()
    save_settings({"muted": True})
    assert "format 99" in str(trouble)
    assert (list(home.glob("*.yaml")), path.read_text()) == ([path], "format: 99\nnovelty: true\n")


def test_settings_that_cannot_be_opened_are_neither_moved_nor_replaced(home):
    (home / "settings.yaml").mkdir(parents=True)
    assert "cannot be read" in str(load_settings()[1])
    with pytest.raises(OSError, match="cannot be read"):
        save_settings({"muted": True})


def test_a_home_that_cannot_be_written(home):
    put(home, "a file is in the way")
    assert load_settings() == (Settings(), None)
    with pytest.raises(OSError):
        save_settings({"muted": True})
