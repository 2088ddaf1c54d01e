"""What goes into the executable, and what stays out."""

from pathlib import Path

from tek.ui.kit.font_files import FONTS, font_file
from tools.package.product import ROOT

ASSETS = "tek/_assets"

# The game uses none of these, but optional imports in its dependencies and the standard library would draw them in.
UNUSED_MODULES = (
    *("numpy", "pandas", "matplotlib", "PIL", "IPython", "rich", "tkinter"),
    *("pytest", "unittest", "doctest", "pydoc", "pdb", "setuptools", "pkg_resources"),
    *("_uuid", "bz2", "lzma", "compression.zstd", "curses", "readline"),
)

# These stay outside the archive of modules, as files that the LGPL lets a player replace.
LOOSE_PACKAGES = ("zeroconf",)

_UNWANTED_FILES = (
    # Every Linux has these, and a bundled older copy would stop the player's graphics driver from loading.
    "libstdc++.so",
    "libgcc_s.so",
    # Part of Windows 10 and later, which ignore a bundled copy.
    "api-ms-win-",
    "ucrtbase.dll",
    # pygame's default font is under the GPL, and the game never draws with it.
    "freesansbold.ttf",
)


def is_wanted(path: str) -> bool:
    return not Path(path).name.startswith(_UNWANTED_FILES)


def own_modules() -> list[str]:
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "tek").rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def files_beside_code() -> list[Path]:
    """Such as the page's scripts and styles."""
    paths = (ROOT / "tek").rglob("*")
    return [path for path in paths if path.is_file() and path.suffix not in (".py", ".pyc")]


def font_packages() -> set[str]:
    return {package for package, _ in FONTS.values()}


def data_files() -> list[tuple[str, str]]:
    """Each file or folder, and the folder that it goes in."""
    assets = [(str(ROOT / folder), f"{ASSETS}/{folder}") for folder in ("data", "sounds", "sprites")]
    fonts = [(str(font_file(family)), f"{ASSETS}/fonts") for family in FONTS]
    beside_code = [(str(path), str(path.parent.relative_to(ROOT))) for path in files_beside_code()]
    return assets + fonts + beside_code
