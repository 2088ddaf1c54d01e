"""Picking resources to take, to pay or to trade. It lies over the action card, so the map stays in view."""

from functools import partial

from tek.play.move_builder import Aim
from tek.rules.model.moves import Move
from tek.rules.model.resources import INDEX, RESOURCES, minus, only, plus
from tek.rules.model.rule_set import ACTIONS
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import CENTRE
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, GOLD, GREEN, INK
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import Sight


def draw(sight: Sight, aim: Aim) -> None:
    ui, box, trading = sight.ui, sight.layout.actions, aim.handful == "trade"
    ui.glow(box.inset(-5), GOLD, 1, 8)
    ornaments.card(ui, box)
    ui.spot(Spot("actions", box))
    ornaments.heading(ui, sight.say(f"tray.{aim.handful}"), box.part(0, 14, 0, 38))
    if trading:
        ui.text(sight.say("tray.give"), box.part(20, 56, 110, 28), 22, FADED, "bold")
        _markers(sight, box.part(-218, 53, -14, 32))
    rows = box.part(14, 88, -14, 216).rows(3, 6) if trading else box.part(14, 66, -14, 372).rows(3, 10)
    for resource, row in zip(RESOURCES, rows, strict=True):
        _row(sight, aim, resource, row)
    if trading:
        _take(sight, aim, box.part(14, 312, -14, 116))
    refusal = sight.why(aim.refusal(aim.offer))
    if trading and not (aim.taken and any(aim.amounts)):
        refusal = sight.say("tray.pick_taken" if any(aim.amounts) else "refusal.give_something")
    ui.text(refusal or _summary(sight, aim), box.part(20, 444, -20, 72), 23, FADED if refusal else INK, align=CENTRE)
    spot = Spot("confirm", box.part(14, 524, -14, 60), partial(aim.finish, aim.offer), refusal=refusal)
    widgets.button(ui, spot, sight.say(f"tray.{aim.handful}.confirm"), "glyph-check", GREEN)


def _markers(sight: Sight, box: Box) -> None:
    """The action card in little, since which actions are left decides what is worth trading for."""
    ui, markers = sight.ui, sight.state.markers
    placed = sight.say("table.markers", number=len(markers), most=sight.state.rules.markers)
    names = sight.narrator.language.join([sight.say(f"action.{action}") for action in markers])
    ui.spot(Spot("markers", box, tip=f"{placed}\n{names}".strip()))
    for action, cell in zip(ACTIONS, box.columns(len(ACTIONS)), strict=True):
        ui.icon("marker" if action in markers else action, cell.centre, 31)


def _row(sight: Sight, aim: Aim, resource: str, box: Box) -> None:
    ui, line = sight.ui, box.part(0, 0, 0, 68)
    ornaments.well(ui, box)
    ui.icon(resource, line.at(34, 34), 48)
    ui.text(sight.say(f"counter.{resource}"), line.part(66, 18, 84, 32), 25, INK)
    reasons = [_why_not(sight, aim, resource, change) for change in (-1, 1)]
    amount, step = str(aim.amounts[INDEX[resource]]), partial(aim.step, resource)
    widgets.stepper(ui, resource, line.part(-172, 7, -10, 50), amount, step, reasons)
    ui.spots[-1].first = True
    if box.h > 100:
        key = "tray.held" if aim.handful == "pay" else f"tray.use.{resource}"
        held = aim.state.seat(aim.seat).town[INDEX[resource]]
        ui.text(sight.say(key, number=held), box.part(14, 66, -14, -6), 21, FADED)


def _why_not(sight: Sight, aim: Aim, resource: str, change: int) -> str:
    if aim.changed(resource, change):
        return ""
    if change < 0:
        return sight.say("tray.none")
    amounts = plus(aim.amounts, only(resource, 1))
    taken = next(name for name in (aim.taken, *RESOURCES) if name not in ("", resource)) if aim.way == "trade" else ""
    return sight.why(aim.refusal(Move(aim.handful, amounts=amounts, word=taken)))


def _take(sight: Sight, aim: Aim, box: Box) -> None:
    sight.ui.text(sight.say("tray.take_for"), box.part(6, 0, -6, 28), 22, FADED, "bold")
    for resource, cell in zip(RESOURCES, box.part(0, 32, 0, 0).columns(3, 8), strict=True):
        given = sight.say("refusal.trade_for_other") if aim.amounts[INDEX[resource]] else ""
        widgets.tile(
            sight.ui, Spot(f"for.{resource}", cell, partial(aim.take, resource), refusal=given), resource == aim.taken
        )
        sight.ui.icon(resource, cell.at(cell.w / 2, 30), 46, alpha=0.4 if given else 1)
        sight.ui.text(sight.say(f"counter.{resource}"), cell.part(4, 54, -4, 24), 21, INK, align=CENTRE)


def _summary(sight: Sight, aim: Aim) -> str:
    before, after = aim.trial.seat(aim.seat).town, move_preview.after(aim.trial, [aim.offer]).seat(aim.seat).town
    change = pieces.icons(minus(after, before), signed=True)
    return change + "\n" + sight.say("tray.after", amounts=pieces.icons(after) or sight.say("amount.nothing"))
