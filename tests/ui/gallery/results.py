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
    report = hands.scene.review.reports[1]
    best_is_first = report.best_move and all(report.best_move.length < each.length for each in report.mistakes[:3])
    hands.click("card.2" if best_is_first else "card.1")
    yield "better_line"
    hands.click("line.played")
    yield "played_line"
    hands.click("close", "graph")
    yield "replay"
    hands.click("log")
    yield "chronicle"
