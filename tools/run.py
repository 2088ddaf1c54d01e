"""Play, test, lint or build a checkout with nothing installed but Python.

    python tools/run.py [ARGUMENT ...]         play; the arguments go to tek
    python tools/run.py test [ARGUMENT ...]    run the tests; the arguments go to pytest
    python tools/run.py lint                   check style, types and imports
    python tools/run.py build                  build the executable in dist/tek
    python tools/run.py package                build it, and make this system's packages in dist/packages
    python tools/run.py wine ...               build, check or test the Windows version on Linux

What each needs is installed into .venv the first time, and again when setup.cfg changes.
"""

import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# This file keeps to syntax that Python 3.6 can read, so that an old Python gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"tek needs Python 3.11 or later, and this is {sys.version.split()[0]}. See https://python.org/downloads")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class Task(NamedTuple):
    """Something to do with the checkout: what pip must install for it, and Python's arguments for each command."""

    project: str
    commands: list[list[str]]


TASKS = {
    "test": Task(".[test]", [["-m", "pytest", "--numprocesses=auto"]]),
    "lint": Task(
        ".[lint]",
        [
            ["-m", "ruff", "check"],
            ["-m", "ruff", "format", "--check"],
            ["-m", "mypy"],
            ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
        ],
    ),
    "build": Task(".[build]", [["-m", "tools.package.build_executable"]]),
    "package": Task(".[build]", [["-m", "tools.package.build_packages"]]),
    "wine": Task(".[build]", [["-m", "tools.package.wine"]]),
}


def create_environment() -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        sys.exit("This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit(f"Could not create {VENV}. The reason is above.")


def pip(*arguments: str) -> None:
    command = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"The installation failed. Check your connection; if that is not it, delete {VENV} and try again.")


def install(project: str) -> None:
    """Bring .venv up to date. All of it goes to standard error, to keep `--json` output clean."""
    wanted = (ROOT / "setup.cfg").read_bytes()
    extra = project.strip(".[]") or "play"
    receipt = VENV / f"installed-for-{extra}.cfg"
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing what tek needs to {extra} into {VENV} ...", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        create_environment()
    pip("install", "--editable", project)
    receipt.write_bytes(wanted)


def leave_interrupts_to_the_child() -> None:
    """Ctrl+C reaches the child too, which should finish in its own way."""
    signal.signal(signal.SIGINT, lambda *_: None)


def play(arguments: list[str]) -> int:
    install(".")
    leave_interrupts_to_the_child()
    return subprocess.call([PYTHON, ROOT / "main.py", *arguments])


def perform(task: Task, arguments: list[str]) -> int:
    """Every command runs, so that one linter's faults do not hide another's. The first failure gives the status."""
    install(task.project)
    leave_interrupts_to_the_child()
    statuses = [subprocess.call([PYTHON, *command, *arguments], cwd=ROOT) for command in task.commands]
    return next((status for status in statuses if status != 0), 0)


def main(arguments: list[str]) -> int:
    if arguments and arguments[0] in TASKS:
        return perform(TASKS[arguments[0]], arguments[1:])
    return play(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
