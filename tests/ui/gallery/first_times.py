"""What is said once, the offer of the Full rules, and a daily game with its par."""

import datetime

from results import bot, entry, person

from gallery.games import moves, position
from gallery.registry import stop, tour
from tek.profile.progress import Pars
from tek.seating.daily import daily
from tek.seating.duels import SIMPLE_RULES

SEATS = [{"mana": 2, "meeples": ("1A", "1C")}, {"ore": 1, "meeples": ("1B", "2A")}]


def win_games(hands, count):
    for _ in range(count):
        hands.app.history.add(entry(person(1), bot(2), rules=SIMPLE_RULES))
    hands.app.go_home()
    hands.wait()


def begin_daily(hands, day, par):
    """A real par takes a second to find."""
    hands.app.progress.save(Pars({f"{day} setter": par}))
    hands.open(daily(day, "Ana"))


@tour()
def explanations(hands):
    hands.open(position(SEATS, ending=True))
    yield "last round"
    hands.make(*moves("choose patrol", "patrol 1A 1B"))
    hands.decider()
    yield "war"
    hands.open(position(SEATS, rules="rulebook"))
    yield "following"
    hands.app.go_home()
    hands.click("fair_match", "start")
    hands.make(*moves("take ore=6"))
    hands.decider()
    hands.make(hands.game.legal_moves()[0])
    hands.decider()
    hands.click("action.quest")
    yield "lost kingdom"


@stop()
def full_rules(hands):
    win_games(hands, 3)
    hands.click("fair_match")
    hands.wait()


@tour()
def daily_game(hands):
    begin_daily(hands, datetime.date.today(), par=12)
    hands.decider()
    yield "table"
    hands.click("hint")
    hands.wait_until(lambda: hands.scene.hint)
    yield "helped"
    hands.click("menu", "resign", "resign")
    hands.wait()
    yield "result"
    hands.click("rematch")
    yield "calendar"
