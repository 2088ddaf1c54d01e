"""The Windows programs' details, their installer and their zip. The last two can be made on any system."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.package import icon
from tools.package.product import AUTHOR, DESCRIPTION, EXTENSION, NAME, TEMPLATES, VERSION, bytes_in, package_path

# A Windows program either has a console or cannot print to one, so there are two. Explorer starts tek.exe, which has
# none. A terminal looks for `tek` as tek.com first, which has one. PyInstaller can only name that one an .exe.
CONSOLE_BUILD = "tek-console"
CONSOLE_PROGRAM = "tek.com"

_COPYRIGHT = f"{AUTHOR}. MIT licence."
_US_ENGLISH = 0x0409
_UNICODE = 1200


def name_console_program(folder: Path) -> None:
    (folder / f"{CONSOLE_BUILD}.exe").replace(folder / CONSOLE_PROGRAM)


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows wants a version to be exactly four numbers."""
    numbers = [int(part) for part in version.split(".")]
    return (*numbers, 0, 0, 0)[:4]


def version_details() -> object:
    """What Explorer shows among a program's properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # it loads only on Windows

    details = {
        "CompanyName": AUTHOR,
        "FileDescription": NAME,  # the task bar and "Open with" show this as the program's name
        "FileVersion": VERSION,
        "LegalCopyright": _COPYRIGHT,
        "ProductName": NAME,
        "ProductVersion": VERSION,
        "Comments": DESCRIPTION,
    }
    strings = [info.StringStruct(name, value) for name, value in details.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=four_numbers(VERSION), prodvers=four_numbers(VERSION)),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )


def find_makensis() -> str:
    """NSIS's own installer does not put it on the PATH."""
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)")) / "NSIS"
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_folder)
    if makensis is None:
        sys.exit("The installer is made by NSIS. Install it: winget install NSIS.NSIS, or apt install nsis")
    return makensis


def make_installer(program: Path) -> Path:
    installer = package_path("windows-setup.exe")
    with tempfile.TemporaryDirectory() as work:
        icon_file = Path(work) / "tek.ico"
        icon_file.write_bytes(icon.ico())
        panel_file = Path(work) / "panel.bmp"
        panel_file.write_bytes(icon.installer_panel())
        values = {
            "AUTHOR": AUTHOR,
            "COPYRIGHT": _COPYRIGHT,
            "EXTENSION": EXTENSION,
            "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
            "ICON": icon_file,
            "INSTALLER": installer,
            "KILOBYTES": bytes_in(program) // 1024,
            "PANEL": panel_file,
            "PROGRAM_FILES": program / "*",
            "VERSION": VERSION,
        }
        definitions = [f"-D{name}={value}" for name, value in values.items()]
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
        subprocess.run([find_makensis(), *options, *definitions, TEMPLATES / "tek.nsi"], check=True)
    return installer


def make_zip(program: Path) -> Path:
    stem = package_path("windows-portable")
    return Path(shutil.make_archive(str(stem), "zip", program.parent, program.name))
