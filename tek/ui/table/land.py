"""The territories: their regions, the meeples in them, and the targets of a move."""

from collections.abc import Iterable
from functools import partial

import pygame

from tek.play.event_player import MOVING
from tek.rules.model.board import Region
from tek.rules.model.moves import Move
from tek.rules.model.state import NEUTRAL
from tek.rules.phases.occupancy import is_hostile
from tek.ui.art import landscape
from tek.ui.art.shapes import Point
from tek.ui.art.survey import Survey
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import CENTRE
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, INK, LIVERIES, POINTER, RED
from tek.ui.table import arrows, move_preview, pieces
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import CardPlace

PEACEFUL, WARLIKE, HOVERED = "#fffbe6", "#ff9b78", "#ffd76a"


def draw(context: DrawContext) -> None:
    builder, regions = context.builder, context.state.board.regions.values()
    targets = builder.targets if builder else {}
    for place in context.layout.cards.values():
        context.ui.paste(_landscape(place.survey, context.ui.scale), place.land[:2])
    for region in regions:
        _ground(context, region, targets.get(region.id))
    if targets:
        _ways(context, targets.values())
    else:
        _trails(context)
    for region in regions:
        _tag(context, region)


def _ways(context: DrawContext, moves: Iterable[Move]) -> None:
    """A Quest could go nearly anywhere, so it has an arrow only where the player is looking."""
    for move in moves:
        if move.origin and (
            move.verb != "quest" or f"region.{move.region}" in {context.ui.attention.on, *context.pointed}
        ):
            colour = WARLIKE if _is_warlike(context, move) else PEACEFUL
            arrows.draw(context.ui, context.layout, move.origin, move.region, colour)


def _trails(context: DrawContext) -> None:
    """Footprints show where each rival has just moved."""
    for seat in context.state.seats:
        deed = context.last_deed(seat.number)
        if deed and deed.kind in MOVING and seat.number != context.viewer and deed is not context.event:
            arrows.draw(context.ui, context.layout, deed.origin, deed.region, LIVERIES[seat.number].light, dashed=True)


def draw_pieces(context: DrawContext) -> None:
    targets = context.builder.targets if context.builder else {}
    for region in context.state.board.open:
        _pieces(context, region, targets.get(region))
    if context.builder and context.builder.origin and context.ui.attention.dragging:
        pieces.meeple(context.ui, context.builder.seat, context.ui.attention.pointer, 72)


def _is_warlike(context: DrawContext, move: Move) -> bool:
    return move.war or is_hostile(context.state, context.state.seat(context.state.step.seat), move.region)


def _ground(context: DrawContext, region: Region, move: Move | None) -> None:
    ui, builder, place = context.ui, context.builder, context.layout.cards[region.card]
    spot = Spot(f"region.{region.id}", Box.around(context.layout.anchor(region.id), 116, 76))
    spot.shape, spot.tip = partial(_covers, place, region.id[1]), partial(_describe, context, region)
    if builder and move:
        spot.click, spot.first, spot.takes_drop = partial(builder.finish, move), True, True
        spot.tip = partial(move_preview.consequences, context.narrator, builder.trial, [move])
    elif builder and region.id in builder.sources and not builder.origin:
        spot.click = partial(builder.pick_up, region.id)
    elif builder and region.id != builder.origin and (attempt := builder.attempt(region.id)):
        spot.tip = lambda: context.why(builder.refusal(attempt))
    on = ui.spot(spot)
    if move or spot.id in context.pointed:
        colour = POINTER if spot.id in context.pointed else HOVERED if on else PEACEFUL
        corner = place.survey.bounds[region.id[1]][:2]
        ui.paste(_light(place.survey, region.id[1], ui.scale, colour), place.land.moved(*corner)[:2])


def _covers(place: CardPlace, letter: str, point: Point) -> bool:
    land = place.land
    return land.holds(point) and place.survey.letter_at(point[0] - land.x, point[1] - land.y) == letter


def _describe(context: DrawContext, region: Region) -> str:
    say, ground = context.say, region.ground
    lines = [say("region.name", region=region.id, terrain=say(f"terrain.{region.terrain}"))]
    facts = {
        f"region.yields.{ground.yields}": not ground.closed,
        "region.closed": ground.closed,
        "region.lies_down": ground.lies_down,
        "region.no_points": not ground.meeples_score,
        "region.points": bool(ground.points_alone),
        "region.coast": region.coast,
    }
    lines += [say(key, alone=ground.points_alone, shared=ground.points_shared) for key, true in facts.items() if true]
    return "\n".join(lines)


def _tag(context: DrawContext, region: Region) -> None:
    ui, place, ground = context.ui, context.layout.cards[region.card], region.ground
    box = Box.around(place.land.at(*place.survey.tag[region.id[1]]), 60, 28)
    icon = "glyph-barred" if ground.closed else "crown" if ground.points_alone else ground.yields
    ui.panel(box, 14, "#24150a", alpha=0.88)
    if icon != "nothing":
        ui.icon(icon, box.at(15, 14), 23, CREAM)
    ui.text(region.id, box.part(27, 4, -4, 20), 19, CREAM, "bold", CENTRE)


def _pieces(context: DrawContext, region: str, move: Move | None) -> None:
    ui, builder, state = context.ui, context.builder, context.state
    owners, size = state.holders.get(region, ()), context.layout.meeple_size(region)
    ring = move is not None and move.verb != "stand"
    slots = context.layout.slots(region, len(owners) + ring)
    meeples = []
    for n, (owner, at) in enumerate(zip(owners, slots, strict=False)):
        rank = owners[:n].count(owner)
        lying = owner != NEUTRAL and rank < state.seat(owner).lying.count(region)
        pieces.shadow(ui, at, size)
        if (
            builder
            and owner == builder.seat
            and not lying
            and (region in builder.sources or builder.journey_from(region))
        ):
            at = _movable(context, region, Box.around(at, size), rank, rank == owners.count(owner) - 1)
        meeples.append((owner, at, lying))
    for owner, at, lying in meeples:  # after every glow, so that none lies over a neighbour
        held = builder is not None and owner == builder.seat and region == builder.origin and ui.attention.dragging
        pieces.meeple(ui, owner, at, size, lying, 0.45 if held else 1)
    if state.war and region in state.war.regions and owners:
        ui.icon("swords", (context.layout.anchor(region)[0], slots[0][1] - size * 0.55), size * 0.7)
    if move and ring:
        _ring(context, move, slots[-1], size / 60)


def _movable(context: DrawContext, region: str, box: Box, rank: int, last: bool) -> Point:
    """Lets a meeple be picked up, and returns where it is drawn."""
    assert context.builder
    ui, builder = context.ui, context.builder
    pick_up = partial(builder.pick_up, region)
    spot = Spot(
        f"meeple.{region}.{rank}", box, pick_up, grab=pick_up, first=bool(builder.sources) and not builder.origin
    )
    if region != builder.origin:
        spot.tip = context.say("table.pick_up")
    on, lifted = ui.spot(spot), region == builder.origin and (last or builder.pair)
    if lifted or on or (region in builder.sources and not builder.origin):
        ui.glow(box.inset(-6).moved(0, -9 * lifted), "#ffffff", 1, 12, 40)
    return box.moved(0, -9 * lifted).centre


def _ring(context: DrawContext, move: Move, at: Point, zoom: float) -> None:
    ui = context.ui
    if f"region.{move.region}" in context.pointed:
        ui.disc(at, 34 * zoom, POINTER, INK, 3)
    if _is_warlike(context, move):
        ui.disc(at, 27 * zoom, RED, CREAM, 4)
        ui.icon("swords", at, 39 * zoom)
        return
    ui.disc(at, 20 * zoom, INK, alpha=0.5)
    ui.disc(at, 20 * zoom, "none", PEACEFUL, 4)
    if move.origin:
        ui.disc(at, 8 * zoom, PEACEFUL)
    else:
        ui.icon("glyph-plus", at, 24 * zoom, PEACEFUL)


_landscape = picture(landscape.paint)


@picture
def _light(survey: Survey, letter: str, scale: float, colour: str) -> pygame.Surface:
    return landscape.highlight(survey, letter, scale, colour)[0]
