"""The frame round a territory: whose it is, its town and score, and what that seat last did."""

from collections.abc import Callable
from functools import partial

import pygame

from tek.rules.model.board import LOST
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
from tek.ui.table.draw_context import Sight
from tek.ui.table.layout import COUNTERS, CardPlace
from tek.words.narration import plain


def draw_backs(sight: Sight) -> None:
    for card, place in sight.layout.cards.items():
        _back(sight, place, _owner(card))


def draw_frames(sight: Sight, read_faction: Callable[[int], None]) -> None:
    """They come after the land, so that an arrow between cards passes under their words."""
    for card, place in sight.layout.cards.items():
        sight.ui.centre(_frame(place, LIVERIES[_owner(card)].frame, sight.ui.scale), place.frame.centre)
        if card == LOST:
            _lost_kingdom(sight, place)
            continue
        seat = sight.state.seat(int(card))
        _name(sight, place, seat, partial(read_faction, seat.number))
        _chooser(sight, place, seat)
        _town(sight, place, seat)
        _score(sight, place, seat)
        _footer(sight, place, seat)


def _owner(card: str) -> int:
    return NEUTRAL if card == LOST else int(card)


def _back(sight: Sight, place: CardPlace, number: int) -> None:
    ui, livery = sight.ui, LIVERIES[number]
    deciding = number != NEUTRAL and number == sight.state.step.seat
    if deciding:
        ui.glow(place.frame.inset(-7), GOLD, 1)
    ui.panel(place.frame.part(0, -40, 0, 0).moved(0, 4), 16, livery.dark, EDGE, 1.5)
    ui.spot(Spot(f"card.{number or LOST}", place.frame))


@picture
def _frame(place: CardPlace, fill: Fill, scale: float) -> pygame.Surface:
    """With a hole, through which the land shows."""
    outline = rounded(*place.frame, 16) + rounded(*place.land.inset(1), CORNER_RADIUS)
    return render(place.frame.inset(-2), scale, path(outline, fill, EDGE, 1.5))


def _lost_kingdom(sight: Sight, place: CardPlace) -> None:
    ui, rules, ink = sight.ui, sight.state.rules, LIVERIES[NEUTRAL].ink
    ui.icon("crest-lost", place.crest, 66)
    ui.text(sight.say("seat.neutral"), place.header.part(76, 8, -12, 34), 27, ink, "title")
    terms = sight.say(f"lost.{rules.neutrals}", number=len(sight.state.neutrals()))
    ui.text(terms, place.header.part(76, 44, -12, 28), 21, ink)
    key = "lost.points_neutrals" if rules.points_per_neutral else "lost.points"
    ui.text(sight.say(key, region=rules.points_per_lost_region, number=rules.points_per_neutral), place.footer, 20, ink)


def _name(sight: Sight, place: CardPlace, seat: Seat, read_faction: Callable[[], None]) -> None:
    ui, livery, language = sight.ui, LIVERIES[seat.number], sight.narrator.language
    right = place.score.x if place.narrow else place.town.x
    room = Box(place.frame.x + 74, place.crest[1] - 30, right - place.frame.x - 79, 60)
    level, name = sight.players[seat.number - 1].bot, sight.narrator.name(seat.number)
    who = sight.say("table.bot", name=name, level=sight.say(f"level.{level}")) if level else name
    box = place.frame.part(4, 4, right - place.frame.x - 8, 68)
    ui.spot(Spot(f"seat.{seat.number}", box, read_faction, tip=sight.say("table.read_faction", name=who)))
    pieces.crest(ui, sight.crests, seat.faction.id, place.crest, 66)
    ui.text(name, room.part(0, 0, 0, 32), 26, livery.ink, "title", may_cut=True)
    ui.icon(f"emblem-{livery.emblem}", room.at(9, 46), 19, livery.mark)
    ui.text(plain(language.faction(seat.faction)), room.part(22, 34, 0, 24), 21, livery.ink, may_cut=True)


def _chooser(sight: Sight, place: CardPlace, seat: Seat) -> None:
    """Where seats follow, the glow moves on from the seat whose turn it is."""
    state = sight.state
    if state.rules.following and seat.number == state.active and state.step.phase not in (*SET_UP, "over"):
        box = Box.around(place.frame.at(14, 58), 36)
        sight.ui.spot(Spot("chooser", box, tip=sight.say("table.chooser", name=sight.narrator.name(seat.number))))
        sight.ui.icon("marker", box.centre, box.w)


def _town(sight: Sight, place: CardPlace, seat: Seat) -> None:
    ui, limit = sight.ui, sight.state.rules.town_limit
    ui.panel(place.town, 11, DARK, EDGE, 1.5)
    ui.spot(Spot(f"town.{seat.number}", place.town, tip=sight.say("table.town", number=limit)))
    for name, count in zip(COUNTERS, (*seat.town, seat.magic), strict=True):
        cell = place.counter(name)
        row = Box.around(cell.at(cell.w / 2, 20 if place.narrow else 22), 58, 32)
        ui.icon(name, row.at(16, 16), 31)
        ui.text(str(count), row.part(31, 0, 0, 0), 28, GOLD if count >= limit else CREAM, "bold", CENTRE)
        if not place.narrow:
            ui.text(sight.say(f"counter.{name}"), cell.part(0, 39, 0, 19), 18, SAND, align=CENTRE)


def _score(sight: Sight, place: CardPlace, seat: Seat) -> None:
    ui, parts = sight.ui, scoring.breakdown(sight.state, seat)

    def itemised() -> str:
        lines = [sight.say("table.score_line", what=sight.narrator.part(part), number=part.value) for part in parts]
        return "\n".join([sight.say("table.score"), *lines])

    ui.spot(Spot(f"score.{seat.number}", place.score, tip=itemised))
    ui.icon("seal", place.score.centre, 68)
    ui.text(str(sum(part.value for part in parts)), place.score.part(8, 11, -8, 30), 30, INK, "bold", CENTRE)
    ui.text(sight.say("table.points"), place.score.part(12, 41, -12, 16), 16, INK, align=CENTRE)


def _footer(sight: Sight, place: CardPlace, seat: Seat) -> None:
    ui, ink, room = sight.ui, LIVERIES[seat.number].ink, place.footer
    tally = f"{seat.record.tokens}{ICONS['token']}  " if seat.record.tokens else ""
    tally += f"{len(seat.meeples)}/{sight.state.rules.meeples}"
    taken = ui.text(tally, room.part(-130, 0, -26, 0), 20, ink, "bold", RIGHT)
    pieces.meeple(ui, seat.number, room.at(-11, room.h / 2), 25)
    tip = sight.say("table.meeples", number=len(seat.meeples), most=sight.state.rules.meeples)
    tip += "\n" + sight.say("table.tokens", number=seat.record.tokens) if seat.record.tokens else ""
    ui.spot(Spot(f"supply.{seat.number}", Box(taken.x, room.y, room.right - taken.x, room.h), tip=tip))
    if deed := sight.last_deed(seat.number):
        words = sight.say(
            f"deed.{deed.kind}",
            amounts=pieces.icons(deed.amounts) or sight.say("amount.nothing"),
            thing=f"{deed.number}{ICONS.get(deed.name, '')}",
            region=deed.region,
            origin=deed.origin,
        )
        ui.text(words, room._replace(w=taken.x - room.x - 8), 20, ink)
