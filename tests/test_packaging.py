"""What is shipped: the package's lists, the one-line runner, and the executable's icon and licences."""

import ast
import configparser
import importlib.util
import io
import re
import runpy
import struct
import sys
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

import pygame
import pytest

from tools import run
from tools.bundle import contents, icon, notices

ROOT = contents.ROOT
SETUP = configparser.ConfigParser()
SETUP.read(ROOT / "setup.cfg", encoding="utf-8")
SOURCES = sorted((ROOT / "tek").rglob("*.py"))


def imported_by(path: Path) -> set[str]:
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names}


def test_every_package_and_asset_folder_is_listed() -> None:
    code = {".".join(path.parent.relative_to(ROOT).parts) for path in SOURCES}
    assets = {f"tek._assets.{folder}" for folder in ("data", "sounds", "sprites")}
    assert set(SETUP["options"]["packages"].split()) == code | assets
    assert set(SETUP["options.package_data"]) == assets


def test_the_game_imports_only_what_it_declares() -> None:
    declared = SETUP["options"]["install_requires"].strip().splitlines()
    installed = {package.name for package in notices.installed_for(declared)}
    provided = {module for module, owners in packages_distributions().items() if installed.intersection(owners)}
    imported = set().union(*map(imported_by, SOURCES))
    assert imported - provided - sys.stdlib_module_names == {"tek"}


def test_the_game_imports_nothing_that_the_executable_leaves_out() -> None:
    assert set().union(*map(imported_by, SOURCES)).isdisjoint(contents.UNUSED_MODULES)


def test_every_file_meant_for_the_executable_exists() -> None:
    assert [source for source, _ in contents.data_files() if not Path(source).exists()] == []


def test_the_windows_icon_holds_a_picture_of_each_size() -> None:
    ico = icon.ico()
    (count,) = struct.unpack_from("<H", ico, 4)
    sides = []
    for side, length, offset in struct.iter_unpack("<B7x2I", ico[6 : 6 + 16 * count]):
        sides.append(side or 256)
        assert pygame.image.load(io.BytesIO(ico[offset : offset + length])).size == (sides[-1], sides[-1])
    assert {16, 32, 48, 256} <= set(sides)


@pytest.mark.parametrize(
    ("library", "text"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("SDL2_mixer.dll", "sdl2-mixer"),
        ("libopusfile.0.dylib", "opusfile"),
        ("libz.so.1", "zlib"),
    ],
)
def test_a_library_is_matched_to_its_licence(library: str, text: str) -> None:
    assert notices.texts_for_library(library) == (text,)


def test_every_licence_in_the_index_is_in_the_folder(tmp_path: Path) -> None:
    for start in notices.LIBRARIES:
        (tmp_path / f"lib{start}.so").touch()
    notices.write_notices(tmp_path, [distribution("pygame-ce"), distribution("fontpkg-cinzel")])
    folder = tmp_path / "licences"
    named = set(re.findall(r"\S+\.txt", (folder / "README.txt").read_text(encoding="utf-8")))
    assert named == {path.name for path in folder.iterdir()} - {"README.txt"}
    assert "SIL OPEN FONT LICENSE" in (folder / "fontpkg-cinzel.txt").read_text(encoding="utf-8")


def test_a_library_with_no_known_licence_stops_the_build(tmp_path: Path) -> None:
    (tmp_path / "libzebra.so.2").touch()
    with pytest.raises(notices.UnknownLicence, match="libzebra"):
        notices.write_notices(tmp_path, [])


class Shell:
    """Stands in for the commands that the runner starts, failing any that has the word in `failing`."""

    def __init__(self) -> None:
        self.commands: list[list[str]] = []
        self.failing = ""

    def __call__(self, command: list[str | Path], **_: object) -> int:
        self.commands.append([str(word) for word in command])
        if "venv" in command:
            run.PYTHON.parent.mkdir(exist_ok=True)
            run.PYTHON.touch()
        return 3 if self.failing in command else 0

    def installs(self) -> list[str]:
        return [command[-1] for command in self.commands if "pip" in command]


@pytest.fixture
def shell(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Shell:
    (tmp_path / "setup.cfg").write_text("first")
    stand_in = Shell()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "python")
    monkeypatch.setattr(run.subprocess, "call", stand_in)
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)
    return stand_in


def test_the_runner_installs_once_for_each_task_until_setup_changes(shell: Shell) -> None:
    for arguments in ([], ["test"], [], ["test"]):
        run.main(arguments)
    assert shell.installs() == [".", ".[test]"]
    (run.ROOT / "setup.cfg").write_text("second")
    run.main([])
    assert shell.installs() == [".", ".[test]", "."]


def test_the_runner_tries_again_after_a_failed_install(shell: Shell) -> None:
    shell.failing = "pip"
    with pytest.raises(SystemExit, match="installation failed"):
        run.main([])
    shell.failing = ""
    assert run.main([]) == 0
    assert shell.installs() == [".", "."]


def test_the_runner_passes_other_arguments_to_the_game(shell: Shell) -> None:
    shell.failing = "replay"
    assert run.main(["replay", "my game.yaml"]) == 3
    assert shell.commands[-1][1:] == [str(run.ROOT / "main.py"), "replay", "my game.yaml"]


def test_one_failing_linter_fails_the_task_but_the_rest_still_run(shell: Shell) -> None:
    shell.failing = "ruff"
    assert run.main(["lint"]) == 3
    assert any("mypy" in command for command in shell.commands)


def test_the_runner_names_a_missing_venv_module(shell: Shell, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None if name == "ensurepip" else name)
    with pytest.raises(SystemExit, match="python3-venv"):
        run.main([])
    assert shell.commands == []


def test_the_runner_turns_away_an_old_python(monkeypatch: pytest.MonkeyPatch) -> None:
    ast.parse(Path(run.__file__).read_bytes(), feature_version=(3, 6))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        runpy.run_path(run.__file__)
