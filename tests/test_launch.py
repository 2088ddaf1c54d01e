"""A start that fails is explained in a dialog, but only where nobody would see it printed."""

import os
import sys

import pygame
import pytest

from tek import cli, launch
from tek.ui import alert


@pytest.fixture
def dialogs(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: shown.append(message))
    return shown


def start(monkeypatch, errors, *arguments):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", errors)
        patch.setattr(sys, "argv", ["tek", *arguments])
        return launch.main()


def test_a_bad_file_is_a_dialog_where_there_is_no_standard_error(monkeypatch, dialogs):
    assert start(monkeypatch, None, "missing.tek") == 2
    (message,) = dialogs
    assert message.startswith("missing.tek")


def test_a_desktops_log_gets_the_message_as_well(monkeypatch, dialogs, tmp_path):
    with (tmp_path / "log").open("w", encoding="utf-8") as log:
        start(monkeypatch, log, "missing.tek")
    assert len(dialogs) == 1
    assert "missing.tek" in (tmp_path / "log").read_text(encoding="utf-8")


def test_a_program_that_reads_the_errors_gets_no_dialog(monkeypatch, dialogs):
    reading_end, writing_end = os.pipe()
    with os.fdopen(reading_end, encoding="utf-8") as reader:
        with os.fdopen(writing_end, "w", encoding="utf-8") as writer:
            assert start(monkeypatch, writer, "missing.tek") == 2
        assert "missing.tek" in reader.read()
    assert dialogs == []


@pytest.mark.parametrize("arguments", [["replay", "missing.tek"], ["replay"]])
def test_a_command_never_waits_on_a_dialog(monkeypatch, dialogs, arguments):
    assert start(monkeypatch, None, *arguments) == 2
    assert dialogs == []


def test_a_crash_is_a_dialog_that_names_its_report(monkeypatch, dialogs, home):
    def crash():
        raise KeyError("lost")

    monkeypatch.setattr(cli, "main", crash)
    assert start(monkeypatch, None) == 1
    (report,) = (home / "reports").iterdir()
    assert "KeyError: 'lost'" in dialogs[0]
    assert report.name in dialogs[0].replace("\n", "")


def test_any_message_fits_on_a_small_screen():
    lines = alert.fitted("bad\0name\udcff " + "word " * 2000).splitlines()
    assert lines[0].startswith("bad?name? word")
    assert len(lines) <= 21
    assert max(map(len, lines)) <= 90
