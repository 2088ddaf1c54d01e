"""Choosing the rival that an ability harms: a button on each one's card."""

from functools import partial

from tek.client.move_builder import MoveBuilder
from tek.rules.model.events import LevelLost, Lost
from tek.rules.model.moves import Move
from tek.rules.phases import turn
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
            tip = partial(_losses, context, builder, move)
            spot = Spot(f"target.{move.seat}", box, partial(builder.finish, move), tip=tip, first=True, keep_clear=box)
            context.ui.cover_words(box)
            widgets.button(context.ui, spot, context.say("button.target"), "dagger", RED)


def _losses(context: DrawContext, builder: MoveBuilder, move: Move) -> str:
    events = turn.preview(builder.trial, move).events
    losses = [event for event in events if isinstance(event, Lost | LevelLost) and event.seat == move.seat]
    lines = [context.narrator.event(event) for event in losses] or [context.say("table.nothing_to_lose")]
    return "\n".join([context.narrator.move(move), *lines])
