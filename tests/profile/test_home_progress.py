from concurrent.futures import ThreadPoolExecutor

import pytest
from files.samples import put

from tek.files.errors import NewerFormat
from tek.profile import locks
from tek.profile.bookmarks import Bookmark, Bookmarks
from tek.profile.progress import Progress

FILE = "progress/bookmarks.yaml"


@pytest.fixture
def told():
    return []


@pytest.fixture
def progress(told):
    return Progress(told.append)


def mark(progress, lesson, beat):
    with progress.changing(Bookmarks) as bookmarks:
        bookmarks.lessons[lesson] = Bookmark(beat, done=False)


def test_windows_that_write_at_once_lose_nothing(progress, monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 60)
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda beat: mark(progress, f"lesson-{beat}", beat), range(20)))
    assert progress.load(Bookmarks).lessons == {f"lesson-{beat}": (beat, False) for beat in range(20)}


def test_a_window_that_hangs_on_to_the_lock_is_not_waited_for(progress, home, monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 0)
    with locks.locked(home / FILE), pytest.raises(OSError, match="another window"):
        mark(progress, "war", 1)


@pytest.mark.parametrize("text", ["lessons: lots", "lessons: {war: {beat: -1, done: no}}"])
def test_damaged_progress_is_set_aside_and_the_player_is_told(progress, told, home, text):
    put(home / FILE, text)
    mark(progress, "war", 1)
    assert progress.load(Bookmarks).lessons == {"war": (1, False)}
    (kept,) = home.glob("progress/*damaged*")
    assert kept.read_text() == text
    (error,) = told
    assert "bookmarks.yaml, line 1" in str(error)
    assert kept.name in str(error)


def test_progress_from_a_newer_version_is_left_alone(progress, told, home):
    path = put(home / FILE, "format: 99")
    mark(progress, "war", 1)
    assert path.read_text() == "format: 99"
    assert [type(error) for error in told] == [NewerFormat]
