"""The action card with its markers, and Collect beneath it."""

from functools import partial

import pygame

from tek.play.move_builder import JOURNEYS
from tek.rules import refusals
from tek.rules.model.moves import CHOOSE, COLLECT, Move
from tek.rules.model.resources import only
from tek.rules.model.rule_set import ACTIONS
from tek.rules.phases import actions, costs, growth, town
from tek.ui.art.svg import circle, path
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE, RIGHT
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import ALERT, CREAM, FADED, GREEN, INK, SAND, SHADE
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import DrawContext


def draw(context: DrawContext) -> None:
    ui, box, state = context.ui, context.layout.actions, context.state
    ornaments.card(ui, box)
    ui.spot(Spot("actions", box))
    ornaments.heading(ui, context.say("table.actions"), box.part(0, 14, 0, 38))
    for number, action in enumerate(ACTIONS):
        _action(context, action, pygame.K_1 + number)
    placed = context.say("table.markers", number=len(state.markers), most=state.rules.markers)
    line = box.part(14, 494, -14, 26)
    ui.spot(Spot("markers", line, tip=context.say("table.markers_tip", most=state.rules.markers)))
    ui.text(placed, line, 20, FADED, align=CENTRE)
    _collect(context, box.part(14, 524, -14, 60))


def _action(context: DrawContext, action: str, key: int) -> None:
    ui, builder, box = context.ui, context.builder, context.layout.action(action)
    spot = Spot(f"action.{action}", box, refusal=context.idle, keys=(key,), tip=partial(_tip, context, action))
    if builder and builder.state.step.phase == "turn":
        spot.click, spot.first = partial(builder.choose, action), not builder.lead
        spot.refusal = context.why(builder.refusal_to_begin(CHOOSE[action]))
    elif builder and action == builder.action and Move(action) in builder.moves:
        spot.click, spot.first = partial(builder.finish, Move(action)), True
    elif builder and action != builder.action:
        spot.refusal = context.why(builder.refusal_to_begin(CHOOSE[action]))
    chosen = (
        action in JOURNEYS
        if builder and builder.roaming
        else action == (builder.action if builder else context.state.step.action)
    )
    widgets.tile(ui, spot, chosen)
    live = chosen or spot.active
    ui.icon(action, box.at(36, 33), 52, alpha=1 if live else 0.55)
    name = ui.text(context.say(f"action.{action}"), box.part(72, 6, 150, 29), 25, INK if live else FADED, "title")
    gist, short = _gist(context, action)
    ui.text(gist, box.part(72, 36, -62, 25), 21, FADED)
    if short and action not in context.state.markers:
        room = Box(name.right + 6, box.y + 9, box.right - name.right - 16, 23)
        ui.text(context.say("table.short", number=short), room, 20, ALERT, "bold", RIGHT)
    else:
        _marker(context, action)


def _marker(context: DrawContext, action: str) -> None:
    ui, at = context.ui, context.layout.marker(action)
    if action in context.state.markers and not context.acting("clear"):
        ui.icon("marker", at, 54)
    else:
        ui.shape(Box.around(at, 44), path(circle(22, 22, 19), stroke=SHADE, width=2, opacity=0.6, dash="4 6"))


def _gist(context: DrawContext, action: str) -> tuple[str, int]:
    """What the action does for the viewer, and how much it lacks to pay for that."""
    state, seat = context.state, context.state.seat(context.viewer)
    if action not in state.rules.prices:
        return context.say(
            "gist.quest_away" if action == "quest" and state.rules.quest_leaves_card else f"gist.{action}"
        ), 0
    level = costs.next_level(seat, action)
    if level > growth.top(state.rules, action):
        return context.say("gist.complete"), 0
    bill = costs.bill(state, seat, action)
    price = pieces.icons(only(bill.resource, bill.price) if bill.short else bill.payment)
    return context.say(f"gist.{action}", number=level, price=price or context.say("gist.free")), bill.short


def _tip(context: DrawContext, action: str) -> str:
    builder, state = context.builder, context.state
    seat, lines = state.seat(context.viewer), [context.say(f"about.{action}")]
    if builder and builder.state.step.phase == "turn":
        if not actions.can_perform(state, seat, action):
            lines = [context.why(refusals.cannot_perform(state, seat, action)), context.say("table.only_pass")]
        elif Move(action) in actions.ways(state, seat, action):
            lines.append(move_preview.consequences(context.narrator, state, [CHOOSE[action], Move(action)]))
        elif state.ending and len(state.markers) + 1 == state.rules.markers:
            lines.append(context.say("outlook.last_marker"))
    lines += [
        context.say("table.swap", action=context.say(f"action.{way}")) for way in actions.swaps(state, seat, action)
    ]
    return "\n".join(lines)


def _collect(context: DrawContext, box: Box) -> None:
    ui, builder, state = context.ui, context.builder, context.state
    spot = Spot("collect", box, refusal=context.idle, keys=(pygame.K_c,), tip=context.say("about.collect"))
    if builder:
        spot.click, spot.refusal = partial(builder.begin, COLLECT), context.why(builder.refusal_to_begin(COLLECT))
        spot.first = not builder.lead and not builder.ways
    crops, chosen = (
        move_preview.gains(state, COLLECT) if spot.active else town.harvest(state, state.seat(context.viewer))
    )
    face, ink = widgets.button(ui, spot, fill=GREEN), CREAM if spot.active else SAND
    ui.icon("collect", face.at(32, 29), 44, alpha=1 if spot.active else 0.55)
    ui.text(context.say("action.collect"), face.part(58, 14, 116, 32), 24, ink, "title")
    ui.panel(face.part(176, 10, -10, 40), 8, "#10280f", alpha=0.6)
    ui.text(pieces.icons(crops, False, chosen) or "0", face.part(179, 12, -13, 36), 23, ink, "bold", CENTRE)
