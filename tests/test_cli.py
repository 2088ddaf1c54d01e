"""The command line, as a user runs it."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from files.samples import FACTION, put

import tek
from tek.cli import main

MAIN = str(Path(__file__).parent.parent / "main.py")
GAME = """
format: 1
rules: original
seats: [{faction: humans, territory: amber-vale, name: 王}, {faction: orcs, territory: greenmarch}]
start:
  seats: [{ore: 3, mana: 4, meeples: [1A, 1C]}, {mana: 1, meeples: [2A, 2B]}]
moves: [choose build, build, collect, choose quest, quest 1A 2A, bid mana=3]
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "game.tek").write_text(GAME, encoding="utf-8")
    return str(tmp_path / "game.tek")


def run(*arguments, **variables):
    """In a process of its own, with no display."""
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    return subprocess.run([sys.executable, *arguments], env=kept | variables, capture_output=True, timeout=120)


def test_replay_tells_the_story_but_not_a_sealed_bid(file, capsys):
    assert main(["replay", file]) == 0
    log = capsys.readouterr().out
    assert "王 builds tower level 1 for 1 ore." in log
    assert "王 seals a bid." in log
    assert "3 mana" not in log


def test_replay_as_json_is_the_position(file, capsys):
    assert main(["replay", file, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == tek.load(file).position()


def test_replay_survives_a_terminal_that_cannot_show_a_name(file):
    assert run(MAIN, "replay", file, PYTHONIOENCODING="ascii").returncode == 0


def test_picture_needs_no_display_and_follows_size_and_language(file, tmp_path):
    english = tmp_path / "en.png"
    chinese = tmp_path / "zh.png"
    done = run(MAIN, "picture", file, "-o", str(english), "--size", "1280x720")
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert main(["picture", file, "-o", str(chinese), "--size", "1280x720", "--lang", "zh_tw"]) == 0
    assert pygame.image.load(english).size == (1280, 720)
    assert english.read_bytes() != chinese.read_bytes()


def test_arena_reports_as_json(capsys):
    assert main(["arena", "normal", "random", "--games", "2", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2


def test_the_shipped_data_has_no_faults(capsys):
    assert main(["check"]) == 0
    assert capsys.readouterr().out == "No faults.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.yaml"], "missing.yaml"),
        (["replya", "FILE"], "did you mean 'replay'?"),
        (["replay"], "required"),
        (["--colour"], "--colour"),
        (["picture", "FILE", "-o", "out.png", "--size", "9x9"], "not a size"),
        (["picture", "FILE", "-o", "out.png", "--lang", "fr"], "no language 'fr'"),
        (["picture", "FILE", "-o", "no/such/folder/out.png"], "out.png"),
        (["arena", "normal", "clever"], "clever"),
        (["check", "no-such-mod"], "no-such-mod"),
        (["install", "no-such-mod"], "no-such-mod: there is no such file"),
        (["install", "FILE"], "neither a folder nor a zip"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(file, capsys, arguments, cause):
    assert main([file if argument == "FILE" else argument for argument in arguments]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert printed.out == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_in_one_line():
    done = run(MAIN)
    assert done.returncode == 2
    assert done.stderr.count(b"\n") == 1
    assert b"no display" in done.stderr


def test_plain_pygame_is_named_as_the_wrong_one(file, monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([file]) == 2
    assert "pygame-ce" in capsys.readouterr().err


def test_the_rules_and_the_log_load_no_pygame(file):
    script = f"import sys, tek.cli; tek.cli.main(['replay', {file!r}]); sys.exit('pygame' in sys.modules)"
    assert run("-c", script, PYTHONPATH=str(Path(MAIN).parent)).returncode == 0


def test_a_file_alone_opens_the_window_on_its_game(file, monkeypatch):
    opened = []
    monkeypatch.setattr("tek.ui.window.Window.__init__", lambda _: None)
    monkeypatch.setattr("tek.ui.window.Window.run", lambda _, game: opened.append(game.length))
    assert main([file]) == 0
    assert opened == [6]


def test_install_says_where_the_mod_is_and_where_the_old_one_went(home, tmp_path, capsys):
    put(tmp_path / "burrow/factions/moles.yaml", FACTION)
    assert main(["install", str(tmp_path / "burrow")]) == 0
    assert capsys.readouterr().out == f"Installed burrow in {home / 'mods/burrow'}\n"
    assert main(["install", str(tmp_path / "burrow")]) == 0
    assert str(home / "replaced-mods") in capsys.readouterr().out


class Full(io.StringIO):
    def flush(self):
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    "arguments", [["replay", "FILE"], ["replay", "FILE", "--json"], ["--version"], ["check", "-h"]]
)
@pytest.mark.parametrize(
    ("kind", "cause"), [(Full, "No space left on device"), (type(None), "standard output is closed")]
)
def test_output_that_cannot_be_written_is_one_line_and_status_1(file, capsys, monkeypatch, arguments, kind, cause):
    monkeypatch.setattr(sys, "stdout", kind())
    assert main([file if argument == "FILE" else argument for argument in arguments]) == 1
    assert capsys.readouterr().err == f"tek: the output could not be written: {cause}\n"


def test_python_adds_nothing_to_that_line_as_it_exits(file):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, MAIN, "replay", file], stdout=writer, stderr=subprocess.PIPE, timeout=120)
    os.close(writer)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert line.startswith(b"tek: the output could not be written")
