"""The campaign's map, and a battle from its first move to its stars."""

from dataclasses import replace

from gallery.games import moves
from gallery.registry import stop, tour
from tek.client.replay import practice_from
from tek.game import resume
from tek.modes.campaigns import catalogue
from tek.seating.line_up import seated
from tools.measure.campaign import lines_path, read_lines


def site_named(app, name):
    return catalogue(app.library).campaigns[0].sites[name]


def won(app, name):
    """The battle, played to the win of its best stored line."""
    best_line, *_ = read_lines(lines_path("letters"))[name]
    return seated(resume(replace(site_named(app, name).record, moves=tuple(best_line))), "Ana")


def finish(hands, game):
    """As if its last move had just been made at the table."""
    hands.open(game)


@tour()
def battles(hands):
    hands.click("campaign")
    yield "first"
    hands.click("site.fast-friends")
    yield "closed"
    names = list(hands.scene.progress.campaign.sites)
    for name in names[:-1]:
        hands.app.games.begin(won(hands.app, name))
    hands.click("close", "campaign")
    for name in names:
        hands.click(f"site.{name}")
        yield name


@tour()
def challenges(hands):
    hands.click("campaign", "other")
    yield "map"
    hands.click("site.the-high-crown")
    yield "closed"
    hands.click("site.night-shift", "begin")
    yield "table"
    hands.make(*moves("choose trade", "build"))
    hands.play_out()
    yield "result"


@tour()
def battle(hands):
    hands.open(seated(resume(site_named(hands.app, "twelfth-letter").record), "Ana"))
    yield "table"
    hands.open(practice_from(resume(site_named(hands.app, "forgers-wood").record)))
    yield "practice"
    finish(hands, practice_from(won(hands.app, "forgers-wood")))
    yield "no_stars"
    finish(hands, won(hands.app, "twelfth-letter"))
    yield "result"
    hands.click("map")
    yield "epilogue"


@stop()
def lesson_offer(hands):
    hands.app.games.begin(won(hands.app, "forgers-wood"))
    hands.click("campaign", "site.follow-the-herd", "begin")


@tour()
def with_hints(hands):
    hands.click("campaign", "begin")
    hands.decider()
    hands.click("hint")
    hands.wait_until(lambda: hands.game.about.helped)
    yield "table"
