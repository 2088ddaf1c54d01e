"""The statistics, the daily game, and the questions about a game under way."""

import datetime
import random
from unittest.mock import patch

from results import bot, entry, finished, full_disk, person

import tek
from gallery.games import LONG_NAME
from gallery.registry import stop, tour
from tek.bots.par import par_setter
from tek.profile import matchmaking, rating
from tek.profile.database import Notice
from tek.profile.progress import Pars
from tek.ui.scenes.modes.daily import DailyScene
from tek.ui.scenes.record.statistics import TABS

NAMES = ["Ada", "小明", "Bo", "", LONG_NAME, "W" * 30]


def _rated_games(rng, factions):
    """Those of a player who gets better."""
    estimate = rating.NEWCOMER
    for strength in range(700, 1500, 8):
        (rival,) = matchmaking.fair_rivals(estimate, tek.rivals(), 1, rng)
        places = (1, 2) if rng.random() < rating.chance(strength, rival.rating) else (2, 1)
        own_seat = person(places[0], faction=rng.choice(factions), score=rng.randint(6, 19))
        game = entry(own_seat, bot(places[1], rival.id, rival.rating), rated=True)
        estimate = rating.after(estimate, rating.duels_of(game))
        yield game


def _shared_games(rng):
    for _ in range(40):
        names = rng.sample(NAMES, rng.randint(2, 4))
        yield entry(*[person(rng.randint(1, 2), name) for name in names], bot(3), rules="rulebook")


def _dailies(rng):
    for days in (1, 2, 3, 4, 6, 7, 10, 11, 12, 13, 14, 15, 20, 33):
        date = datetime.date.today() - datetime.timedelta(days)
        yield entry(person(rng.randint(1, 2), score=14), bot(2), kind="daily", subject=str(date))


def _fill_history(hands):
    rng = random.Random(1)
    factions = list(hands.app.library.factions)[:12]
    hands.app.history.rebuild([*_rated_games(rng, factions), *_shared_games(rng), *_dailies(rng)])
    hands.app.go_home()


def _tabs(hands):
    hands.click("menu", "statistics")
    for tab in TABS:
        hands.click(f"tab.{tab}")
        yield tab


@tour()
def empty_statistics(hands):
    yield from _tabs(hands)


@tour()
def statistics(hands):
    _fill_history(hands)
    yield from _tabs(hands)


@tour()
def daily(hands):
    _fill_history(hands)
    yield "streak"
    hands.app.stage.push(DailyScene(hands.app))
    yield "setting par"
    hands.app.stage.pop()
    today = datetime.date.today()
    yesterday = today - datetime.timedelta(1)
    hands.app.progress.save(Pars({f"{yesterday} {par_setter().id}": 12}))
    with patch("tek.workers.studies.par", return_value=12):  # a real one takes a second
        hands.click("daily")
    yield "today"
    if yesterday.month != today.month:
        hands.click("month.left")
    hands.click(f"day.{yesterday.day}")
    yield "yesterday"


@stop()
def under_way(hands):
    hands.click("campaign", "other", "begin")
    hands.app.go_home()
    hands.click("campaign", "begin")


@stop()
def damaged_record(hands):
    notices = hands.app.record.database.notices
    notices.append(Notice("record.restored", {"time": "2026-12-25 19:05"}))
    notices.append(Notice("record.set_aside", {"path": "/home/ada/.local/share/tek/record-damaged-2026-12-25.sqlite"}))
    hands.wait()


@tour()
def moving(hands):
    hands.click("menu", "statistics", "move")
    yield "form"
    hands.click("export")
    hands.wait_until(lambda: hands.can("ok"))
    yield "exported"


@tour()
def unsaved(hands):
    with full_disk():
        hands.open(finished(won=True, bots=(None, None)).at(10))
        hands.app.quit()
        hands.wait(10)
        yield "quitting"
