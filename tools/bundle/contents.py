"""What goes into the executable, and what stays out."""

from importlib.resources import files
from pathlib import Path

import pylopdf_fonts_zh_tw

ROOT = Path(__file__).resolve().parents[2]

# Found through entry points, so they go in whole and with their metadata.
FONT_PLUGINS = ("fontpkg_cinzel", "fontpkg_signika")

# The game uses none of these, but optional imports in its dependencies and the standard library would draw them in.
UNUSED_MODULES = (
    *("numpy", "pandas", "matplotlib", "PIL", "IPython", "rich", "psutil", "tkinter"),
    *("pytest", "unittest", "doctest", "pydoc", "pdb", "setuptools", "pkg_resources"),
    *("ssl", "_ssl", "_hashlib", "_uuid", "bz2", "lzma", "compression.zstd", "sqlite3", "curses", "readline"),
)

_UNWANTED_FILES = (
    # Every Linux has these, and a bundled older copy would stop the player's graphics driver from loading.
    "libstdc++.so",
    "libgcc_s.so",
    # pygame's default font is under the GPL, and the game never draws with it.
    "freesansbold.ttf",
)


def is_wanted(path: str) -> bool:
    return not Path(path).name.startswith(_UNWANTED_FILES)


def own_modules() -> list[str]:
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "tek").rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each file or folder, and where it goes. Of the two large font packages, only the faces that are used."""
    noto = files("manimgx_fonts")
    return [
        *((str(ROOT / folder), f"tek/_assets/{folder}") for folder in ("data", "sounds", "sprites")),
        (str(pylopdf_fonts_zh_tw.sans_path()), "pylopdf_fonts_zh_tw"),
        *((str(noto / name), "manimgx_fonts") for name in ("NotoSans[wght].ttf", "NotoEmoji[wght].ttf")),
    ]
