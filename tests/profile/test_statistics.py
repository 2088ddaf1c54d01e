"""The statistics and the daily games."""

import datetime

import pytest
from results import bot, entry, person

from tek.profile import dailies
from tek.profile.record import Record
from tek.profile.statistics import RATINGS_FOR_STARS, HeadToHead

SECOND, THIRD = RATINGS_FOR_STARS
TODAY = datetime.date(2026, 3, 2)


def of(*games):
    history = Record().history
    history.rebuild(list(games))
    return history.statistics()


def days_ago(*days):
    return {TODAY - datetime.timedelta(each) for each in days}


def test_each_way_of_tallying():
    statistics = of(
        entry(person(1, score=14), bot(2, "easy"), bot(3, "hard")),
        entry(person(2, score=8), bot(3, "pip", 500), bot(1, "odda", 800), rules="rulebook"),
        entry(person(2, score=11), person(1, "Bo", "elves", score=12)),
    )
    assert statistics.overall == (3, 2, 14)
    assert statistics.by_person == {"Ada": (3, 1, 14), "Bo": (1, 1, 12)}
    assert statistics.by_faction == {"orcs": (3, 1, 14), "elves": (1, 1, 12)}
    assert statistics.by_level == {"hard": (1, 1, 14)}
    assert statistics.by_rules == {"original": (2, 2, 14), "rulebook": (1, 0, 8)}
    assert statistics.by_seat_count == {3: (2, 1, 14), 2: (1, 1, 12)}


def test_head_to_head_goes_by_who_finished_ahead():
    statistics = of(
        entry(person(3, "Bo"), person(2, "Ada"), bot(1)),
        entry(person(1, "Ada"), person(1, "Bo")),
        entry(person(2, "Ada"), person(1, "Bo"), person(3, "Bo's friend")),
        entry(person(1, "Ada"), person(2, "Bo")),
        entry(person(1, "Ada"), person(2, "Ada")),
    )
    assert statistics.head_to_head == [
        HeadToHead("Ada", "Bo", 2, 1, 1),
        HeadToHead("Ada", "Bo's friend", 1, 0, 0),
        HeadToHead("Bo", "Bo's friend", 1, 0, 0),
    ]


@pytest.mark.parametrize(
    ("beaten", "stars"),
    [
        (person(2, "Bo", "elves"), 1),
        (bot(2, "easy"), 1),
        (bot(2, "normal"), 2),
        (bot(2, "hard"), 3),
        (bot(2, "rival", SECOND - 1), 1),
        (bot(2, "rival", SECOND), 2),
        (bot(2, "rival", THIRD), 3),
    ],
)
def test_a_faction_keeps_the_stars_of_its_best_win(beaten, stars):
    games = [entry(person(1), beaten), entry(person(1), bot(2, "easy")), entry(person(2), bot(1), bot(3, "hard"))]
    assert of(*games).stars == {"orcs": stars}


def test_the_first_try_at_a_daily_game_counts(history):
    results = [
        entry(person(2, score=7), bot(1), kind="daily", subject=str(TODAY)),
        entry(person(1, score=19), bot(2), kind="daily", subject=str(TODAY)),
        entry(person(1), bot(2), kind="daily", subject="some day"),
    ]
    history.rebuild(results)
    assert history.dailies() == {TODAY: (False, 7, False)}


def test_a_helped_win_counts_but_earns_no_crown_and_no_star(history):
    history.add(entry(person(1), bot(2, "pip", 500), helped=True))
    assert (history.statistics().overall.wins, history.crowns(), history.statistics().stars) == (1, set(), {})
    history.add(entry(person(1), bot(2, "pip", 500)))
    history.add(entry(person(1), bot(2, "vesper", THIRD), helped=True))
    assert (history.crowns(), history.statistics().stars) == ({"pip"}, {"orcs": 1})


def test_a_guests_record_counts_its_own_seat_and_keeps_everyone_for_head_to_head():
    statistics = of(entry(person(1, "Bo", "elves", score=15), person(2), own_seat=2, online=True))
    assert (statistics.overall, list(statistics.by_faction), statistics.stars) == ((1, 0, 10), ["orcs"], {})
    assert statistics.head_to_head == [HeadToHead("Ada", "Bo", 0, 1, 0)]


def test_a_host_is_not_given_the_win_of_a_guest_with_no_name():
    statistics = of(entry(person(1, "", "elves", score=15), person(2, ""), guests=(1,), online=True))
    assert (statistics.overall, statistics.by_person, statistics.stars) == ((1, 0, 10), {"": (1, 0, 10)}, {})


def test_an_ending_that_is_replaced_leaves_nothing_behind(history):
    later = entry(person(2, score=3), bot(1), id="a")
    history.add(entry(person(1, score=30), person(2, "Bo"), bot(3, "pip", 500), id="a"))
    history.add(later)
    assert vars(history.statistics()) == vars(of(later))


@pytest.mark.parametrize(
    ("played", "streak", "longest"),
    [
        (days_ago(), 0, 0),
        (days_ago(0, 1, 2, 4), 3, 3),
        (days_ago(1, 2), 2, 2),
        (days_ago(2, 3, 4), 0, 3),
        (days_ago(-2, -1, 0), 1, 3),  # the clock has been set back
    ],
)
def test_streaks(played, streak, longest):
    assert (dailies.streak(played, TODAY), dailies.longest_streak(played)) == (streak, longest)
