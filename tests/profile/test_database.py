"""Damage, backups, newer versions, and disks that cannot be written."""

import os
import sqlite3
import stat
import sys
import time
from contextlib import closing
from dataclasses import dataclass

import pytest
from files.samples import put
from results import RIVALS, finished, full_disk, play_on, store

from tek.cli import main
from tek.content.record import Change, Superseded
from tek.profile import backups
from tek.profile.database import FILE_NAME
from tek.profile.progress import Bookmarks
from tek.profile.puzzles import Puzzles
from tek.profile.record import Record

DAY = 24 * 60 * 60


def session(home, *games):
    """Returns the rating at its end."""
    with closing(Record(home)) as record:
        store(record, *games)
        record.progress.save(Puzzles(points=900))
        return record.history.rating()


def rated(won=True):
    return finished(won, RIVALS, rated=True)


def phrases(record):
    return [notice.phrase for notice in record.take_notices()]


def spoil_all_but_the_first_page(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xff" * (len(content) - 4096))


def blank(text, length):
    """As a failing disk does to a sector, which SQLite reads without complaint."""

    def damage(path):
        content = path.read_bytes()
        start = content.rindex(text)
        path.write_bytes(content[:start] + bytes(length) + content[start + length :])

    return damage


DAMAGE = {
    "a blank in a result": blank(b'"played"', 8),
    "a blank in the progress": blank(b"points: 900", 11),
    "a blank across rows": blank(b'"played"', 512),
    "overwritten": lambda path: path.write_bytes(b"not a database" * 500),
    "cut short": lambda path: os.truncate(path, 9000),
    "spoilt": spoil_all_but_the_first_page,
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_lost_record_comes_back_from_its_backup_and_says_so(home, launch, damage):
    rating = session(home, rated(), rated(won=False))
    DAMAGE[damage](home / FILE_NAME)
    record = launch()
    assert (record.history.rating(), record.progress.load(Puzzles).points) == (rating, 900)
    is_kept = damage not in ("emptied", "deleted")
    assert phrases(record) == ["record.restored", "record.set_aside"][: 1 + is_kept]
    assert len(list(home.glob("record-damaged-*.sqlite"))) == is_kept
    assert phrases(launch()) == []


def test_damage_to_a_record_too_large_to_check_on_opening_never_reaches_a_backup(home, launch, monkeypatch):
    session(home, rated())
    monkeypatch.setattr("tek.profile.database._CHECKED_ON_OPENING", 0)
    sound = backups.listed(home / FILE_NAME)
    DAMAGE["a blank in a result"](home / FILE_NAME)
    session(home)
    assert backups.listed(home / FILE_NAME) == sound


def test_a_damaged_backup_is_passed_over(home, launch):
    earlier = session(home, rated())
    session(home, rated())
    newest, older = backups.listed(home / FILE_NAME)[:2]
    os.utime(older, (10 * DAY, 10 * DAY))
    for path in (home / FILE_NAME, newest):
        spoil_all_but_the_first_page(path)
    record = launch()
    assert record.history.rating() == earlier
    assert record.take_notices()[0].values["time"].startswith("1970-01-1")


def test_with_no_sound_backup_the_record_begins_afresh_and_says_so(home, launch):
    session(home, rated())
    for path in (home / FILE_NAME, *backups.listed(home / FILE_NAME)):
        DAMAGE["overwritten"](path)
    record = launch()
    assert (record.history.latest(), phrases(record)) == ([], ["record.no_backup", "record.set_aside"])
    store(record, rated())
    assert (record.trouble, len(launch().history.latest())) == ("", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open database be deleted")
def test_a_game_on_the_table_survives_the_loss_of_the_file(home, launch):
    session(home, rated())
    record = launch()
    game = finished(won=True)
    store(record, game.at(10))
    for path in home.glob(f"{FILE_NAME}*"):
        path.unlink()
    record.games.keep(game.at(11), Change(1, 10, game.record().moves[10:11], ""))
    assert phrases(record) == ["record.restored"]
    assert launch().games.load(game.about.id).game.record() == game.at(11).record()


def test_backups_are_thinned_by_day_week_and_month(home):
    now = time.time()
    for number in range(400):
        path = put(home / "backups" / f"{number:08}-x.sqlite", "")
        os.utime(path, (now - (399 - number) * DAY / 2,) * 2)
    backups.thin(home / FILE_NAME)
    ages = [round((now - path.stat().st_mtime) / DAY, 1) for path in backups.listed(home / FILE_NAME)]
    assert ages[:3] == [0, 0.5, 1]
    assert len(ages) <= 10
    assert 28 <= ages[-1] <= 62


def test_a_newer_record_is_left_alone(home, launch):
    session(home, rated())
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = {path: path.read_bytes() for path in home.rglob("*.sqlite")}
    record = launch()
    store(record, finished(won=True))
    record.close()
    assert (phrases(record), bool(record.trouble)) == (["record.newer"], True)
    assert {path: path.read_bytes() for path in home.rglob("*.sqlite")} == before


def test_a_record_that_cannot_be_read_does_not_pass_for_an_empty_one(home, launch, tmp_path):
    (home / FILE_NAME).mkdir(parents=True)  # which not even an administrator can read as a file
    assert phrases(launch()) == ["record.barred"]
    assert main(["export", str(tmp_path / "export")]) == 2
    assert not (tmp_path / "export").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_its_owner_can_read_the_record_or_a_backup(home):
    session(home)
    assert {stat.S_IMODE(path.stat().st_mode) for path in home.rglob("*.sqlite")} == {0o600}


# ---- A disk that cannot be written


def test_a_rated_game_won_on_a_full_disk_cannot_be_resumed_and_is_stored_later(record, launch):
    game = rated()
    store(record, game.at(10))
    with full_disk():
        play_on(record, game)
        record.progress.change(Bookmarks, lambda marks: marks.mark("war", 3, done=False))
        record.store_waiting()
        assert ("full" in record.trouble, record.games.unstored) == (True, {game.about.id})
        assert (record.games.under_way(), record.games.load(game.about.id).game.is_finished) == (None, True)
        shown = record.history.rating_change(game.about.id)
    assert launch().history.latest() == []
    record.store_waiting()
    later = launch()
    assert (record.trouble, record.games.unstored) == ("", set())
    assert (later.history.rating_change(game.about.id), later.progress.load(Bookmarks).lessons["war"].beat) == (
        shown,
        3,
    )


def test_moves_that_waited_do_not_overwrite_another_windows(record, launch):
    game = finished(won=True)
    store(record, game.at(10))
    with full_disk():
        play_on(record, game.at(11))
        play_on(record, game.at(12))
    play_on(launch(), game.at(5))
    record.store_waiting()
    with pytest.raises(Superseded):
        record.games.keep(game.at(13), Change(3, 12, game.record().moves[12:13], ""))
    assert record.games.load(game.about.id).game.length == 5


def test_saving_starts_once_the_folder_can_be_made(home, launch):
    put(home, "a file is in the way")
    record = launch()
    store(record, finished(won=True))
    assert record.trouble
    home.unlink()
    record.close()
    assert len(launch().history.latest()) == 1


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="permissions must bind")
def test_a_read_only_folder_still_shows_its_record(home, launch):
    rating = session(home, rated())
    (home / FILE_NAME).chmod(0o400)
    home.chmod(0o500)
    record = launch()
    assert record.history.rating() == rating
    store(record, rated())
    assert (bool(record.trouble), len(record.history.ratings())) == (True, 2)
    home.chmod(0o700)


# ---- Small tables


@dataclass
class Link:
    secret: str = ""
    seats: tuple[int, ...] = ()


def test_any_dataclass_is_a_table(record, launch):
    for key in ("b", "a", "'; DROP TABLE progress"):
        record.progress.save(Link("no", (1, 2)), key)
    record.progress.change(Link, lambda link: setattr(link, "secret", "007"), "b")
    record.progress.delete(Link, "'; DROP TABLE progress")
    progress = launch().progress
    assert list(progress.all(Link).items()) == [("a", Link("no", (1, 2))), ("b", Link("007", (1, 2)))]
    assert (progress.find(Link), progress.load(Link)) == (None, Link())
