"""What the game is called on each system, and where its builds go."""

import configparser
from pathlib import Path

import tek

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"
PACKAGES = DIST / "packages"
RECIPE = Path(__file__).with_name("tek.spec")
TEMPLATES = Path(__file__).with_name("templates")

SETUP = configparser.ConfigParser()
SETUP.read(ROOT / "setup.cfg", encoding="utf-8")

NAME = "tek"
VERSION = tek.__version__
DISTRIBUTION = SETUP["metadata"]["name"]
AUTHOR = SETUP["metadata"]["author"]
DESCRIPTION = SETUP["metadata"]["description"]
# The project has no domain or address, so these use names that are reserved, and can be nobody's.
# Linux and macOS know a program by its id: to change it after a release would make the game a different program.
APP_ID = "org.example.tek"
MAINTAINER = f"{AUTHOR} <nobody@tek.invalid>"
HOME_PAGE = "https://tek.invalid/"
EXTENSION = "tek"
MIME_TYPE = "application/x-tek-game"


def package_path(ending: str) -> Path:
    PACKAGES.mkdir(parents=True, exist_ok=True)
    return PACKAGES / f"{NAME}-{VERSION}-{ending}"


def bytes_in(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
