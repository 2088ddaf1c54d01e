"""The territories: their regions, which of them a move could end in, and the arrows between them."""

from collections.abc import Iterable
from functools import partial

import pygame

from tek.client.wording import move_preview, region_words
from tek.rules.model.board import Region
from tek.rules.model.events import Event, Journey, Retreated
from tek.rules.model.moves import Move
from tek.ui.art import landscape
from tek.ui.art.shapes import Point
from tek.ui.art.survey import Survey
from tek.ui.kit import ornaments
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import GOLD, POINTER
from tek.ui.table.board import arrows, region_tags
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import CardPlace

PEACEFUL = "#fffbe6"
WARLIKE = "#ff9b78"
FOCUS_SIZE = (116, 56)  # of the frame that shows the keyboard to be on a region


def draw(context: DrawContext) -> None:
    regions = context.state.board.regions.values()
    targets = context.builder.targets if context.builder else {}
    for place in context.layout.cards.values():
        ornaments.territory(context.ui, place.survey, place.land.top_left)
    wars = {region for region, move in targets.items() if move_preview.is_warlike(context.state, move)}
    for region in sorted(regions, key=lambda region: region.id in wars):  # the keyboard starts where there is no war
        _draw_region(context, region, targets.get(region.id))
    if targets:
        _draw_ways(context, targets.values())
    else:
        _draw_trails(context)
    context.ui.reuse("tags", partial(region_tags.draw, context))


def draw_journeys(context: DrawContext, events: Iterable[Event]) -> None:
    """An arrow for each of these past events in which a meeple moved."""
    for event in events:
        if isinstance(event, Journey | Retreated):
            arrows.draw(context.ui, context.layout, event.origin, event.region, PEACEFUL)


def _draw_ways(context: DrawContext, moves: Iterable[Move]) -> None:
    """A Quest or a far retreat could go nearly anywhere, so it has an arrow only where the player is looking."""
    looked_at = {context.ui.attention.on, *context.pointed}
    for move in moves:
        if not move.origin or (_goes_far(context, move) and f"region.{move.region}" not in looked_at):
            continue
        colour = WARLIKE if move_preview.is_warlike(context.state, move) else PEACEFUL
        arrows.draw(context.ui, context.layout, move.origin, move.region, colour)


def _goes_far(context: DrawContext, move: Move) -> bool:
    if move.verb == "retreat":
        return move.region not in context.state.board.regions[move.origin].adjacent
    return move.verb == "quest"


def _draw_trails(context: DrawContext) -> None:
    """Footprints show where each rival has just moved."""
    for seat in context.state.seats:
        last = context.last_action(seat.number)
        if isinstance(last, Journey | Retreated) and seat.number != context.viewer and last is not context.event:
            colour = context.ui.liveries[seat.number].light
            arrows.draw(context.ui, context.layout, last.origin, last.region, colour, dashed=True)


def _draw_region(context: DrawContext, region: Region, move: Move | None) -> None:
    """`move` is what a click on the region would make."""
    spot = _region_spot(context, region, move)
    attended = context.ui.spot(spot)
    if spot.id in context.pointed:
        _light_up(context, region, POINTER)
    elif move:
        _light_up(context, region, GOLD if attended else PEACEFUL)


def _region_spot(context: DrawContext, region: Region, move: Move | None) -> Spot:
    spot = Spot(
        f"region.{region.id}",
        Box.around(context.layout.anchor(region.id), *FOCUS_SIZE),
        tip=partial(region_words.describe, context, region, context.layout.cards[region.card].extras.crags),
        shape=partial(_covers, context.layout.cards[region.card], region.id[1]),
    )
    builder = context.builder
    if builder is None:
        return spot
    if move:
        spot.click = partial(builder.finish, move)
        spot.first = True
        spot.takes_drop = True
        spot.keep_clear = context.layout.bounds(region.id)
        spot.tip = partial(move_preview.of_move, context.narrator, builder, move)
    elif region.id in builder.sources and not builder.origin:
        spot.click = partial(builder.pick_up, region.id)
    elif region.id != builder.origin and (attempt := builder.attempt(region.id)):
        spot.tip = lambda: context.why(builder.refusal(attempt))
    return spot


def _light_up(context: DrawContext, region: Region, colour: str) -> None:
    place = context.layout.cards[region.card]
    letter = region.id[1]
    box = context.layout.bounds(region.id)
    ui = context.ui
    light = ui.picture_for(box, _highlight, landscape.highlight_draft, place.survey, letter, ui.scale, colour)
    ui.paste(light, box.top_left)


def _covers(place: CardPlace, letter: str, point: Point) -> bool:
    land = place.land
    x, y = point
    return land.holds(point) and place.survey.pointed_at(x - land.x, y - land.y) == letter


def _highlight(survey: Survey, letter: str, scale: float, colour: str) -> pygame.Surface:
    return landscape.highlight(survey, letter, scale, colour)[0]
