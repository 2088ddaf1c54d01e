"""Hosting, joining, phones and the evening."""

from friends import Party, invite_to, line_up

from gallery.games import LONG_NAME, crowded, finished, position
from gallery.registry import tour
from tek.net.messages import Start

TOWN = {"food": 3, "ore": 4, "mana": 3}


def neighbours(rules="original"):
    seats = [{**TOWN, "meeples": meeples} for meeples in (("1A", "1C"), ("1B", "2A"), ("3A", "3B"))]
    return position(seats, rules=rules, factions=["dwarves", "humans", "elves"], names=["Ann", LONG_NAME, "W" * 30])


@tour()
def hosting(hands):
    with Party(hands) as party:
        hands.click("together", "host", "rules.rulebook", "add", "add", "add", "kind.4.bot")
        yield "form"
        hands.click("start")
        party.arrives("blue", LONG_NAME)
        yield "lobby"
        party.knocks(LONG_NAME)
        yield "knock"
        hands.click("turn_away", "watchers")
        yield "watchers"
        hands.click("close", "address")
        hands.type("example org")
        hands.click("ok")
        yield "address"
        hands.click("close", "phones")
        yield "phones"
        hands.click("close")
        yield "leaving"
        hands.click("cancel", "start", "menu", "seats")
        yield "seats"
        hands.click("timer")
        yield "timer"


@tour()
def joining(hands):
    with Party(hands) as party:
        hands.click("together")
        hands.type("not a link")
        hands.click("join")
        yield "nothing nearby"
        host = party.friend()
        host.place = host.network.host(line_up("W" * 30, "guest", "pip", draft=True))
        hands.scene.nearby.consider(host.network.beacon)
        party.until_shown(f"knock.{host.place.table.id}")
        yield "nearby"
        hands.click(f"knock.{host.place.table.id}")
        yield "knocking"
        hands.app.join(invite_to(host.lobby, "blue"))
        party.until_shown("name")
        yield "lobby"
        host.place.order(Start())
        party.until(lambda: party.lobby.may_pick)
        hands.wait()
        yield "draft"
        hands.app.go_home()
        party.until_shown("your_move.0")
        yield "title"
        hands.click("together")
        party.until(lambda: hands.app.say("together.your_move") in hands.words)
        yield "own tables"


@tour()
def as_a_guest(hands):
    with Party(hands) as party:
        host = party.joins(neighbours("rulebook"), seat=3, guests=[2, 3])
        host.client.set_timer(120)
        host.answer("choose trade", "pass")
        party.until(lambda: hands.scene.builder)
        yield "early"
        hands.click("move.collect")
        party.until_shown("take_back")
        yield "waiting for someone who is away"
        hands.click("seats")
        yield "seats"
        hands.click("ok")
        host.network.close()
        party.until_shown("play_on")
        yield "cut off"
        hands.click("play_on")
        yield "playing on"


@tour()
def war(hands):
    with Party(hands) as party:
        hands.open(neighbours())
        hands.click("seats", "phones", "timer", "timer.30")
        phone = party.arrives("blue")
        hands.click("ok", "action.patrol", "meeple.1A.0", "region.1B")
        party.until_shown("lift")
        yield "curtain with a clock"
        hands.click("lift")
        party.until_shown("seal")
        hands.click("seal")
        phone.place.close()
        party.until_shown("stand_in")
        yield "waiting for a bid"


@tour()
def evening(hands):
    hands.open(finished(5))
    hands.click("standings")
    yield "standings"
    hands.open(crowded(3))
    hands.click("seats", "stop")
    yield "request"
    hands.open(crowded(5))
    hands.click("menu", "resign")
    yield "who resigns"
