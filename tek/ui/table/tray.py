"""Picking resources to take, to pay or to trade. It lies over the action card, so the map stays in view."""

from functools import partial

from tek.play.move_builder import MoveBuilder
from tek.rules.model.moves import Move
from tek.rules.model.resources import INDEX, RESOURCES, minus, only, plus
from tek.rules.model.rule_set import ACTIONS
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, GOLD, GREEN, INK
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import DrawContext


def draw(context: DrawContext, builder: MoveBuilder) -> None:
    ui, box, trading = context.ui, context.layout.actions, builder.handful == "trade"
    ui.glow(box.inset(-5), GOLD, 1, 8)
    ornaments.card(ui, box)
    ui.spot(Spot("actions", box))
    ornaments.heading(ui, context.say(f"tray.{builder.handful}"), box.part(0, 14, 0, 38))
    if trading:
        ui.text(context.say("tray.give"), box.part(20, 56, 110, 28), 22, FADED, "bold")
        _markers(context, box.part(-218, 53, -14, 32))
    rows = box.part(14, 88, -14, 216).rows(3, 6) if trading else box.part(14, 66, -14, 372).rows(3, 10)
    for resource, row in zip(RESOURCES, rows, strict=True):
        _row(context, builder, resource, row)
    if trading:
        _take(context, builder, box.part(14, 312, -14, 116))
    refusal = context.why(builder.refusal(builder.offer))
    if trading and not (builder.taken and any(builder.amounts)):
        refusal = context.say("tray.pick_taken" if any(builder.amounts) else "refusal.give_something")
    ui.text(
        refusal or _summary(context, builder), box.part(20, 444, -20, 72), 23, FADED if refusal else INK, align=CENTRE
    )
    spot = Spot("confirm", box.part(14, 524, -14, 60), partial(builder.finish, builder.offer), refusal=refusal)
    widgets.button(ui, spot, context.say(f"tray.{builder.handful}.confirm"), "glyph-check", GREEN)


def _markers(context: DrawContext, box: Box) -> None:
    """The action card in little, since which actions are left decides what is worth trading for."""
    ui, markers = context.ui, context.state.markers
    placed = context.say("table.markers", number=len(markers), most=context.state.rules.markers)
    names = context.narrator.language.join([context.say(f"action.{action}") for action in markers])
    ui.spot(Spot("markers", box, tip=f"{placed}\n{names}".strip()))
    for action, cell in zip(ACTIONS, box.columns(len(ACTIONS)), strict=True):
        ui.icon("marker" if action in markers else action, cell.centre, 31)


def _row(context: DrawContext, builder: MoveBuilder, resource: str, box: Box) -> None:
    ui, line = context.ui, box.part(0, 0, 0, 68)
    ornaments.well(ui, box)
    ui.icon(resource, line.at(34, 34), 48)
    ui.text(context.say(f"counter.{resource}"), line.part(66, 18, 84, 32), 25, INK)
    reasons = [_why_not(context, builder, resource, change) for change in (-1, 1)]
    amount, step = str(builder.amounts[INDEX[resource]]), partial(builder.step, resource)
    widgets.stepper(ui, resource, line.part(-172, 7, -10, 50), amount, step, reasons)
    ui.spots[-1].first = True
    if box.h > 100:
        key = "tray.held" if builder.handful == "pay" else f"tray.use.{resource}"
        held = builder.state.seat(builder.seat).town[INDEX[resource]]
        ui.text(context.say(key, number=held), box.part(14, 66, -14, -6), 21, FADED)


def _why_not(context: DrawContext, builder: MoveBuilder, resource: str, change: int) -> str:
    if builder.changed(resource, change):
        return ""
    if change < 0:
        return context.say("tray.none")
    amounts = plus(builder.amounts, only(resource, 1))
    taken = (
        next(name for name in (builder.taken, *RESOURCES) if name not in ("", resource))
        if builder.way == "trade"
        else ""
    )
    return context.why(builder.refusal(Move(builder.handful, amounts=amounts, word=taken)))


def _take(context: DrawContext, builder: MoveBuilder, box: Box) -> None:
    context.ui.text(context.say("tray.take_for"), box.part(6, 0, -6, 28), 22, FADED, "bold")
    for resource, cell in zip(RESOURCES, box.part(0, 32, 0, 0).columns(3, 8), strict=True):
        given = context.say("refusal.trade_for_other") if builder.amounts[INDEX[resource]] else ""
        widgets.tile(
            context.ui,
            Spot(f"for.{resource}", cell, partial(builder.take, resource), refusal=given),
            resource == builder.taken,
        )
        context.ui.icon(resource, cell.at(cell.w / 2, 30), 46, alpha=0.4 if given else 1)
        context.ui.text(context.say(f"counter.{resource}"), cell.part(4, 54, -4, 24), 21, INK, align=CENTRE)


def _summary(context: DrawContext, builder: MoveBuilder) -> str:
    before, after = (
        builder.trial.seat(builder.seat).town,
        move_preview.after(builder.trial, [builder.offer]).seat(builder.seat).town,
    )
    change = pieces.icons(minus(after, before), signed=True)
    return change + "\n" + context.say("tray.after", amounts=pieces.icons(after) or context.say("amount.nothing"))
