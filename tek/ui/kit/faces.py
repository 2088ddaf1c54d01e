"""Which file each character is drawn from. pygame has no fallback for a missing glyph, so each finds its own.

A font is what a text style asks for. A face is the file that a character is drawn from, and it goes by a name.
"""

import io
import re
import string
import warnings
from collections import deque
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import pygame
import pygame.freetype

from tek.ui.kit.font_files import font_file

Font = Literal["title", "body", "bold"]


class _Instance(NamedTuple):
    """One of the named weights of a variable font."""

    family: str
    number: int


CHINESE = "NotoSansTC"
WIDE = "\u2e80-\u9fff\uff00-\uffef"  # Chinese characters and their punctuation, as ranges for a pattern

_INSTANCES = {"title": _Instance("Cinzel", 2), "body": _Instance("Signika", 2), "bold": _Instance("Signika", 4)}
_FALLBACKS = (CHINESE, "NotoSans", "NotoEmoji")
_WIDE_CHARACTER = re.compile(f"[{WIDE}]")
_PROBE_SIZE = 16  # any size will do to ask whether a face has a character
_GLYPH_CACHE_SIZE = 512

# To try every font that is installed would take seconds. These are the ones with which each system covers the most.
SYSTEM_FAMILIES = (
    # Windows
    *("Microsoft YaHei", "SimSun", "Yu Gothic", "Malgun Gothic", "Segoe UI", "Nirmala UI", "Leelawadee UI"),
    *("Ebrima", "Segoe UI Symbol"),
    # macOS, where pygame may know a font by the name of its file
    *("PingFang", "PingFang SC", "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode", "Arial Unicode MS"),
    # Linux
    *("Noto Sans CJK SC", "Source Han Sans SC", "WenQuanYi Zen Hei", "WenQuanYi Micro Hei", "Droid Sans Fallback"),
    *("AR PL UMing CN", "NanumGothic", "DejaVu Sans", "Noto Sans Thai", "FreeSerif", "Unifont"),
)

_opened: dict[str, pygame.freetype.Font] = {}
_recent: deque[str] = deque(maxlen=10)  # the faces that were last changed to


@lru_cache(maxsize=8192)
def face_of(char: str, font: Font) -> str | None:
    """The first face that has a character. The system's fonts are not looked for until one is needed."""
    return shipped_face_of(char, font) or _system_face_of(char)


def shipped_face_of(char: str, font: Font) -> str | None:
    if font == "title" and char in string.digits:  # its 1 is an I, which would turn region 1B into IB
        return "bold"
    if char.isascii() and char.isprintable():  # every font has these, and to ask might mean to open it again
        return font
    names = _FALLBACKS if _WIDE_CHARACTER.match(char) else (font, "body", *_FALLBACKS)
    return next((name for name in names if _has(name, char)), None)


def face(name: str) -> pygame.freetype.Font:
    """A face, for immediate use.

    pygame lets FreeType keep only the two faces that were used last. The Chinese one takes 10 ms to open again, and
    the others far less. So while it is in use it is touched before any other, and is then never the one to go.
    """
    if name not in _opened:
        _opened[name] = _open_shipped(name)
    if not _recent or _recent[-1] != name:
        _recent.append(name)
    if name != CHINESE and CHINESE in _recent:
        _opened[CHINESE].height  # noqa: B018
    return _opened[name]


def _has(name: str, char: str) -> bool:
    return bool(face(name).get_metrics(char, size=_PROBE_SIZE)[0])


def _open_shipped(name: str) -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=_GLYPH_CACHE_SIZE)
    if name in _INSTANCES:
        instance = _INSTANCES[name]
        index = instance.number << 16  # FreeType reads the instance from the upper half of the index
        return pygame.freetype.Font(io.BytesIO(_quick_to_open(instance.family)), font_index=index, ucs4=True)
    return pygame.freetype.Font(str(font_file(name)), ucs4=True)


@cache
def _quick_to_open(family: str) -> bytes:
    """A font that is opened again and again, in memory and with its table of substitutions renamed.

    FreeType works through that table each time, though pygame substitutes no glyph.
    """
    return font_file(family).read_bytes().replace(b"GSUB", b"gsub", 1)


def _system_face_of(char: str) -> str | None:
    if not char.isprintable():
        return None
    return next((family for family in SYSTEM_FAMILIES if _open_system(family) and _has(family, char)), None)


@cache
def _open_system(family: str) -> bool:
    """Returns whether the system has the family, in a file that can be drawn at any size."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns of each font that it does not find
        path = pygame.font.match_font(family)
    if path is None:
        return False
    try:
        opened = pygame.freetype.Font(path, ucs4=True)
    except (OSError, pygame.error):
        return False
    if opened.scalable:
        _opened[family] = opened
    return opened.scalable
