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
from tek.ui.table.draw_context import Sight
from tek.ui.table.layout import CardPlace

PEACEFUL, WARLIKE, HOVERED = "#fffbe6", "#ff9b78", "#ffd76a"


def draw(sight: Sight) -> None:
    aim, regions = sight.aim, sight.state.board.regions.values()
    targets = aim.targets if aim else {}
    for place in sight.layout.cards.values():
        sight.ui.paste(_landscape(place.survey, sight.ui.scale), place.land[:2])
    for region in regions:
        _ground(sight, region, targets.get(region.id))
    if targets:
        _ways(sight, targets.values())
    else:
        _trails(sight)
    for region in regions:
        _tag(sight, region)


def _ways(sight: Sight, moves: Iterable[Move]) -> None:
    """A Quest could go nearly anywhere, so it has an arrow only where the player is looking."""
    for move in moves:
        if move.origin and (move.verb != "quest" or f"region.{move.region}" in {sight.ui.attention.on, *sight.pointed}):
            colour = WARLIKE if _is_warlike(sight, move) else PEACEFUL
            arrows.draw(sight.ui, sight.layout, move.origin, move.region, colour)


def _trails(sight: Sight) -> None:
    """Footprints show where each rival has just moved."""
    for seat in sight.state.seats:
        deed = sight.last_deed(seat.number)
        if deed and deed.kind in MOVING and seat.number != sight.viewer and deed is not sight.event:
            arrows.draw(sight.ui, sight.layout, deed.origin, deed.region, LIVERIES[seat.number].light, dashed=True)


def draw_pieces(sight: Sight) -> None:
    targets = sight.aim.targets if sight.aim else {}
    for region in sight.state.board.open:
        _pieces(sight, region, targets.get(region))
    if sight.aim and sight.aim.origin and sight.ui.attention.dragging:
        pieces.meeple(sight.ui, sight.aim.seat, sight.ui.attention.pointer, 72)


def _is_warlike(sight: Sight, move: Move) -> bool:
    return move.war or is_hostile(sight.state, sight.state.seat(sight.state.step.seat), move.region)


def _ground(sight: Sight, region: Region, move: Move | None) -> None:
    ui, aim, place = sight.ui, sight.aim, sight.layout.cards[region.card]
    spot = Spot(f"region.{region.id}", Box.around(sight.layout.anchor(region.id), 116, 76))
    spot.shape, spot.tip = partial(_covers, place, region.id[1]), partial(_describe, sight, region)
    if aim and move:
        spot.click, spot.first, spot.takes_drop = partial(aim.finish, move), True, True
        spot.tip = partial(move_preview.consequences, sight.narrator, aim.trial, [move])
    elif aim and region.id in aim.sources and not aim.origin:
        spot.click = partial(aim.pick_up, region.id)
    elif aim and region.id != aim.origin and (attempt := aim.attempt(region.id)):
        spot.tip = lambda: sight.why(aim.refusal(attempt))
    on = ui.spot(spot)
    if move or spot.id in sight.pointed:
        colour = POINTER if spot.id in sight.pointed else HOVERED if on else PEACEFUL
        corner = place.survey.bounds[region.id[1]][:2]
        ui.paste(_light(place.survey, region.id[1], ui.scale, colour), place.land.moved(*corner)[:2])


def _covers(place: CardPlace, letter: str, point: Point) -> bool:
    land = place.land
    return land.holds(point) and place.survey.letter_at(point[0] - land.x, point[1] - land.y) == letter


def _describe(sight: Sight, region: Region) -> str:
    say, ground = sight.say, region.ground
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


def _tag(sight: Sight, region: Region) -> None:
    ui, place, ground = sight.ui, sight.layout.cards[region.card], region.ground
    box = Box.around(place.land.at(*place.survey.tag[region.id[1]]), 60, 28)
    icon = "glyph-barred" if ground.closed else "crown" if ground.points_alone else ground.yields
    ui.panel(box, 14, "#24150a", alpha=0.88)
    if icon != "nothing":
        ui.icon(icon, box.at(15, 14), 23, CREAM)
    ui.text(region.id, box.part(27, 4, -4, 20), 19, CREAM, "bold", CENTRE)


def _pieces(sight: Sight, region: str, move: Move | None) -> None:
    ui, aim, state = sight.ui, sight.aim, sight.state
    owners, size = state.holders.get(region, ()), sight.layout.meeple_size(region)
    ring = move is not None and move.verb != "stand"
    slots = sight.layout.slots(region, len(owners) + ring)
    meeples = []
    for n, (owner, at) in enumerate(zip(owners, slots, strict=False)):
        rank = owners[:n].count(owner)
        lying = owner != NEUTRAL and rank < state.seat(owner).lying.count(region)
        pieces.shadow(ui, at, size)
        if aim and owner == aim.seat and not lying and (region in aim.sources or aim.journey_from(region)):
            at = _movable(sight, region, Box.around(at, size), rank, rank == owners.count(owner) - 1)
        meeples.append((owner, at, lying))
    for owner, at, lying in meeples:  # after every glow, so that none lies over a neighbour
        held = aim is not None and owner == aim.seat and region == aim.origin and ui.attention.dragging
        pieces.meeple(ui, owner, at, size, lying, 0.45 if held else 1)
    if state.war and region in state.war.regions and owners:
        ui.icon("swords", (sight.layout.anchor(region)[0], slots[0][1] - size * 0.55), size * 0.7)
    if move and ring:
        _ring(sight, move, slots[-1], size / 60)


def _movable(sight: Sight, region: str, box: Box, rank: int, last: bool) -> Point:
    """Lets a meeple be picked up, and returns where it is drawn."""
    assert sight.aim
    ui, aim = sight.ui, sight.aim
    pick_up = partial(aim.pick_up, region)
    spot = Spot(f"meeple.{region}.{rank}", box, pick_up, grab=pick_up, first=bool(aim.sources) and not aim.origin)
    if region != aim.origin:
        spot.tip = sight.say("table.pick_up")
    on, lifted = ui.spot(spot), region == aim.origin and (last or aim.pair)
    if lifted or on or (region in aim.sources and not aim.origin):
        ui.glow(box.inset(-6).moved(0, -9 * lifted), "#ffffff", 1, 12, 40)
    return box.moved(0, -9 * lifted).centre


def _ring(sight: Sight, move: Move, at: Point, zoom: float) -> None:
    ui = sight.ui
    if f"region.{move.region}" in sight.pointed:
        ui.disc(at, 34 * zoom, POINTER, INK, 3)
    if _is_warlike(sight, move):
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
