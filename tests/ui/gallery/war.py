"""A war between two people, from the parley to the reveal."""

from gallery.games import crowded, moves
from gallery.registry import stop, tour


@tour()
def between_people(hands):
    hands.open(crowded(3, factions=["orcs", "humans", "shapeshifters"]))
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.click("call.2")
    yield "parley"
    hands.click("begin")
    yield "curtain"
    hands.click("lift", "food.plus", "ore.plus", "mana.plus", "hint")
    yield "bid"
    hands.make(*moves("bid food=1 ore=1 mana=1"))
    hands.click("lift", "peace")
    yield "peace"
    hands.click("menu")
    yield "the menu between two bids"
    hands.click("resume")
    hands.click(*["ore.plus"] * 4, "seal")
    yield "curtain for both"
    hands.click("lift")
    hands.wait_until(lambda: hands.can("boost"))
    yield "boost"
    hands.click("boost")
    yield "reveal"


@stop()
def a_boost_that_is_worth_less(hands):
    hands.open(crowded(3, factions=["orcs", "elves", "humans"]))
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.decider()
