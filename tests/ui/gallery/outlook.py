"""What a decision turns on, the chronicle, and wars with much to show."""

import random
from dataclasses import replace

import tek
from gallery.games import FACTIONS, LONG_NAME, crowded, moves, position
from gallery.registry import stop, tour
from tek.content.record import Player
from tek.game import Game
from tek.rules.abilities.standing_effects import Strength
from tek.rules.model.faction import Ability

FOUR_MARKERS = ("patrol", "quest", "expand", "trade")


def without_standoffs(game):
    return Game(replace(game.setup, rules=replace(game.setup.rules, forbid_standoff=True)), game.players)


def under_way(rules, length=120):
    game = tek.new_game(FACTIONS[:4], rules, 2)
    game.players = (Player(LONG_NAME), Player("W" * 30), Player(), Player())
    rng = random.Random(2)
    while game.length < length or game.state.step.phase != "turn":
        game.play(rng.choice(game.legal_moves()))
    return game


def many_abilities():
    """Seat 1 borrows four abilities from each of four rivals, and they all add to its hand."""
    game = crowded(5, factions=["shapeshifters", "orcs", "humans", "elves", "undead"], ending=False)
    mimics, *rivals = game.setup.factions
    borrow = mimics.levels[3].effects[0]
    loans = [Ability(text="Borrow.", effects=(replace(borrow, level=level),)) for level in range(1, 6)]
    bonus = Ability(name="War Cry", text="Your hand has +1 strength.", effects=(Strength(change=1),))
    factions = (replace(mimics, levels=tuple(loans)), *[replace(rival, levels=(bonus,) * 5) for rival in rivals])
    return Game(replace(game.setup, factions=factions), game.players)


def bots_at_war():
    seats = [{"ore": 4, "mana": 3, "food": 5, "magic": 4, "meeples": (f"{n}A", f"{n}B")} for n in (1, 2, 3)]
    game = position(seats, bots=(1, 2), names=[LONG_NAME, "W" * 30])
    for move in ("choose quest", "quest 1A 2A", "bid food=1 ore=1 mana=1"):
        game.play(move)
    return game


@tour(3, 5)
def last_marker(hands, seats):
    hands.open(crowded(seats, markers=FOUR_MARKERS, ending=False))
    yield "who gets the clear card"
    hands.open(crowded(seats, markers=FOUR_MARKERS))
    hands.hover("action.build")
    yield "who would win"


@stop()
def last_move(hands):
    hands.open(crowded(4, markers=("patrol", "quest", "build", "trade")))
    hands.click("action.expand")


@tour()
def standoff(hands):
    game = without_standoffs(crowded(2, ending=False))
    game.play("collect")
    hands.open(game)
    hands.hover("collect")
    yield "a turn ahead"
    hands.click("collect")
    hands.decider()
    yield "refused"


@tour("original", "rulebook")
def chronicle(hands, rules):
    hands.open(under_way(rules))
    hands.click("log")
    yield "latest"
    hands.click("page.first")
    yield "first"


@stop(2, 5)
def borrowing(hands, seats):
    hands.open(crowded(seats, to_move=2))


@tour()
def war_with_many_abilities(hands):
    hands.open(many_abilities())
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.click("begin", "lift", "all_in")
    yield "picking"
    hands.click("seal", "lift", "strength.plus", "seal", "lift")
    hands.wait_until(lambda: hands.can("continue"))
    yield "revealed"


@stop()
def war_with_retreats(hands):
    hands.open(crowded(5, bots=[2]))
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.decider()
    hands.click("call.1")


@stop()
def war_between_bots(hands):
    hands.app.change("speed", "fast")
    hands.open(bots_at_war())
    hands.wait_until(lambda: any(event.kind == "victory" for event in hands.app.client.event_player.log))
