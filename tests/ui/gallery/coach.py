"""What the coach adds to other screens: a war that takes one click, and its page of the statistics."""

import random

from results import bot, entry, person

from gallery.games import LONG_NAME, moves, position
from gallery.registry import stop
from tek.bots.coach.mistakes import KINDS
from tek.profile.accuracy import Accuracy, Findings


def attack_that_wins_for_nothing(hands, rival_mana=0, **table):
    """An Orc's empty hand has a strength of 1, and wins ties."""
    seats = [{"meeples": ("1A", "1C"), "magic": 3, "mana": 2}, {"meeples": ("2A", "2C"), "mana": rival_mana}]
    hands.open(position(seats, factions=["orcs", "humans"], **{"bots": [2], **table}))
    hands.make(*moves("choose quest", "quest 1A 2A"))


@stop()
def walkover(hands):
    attack_that_wins_for_nothing(hands, names=["Ada", LONG_NAME])
    hands.wait_until(lambda: hands.can("walkover"))


@stop("war", "ground")
def accuracy(hands, commonest):
    rng = random.Random(1)
    results = [entry(person(1), bot(2), helped=number % 5 == 0) for number in range(40)]
    found = {
        result.id: Findings(100, 30, 12 + number // 3 + rng.randint(0, 4), {rng.choice(KINDS): 2, commonest: 3})
        for number, result in enumerate(results)
    }
    hands.app.history.rebuild(results)
    hands.app.progress.save(Accuracy(found))
    hands.app.go_home()
    hands.click("menu", "statistics", "tab.accuracy")
