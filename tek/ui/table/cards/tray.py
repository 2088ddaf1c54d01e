"""Picking resources to take, to pay or to trade. It lies over the action card, so the map stays in view."""

from functools import partial

from tek.client.move_builder import MoveBuilder
from tek.client.wording import move_preview, tray_words
from tek.rules.model.moves import Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import ACTIONS
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, SMALL_PADDING, TIGHT_PADDING, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import AMBER, FADED, GOLD, GREEN
from tek.ui.table.cards import side_card
from tek.ui.table.draw_context import DrawContext
from tek.words.icons import icons

GLOW_REACH = 5
GLOW_BLUR = 8
SUMMARY_HEIGHT = 72
SUMMARY = styles.SMALL_BODY.centred()
SUGGESTION_HEIGHT = 60
SUGGESTION = styles.BODY.bold().centred()

# A resource's row
ROWS_HEIGHT = 372
ROW_GAP = 10
STEPPER_ROW_HEIGHT = 68
ICON_INSET = 34
ICON_SIZE = 48
ICON_COLUMN = 66
NAME_WIDTH = 84
NAME_HEIGHT = 32
STEPPER_TOP = 7
STEPPER_WIDTH = 162
STEPPER_HEIGHT = 50
NOTE_TOP = 66

# A trade, whose rows are lower to leave room for what is taken
LABEL_HEIGHT = 28
GIVE_LABEL_WIDTH = 110
LABEL = styles.NOTE.bold()
MARKERS_TOP = 53
MARKERS_WIDTH = 204
MARKERS_HEIGHT = 32
MARKER_SIZE = 31
TRADE_ROWS_HEIGHT = 216
TRADE_ROW_GAP = 6
TILE_HEIGHT = 84
TILE_ICON_DOWN = 30
TILE_ICON_SIZE = 46
TILE_NAME_HEIGHT = 24
DISABLED_ALPHA = 0.4


def draw(context: DrawContext, builder: MoveBuilder) -> None:
    ui = context.ui
    card = context.layout.actions
    ui.glow(card.outset(GLOW_REACH), GOLD, alpha=1, blur=GLOW_BLUR)
    side_card.draw(ui, Spot("actions", card), context.say(f"tray.{builder.handful}"))
    inside = card.inset(PADDING, 0)
    if builder.handful == "trade":
        _draw_trade(context, builder, inside)
    else:
        rows = inside.drop_top(side_card.HEADER_HEIGHT + ROW_GAP).take_top(ROWS_HEIGHT).rows(len(RESOURCES), ROW_GAP)
        for resource, row in zip(RESOURCES, rows, strict=True):
            _draw_stepper_row(context, builder, resource, row)
            _draw_note(context, builder, resource, row)
    _draw_confirm(context, builder, context.layout.main_button)


def _draw_trade(context: DrawContext, builder: MoveBuilder, inside: Box) -> None:
    give_line, rest = inside.drop_top(side_card.HEADER_HEIGHT).split_top(LABEL_HEIGHT, TINY_GAP)
    context.ui.text(context.say("tray.give"), give_line.drop_left(TIGHT_PADDING).take_left(GIVE_LABEL_WIDTH), LABEL)
    _draw_markers(context, inside.drop_top(MARKERS_TOP).take_top(MARKERS_HEIGHT).take_right(MARKERS_WIDTH))

    rows, rest = rest.split_top(TRADE_ROWS_HEIGHT, SMALL_GAP)
    for resource, row in zip(RESOURCES, rows.rows(len(RESOURCES), TRADE_ROW_GAP), strict=True):
        _draw_stepper_row(context, builder, resource, row)

    take_line = rest.take_top(LABEL_HEIGHT)
    context.ui.text(context.say("tray.take_for"), take_line.inset(TIGHT_PADDING, 0), LABEL)
    tiles = take_line.below(TILE_HEIGHT, TINY_GAP).columns(len(RESOURCES), SMALL_GAP)
    for resource, tile in zip(RESOURCES, tiles, strict=True):
        _draw_tile(context, builder, resource, tile)


def _draw_markers(context: DrawContext, box: Box) -> None:
    """The action card in little, since which actions are left decides what is worth trading for."""
    markers = context.state.markers
    placed = context.say("table.markers", number=len(markers), most=context.state.rules.markers)
    names = context.narrator.language.join([context.say(f"action.{action}") for action in markers])
    ornaments.well(context.ui, box.outset(TINY_GAP, 0))
    context.ui.spot(Spot("markers", box, tip=f"{placed}\n{names}".strip()))
    for action, cell in zip(ACTIONS, box.columns(len(ACTIONS)), strict=True):
        context.ui.icon("marker" if action in markers else action, cell.centre, MARKER_SIZE)


def _draw_stepper_row(context: DrawContext, builder: MoveBuilder, resource: str, row: Box) -> None:
    ui = context.ui
    ornaments.well(ui, row)
    line = row.take_top(STEPPER_ROW_HEIGHT)
    ui.icon(resource, line.from_left(ICON_INSET), ICON_SIZE)
    name_box = line.drop_left(ICON_COLUMN).take_left(NAME_WIDTH).centred(height=NAME_HEIGHT)
    ui.text(context.say(f"counter.{resource}"), name_box, styles.LARGE_BODY)

    stepper = line.trimmed(top=STEPPER_TOP, right=SMALL_PADDING).take_top(STEPPER_HEIGHT).take_right(STEPPER_WIDTH)
    amount = builder.amounts.of(resource)
    refusals = (tray_words.why_no_fewer(context, builder, resource), tray_words.why_no_more(context, builder, resource))
    widgets.stepper(ui, resource, stepper, str(amount), partial(builder.step, resource), refusals)
    ui.spots[-1].first = True


def _draw_note(context: DrawContext, builder: MoveBuilder, resource: str, row: Box) -> None:
    key = "tray.held" if builder.handful in ("pay", "discard") else f"tray.use.{resource}"
    held = builder.state.seat(builder.seat).town.of(resource)
    room = row.inset(PADDING, 0).trimmed(top=NOTE_TOP, bottom=TIGHT_PADDING)
    context.ui.text(context.say(key, number=held), room, styles.CAPTION)


def _draw_tile(context: DrawContext, builder: MoveBuilder, resource: str, tile: Box) -> None:
    """A resource that could be traded for."""
    ui = context.ui
    refusal = context.say("refusal.trade_for_other") if builder.amounts.of(resource) else ""
    spot = Spot(f"for.{resource}", tile, partial(builder.take, resource), refusal=refusal)
    widgets.tile(ui, spot, chosen=resource == builder.taken)
    ui.icon(resource, tile.from_top(TILE_ICON_DOWN), TILE_ICON_SIZE, alpha=DISABLED_ALPHA if refusal else 1)
    name_line = tile.inset(TINY_GAP, TIGHT_PADDING).take_bottom(TILE_NAME_HEIGHT)
    ui.text(context.say(f"counter.{resource}"), name_line, styles.DETAIL.centred())


def _draw_confirm(context: DrawContext, builder: MoveBuilder, button: Box) -> None:
    ui = context.ui
    refusal = tray_words.why_not_ready(context, builder)
    room = button.above(SUMMARY_HEIGHT, SMALL_GAP).inset(TIGHT_PADDING, 0)
    suggestion = builder.outlook.suggested_start
    if suggestion and suggestion in builder.moves and not any(builder.amounts):
        _draw_suggestion(context, builder, suggestion, button.above(SUGGESTION_HEIGHT, GAP))
    elif refusal:
        ui.text(refusal, room, SUMMARY.coloured(FADED))
    else:
        ui.text(tray_words.summary(context, builder), room, SUMMARY)
    spot = Spot("confirm", button, partial(builder.finish, builder.offer), refusal=refusal)
    if not refusal and builder.outlook.forecast(builder.decision(builder.offer)).result:
        spot.tip = partial(move_preview.of_move, context.narrator, builder, builder.offer)
    widgets.button(ui, spot, context.say(f"tray.{builder.handful}.confirm"), "glyph-check", GREEN)


def _draw_suggestion(context: DrawContext, builder: MoveBuilder, suggestion: Move, box: Box) -> None:
    """A start that can be taken with one click."""
    spot = Spot("suggested", box, partial(builder.finish, suggestion), tip=context.say("tray.suggested_tip"))
    label = context.say("tray.suggested", amounts=icons(suggestion.amounts))
    widgets.button(context.ui, spot, label, fill=AMBER, style=SUGGESTION)
