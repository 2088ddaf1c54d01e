"""The player's choices that outlast a game."""

import errno
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from tek.content.record import Level, Player
from tek.files.disk import write_text
from tek.files.errors import BadFile, FileFault, NewerFormat
from tek.files.folders import home_folder
from tek.files.limits import FORMAT
from tek.files.values import to_yaml
from tek.profile.documents import salvage
from tek.profile.names import name_for_damaged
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
    public_url: str = ""  # at which friends elsewhere reach a table that the window hosts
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
    """The settings, with its default for each that cannot be read, and what to tell the player of those."""
    path = _path()
    if not os.path.lexists(path):
        return Settings(), None
    try:
        settings, faults = salvage(Settings, path)
    except BadFile as error:  # it may be perfectly sound
        return Settings(), error
    if faults:
        with suppress(OSError):  # the player is then told again next time
            faults.append(FileFault(str(path), 0, f"a copy has been kept as {_keep_copy().name}"))
            _write(settings)
    return settings, BadFile(*faults) if faults else None


def save_settings(changed: Mapping[str, object]) -> None:
    """Only these are changed in the file, which may hold another window's changes. Raises `OSError`."""
    try:
        stored, faults = salvage(Settings, _path()) if os.path.lexists(_path()) else (Settings(), [])
    except NewerFormat:
        return
    except BadFile as error:
        raise OSError(errno.EACCES, error.faults[0].cause, str(_path())) from None
    if faults:
        _keep_copy()
    vars(stored).update(changed)
    _write(stored)


def _keep_copy() -> Path:
    return Path(shutil.copy(_path(), name_for_damaged(_path())))


def _write(settings: Settings) -> None:
    _path().parent.mkdir(parents=True, exist_ok=True)
    write_text(_path(), to_yaml({"format": FORMAT, **vars(settings)}))


def _path() -> Path:
    return home_folder() / "settings.yaml"
