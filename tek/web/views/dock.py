"""The dock, which always says what the seat is asked or what it waits for, and the action card that may lie in it."""

from functools import partial

from tek.client.wording import prompts, region_words, request_words
from tek.client.wording.viewpoint import Viewpoint
from tek.host.intention import FOLLOW
from tek.host.messages import Request
from tek.rules.model.notation import parse
from tek.web.controls import Json
from tek.web.sitting import Sitting
from tek.web.views import actions, bids, result
from tek.web.views.moves import MoveDock
from tek.web.views.occasion import Occasion
from tek.workers.worker import STAND_IN


def show(occasion: Occasion, sitting: Sitting) -> Json:
    view = occasion.viewpoint(sitting)
    request = sitting.client.status.request
    is_held_up = request is not None and sitting.seat in (request.seat, *request.waiting)
    mover = MoveDock(occasion, sitting, view, sitting.builder) if sitting.builder and not is_held_up else None
    if request and is_held_up:
        dock = _vote(occasion, sitting, view, request)
    elif sitting.client.finished:
        dock = result.dock(occasion, sitting)
    elif mover:
        dock = {**mover.show(), "asks": True}
    elif sitting.hand:
        dock = {**bids.picking(occasion.answers, sitting, view, sitting.hand), "asks": True}
    elif sitting.task == "boost":
        dock = {**bids.boosting(occasion.answers, sitting, view), "asks": True}
    else:
        dock = _waiting(occasion, sitting, view)
    for region in view.state.board.regions:
        occasion.answers.add(f"region.{region}", region, partial(_touch, occasion, sitting, mover, region))
    chooser = sitting.builder if mover and mover.is_choosing else None
    return {
        "dock": dock,
        "actions": actions.card(occasion.answers, sitting, view, chooser),
        "lights": mover.lights() if mover else {},
    }


def _touch(occasion: Occasion, sitting: Sitting, mover: MoveDock | None, region: str) -> None:
    if mover is None or not mover.touch(region):
        view = occasion.viewpoint(sitting)
        crags_open = region_words.are_crags_open(sitting.game)
        occasion.tell(region_words.describe(view, view.state.board.regions[region], crags_open))


def _vote(occasion: Occasion, sitting: Sitting, view: Viewpoint, request: Request) -> Json:
    def button(answer: str, agrees: bool, tone: str) -> Json:
        name = f"{answer}.{request.what}.{request.seat}"
        return occasion.orders.add(name, view.say(f"request.{answer}"), partial(sitting.client.vote, agrees), tone=tone)

    dock = {"title": view.say("request.title"), "words": request_words.asked(view.narrator, request), "icon": "horn"}
    if sitting.seat in request.waiting:
        return {**dock, "asks": True, "buttons": [button("decline", False, "plain"), button("agree", True, "go")]}
    return {
        **dock,
        "words": request_words.whole(view.narrator, request),
        "buttons": [button("withdraw", False, "plain")],
    }


def _waiting(occasion: Occasion, sitting: Sitting, view: Viewpoint) -> Json:
    client = sitting.client
    status = client.status
    seat = sitting.seat
    dock: Json = {"words": _waiting_words(sitting, view), "icon": "hourglass", "buttons": []}
    if not seat:
        dock["title"] = view.say("phone.watching")
        return dock
    if seat in status.sealed:
        dock |= {"title": view.say("phone.sealed"), "icon": "envelope"}
    elif said := client.said_ahead().get(seat):
        move = view.say("ahead.follow") if said == FOLLOW else view.narrator.move(parse(said))
        dock |= {"title": view.say("phone.said", move=move), "icon": "glyph-check"}
        dock["buttons"].append(
            occasion.orders.add("take_back", view.say("phone.take_back"), partial(client.say_ahead, seat, ""))
        )
    elif view.players[seat - 1].deputy:
        dock |= {"title": view.say("phone.deputy"), "icon": "bot"}
        take_over = partial(client.hand_over, seat, None)
        dock["buttons"].append(occasion.orders.add("take_over", view.say("phone.take_over"), take_over, tone="go"))
    awaited = (status.request or status).waiting
    for absent in status.away:
        if absent in awaited and not view.players[absent - 1].deputy and not client.why_not.hand_over:
            label = view.say("phone.stand_in", name=view.narrator.name(absent))
            stand_in = partial(client.hand_over, absent, STAND_IN)
            dock["buttons"].append(occasion.orders.add(f"stand_in.{absent}", label, stand_in, icon="bot"))
    return dock


def _waiting_words(sitting: Sitting, view: Viewpoint) -> str:
    status = sitting.client.status
    if status.request:
        return request_words.whole(view.narrator, status.request)
    if any(view.players[seat - 1].playing_bot is None for seat in status.waiting):
        return view.say("phone.waiting", names=view.narrator.names(status.waiting))
    return prompts.waiting(view)
