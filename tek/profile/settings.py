"""The player's choices that outlast a game."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from tek.content.record import Level, Player
from tek.files.errors import BadFile
from tek.files.folders import home_folder
from tek.profile import store
from tek.rules.model.bounds import Range

Speed = Literal["slow", "normal", "fast", "instant"]
TextSize = Literal["normal", "large", "largest"]
Volume = Annotated[int, Range(0, 10)]
Coordinate = Annotated[int, Range(-32768, 32767)]
Length = Annotated[int, Range(1, 16384)]


@dataclass(frozen=True)
class WindowPlace:
    """Where the window was left, and the sizes of the screens that there were."""

    x: Coordinate
    y: Coordinate
    width: Length
    height: Length
    screens: str


@dataclass
class Settings:
    """What `settings.yaml` holds."""

    language: str = ""  # with none, the system's
    rules: str = "original"
    forbid_standoff: bool = True
    lost_kingdom: bool = True
    drawn_starter: bool = True
    founding_only: bool = False
    draft: bool = False
    no_hints: bool = False
    rated: bool = False
    name: str = ""  # the last one typed for the first person
    group: tuple[Player, ...] = ()  # who sat down to the last new game, in their order round the table
    bots: tuple[Level, ...] = ()  # format 1 has these opponents of `name` in place of a group
    speed: Speed = "normal"
    table_talk: bool = True  # whether the rivals speak
    reduced_motion: bool = False
    text_size: TextSize = "normal"
    fullscreen: bool = False
    maximised: bool = False
    window: WindowPlace | None = None
    muted: bool = False
    sound_volume: Volume = 8
    music_volume: Volume = 4
    tutorial_offered: bool = False


def load_settings() -> tuple[Settings, BadFile | None]:
    """If the file cannot be used: the defaults, and what to tell the player."""
    return store.load(Settings, _path())


def save_setting(name: str, value: object) -> None:
    """Only this one is changed in the file, which may hold another window's changes. Raises `OSError`."""
    with store.changing(Settings, _path()) as stored:
        setattr(stored, name, value)


def _path() -> Path:
    return home_folder() / "settings.yaml"
