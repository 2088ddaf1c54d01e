"""Choosing the rival that an ability harms: a button on each one's card."""

from functools import partial

from tek.client.wording import seat_words
from tek.ui.kit import widgets
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import RED
from tek.ui.table.draw_context import DrawContext

BUTTON_SIZE = (230, 68)


def draw(context: DrawContext) -> None:
    builder = context.builder
    if builder is None:
        return
    for move in builder.moves:
        if move.verb == "target":
            box = context.layout.home(move.seat).land.centred(*BUTTON_SIZE)
            tip = partial(seat_words.losses, context, builder, move)
            spot = Spot(f"target.{move.seat}", box, partial(builder.finish, move), tip=tip, first=True, keep_clear=box)
            context.ui.cover_words(box)
            widgets.button(context.ui, spot, context.say("button.target"), "dagger", RED)
