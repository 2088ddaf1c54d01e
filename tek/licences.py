"""The licence of the game, and those of what it is made from."""

import re
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from tek.assets import ROOT

DISTRIBUTION = "tek-game"
DEPENDENCIES = (
    "pygame-ce",
    "PyYAML",
    "platformdirs",
    "psutil",
    "tqdm",
    "websockets",
    "zeroconf",
    "ifaddr",
    "truststore",
    "segno",
    "fontpkg",
    "fontpkg-cinzel",
    "fontpkg-signika",
    "pylopdf-fonts-zh-tw",
    "manimgx-fonts",
)
# Only the executable has this folder. It also covers Python and the native libraries, which are part of it.
BUNDLED_LICENCES = ROOT / "licences"
OWN_FILE = "tek.txt"
INDEX_FILE = "README.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)


@dataclass(frozen=True)
class Licence:
    """The terms of one part of the program, as plain English text that may run to hundreds of lines."""

    name: str
    text: str


def licences() -> list[Licence]:
    """The game's own licence comes first."""
    if BUNDLED_LICENCES.is_dir():
        return _bundled()
    found = [Licence("tek", own_licence())]
    for name in DEPENDENCIES:
        if text := package_licence(name):
            found.append(Licence(name, text))
    return found


def own_licence() -> str:
    in_checkout = ROOT / "LICENSE"
    if in_checkout.is_file():
        return in_checkout.read_text(encoding="utf-8")
    return package_licence(DISTRIBUTION)


def package_licence(name: str) -> str:
    """The licence files that a package installed, or else the licence that it names. Empty if there is neither."""
    try:
        package = distribution(name)
    except PackageNotFoundError:
        return ""
    metadata_files = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = [file.read_text(encoding="utf-8") for file in metadata_files if _LICENCE_FILE.match(file.name)]
    if texts:
        return "\n\n".join(texts)
    for field in ("License-Expression", "License"):
        if field in package.metadata:
            return f"{name} is published under this licence: {package.metadata[field]}\n"
    return ""


def _bundled() -> list[Licence]:
    first = [BUNDLED_LICENCES / OWN_FILE, BUNDLED_LICENCES / INDEX_FILE]
    rest = sorted(path for path in BUNDLED_LICENCES.glob("*.txt") if path not in first)
    return [_read(path) for path in first + rest]


def _read(path: Path) -> Licence:
    return Licence(path.stem, path.read_text(encoding="utf-8", errors="replace"))
