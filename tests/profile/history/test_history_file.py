"""The file of finished games: damage, a full disk, a newer version, and two windows."""

import codecs
import errno
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from results import bot, entry, finished, person, write_history

from tek.profile import locks
from tek.profile.history.history import History
from tek.profile.history.lines import BadLine, from_line, to_line

GAME = entry(person(1), bot(2))


def changed(seat=None, **keys):
    line = json.loads(to_line(GAME)) | keys
    if seat:
        line["seats"][0] |= seat
    return json.dumps(line).encode()


BAD_LINES = [
    to_line(GAME)[:50],
    b"\x00\xff\xfe",
    b"[]",
    b"7",
    b"[" * 100_000,
    changed(kind="joust"),
    changed(id=["a"]),
    changed(rated="yes"),
    changed(seats=[]),
    changed(colour="red"),
    changed(seat={"place": 3}),
    changed(seat={"score": 10**30}),
    changed(seat={"score": 1.0}),
    changed(seat={"rating": float("nan")}),
    changed(seat={"kept": -1}),
    changed(seat={"name": None}),
]


@given(st.text())
def test_any_name_stays_on_its_line_and_comes_back(name):
    game = entry(person(1, name), bot(2))
    (line,) = to_line(game).splitlines()
    assert from_line(line) == game


@pytest.mark.parametrize("line", BAD_LINES, ids=range(len(BAD_LINES)))
def test_a_bad_line_costs_only_itself_and_the_file_is_kept(history, told, home, line):
    with pytest.raises(BadLine):
        from_line(line)
    path = write_history(GAME)
    content = b"\n".join([to_line(GAME), line, to_line(GAME._replace(id="later"))])
    path.write_bytes(content)
    assert [game.id for game in history.games()] == [GAME.id, "later"]
    (copy,) = home.glob("history-damaged-*")
    (error,) = told
    assert copy.read_bytes() == content
    assert "history.jsonl, line 2" in str(error)
    assert copy.name in str(error)
    assert History(pytest.fail).games() == history.games()


def test_a_file_that_an_editor_has_saved_reads_the_same():
    path = write_history(GAME)
    path.write_bytes(codecs.BOM_UTF8 + to_line(GAME) + b"\r\n\r\n" + to_line(GAME._replace(id="later")))
    history = History(pytest.fail)
    history.add(finished(won=True))
    assert len(history.games()) == 3


def test_a_line_from_a_newer_version_is_passed_over_and_kept(history, told):
    path = write_history()
    newer = changed(format=99, colour="red") + b"\n"
    path.write_bytes(newer)
    history.add(finished(won=True))
    assert (len(history.games()), told) == (1, [])
    assert path.read_bytes().startswith(newer)


def test_a_write_that_fails_leaves_no_part_of_a_line(history, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = write_history(GAME)
    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        history.add(finished(won=True))
    assert path.read_bytes() == before


def test_a_file_that_cannot_be_read_is_told_of(history, told, home):
    (home / "history.jsonl").mkdir(parents=True)
    assert history.games() == []
    assert "history.jsonl: it cannot be read" in str(told[0])


def test_windows_that_finish_at_once_lose_nothing_and_see_each_others_games(history, told, monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 60)
    assert history.games() == []
    games = [finished(won=True, id=str(number)) for number in range(20)]
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda game: History(told.append).add(game), games))
    assert (sorted(int(game.id) for game in history.games()), told) == (list(range(20)), [])
