"""All that opens from the new-game screen."""

from gallery.games import LONG_NAME
from gallery.registry import stop, tour
from tek.ui.scenes.setup.game_options import SWITCHES


def _five_seats(hands):
    hands.click("new", "rules.rulebook", "add", "add", "kind.1.person", "name.0")
    hands.type(LONG_NAME)


@stop()
def two_seats(hands):
    hands.click("new", "remove.2", "opponent.1", "levels", "pick.hard")


@tour()
def opponents(hands):
    hands.click("new", "opponent.1")
    yield "all"
    hands.click("levels")
    yield "levels"
    hands.click("close", "pick.nerissa")
    yield "picked"


@stop()
def colours(hands):
    hands.click("new", "colour.0")


@tour()
def options(hands):
    _five_seats(hands)
    hands.click("options", *SWITCHES, "territory.0")
    yield "territories"
    hands.click("pick.sunken-court")
    yield "options"
    hands.click("ok")
    yield "what was chosen"


@stop()
def draft(hands):
    _five_seats(hands)
    hands.click("options", "draft", "drawn_starter", "ok", "start")
