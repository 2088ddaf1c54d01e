"""Nothing is lost: not to a kill, not to damage, and not to an upgrade from format 1."""

import datetime
import shutil
from pathlib import Path

import pytest
from files.samples import put
from results import finished

import tek
from tek.profile import saves
from tek.profile.history import dailies
from tek.profile.history.catch_up import catch_up
from tek.profile.history.history import History
from tek.profile.history.statistics import HeadToHead, Statistics
from tek.profile.history.tally import Tally

HERE = Path(__file__).parent
RELEASED = HERE.parents[1] / "files" / "released" / "format-1"


def started(told=None):
    """The history as a new window has it, once it has caught up."""
    history = History(pytest.fail if told is None else told.append)
    list(catch_up(history))
    return history


def statistics_of(history):
    return Statistics(history.games(), history.carried)


def saved(game):
    autosave = saves.Autosave(game)
    autosave.write(game)
    autosave.close()
    return autosave.path


def test_a_game_killed_just_after_its_last_save_is_counted_once():
    saved(finished(won=True))
    assert [len(started().entries()) for _ in range(2)] == [1, 1]


def test_a_game_killed_before_its_save_was_moved_is_counted_and_filed(home):
    path = saved(finished(won=True))
    (home / "saves/unfinished").mkdir()
    path.replace(home / "saves/unfinished" / path.name)
    assert len(started().games()) == 1
    assert [entry.path for entry in saves.listing()] == [path]


def test_a_game_killed_just_after_it_was_finished_anew_has_its_new_ending(history):
    path = saved(finished(won=False, id="a"))
    history.add(finished(won=False, id="a"), path)
    finished(won=True, id="a").save(path)
    assert [game.best_person.won for game in started().games()] == [True]


def test_saves_that_have_their_entries_are_not_opened_again():
    for _ in range(3):
        saved(finished(won=True))
    assert len(list(catch_up(started()))) == 1  # the last played


def test_a_damaged_history_is_rebuilt_from_the_saves(home, told):
    for won in (True, False, True):
        saved(finished(won, bots=[rival.id for rival in tek.rivals()[:2]], rated=True))
    put(home / "saves/finished/broken.tek", "seats: [")
    before = started()
    games = before.games()
    ratings = before.ratings()
    (home / "history.jsonl").write_bytes(bytes(500))
    after = started(told)
    assert (after.games(), after.ratings(), len(told)) == (games, ratings, 1)
    assert [game.best_person.won for game in games] == [True, False, True]


# ---- Format 1


@pytest.fixture
def played(home):
    """Eight finished games. One was deleted, one killed before it was counted, one practice and one a challenge."""
    return shutil.copytree(RELEASED / "played", home)


def test_all_that_format_1_counted_carries_over_and_nothing_counts_twice(played):
    history = started()
    statistics = statistics_of(history)
    killed = Tally(1, 1, 16)
    assert statistics.overall == Tally(6 + killed.games, 4 + killed.wins, 17)
    assert statistics.by_faction == {
        "humans": (2, 2, 16),
        "elves": (1, 0, 8),
        "dwarves": (2, 1, 17),
        "halflings": (2, 1, 13),
        "orcs": killed,
    }
    assert statistics.by_level == {"easy": (1, 1, 11), "hard": (1, 0, 8), "normal": (4, 3, 17)}
    assert history.carried.lessons == {"war": (4, False), "collecting": (0, True)}
    assert history.stars() == {"challenges/night-shift": {1}}
    assert dailies.outcomes(history) == {datetime.date(2026, 12, 23): (True, 12)}


def test_the_saves_of_format_1_give_what_its_totals_lacked(played):
    statistics = statistics_of(started())
    assert statistics.head_to_head == [HeadToHead("Ada", "小明", 1, 0, 0)]
    assert (statistics.by_person["Ada"].games, statistics.only_in_totals) == (5, 2)
    assert saves.under_way(lambda about: about.daily == "2026-12-24").game.length == 1


def test_the_progress_of_format_1_is_added_to_and_never_rewritten(home):
    home.mkdir()
    shutil.copy(RELEASED / "progress.yaml", home)
    history = started()
    assert statistics_of(history).by_faction == {"humans": (1, 1, 13), "wolves": (1, 0, 7)}
    assert not history.is_newcomer()
    history.add(finished(won=False))
    assert statistics_of(history).overall[:2] == statistics_of(history).by_level["hard"][:2] == (3, 1)
    assert (home / "progress.yaml").read_bytes() == (RELEASED / "progress.yaml").read_bytes()


@pytest.mark.parametrize(("name", "place"), [("damaged", "line"), ("impossible", "line 1: there are more wins")])
def test_bad_progress_is_kept_and_told_of_and_the_saves_give_what_they_can(played, told, name, place):
    bad = (HERE / f"progress-{name}.yaml").read_bytes()
    (played / "progress.yaml").write_bytes(bad)
    history = started(told)
    assert [path.read_bytes() for path in played.glob("progress-damaged-*")] == [bad]
    assert f"progress.yaml, {place}" in str(told[0])
    assert statistics_of(history).overall == Tally(5, 4, 16)
    assert history.stars() == {"challenges/night-shift": {1}}
    assert list(dailies.outcomes(history)) == [datetime.date(2026, 12, 23)]
