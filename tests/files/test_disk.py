"""Writing replaces a file's text and nothing else about it, and waits a moment for other programs."""

import os
import stat
from pathlib import Path

import pytest
from files.samples import held_open, put

from tek.files.disk import write_text

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permissions")


@posix_only
@pytest.mark.parametrize("exists", [True, False])
def test_writing_through_a_link_keeps_the_link(tmp_path, exists):
    real = put(tmp_path / "cloud/game.tek", "old")
    if not exists:
        real.unlink()
    (tmp_path / "first").symlink_to("cloud/game.tek")
    (tmp_path / "second").symlink_to("first")
    write_text(tmp_path / "second", "new")
    assert (tmp_path / "second").readlink() == Path("first")
    assert (tmp_path / "first").is_symlink()
    assert real.read_text() == "new"


@posix_only
def test_a_ring_of_links_is_an_error_and_stays(tmp_path):
    (tmp_path / "ring").symlink_to("ring")
    with pytest.raises(OSError, match="ring"):
        write_text(tmp_path / "ring", "new")
    assert (tmp_path / "ring").is_symlink()


@posix_only
def test_a_private_file_stays_private(tmp_path):
    path = put(tmp_path / "game.tek", "old")
    path.chmod(0o600)
    write_text(path, "new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_text(tmp_path / "pipe", "new")
        assert reader.read() == b"new"


def test_a_file_that_is_held_open_for_a_moment_is_written(tmp_path):
    path = put(tmp_path / "game.tek", "old")
    with held_open(tries=2):
        write_text(path, "new")
    assert path.read_text() == "new"


def test_a_file_that_stays_held_open_is_left_as_it_was(tmp_path):
    path = put(tmp_path / "game.tek", "old")
    with held_open(), pytest.raises(PermissionError):
        write_text(path, "new")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"
