"""Install the game on Windows, play it, upgrade over it and uninstall it; then try the portable zip.

    python -m tools.package.check_installer

It uses this user's real Start menu, registry and home folder, so it refuses to run where tek has been used.
"""

import os
import shutil
import subprocess
import sys
import winreg
from pathlib import Path

import pefile
from platformdirs import user_data_path

from tools.package.check_executable import COMMAND_CHECKS, check_bundle
from tools.package.product import EXTENSION, VERSION, package_path
from tools.package.trial import GAME_FILE, PATIENCE_SECONDS, Trial, expect, new_trial, passes, playing, wait_for

INSTALLER = package_path("windows-setup.exe")
INSTALLED = Path(os.environ["LOCALAPPDATA"], "Programs", "tek")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/tek.lnk")
HOME = user_data_path("tek", appauthor=False)
UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\tek"
EXTENSION_KEY = rf"Software\Classes\.{EXTENSION}"


def registry_value(key: str, name: str = "") -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def run_silently(program: Path) -> int:
    return subprocess.call([program, "/S"], timeout=PATIENCE_SECONDS)


def files_in(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def check_install(trial: Trial) -> None:
    expect(b'level="asInvoker"' in INSTALLER.read_bytes(), "the installer asks for an administrator")
    expect(run_silently(INSTALLER) == 0, "the installer failed")
    expect(SHORTCUT.is_file(), "there is no Start menu entry")
    expect(registry_value(UNINSTALL_KEY, "DisplayVersion") == VERSION, "it is not among the installed apps")


def check_programs(trial: Trial) -> None:
    for name, subsystem in (("tek.exe", "WINDOWS_GUI"), ("tek.com", "WINDOWS_CUI")):
        program = pefile.PE(data=(INSTALLED / name).read_bytes())
        wanted = pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_{subsystem}"]
        expect(program.OPTIONAL_HEADER.Subsystem == wanted, f"{name} is not a {subsystem} program")
        details = program.FileInfo[0][0].StringTable[0].entries
        expect(details[b"ProductVersion"] == VERSION.encode(), f"{name} has the wrong version")
    typed = subprocess.run("tek --version", shell=True, cwd=INSTALLED, capture_output=True, text=True)
    expect(VERSION in typed.stdout, f"`tek --version` in a terminal printed {typed.stdout!r}")


def check_double_click(trial: Trial) -> None:
    """This follows the registry as Explorer would, because Wine's shell ignores a user's own file types."""
    file_type = registry_value(EXTENSION_KEY)
    command = registry_value(rf"Software\Classes\{file_type}\shell\open\command")
    expect(command and "tek.exe" in command, f"game files open with {command}")
    with playing(trial, command.replace("%1", str(trial.folder / GAME_FILE))):
        expect(run_silently(INSTALLER) != 0, "the installer ran over a game in progress")


def check_upgrade(trial: Trial) -> None:
    kept = files_in(HOME)
    dropped = INSTALLED / "_internal" / "only in the old version.txt"
    dropped.touch()
    (INSTALLED / "tek.com").write_bytes(b"the old version")
    expect(run_silently(INSTALLER) == 0, "the installer failed")
    expect(not dropped.exists(), "a file of the old version is left")
    expect(files_in(HOME) == kept, "the home folder has changed")
    trial.run("replay", str(trial.exported_game()))


def check_uninstall(trial: Trial) -> None:
    kept = files_in(HOME)
    run_silently(INSTALLED / "uninstall.exe")  # it returns at once, and a copy of it does the work
    wait_for(lambda: not INSTALLED.exists(), f"{INSTALLED} is left")
    expect(not SHORTCUT.exists(), "the Start menu entry is left")
    expect(registry_value(UNINSTALL_KEY, "DisplayName") is None, "it is still among the installed apps")
    expect(registry_value(EXTENSION_KEY) is None, "game files are still tied to it")
    expect(files_in(HOME) == kept, "the home folder has changed")


def check_portable(trial: Trial) -> None:
    shutil.unpack_archive(package_path("windows-portable.zip"), trial.folder / "unpacked here")
    portable = Trial(trial.folder / "unpacked here/tek/tek.com", trial.folder, trial.home)
    portable.run("replay", GAME_FILE)


def main() -> int:
    for folder in (INSTALLED, HOME):
        if folder.exists():
            sys.exit(f"{folder} exists. Run this as a user who has never used tek.")
    checks = [
        check_programs,
        check_bundle,
        *COMMAND_CHECKS,
        check_double_click,
        check_upgrade,
        check_uninstall,
        check_portable,
    ]
    try:
        with new_trial(INSTALLED / "tek.com", HOME) as trial:
            return 0 if passes(trial, [check_install]) and passes(trial, checks) else 1
    finally:
        shutil.rmtree(HOME, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())
