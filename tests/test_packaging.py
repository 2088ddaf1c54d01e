"""What is shipped: the package's lists, the one-line runner, and the executable's icon and licences."""

import ast
import importlib.util
import io
import re
import runpy
import struct
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import pygame
import pytest
from packaging.requirements import Requirement

from tek import licences
from tools import run
from tools.package import contents, icon, notices, windows
from tools.package.product import RECIPE, ROOT, SETUP, VERSION

DECLARED = [Requirement(line) for line in SETUP["options"]["install_requires"].strip().splitlines()]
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
    assert set(SETUP["options.package_data"]) == {*assets, "tek.web"}


def test_the_game_imports_only_what_it_declares() -> None:
    declared = {requirement.name.lower() for requirement in DECLARED}
    provided = set()
    for module, owners in packages_distributions().items():
        if any(owner.lower() in declared for owner in owners):
            provided.add(module)
    imported = set().union(*map(imported_by, SOURCES))
    assert imported - provided - sys.stdlib_module_names == {"tek"}


def test_the_game_imports_nothing_that_the_executable_leaves_out() -> None:
    assert set().union(*map(imported_by, SOURCES)).isdisjoint(contents.UNUSED_MODULES)


def test_the_font_packages_are_pinned_and_never_imported() -> None:
    pinned = {requirement.name for requirement in DECLARED if str(requirement.specifier).startswith("==")}
    assert {package.replace("_", "-") for package in contents.font_packages()} <= pinned
    assert set().union(*map(imported_by, SOURCES)).isdisjoint(contents.font_packages())


def test_the_game_shows_its_own_licence_and_that_of_every_dependency() -> None:
    own, *others = licences.licences()
    assert "MIT License" in own.text
    assert {licence.name for licence in others} == {requirement.name for requirement in DECLARED}
    assert SETUP["metadata"]["name"] == licences.DISTRIBUTION


def test_windows_can_hold_the_version() -> None:
    assert windows.four_numbers("1.2") == (1, 2, 0, 0)
    assert ".".join(map(str, windows.four_numbers(VERSION))).startswith(VERSION)


def test_every_file_meant_for_the_executable_exists() -> None:
    assert [source for source, _ in contents.data_files() if not Path(source).exists()] == []
    assert RECIPE.exists()


def test_the_windows_icon_holds_a_picture_of_each_size() -> None:
    ico = icon.ico()
    (count,) = struct.unpack_from("<H", ico, 4)
    sides = []
    for side, length, offset in struct.iter_unpack("<B7x2I", ico[6 : 6 + 16 * count]):
        sides.append(side or 256)
        assert pygame.image.load(io.BytesIO(ico[offset : offset + length])).size == (sides[-1], sides[-1])
    assert {16, 32, 48, 256} <= set(sides)


def test_the_mac_icon_is_a_chain_of_pictures_that_fills_the_file() -> None:
    icns = icon.icns()
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    sides = {}
    offset = 8
    while offset < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, offset)
        sides[kind] = pygame.image.load(io.BytesIO(icns[offset + 8 : offset + length])).width
        offset += length
    assert offset == len(icns)
    assert sides[b"ic07"] == 128
    assert sides[b"ic10"] == 1024


@pytest.mark.parametrize(
    ("library", "text"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("SDL2_mixer.dll", "sdl2-mixer"),
        ("libopusfile.0.dylib", "opusfile"),
        ("libz.so.1", "zlib"),
        ("libcrypto-3-x64.dll", "openssl"),
        ("libssl.so.3", "openssl"),
        ("sqlite3.dll", "sqlite"),
    ],
)
def test_a_library_is_matched_to_its_licence(library: str, text: str) -> None:
    assert notices.texts_for_library(library) == (text,)


@pytest.fixture
def bundled_licences(tmp_path: Path) -> Path:
    folder = tmp_path / "licences"
    libraries = [f"pygame.libs/lib{start}.so" for start in notices.LIBRARIES]
    notices.write_notices(folder, libraries, notices.packages_of(["pygame.font", "fontpkg_cinzel", "tek", "json"]))
    return folder


def test_every_licence_in_the_index_is_in_the_folder(bundled_licences: Path) -> None:
    named = set(re.findall(r"\S+\.txt", (bundled_licences / "README.txt").read_text(encoding="utf-8")))
    assert named == {path.name for path in bundled_licences.iterdir()} - {"README.txt", "tek.txt"}
    assert named >= {path.name for path in notices.TEXTS.iterdir()}


def test_the_executable_shows_the_licences_that_it_bundles(
    bundled_licences: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(licences, "BUNDLED_LICENCES", bundled_licences)
    texts = {licence.name: licence.text for licence in licences.licences()}
    assert list(texts)[:2] == ["tek", "README"]
    assert "SIL OPEN FONT LICENSE" in texts["fontpkg-cinzel"]
    assert "PYTHON SOFTWARE FOUNDATION" in texts["python"]


def test_a_library_with_no_known_licence_stops_the_build(tmp_path: Path) -> None:
    with pytest.raises(notices.UnknownLicence, match="libzebra"):
        notices.write_notices(tmp_path / "licences", ["libzebra.so.2"], [])


@pytest.mark.parametrize("name", ["LICENSE.txt", "LICENSE_PYTHON.txt"])
def test_pythons_licence_is_found_by_either_name(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / name).touch()
    monkeypatch.setattr(notices.sysconfig, "get_path", lambda _: tmp_path / "Lib")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    assert notices.python_licence() == tmp_path / name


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
        return [command[-1] for command in self.commands if "install" in command]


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
