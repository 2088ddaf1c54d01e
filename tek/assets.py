"""Where the shipped data, sprites and sounds are, in a checkout or an install."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent

DATA = ROOT / "data"
SPRITES = ROOT / "sprites"
SOUNDS = ROOT / "sounds"
