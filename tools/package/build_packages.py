"""Build the executable and this system's packages. From the top folder: python tools/run.py package"""

import argparse
import sys

from tools.package import linux, macos, windows
from tools.package.build_executable import build


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if sys.platform == "win32":
        windows.find_makensis()  # if it is missing, say so before the long build
        makers = [windows.make_installer, windows.make_zip]
    elif sys.platform == "darwin":
        makers = [macos.make_zip]
    else:
        makers = [linux.make_archive, linux.make_deb]
    program = build()
    for make in makers:
        print(f"Built {make(program)}")


if __name__ == "__main__":
    main()
