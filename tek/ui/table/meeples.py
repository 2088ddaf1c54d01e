"""The meeples on the land, and the rings that show where one could be put."""

from functools import partial
from typing import NamedTuple

from tek.play.move_builder import MoveBuilder
from tek.rules.model.moves import Move
from tek.rules.model.state import NEUTRAL
from tek.ui.art.shapes import Point
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import THICK_LINE
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, INK, POINTER, RED
from tek.ui.table import move_preview, pieces
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.land import PEACEFUL
from tek.ui.table.layout import MEEPLE_SIZE

# A meeple that can be moved
LIFT = 9
GLOW_COLOUR = "#ffffff"
GLOW_REACH = 6
GLOW_RADIUS = 40
DRAGGED_SIZE = 72
LEFT_BEHIND_ALPHA = 0.45

# The swords over a region at war, in meeples' widths
SWORDS_RISE = 0.55
SWORDS_SIZE = 0.7

# A ring, beside a meeple of the usual size
RING_RADIUS = 20
RING_LINE = 4
RING_SHADE_ALPHA = 0.5
DOT_RADIUS = 8
PLUS_SIZE = 24
WAR_RING_RADIUS = 27
WAR_ICON_SIZE = 39
POINTED_RADIUS = 34


class _Meeple(NamedTuple):
    """One meeple in a region, and where it is drawn."""

    owner: int
    rank: int  # how many of its owner's come before it in the region
    lying: bool
    at: Point


def draw(context: DrawContext) -> None:
    ui = context.ui
    builder = context.builder
    targets = builder.targets if builder else {}
    for region in context.state.board.open:
        _draw_region(context, region, targets.get(region))
    if builder and builder.origin and ui.attention.dragging:
        pieces.meeple(ui, builder.seat, ui.attention.pointer, DRAGGED_SIZE)


def _draw_region(context: DrawContext, region: str, move: Move | None) -> None:
    """`move` is what a click on the region would make."""
    owners = context.state.holders.get(region, ())
    size = context.layout.meeple_size(region)
    arrival = move if move and move.verb != "stand" else None
    slots = context.layout.slots(region, len(owners) + 1 if arrival else len(owners))
    _draw_meeples(context, region, _meeples_in(context, region, slots))

    war = context.state.war
    if war and region in war.regions and owners:
        x, _ = context.layout.anchor(region)
        _, y = slots[0]
        context.ui.icon("swords", (x, y - size * SWORDS_RISE), size * SWORDS_SIZE)
    if arrival:
        _draw_ring(context, arrival, slots[-1], zoom=size / MEEPLE_SIZE)


def _meeples_in(context: DrawContext, region: str, slots: list[Point]) -> list[_Meeple]:
    owners = context.state.holders.get(region, ())
    meeples = []
    for index, owner in enumerate(owners):
        rank = owners[:index].count(owner)
        lying = owner != NEUTRAL and rank < context.state.seat(owner).lying.count(region)
        meeples.append(_Meeple(owner, rank, lying, slots[index]))
    return meeples


def _draw_meeples(context: DrawContext, region: str, meeples: list[_Meeple]) -> None:
    """Every shadow and glow comes first, so that none lies over a neighbour."""
    ui = context.ui
    builder = context.builder
    size = context.layout.meeple_size(region)
    placed = []
    for meeple in meeples:
        pieces.shadow(ui, meeple.at, size)
        if builder and _can_pick_up(builder, region, meeple):
            meeple = _make_movable(context, builder, region, meeple)
        placed.append(meeple)
    for meeple in placed:
        dragged = builder and ui.attention.dragging and meeple.owner == builder.seat and region == builder.origin
        pieces.meeple(ui, meeple.owner, meeple.at, size, meeple.lying, LEFT_BEHIND_ALPHA if dragged else 1)


def _can_pick_up(builder: MoveBuilder, region: str, meeple: _Meeple) -> bool:
    if meeple.owner != builder.seat or meeple.lying:
        return False
    return region in builder.sources or bool(builder.journey_from(region))


def _make_movable(context: DrawContext, builder: MoveBuilder, region: str, meeple: _Meeple) -> _Meeple:
    """Adds the meeple's spot and its glow. Returns it lifted, if it has been picked up."""
    box = Box.around(meeple.at, context.layout.meeple_size(region))
    pick_up = partial(builder.pick_up, region)
    choosing = bool(builder.sources) and not builder.origin
    spot = Spot(f"meeple.{region}.{meeple.rank}", box, pick_up, grab=pick_up, first=choosing)
    if region != builder.origin:
        spot.tip = context.say("table.pick_up")
    attended = context.ui.spot(spot)

    is_last = meeple.rank == context.state.holders[region].count(meeple.owner) - 1
    lifted = region == builder.origin and (is_last or builder.pair)
    if lifted:
        box = box.moved(0, -LIFT)
    if lifted or attended or (choosing and region in builder.sources):
        context.ui.glow(box.outset(GLOW_REACH), GLOW_COLOUR, alpha=1, radius=GLOW_RADIUS)
    return meeple._replace(at=box.centre)


def _draw_ring(context: DrawContext, move: Move, at: Point, zoom: float) -> None:
    ui = context.ui
    if f"region.{move.region}" in context.pointed:
        ui.disc(at, POINTED_RADIUS * zoom, POINTER, INK, THICK_LINE)
    if move_preview.is_warlike(context.state, move):
        ui.disc(at, WAR_RING_RADIUS * zoom, RED, CREAM, RING_LINE)
        ui.icon("swords", at, WAR_ICON_SIZE * zoom)
        return
    ui.disc(at, RING_RADIUS * zoom, INK, alpha=RING_SHADE_ALPHA)
    ui.disc(at, RING_RADIUS * zoom, "none", PEACEFUL, RING_LINE)
    if move.origin:
        ui.disc(at, DOT_RADIUS * zoom, PEACEFUL)
    else:
        ui.icon("glyph-plus", at, PLUS_SIZE * zoom, PEACEFUL)
