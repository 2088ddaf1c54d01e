"""Build, check and test the Windows version on Linux, under Wine.

    python tools/run.py wine package              build the installer and the zip in dist/packages
    python tools/run.py wine check                build them, then install, play, upgrade and uninstall
    python tools/run.py wine test [ARGUMENT ...]  run the tests; the arguments go to pytest

It needs micromamba, and Debian's wine, wine64, nsis, xvfb and xdotool.
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tools.package import windows
from tools.package.product import DIST, NAME, ROOT, SETUP
from tools.package.trial import PATIENCE_SECONDS, virtual_display, wait_for_window

PYTHON_FOLDER = ROOT / "build" / "windows-python"
PYTHON_VERSION = "3.11"  # from 3.12, platform.platform() asks WMI, on which Wine 8 aborts
# pip judges a requirement's markers by this system, whatever --platform says, so it would leave these out.
ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
NEEDED_PROGRAMS = ("micromamba", "wine", "wineserver", "makensis", "Xvfb", "xdotool")


def install_python(extra: str) -> None:
    """A Windows Python with the game's dependencies and an extra's. This system's tools fetch them, being quicker."""
    listed = SETUP["options"]["install_requires"] + SETUP["options.extras_require"][extra]
    requirements = [*listed.split(), *ONLY_ON_WINDOWS]
    wanted = " ".join([PYTHON_VERSION, *requirements])
    receipt = PYTHON_FOLDER / "installed.txt"
    if receipt.exists() and receipt.read_text(encoding="utf-8") == wanted:
        return
    shutil.rmtree(PYTHON_FOLDER, ignore_errors=True)
    with tempfile.TemporaryDirectory() as downloads:
        create = ["micromamba", "create", "--quiet", "--yes", "--root-prefix", downloads, "--prefix", PYTHON_FOLDER]
        source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
        environment = {**os.environ, "CONDA_OVERRIDE_WIN": "10"}
        subprocess.run([*create, *source, f"python={PYTHON_VERSION}"], env=environment, check=True)
    # micromamba leaves a Unix-style `lib`, which Windows could not tell from `Lib`.
    shutil.rmtree(PYTHON_FOLDER / "lib", ignore_errors=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    target = ["--target", PYTHON_FOLDER / "Lib" / "site-packages"]
    wheels = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"]
    subprocess.run([*install, *target, *wheels, *requirements], check=True)
    receipt.write_text(wanted, encoding="utf-8")


def in_wine(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


class Wine:
    """A new Windows user's machine, with a screen of its own."""

    def __init__(self, prefix: str, display: str) -> None:
        self._prefix = prefix
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "TEK_"))},
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            # No debugger, or a crash waits for ever on a dialog. Microsoft's C runtime, as numpy needs its crealf.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
            "WINEPATH": f"{in_wine(PYTHON_FOLDER)};{in_wine(PYTHON_FOLDER / 'Library' / 'bin')}",
            "WINEPREFIX": prefix,
        }

    def start(self) -> None:
        self._run_quietly("wineserver", "--persistent")
        self._run_quietly("wine", "wineboot", "--init")
        self._run_quietly("wine", "winecfg", "-v", "win10")
        # Some window must keep Wine's desktop process alive. Otherwise the next program starts one, which inherits
        # that program's pipes, and whoever reads them waits for ever.
        self._start_quietly("wine", "notepad")
        wait_for_window(self._environment["DISPLAY"], "--name", "Notepad")

    def python(self, *arguments: str) -> None:
        """Run Windows' Python in the checkout, and exit if it fails."""
        command = ["wine", PYTHON_FOLDER / "python.exe", "-u", *arguments]
        # Through pipes: given a file, Python under Wine dies of "WinError 6: Invalid handle".
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        python = subprocess.Popen(command, cwd=ROOT, env=self._environment, **pipes)
        python.stdin.close()
        # `cat` is not waited for, since a process that Python left behind could hold the pipe open.
        subprocess.Popen(["cat"], stdin=python.stdout)
        python.stdout.close()
        if python.wait() != 0:
            sys.exit(python.returncode)

    def stop(self) -> None:
        """Wine's services outlive its server, so each process of this prefix is ended."""
        ours = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("WINEPREFIX") == self._prefix:
                    process.kill()
                    ours.append(process)
        psutil.wait_procs(ours, timeout=1)

    def _start_quietly(self, *command: str) -> subprocess.Popen[bytes]:
        nowhere = subprocess.DEVNULL
        return subprocess.Popen(command, env=self._environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)

    def _run_quietly(self, *command: str) -> None:
        if self._start_quietly(*command).wait(timeout=2 * PATIENCE_SECONDS) != 0:
            sys.exit(f"Wine could not be set up: `{' '.join(command)}` failed.")


@contextmanager
def running_wine() -> Iterator[Wine]:
    with virtual_display((1920, 1080)) as display, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as prefix:
        wine = Wine(prefix, display)
        try:
            wine.start()
            yield wine
        finally:
            wine.stop()


def package(wine: Wine) -> None:
    dist = DIST / "windows"
    wine.python("-m", "tools.package.build_executable", "--into", in_wine(dist))
    for make in (windows.make_installer, windows.make_zip):
        print(f"Built {make(dist / NAME)}", flush=True)


def main(arguments: list[str]) -> None:
    if arguments[:1] != ["test"] and arguments not in (["package"], ["check"]):
        sys.exit(__doc__)
    if missing := [program for program in NEEDED_PROGRAMS if shutil.which(program) is None]:
        sys.exit(f"Not installed: {', '.join(missing)}. See docs/packaging.md.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine is stopped then too
    task = arguments[0]
    install_python("test" if task == "test" else "build")
    with running_wine() as wine:
        if task == "test":
            wine.python("-m", "pytest", "--numprocesses=auto", *arguments[1:])
        else:
            package(wine)
        if task == "check":
            wine.python("-m", "tools.package.check_installer")


if __name__ == "__main__":
    main(sys.argv[1:])
