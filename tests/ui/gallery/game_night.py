"""What several people round one screen have that one person has not."""

from gallery.games import crowded
from gallery.registry import stop, tour


@stop()
def saying_ahead(hands):
    hands.open(crowded(5, bots=[4]))
    hands.click("ahead.2.collect", "ahead.3.follow")


@tour()
def menu(hands):
    hands.open(crowded(5, bots=[4]))
    hands.click("menu", "seats", "to_bot.2", "pick.nerissa")
    yield "seats"
    hands.click("ok", "restart")
    yield "restart"
