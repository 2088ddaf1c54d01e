"""The frame round a territory: whose it is, its town and score, and what that seat last did."""

from collections.abc import Callable
from functools import partial

import pygame

from tek.rules.model.board import LOST
from tek.rules.model.record import LEVELS
from tek.rules.model.state import NEUTRAL, SET_UP, Seat
from tek.rules.phases import scoring
from tek.ui.art.outlines import CORNER_RADIUS
from tek.ui.art.svg import Fill, path, render, rounded
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import CENTRE, RIGHT
from tek.ui.kit.fonts import ICONS
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, DARK, EDGE, GOLD, INK, LIVERIES, SAND
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import COUNTERS, CardPlace
from tek.words.narration import plain


def draw_backs(context: DrawContext) -> None:
    for card, place in context.layout.cards.items():
        _back(context, place, _owner(card))


def draw_frames(context: DrawContext, read_faction: Callable[[int], None]) -> None:
    """They come after the land, so that an arrow between cards passes under their words."""
    for card, place in context.layout.cards.items():
        context.ui.centre(_frame(place, LIVERIES[_owner(card)].frame, context.ui.scale), place.frame.centre)
        if card == LOST:
            _lost_kingdom(context, place)
            continue
        seat = context.state.seat(int(card))
        _name(context, place, seat, partial(read_faction, seat.number))
        _chooser(context, place, seat)
        _town(context, place, seat)
        _score(context, place, seat)
        _footer(context, place, seat)


def _owner(card: str) -> int:
    return NEUTRAL if card == LOST else int(card)


def _back(context: DrawContext, place: CardPlace, number: int) -> None:
    ui, livery = context.ui, LIVERIES[number]
    deciding = number != NEUTRAL and number == context.state.step.seat
    if deciding:
        ui.glow(place.frame.inset(-7), GOLD, 1)
    ui.panel(place.frame.part(0, -40, 0, 0).moved(0, 4), 16, livery.dark, EDGE, 1.5)
    ui.spot(Spot(f"card.{number or LOST}", place.frame))


@picture
def _frame(place: CardPlace, fill: Fill, scale: float) -> pygame.Surface:
    """With a hole, through which the land shows."""
    outline = rounded(*place.frame, 16) + rounded(*place.land.inset(1), CORNER_RADIUS)
    return render(place.frame.inset(-2), scale, path(outline, fill, EDGE, 1.5))


def _lost_kingdom(context: DrawContext, place: CardPlace) -> None:
    ui, rules, ink = context.ui, context.state.rules, LIVERIES[NEUTRAL].ink
    ui.icon("crest-lost", place.crest, 66)
    ui.text(context.say("seat.neutral"), place.header.part(76, 8, -12, 34), 27, ink, "title")
    terms = context.say(f"lost.{rules.neutrals}", number=len(context.state.neutrals()))
    ui.text(terms, place.header.part(76, 44, -12, 28), 21, ink)
    key = "lost.points_neutrals" if rules.points_per_neutral else "lost.points"
    ui.text(
        context.say(key, region=rules.points_per_lost_region, number=rules.points_per_neutral), place.footer, 20, ink
    )


def _name(context: DrawContext, place: CardPlace, seat: Seat, read_faction: Callable[[], None]) -> None:
    ui, livery, language = context.ui, LIVERIES[seat.number], context.narrator.language
    right = place.score.x if place.narrow else place.town.x
    room = Box(place.frame.x + 74, place.crest[1] - 30, right - place.frame.x - 79, 60)
    level, name = context.players[seat.number - 1].bot, context.narrator.name(seat.number)
    who = context.say("table.bot", name=name, level=context.say(f"level.{level}")) if level in LEVELS else name
    box = place.frame.part(4, 4, right - place.frame.x - 8, 68)
    ui.spot(Spot(f"seat.{seat.number}", box, read_faction, tip=context.say("table.read_faction", name=who)))
    pieces.crest(ui, context.crests, seat.faction.id, place.crest, 66)
    ui.text(name, room.part(0, 0, 0, 32), 26, livery.ink, "title", may_cut=True)
    ui.icon(f"emblem-{livery.emblem}", room.at(9, 46), 19, livery.mark)
    ui.text(plain(language.faction(seat.faction)), room.part(22, 34, 0, 24), 21, livery.ink, may_cut=True)


def _chooser(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    """Where seats follow, the glow moves on from the seat whose turn it is."""
    state = context.state
    if state.rules.following and seat.number == state.active and state.step.phase not in (*SET_UP, "over"):
        box = Box.around(place.frame.at(14, 58), 36)
        context.ui.spot(Spot("chooser", box, tip=context.say("table.chooser", name=context.narrator.name(seat.number))))
        context.ui.icon("marker", box.centre, box.w)


def _town(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    ui, limit = context.ui, context.state.rules.town_limit
    ui.panel(place.town, 11, DARK, EDGE, 1.5)
    ui.spot(Spot(f"town.{seat.number}", place.town, tip=context.say("table.town", number=limit)))
    for name, count in zip(COUNTERS, (*seat.town, seat.magic), strict=True):
        cell = place.counter(name)
        row = Box.around(cell.at(cell.w / 2, 20 if place.narrow else 22), 58, 32)
        ui.icon(name, row.at(16, 16), 31)
        ui.text(str(count), row.part(31, 0, 0, 0), 28, GOLD if count >= limit else CREAM, "bold", CENTRE)
        if not place.narrow:
            ui.text(context.say(f"counter.{name}"), cell.part(0, 39, 0, 19), 18, SAND, align=CENTRE)


def _score(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    ui, parts = context.ui, scoring.breakdown(context.state, seat)

    def itemised() -> str:
        lines = [context.say("table.score_line", what=context.narrator.part(part), number=part.value) for part in parts]
        return "\n".join([context.say("table.score"), *lines])

    ui.spot(Spot(f"score.{seat.number}", place.score, tip=itemised))
    ui.icon("seal", place.score.centre, 68)
    ui.text(str(sum(part.value for part in parts)), place.score.part(8, 11, -8, 30), 30, INK, "bold", CENTRE)
    ui.text(context.say("table.points"), place.score.part(12, 41, -12, 16), 16, INK, align=CENTRE)


def _footer(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    ui, ink, room = context.ui, LIVERIES[seat.number].ink, place.footer
    tally = f"{seat.record.tokens}{ICONS['token']}  " if seat.record.tokens else ""
    tally += f"{len(seat.meeples)}/{context.state.rules.meeples}"
    taken = ui.text(tally, room.part(-130, 0, -26, 0), 20, ink, "bold", RIGHT)
    pieces.meeple(ui, seat.number, room.at(-11, room.h / 2), 25)
    tip = context.say("table.meeples", number=len(seat.meeples), most=context.state.rules.meeples)
    tip += "\n" + context.say("table.tokens", number=seat.record.tokens) if seat.record.tokens else ""
    ui.spot(Spot(f"supply.{seat.number}", Box(taken.x, room.y, room.right - taken.x, room.h), tip=tip))
    if deed := context.last_deed(seat.number):
        words = context.say(
            f"deed.{deed.kind}",
            amounts=pieces.icons(deed.amounts) or context.say("amount.nothing"),
            thing=f"{deed.number}{ICONS.get(deed.name, '')}",
            region=deed.region,
            origin=deed.origin,
        )
        ui.text(words, room._replace(width=taken.x - room.x - 8), 20, ink)
