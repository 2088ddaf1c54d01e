"""Storing games: what counts, what forfeits a game, and two windows on one record."""

import datetime
import multiprocessing
import random
import shutil
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from files.samples import played
from results import RIVALS, finished, play_on, resigned, store

import tek
from tek.content.record import Change, Player, Superseded
from tek.files.library import forget_installed, installed, shipped
from tek.profile.rating import NEWCOMER
from tek.profile.record import Record

FAULTS = Path(__file__).parent / "faults"
TODAY = datetime.date.today


def rated(won=True):
    return finished(won, RIVALS, rated=True)


def test_a_game_comes_back_whole_with_all_that_no_file_can_claim(record, launch):
    game = finished(won=True, helped=True, online=True, own_seat=2, left=(3,), settled=4).at(30)
    game.players = (Player("\U0001f409'; --", colour="blue", deputy="hard"), Player("no"), Player(bot="pip"))
    record.games.begin(game)
    move = str(game.legal_moves()[0])
    game.play(move)
    record.games.keep(game, Change(1, 30, (move,), "the host's"))
    stored = launch().games.load(game.about.id)
    assert (stored.game.record(), stored.number, stored.table) == (game.record(), 1, "the host's")


def test_a_move_writes_no_yaml_and_does_not_list_the_moves(record, monkeypatch):
    game = finished(won=True).at(10)
    record.games.begin(game)
    monkeypatch.setattr("tek.profile.game_rows.game_text", None)
    monkeypatch.setattr("tek.Game.history", None)
    move = str(game.legal_moves()[0])
    game.play(move)
    record.games.keep(game, Change(1, 10, (move,), ""))
    assert record.games.row(game.about.id).length == 11


def test_a_move_and_its_result_are_stored_together_or_not_at_all(record, monkeypatch):
    end = rated()
    store(record, end.at(end.length - 1))
    monkeypatch.setattr("tek.profile.statistics.add", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play_on(record, end)
    assert (record.games.under_way(), record.history.latest()) == (end.about.id, [])


def test_undo_reopens_a_finished_game_and_its_later_ending_stands(record):
    store(record, finished(won=False, id="a"))
    play_on(record, finished(won=True, id="a").at(20))
    assert (record.games.under_way(), record.games.load("a").game.length) == ("a", 20)
    play_on(record, finished(won=True, id="a"))
    assert record.history.statistics().overall[:2] == (1, 1)


def test_continue_is_the_game_last_played_even_if_the_clock_was_set_back(record, monkeypatch):
    first, second = finished(won=True), finished(won=True)
    store(record, first.at(5), second.at(5))
    monkeypatch.setattr("time.time", lambda: 1000.0)
    play_on(record, first.at(6))
    assert record.games.ids(finished=False) == [first.about.id, second.about.id]


def test_a_sealed_bid_is_not_stored(record):
    game = tek.load(Path(__file__).parents[1] / "files/released/format-1/between-bids.yaml")
    record.games.begin(game)
    assert (game.sealed, record.games.load(game.about.id).game.length) == (True, game.length - 1)


# ---- What counts


@pytest.mark.parametrize("name", ["friends-daily.tek", "friends-battle.tek"])
def test_a_friends_file_counts_for_nothing(record, name):
    theirs = tek.load(FAULTS / name)
    if theirs.about.daily:
        theirs.about = replace(theirs.about, daily=str(TODAY()))
    copy = record.games.copy_of(theirs.at(theirs.length - 1)).game
    assert record.games.count(finished=False) == 0
    copy.play(theirs.history()[-1].move)
    play_on(record, played(copy))
    history = record.history
    assert (history.dailies(), history.stars(), history.is_newcomer()) == ({}, {}, True)
    assert record.games.load(copy.about.id).game.about.copy


def test_an_old_save_cannot_replace_the_finished_game(record):
    game = finished(won=True)
    store(record, game)
    play_on(record, resigned(record.games.copy_of(game.at(20)).game))
    assert record.games.load(game.about.id).game.record() == game.record()
    assert record.history.statistics().overall[:2] == (1, 1)


def test_removing_a_rivals_mod_does_not_record_its_game_again(home, launch):
    source = next(path for path in (Path(tek.__file__).parents[1] / "data/rivals").glob("*pip.yaml"))
    (home / "mods/extra/rivals").mkdir(parents=True)
    shutil.copy(source, home / "mods/extra/rivals/stranger.yaml")
    forget_installed()
    assert "stranger" in installed().rivals.keys() - shipped().rivals.keys()
    game = finished(won=True, bots=("stranger", "stranger"))
    store(launch(), game)
    shutil.rmtree(home / "mods")
    forget_installed()
    record = launch()
    assert "normal" in [player.bot for player in record.games.load(game.about.id).game.players]
    statistics = record.history.statistics()
    assert (record.history.crowns(), statistics.by_level, len(record.history.latest())) == ({"stranger"}, {}, 1)


@pytest.mark.parametrize(("days_ago", "tries", "counted"), [(0, 1, [True]), (0, 2, [True, False]), (1, 1, [False])])
@pytest.mark.parametrize("length", [10, 5000])
def test_only_a_first_try_on_its_own_day_is_the_daily_game(record, days_ago, tries, counted, length):
    games = [finished(won=True, daily=str(TODAY() - datetime.timedelta(days_ago))).at(length) for _ in range(tries)]
    store(record, *games)
    assert [not game.about.practice for game in games] == counted


# ---- What forfeits a game


@pytest.mark.parametrize(
    ("about", "is_lost"),
    [({"rated": True}, True), ({"daily": str(TODAY())}, True), ({}, False), ({"rated": True, "copy": True}, False)],
)
def test_discarding_a_game_with_one_try_is_a_loss(record, about, is_lost):
    game = finished(won=True, bots=RIVALS, **about).at(10)
    store(record, game)
    assert record.games.is_forfeited(game.about.id) == is_lost
    record.games.discard(game.about.id)
    assert (record.games.load(game.about.id), record.history.statistics().overall[:2]) == (None, (is_lost, 0))


def test_beginning_a_rated_game_forfeits_the_one_under_way(record):
    first, second = rated().at(10), rated().at(10)
    store(record, first, second)
    assert record.games.ids(finished=False) == [second.about.id]
    assert record.history.rating().value < NEWCOMER.value


def test_deleting_a_duplicate_leaves_the_real_game_rated(record):
    game = rated()
    store(record, game.at(10))
    duplicate = played(record.games.copy_of(game.at(10)).game, moves=1)
    play_on(record, duplicate)
    record.games.discard(duplicate.about.id)
    assert (record.games.under_way(rated=True), record.history.latest()) == (game.about.id, [])


def test_deleting_a_past_game_leaves_its_result(record):
    game = rated()
    store(record, game)
    record.games.discard(game.about.id)
    assert (record.games.count(finished=True), len(record.history.ratings())) == (0, 1)


# ---- Two windows


def test_a_move_in_a_stale_window_is_refused_and_unrates_nothing(record, launch):
    game = rated()
    store(record, game.at(10))
    stale = launch()
    play_on(record, game.at(12))
    with pytest.raises(Superseded):
        stale.games.keep(played(game.at(10), moves=1), Change(1, 10, ("collect",), ""))
    stored = stale.games.load(game.about.id)
    assert (stored.game.length, stored.game.about.rated) == (12, True)
    play_on(stale, game)
    assert record.history.rating().value > NEWCOMER.value


@pytest.mark.parametrize("is_rated", [True, False])
def test_a_game_deleted_in_another_window_goes_on_unless_that_forfeited_it(record, launch, is_rated):
    game = finished(won=True, bots=RIVALS, rated=is_rated)
    store(record, game.at(10))
    launch().games.discard(game.about.id)
    if is_rated:
        with pytest.raises(Superseded):
            play_on(record, game)
    else:
        play_on(record, game)
    assert record.history.statistics().overall[:2] == (1, not is_rated)


def finish_games(home, window, together, count):
    with closing(Record(home)) as record:
        for number in range(count):
            game = finished(won=True, id=f"{window}-{number}")
            store(record, game.at(game.length - 1))
            together.wait(60)
            play_on(record, game)


def test_two_windows_that_finish_games_together_lose_and_double_nothing(home, launch):
    context = multiprocessing.get_context("spawn")
    together = context.Barrier(2)
    windows = [context.Process(target=finish_games, args=(home, window, together, 15)) for window in "ab"]
    for window in windows:
        window.start()
    for window in windows:
        window.join()
    record = launch()
    assert [window.exitcode for window in windows] == [0, 0]
    assert (record.history.statistics().overall[:2], record.games.count(finished=True)) == ((30, 30), 30)


def play_for_ever(home, told):
    record = Record(home)
    for number in range(1000):
        game = finished(won=True, id=str(number))
        store(record, game.at(game.length - 3))
        for length in range(game.length - 2, game.length + 1):
            play_on(record, game.at(length))
        told.value = number + 1


def test_a_kill_loses_and_doubles_nothing(home, launch):
    context = multiprocessing.get_context("spawn")
    told = context.Value("i", 0, lock=False)
    process = context.Process(target=play_for_ever, args=(home, told))
    process.start()
    while not told.value and process.is_alive():
        time.sleep(0.01)
    time.sleep(random.Random(1).uniform(0, 0.3))
    process.kill()
    process.join()
    record = launch()
    assert record.games.count(finished=True) == record.history.statistics().overall.games
    assert record.games.count(finished=True) in (told.value, told.value + 1)
