"""What a seat may do besides moving. A control with a `warning` is asked about before it is pressed."""

from functools import partial

from tek.net.messages import Reissue
from tek.web.controls import Json
from tek.web.views.occasion import Occasion


def show(occasion: Occasion) -> list[Json]:
    say = occasion.say
    add = occasion.orders.add
    sitting = occasion.sitting
    items = []
    if sitting and sitting.seat:
        client = sitting.client
        no_undo, no_stop, no_resigning = (
            phrase and say(phrase) for phrase in (client.why_not.undo, client.why_not.stop, client.why_not.resign)
        )
        items.append(add("undo", say("phone.undo"), client.undo, no_undo, icon="glyph-undo"))
        if not client.finished:
            items.append(
                add(
                    "stop", say("stop.button"), partial(client.propose_to_stop, sitting.seat), no_stop, icon="hourglass"
                )
            )
            resign = partial(client.resign, sitting.seat)
            items.append(
                add(
                    "resign",
                    say("phone.resign"),
                    resign,
                    no_resigning,
                    icon="skull",
                    tone="danger",
                    warning=say("resign.others"),
                )
            )
    if occasion.chair and occasion.lobby.beside_screen:
        give_back = partial(occasion.order, Reissue(occasion.chair.colour))
        items.append(
            add("give_back", say("phone.give_back"), give_back, icon="person", warning=say("phone.give_back_words"))
        )
    return items
