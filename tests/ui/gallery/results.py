"""The end of a game, and looking back over it."""

from gallery.games import finished
from gallery.registry import stop, tour


@stop(2, 3, 4, 5)
def scores(hands, seats):
    hands.open(finished(seats))


@tour(2, 5)
def review(hands, seats):
    hands.open(finished(seats))
    hands.click("review")
    yield "review"
    hands.click("tab.wars")
    yield "wars"
    hands.click("tab.moves")
    yield "moves"
    hands.click(f"card.{1 + bool(hands.scene.review.reports[1].best_move)}")
    yield "better_line"
    hands.click("line.played")
    yield "played_line"
    hands.click("close", "graph")
    yield "replay"
    hands.click("log")
    yield "chronicle"
