"""The phrases and sounds that the source names."""

import re
from pathlib import Path

import tek.client
import tek.modes
import tek.ui
from tek.assets import SOUNDS
from tek.client.event_player import STAGING
from tek.files.library import shipped

FILES = [path for package in (tek.ui, tek.client, tek.modes) for path in Path(package.__file__).parent.rglob("*.py")]
SOURCE = "\n".join(path.read_text(encoding="utf-8") for path in FILES)


def test_every_phrase_that_the_window_names_exists():
    named = set(re.findall(r'"((?:[a-z_]+\.)+[a-z_]+)"', " ".join(re.findall(r"(?:say|attempt)\(.*", SOURCE))))
    assert len(named) > 150
    assert named - set(shipped().phrases("en")) == set()


def test_every_sound_that_the_window_names_exists_and_none_is_unused():
    played = re.findall(r"(?:audio\.play|[._]sound)\((.*)", SOURCE)
    named = set(re.findall(r'"([a-z]+)"', " ".join(played))) | {staging.sound for staging in STAGING.values()}
    assert named - {""} == {path.stem for path in SOUNDS.glob("*.ogg")} - {"music"}
