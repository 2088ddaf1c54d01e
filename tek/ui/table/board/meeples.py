"""The meeples on the land, and the rings that show where one could be put."""

import math
from functools import partial
from typing import NamedTuple

from tek.client.move_builder import MoveBuilder
from tek.client.wording import move_preview
from tek.rules.model.moves import Move
from tek.rules.model.state import NEUTRAL
from tek.ui.art.shapes import Point
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import THICK_LINE
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, INK, POINTER, RED
from tek.ui.table import pieces
from tek.ui.table.board.land import PEACEFUL
from tek.ui.table.draw_context import DrawContext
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
    lying: bool
    at: Point


def draw(context: DrawContext) -> None:
    ui = context.ui
    builder = context.builder
    targets = builder.targets if builder else {}
    for region in context.state.board.regions:
        _draw_region(context, region, targets.get(region))
    if builder and builder.origin and ui.attention.dragging:
        pieces.meeple(ui, builder.seat, ui.attention.pointer, DRAGGED_SIZE)


def _draw_region(context: DrawContext, region: str, move: Move | None) -> None:
    """`move` is what a click on the region would make."""
    owners = context.owners_in(region)
    size = context.layout.meeple_size(region)
    arrival = move if move and move.verb not in ("stand", "deed") else None
    slots = context.layout.slots(region, len(owners) + 1 if arrival else len(owners))
    _draw_meeples(context, region, _meeples_in(context, region, slots), ring=slots[-1] if arrival else None)

    war = context.state.war
    if war and region in war.regions and owners:
        x, _ = context.layout.anchor(region)
        _, y = slots[0]
        context.ui.icon("swords", (x, y - size * SWORDS_RISE), size * SWORDS_SIZE)
    if arrival:
        _draw_ring(context, arrival, slots[-1], zoom=size / MEEPLE_SIZE)


def _meeples_in(context: DrawContext, region: str, slots: list[Point]) -> list[_Meeple]:
    owners = context.owners_in(region)
    meeples = []
    for index, owner in enumerate(owners):
        rank = owners[:index].count(owner)
        lying = owner != NEUTRAL and rank < context.state.seat(owner).lying.count(region)
        meeples.append(_Meeple(owner, lying, slots[index]))
    return meeples


def _draw_meeples(context: DrawContext, region: str, meeples: list[_Meeple], ring: Point | None) -> None:
    """Every shadow and glow comes first, so that none lies over a neighbour."""
    ui = context.ui
    builder = context.builder
    size = context.layout.meeple_size(region)
    for meeple in meeples:
        pieces.shadow(ui, meeple.at, size)
    lifted: list[_Meeple] = []
    if builder:
        own = [meeple for meeple in meeples if meeple.owner == builder.seat]
        _offer_to_stand(context, builder, region, [meeple for meeple in own if meeple.lying], ring)
        lifted = _offer_to_move(context, builder, region, _movable(builder, region, own), ring)
    for meeple in meeples:
        x, y = meeple.at
        at = (x, y - LIFT) if meeple in lifted else meeple.at
        alpha = LEFT_BEHIND_ALPHA if meeple in lifted and ui.attention.dragging else 1
        pieces.meeple(ui, meeple.owner, at, size, meeple.lying, alpha)


def _movable(builder: MoveBuilder, region: str, own: list[_Meeple]) -> list[_Meeple]:
    """Only a retreat takes a meeple that is lying down."""
    if not own or not (region in builder.sources or builder.journey_from(region)):
        return []
    return [meeple for meeple in own if not meeple.lying] or own


def _offer_to_move(
    context: DrawContext, builder: MoveBuilder, region: str, meeples: list[_Meeple], ring: Point | None
) -> list[_Meeple]:
    """Adds their spot and their glow. Returns those that have been picked up."""
    if not meeples:
        return []
    in_hand = region == builder.origin
    choosing = bool(builder.sources) and not builder.origin
    spot = _spot(context, f"meeple.{region}.0", region, meeples, ring)
    spot.click = partial(builder.pick_up, region)
    spot.grab = spot.click
    spot.first = choosing
    spot.keep_clear = spot.box if choosing or in_hand else None
    spot.tip = "" if in_hand else context.say("table.pick_up")
    attended = context.ui.spot(spot)
    party = 2 if builder.pair else 1
    lifted = meeples[-party:] if in_hand else []
    _glow(context, region, meeples if attended or choosing else lifted)
    return lifted


def _offer_to_stand(
    context: DrawContext, builder: MoveBuilder, region: str, meeples: list[_Meeple], ring: Point | None
) -> None:
    if not meeples or not builder.can_stand(region):
        return
    stand = Move("stand", region)
    is_lit = builder.targets.get(region) == stand
    spot = _spot(context, f"stand.{region}", region, meeples, ring)
    spot.click = partial(builder.stand, region)
    spot.tip = context.narrator.move(stand) if is_lit else context.say("table.stand_up")
    if context.ui.spot(spot) or is_lit:
        _glow(context, region, meeples)


def _spot(context: DrawContext, name: str, region: str, meeples: list[_Meeple], ring: Point | None) -> Spot:
    """One spot for meeples that are alike. In a crowd it leaves the ring to the region."""
    size = context.layout.meeple_size(region)
    boxes = [Box.around(meeple.at, size) for meeple in meeples]
    left = min(box.x for box in boxes)
    top = min(box.y for box in boxes)
    whole = Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)

    def covers(point: Point) -> bool:
        on_ring = ring is not None and math.dist(point, ring) < RING_RADIUS * size / MEEPLE_SIZE
        return not on_ring and any(box.holds(point) for box in boxes)

    return Spot(name, whole, shape=covers)


def _glow(context: DrawContext, region: str, meeples: list[_Meeple]) -> None:
    for meeple in meeples:
        box = Box.around(meeple.at, context.layout.meeple_size(region))
        context.ui.glow(box.outset(GLOW_REACH), GLOW_COLOUR, alpha=1, radius=GLOW_RADIUS)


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
