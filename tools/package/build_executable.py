"""Build the desktop executable for this system. From the top folder: python tools/run.py build"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from tools.package import contents, icon, linux, macos, windows
from tools.package.notices import UnknownLicence
from tools.package.product import DIST, NAME, RECIPE, ROOT


def build(dist: Path = DIST) -> Path:
    """Returns the program's folder, which on macOS is an app."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        options = ["--noconfirm", "--log-level=WARN", "--distpath", str(dist), "--workpath", work]
        try:
            PyInstaller.__main__.run([str(RECIPE), *options])
        except UnknownLicence as error:
            sys.exit(f"The build was stopped: {error}.")
    if sys.platform == "darwin":
        return dist / macos.APP

    folder = dist / NAME
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copytree(folder / "_internal" / contents.ASSETS / "licences", folder / "licences")
    if sys.platform == "win32":
        windows.name_console_program(folder)
    else:
        linux.strip_debug_symbols(folder)
        (folder / "tek.png").write_bytes(icon.png(256))
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=DIST, metavar="FOLDER", help="default: dist")
    print(f"Built {build(parser.parse_args().into.absolute())}")


if __name__ == "__main__":
    main()
