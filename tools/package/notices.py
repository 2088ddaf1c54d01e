"""The licence of everything in the executable, gathered into one folder."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import packages_distributions, version
from pathlib import Path

from tek.licences import INDEX_FILE, OWN_FILE, own_licence, package_licence

# pygame-ce's wheels carry native libraries but not their licences, so copies of those are kept here.
TEXTS = Path(__file__).with_name("licences")

# How a library's file name begins, after any "lib", and the texts that cover it. The longest match counts.
LIBRARIES = {
    "asound": ("alsa", "lgpl-2.1"),
    "brotli": ("brotli",),
    "crypto": ("openssl",),
    "expat": ("python-parts",),
    "ffi": ("python-parts",),
    "flac": ("flac",),
    "fluidsynth": ("lgpl-2.1",),
    "freetype": ("freetype",),
    "harfbuzz": ("harfbuzz",),
    "jpeg": ("jpeg",),
    "mpdec": ("python-parts",),
    "mpg123": ("mpg123", "lgpl-2.1"),
    "ogg": ("ogg-vorbis",),
    "opus": ("opus",),
    "opusfile": ("opusfile",),
    "png": ("png",),
    "portmidi": ("portmidi",),
    "python": ("python", "python-parts"),
    "sdl2": ("sdl2",),
    "sdl2_image": ("sdl2-image",),
    "sdl2_mixer": ("sdl2-mixer",),
    "sdl2_ttf": ("sdl2-ttf", "freetype", "harfbuzz"),
    "sharpyuv": ("webp",),
    "sndfile": ("sndfile", "lgpl-2.1"),
    "sqlite3": ("sqlite",),
    "ssl": ("openssl",),
    "tiff": ("tiff",),
    "vcruntime": ("python",),
    "vorbis": ("ogg-vorbis",),
    "wavpack": ("wavpack",),
    "webp": ("webp",),
    "xmp": ("xmp", "lgpl-2.1"),
    "z.": ("zlib",),
    "zlib": ("zlib",),
}
# Packages that install no licence file of their own.
_PACKAGES = {"pygame-ce": ("lgpl-2.1", "sdl-gfx")}

_LIBRARY_FILE = re.compile(r"lib.*\.so(\.|$)|.*\.(dll|dylib)$", re.IGNORECASE)
# What python.org's Python calls its licence, and what conda's does on Windows.
_PYTHON_LICENCE_FILES = ("LICENSE.txt", "LICENSE_PYTHON.txt")

_PREFACE = """\
What this program contains, and the files in this folder that give the terms of each.
The libraries under the LGPL are unmodified, and are separate files that you may replace. The source of pygame-ce,
with the scripts that fetch and build its libraries, is at https://github.com/pygame-community/pygame-ce.
That of zeroconf is at https://github.com/python-zeroconf/python-zeroconf.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


class UnknownLicence(Exception):
    """Something is bundled whose terms are not known, so the executable must not be passed on."""


def texts_for_library(file_name: str) -> tuple[str, ...]:
    name = file_name.lower().removeprefix("lib")
    matches = [start for start in LIBRARIES if name.startswith(start)]
    if not matches:
        raise UnknownLicence(f"{file_name} is bundled, but tools/package/notices.py knows no licence for it")
    return LIBRARIES[max(matches, key=len)]


def packages_of(modules: Iterable[str]) -> set[str]:
    """The installed packages that these modules come from, the game's own aside."""
    owners = packages_distributions()
    top_levels = {module.partition(".")[0] for module in modules} - {"tek"}
    return {package for module in top_levels for package in owners.get(module, ())}


def python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in _PYTHON_LICENCE_FILES:
            path = Path(folder) / name
            if path.exists():
                return path
    raise UnknownLicence(f"this Python was installed without its {' or '.join(_PYTHON_LICENCE_FILES)}")


def write_notices(folder: Path, files: Iterable[str], packages: Iterable[str]) -> None:
    """Make a folder with the terms of Python, of these packages and of the libraries among these files."""
    texts = {"python": python_licence().read_text(encoding="utf-8", errors="replace")}
    index = {f"Python {sys.version.split()[0]}": LIBRARIES["python"]}
    for package in sorted(packages, key=str.lower):
        texts[package] = package_licence(package)
        if not texts[package]:
            raise UnknownLicence(f"{package} is bundled, but states no licence")
        index[f"{package} {version(package)}"] = (package, *_PACKAGES.get(package, ()))
    for name in sorted({Path(file).name for file in files}):
        if _LIBRARY_FILE.match(name):
            index[name] = texts_for_library(name)

    folder.mkdir()
    (folder / OWN_FILE).write_text(own_licence(), encoding="utf-8")
    for name in set().union(*index.values()):
        if name in texts:
            (folder / f"{name}.txt").write_text(texts[name], encoding="utf-8")
        else:
            shutil.copyfile(TEXTS / f"{name}.txt", folder / f"{name}.txt")
    rows = [f"{part:48}" + ", ".join(f"{name}.txt" for name in names) for part, names in index.items()]
    (folder / INDEX_FILE).write_text("\n".join([_PREFACE, *rows, ""]), encoding="utf-8")
