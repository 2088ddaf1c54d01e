"""The rivals, what they say, and rated games."""

from dataclasses import replace

from gallery.games import finished, position
from gallery.registry import stop, tour
from tek.content.record import About, Player
from tek.ui.scenes.game.under_way import begin_rated


def against(rival, **start):
    """Seat 1 is a person's, and can patrol into a war in 1B."""
    seats = [
        {"food": 2, "ore": 2, "mana": 2, "meeples": ("1A", "1C")},
        {"food": 1, "meeples": ("1B", "2A")},
    ]
    game = position(seats, factions=["humans", "elves"], **start)
    game.players = (Player("Ana"), Player(bot=rival))
    game.about = About(id="duel")
    return game


@stop()
def first_title(hands):
    hands.app.go_home()


def lose_a_first_game(hands):
    """It leaves the player at the title, and no longer a newcomer."""
    hands.click("fair_match", "start")
    hands.app.resign(hands.app.client.own.seats[0])
    hands.wait()
    hands.click("home")


@tour()
def first_game(hands):
    hands.click("fair_match")
    for faction in hands.scene.duel.offered:
        hands.click(f"pick.{faction}")
        yield faction


@tour()
def profiles(hands):
    lose_a_first_game(hands)
    hands.click("fair_match")
    yield "fair match"
    hands.click("rules.rulebook", "rated")
    yield "friendly"
    hands.click("rivals")
    for rival in hands.scene.rivals:
        hands.hover(f"pick.{rival.id}")
        yield rival.id


@tour()
def speech(hands):
    game = against("nerissa")
    game.play("choose patrol")
    game.play("patrol 1A 1B")
    hands.open(game)
    hands.decider()
    yield "war"
    game = against("morvane", alliances=((1, 2),))
    game.play("betray 2")
    hands.open(game)
    hands.decider()
    yield "betrayal"


@tour()
def rated_game(hands):
    begin_rated(hands.app, against("sigrun"))
    hands.wait()
    hands.click("hint")
    yield "offer"
    hands.click("keep_rated", "menu")
    yield "menu"
    hands.click("restart")
    yield "restart"
    hands.click("cancel", "resign")
    yield "question"
    hands.click("resign")
    hands.wait()
    yield "result"
    hands.click("close")
    yield "table"
    hands.app.go_home()
    yield "title"


@stop()
def rated_result_of_five(hands):
    game = finished(5)
    game.players = (Player("Ana"), *[Player(bot=rival) for rival in ("pip", "vesper", "cairn", "odda")])
    game.about = replace(game.about, id="five", rated=True)
    hands.app.games.begin(game)
    hands.open(game)
