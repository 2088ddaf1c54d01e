"""What several people round one screen have that one person has not."""

from gallery.games import crowded, position
from gallery.registry import stop, tour
from tek.rules.model.rule_set import ACTIONS


@stop()
def saying_ahead(hands):
    hands.open(crowded(5, bots=[4]))
    hands.click("ahead.2.collect", "ahead.3.follow")


@tour()
def following(hands):
    seats = [{"food": 9, "ore": 9, "mana": 9, "magic": 4, "meeples": (f"{n}A", f"{n}B")} for n in (1, 2, 3)]
    for action in ACTIONS:
        game = position(seats, rules="rulebook")
        for move in (f"choose {action}", "pass", "collect"):
            game.play(move)
        hands.open(game)
        yield action


@tour()
def last_actions(hands):
    for count in (4, 5):
        seats = [{"tokens": 3, "meeples": (f"{n}A", f"{n}B", f"{n}C", f"{n}D")} for n in range(1, count + 1)]
        game = position(seats, rules="rulebook")
        game.play("choose trade")
        while game.state.turns == 0:
            game.play(game.legal_moves()[-1])
        hands.open(game)
        yield f"{count} seats"


@tour()
def menu(hands):
    hands.open(crowded(5, bots=[4]))
    hands.click("menu", "seats", "to_bot.2", "pick.nerissa")
    yield "seats"
    hands.click("ok", "restart")
    yield "restart"


@stop()
def too_quick(hands):
    hands.open(crowded(3))
    hands.double_click("collect")
