"""What only mods bring to the table: deeds, targets, water, crowds, far retreats and house rules."""

from pathlib import Path

import tek
from gallery.games import moves
from gallery.registry import tour


def every_part():
    return tek.load(Path(__file__).with_name("every_part.yaml"))


@tour()
def deeds(hands):
    hands.open(every_part())
    hands.click("deed.2")
    yield "a meeple to give up"
    hands.click("deed.3")
    yield "targets"
    hands.click("target.3")
    hands.decider()
    yield "a loss to choose"
    hands.make(*moves("discard food=1 ore=1"))
    hands.decider()
    hands.hover("deed.3")
    yield "spent"


@tour()
def land(hands):
    hands.open(every_part())
    hands.click("action.patrol", "meeple.1B.0")
    yield "water and a crowd"
    hands.click("cancel")
    hands.make(*moves("choose patrol", "patrol 1B 1C"))
    hands.decider()
    hands.click("peek")
    yield "the table during a war"
    hands.click("peek")
    for bid in ("bid mana=2", "bid ore=1"):
        hands.decider()
        hands.make(*moves(bid))
    hands.decider()
    hands.hover("region.4D")
    yield "a far retreat"
