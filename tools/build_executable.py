"""Build the desktop executable in dist/tek. From the top folder: python tools/run.py build"""

import shutil
import sys
from importlib.metadata import distribution, requires

import PyInstaller.__main__

from tools.bundle import icon
from tools.bundle.contents import ROOT
from tools.bundle.notices import UnknownLicence, installed_for, write_notices

PROGRAM = ROOT / "dist" / "tek"


def main() -> None:
    folders = ["--distpath", str(PROGRAM.parent), "--workpath", str(ROOT / "build")]
    PyInstaller.__main__.run(
        [str(ROOT / "tools/bundle/tek.spec"), "--noconfirm", "--clean", "--log-level=WARN", *folders]
    )
    # Only Windows keeps an icon inside a program; elsewhere a launcher points at a picture.
    (PROGRAM / "tek.png").write_bytes(icon.png(256))
    shutil.copy(ROOT / "LICENSE", PROGRAM / "LICENSE.txt")
    try:
        write_notices(PROGRAM, [*installed_for(requires("tek")), distribution("pyinstaller")])
    except UnknownLicence as error:
        sys.exit(f"Do not pass this build on: {error}.")
    print(f"Built {PROGRAM}")


if __name__ == "__main__":
    main()
