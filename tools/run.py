"""Play, test, lint or build a checkout with nothing installed but Python.

    python tools/run.py [ARGUMENT ...]         play; the arguments go to tek
    python tools/run.py test [ARGUMENT ...]    run the tests; the arguments go to pytest
    python tools/run.py lint                   check style, types and imports
    python tools/run.py build                  build the executable in dist/tek

What each needs is installed into .venv the first time, and again when setup.cfg changes.
"""

import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

# This file keeps to syntax that Python 3.6 can read, so that an old Python gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"tek needs Python 3.11 or later, and this is {sys.version.split()[0]}. See https://python.org/downloads")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

TASKS = {
    "test": [["-m", "pytest", "--numprocesses=auto"]],
    "lint": [
        ["-m", "ruff", "check"],
        ["-m", "ruff", "format", "--check"],
        ["-m", "mypy"],
        ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    ],
    "build": [["-m", "tools.build_executable"]],
}


def create_environment() -> None:
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        sys.exit("This Python lacks its venv module. On Debian or Ubuntu: sudo apt install python3-venv")
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV], stdout=sys.stderr):
        sys.exit(f"Could not create {VENV}. The reason is above.")


def install(task: str) -> None:
    """Bring .venv up to date for a task. All of it goes to standard error, to keep `--json` output clean."""
    wanted = (ROOT / "setup.cfg").read_bytes()
    receipt = VENV / f"installed-for-{task}.cfg"
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Installing what tek needs to {task} into {VENV} ...", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        create_environment()
    project = f".[{task}]" if task in TASKS else "."
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"The installation failed. Check your connection; if that is not it, delete {VENV} and try again.")
    receipt.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments and arguments[0] in TASKS else "play"
    install(task)
    # Ctrl+C reaches the child too, which should be left to finish in its own way.
    signal.signal(signal.SIGINT, lambda *_: None)
    if task == "play":
        return subprocess.call([PYTHON, ROOT / "main.py", *arguments])
    statuses = [subprocess.call([PYTHON, *command, *arguments[1:]], cwd=ROOT) for command in TASKS[task]]
    return next(filter(None, statuses), 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
