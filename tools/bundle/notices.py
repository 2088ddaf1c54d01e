"""The licence of everything in the executable, gathered into one folder beside it."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

# pygame-ce's wheels carry native libraries but not their licences, so copies of those are kept here.
TEXTS = Path(__file__).with_name("licences")

# How a library's file name begins, after any "lib", and the texts that cover it. The longest match counts.
LIBRARIES = {
    "api-ms-win": ("python",),
    "asound": ("alsa", "lgpl-2.1"),
    "brotli": ("brotli",),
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
    "tiff": ("tiff",),
    "ucrtbase": ("python",),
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
_LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)

_PREFACE = """\
What this program contains, and the files in this folder that give the terms of each.
The libraries under the LGPL are unmodified, and are separate files that you may replace. The source of pygame-ce,
with the scripts that fetch and build its libraries, is at https://github.com/pygame-community/pygame-ce.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
"""


class UnknownLicence(Exception):
    """Something is bundled whose terms are not known, so the executable must not be passed on."""


def texts_for_library(file_name: str) -> tuple[str, ...]:
    matches = [start for start in LIBRARIES if file_name.lower().removeprefix("lib").startswith(start)]
    if not matches:
        raise UnknownLicence(f"{file_name} is bundled, but tools/bundle/notices.py knows no licence for it")
    return LIBRARIES[max(matches, key=len)]


def installed_for(requirements: Iterable[str] | None) -> Iterator[Distribution]:
    """The packages that meet these requirements, and all that those need in turn."""
    for requirement in map(Requirement, requirements or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            package = distribution(requirement.name)
            yield package
            yield from installed_for(package.requires)


def package_licence(package: Distribution) -> str:
    """The licence files that a package installed, or failing those the licence that its metadata names."""
    files = [file for file in package.files or () if ".dist-info" in file.parts[0] and _LICENCE_FILE.match(file.name)]
    if files:
        return "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    if named := package.metadata.get("License-Expression") or package.metadata.get("License"):
        return f"{package.name} is published under this licence: {named}\n"
    raise UnknownLicence(f"{package.name} is bundled, but states no licence")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").exists():
            return path
    raise UnknownLicence("this Python was installed without its LICENSE.txt")


def write_notices(program: Path, packages: Iterable[Distribution]) -> None:
    """Add a `licences` folder, with an index, to the folder of a built program."""
    libraries = sorted({path.name for path in program.rglob("*") if _LIBRARY_FILE.match(path.name)})
    index = {f"Python {sys.version.split()[0]}": LIBRARIES["python"]}
    folder = shutil.copytree(TEXTS, program / "licences")
    shutil.copy(_python_licence(), folder / "python.txt")
    for package in packages:
        (folder / f"{package.name}.txt").write_text(package_licence(package), encoding="utf-8")
        index[f"{package.name} {package.version}"] = (package.name, *_PACKAGES.get(package.name, ()))
    index |= {library: texts_for_library(library) for library in libraries}
    rows = [f"{part:48}{', '.join(f'{text}.txt' for text in texts)}" for part, texts in index.items()]
    (folder / "README.txt").write_text("\n".join([_PREFACE, *rows, ""]), encoding="utf-8")
