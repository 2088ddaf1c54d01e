"""The files that are the same for every table: the page's own, the sprites, and the seats' meeples and colours."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tek import __version__
from tek.assets import SPRITES
from tek.content.liveries import LIVERIES, NEUTRAL_LIVERY, Livery

STATIC = Path(__file__).parent / "static"
NEUTRAL_COLOUR = "neutral"

_LIVERIES = {NEUTRAL_COLOUR: NEUTRAL_LIVERY, **LIVERIES}
_LIGHT, _MAIN, _DARK = "#ff80ff", "#ff00ff", "#800080"  # the colours in a sprite that are there to be replaced
_GLYPH_COLOUR = "#fff4d8"
_EMBLEM_PLACE = "translate(20.4 22.1) scale(0.33)"


@cache
def shipped_files() -> Mapping[str, bytes]:
    """By name. A browser's request is looked up among these, and never made into a path."""
    files = {path.name: path.read_bytes() for path in sorted(STATIC.iterdir()) if path.suffix in (".js", ".css")}
    for path in sorted(SPRITES.rglob("*.svg")):
        tinted = path.read_text(encoding="utf-8").replace(_MAIN, _GLYPH_COLOUR)
        files[f"sprites/{path.relative_to(SPRITES).as_posix()}"] = tinted.encode()
    for colour, livery in _LIVERIES.items():
        files[f"sprites/meeple-{colour}.svg"] = _meeple(livery).encode()
    files["liveries.css"] = "".join(_style(colour, livery) for colour, livery in _LIVERIES.items()).encode()
    return files


@cache
def edition() -> str:
    """It is in every file's address, and changes with any of them, so that a browser may keep them for good."""
    digest = hashlib.sha256(__version__.encode())
    for content in shipped_files().values():
        digest.update(content)
    return digest.hexdigest()[:12]


def sprite_or(name: str, otherwise: str) -> str:
    """The file of a sprite that may not exist, such as the banner of a mod's faction."""
    file = f"sprites/{name}.svg"
    return file if file in shipped_files() else f"sprites/{otherwise}.svg"


def _source(sprite: str) -> str:
    return (SPRITES / f"{sprite}.svg").read_text(encoding="utf-8")


def _meeple(livery: Livery) -> str:
    body = _source("meeple").replace(_LIGHT, livery.light).replace(_MAIN, livery.main).replace(_DARK, livery.dark)
    if not livery.emblem:
        return body
    emblem = _source(f"emblem-{livery.emblem}").replace(_MAIN, livery.mark)
    return body.replace("</svg>", f'<g transform="{_EMBLEM_PLACE}">{emblem}</g></svg>')


def _style(colour: str, livery: Livery) -> str:
    top, bottom = livery.frame
    return f".{colour} {{ --top: {top}; --bottom: {bottom}; --light: {livery.light}; --on-frame: {livery.ink}; }}\n"
