"""The frame round a territory: whose it is, its town and score, and what that seat last did."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from tek.client.wording import seat_words
from tek.rules.model import events
from tek.rules.model.board import LOST
from tek.rules.model.state import NEUTRAL, SET_UP, Seat
from tek.rules.phases import scoring
from tek.ui.art.drafts import slab
from tek.ui.art.outlines import CORNER_RADIUS
from tek.ui.art.shapes import rounded
from tek.ui.art.svg import path, render
from tek.ui.kit import styles
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, LARGE_RADIUS, LINE, RADIUS, SMALL_GAP, THIN_LINE, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import CREAM, DARK, EDGE, GOLD, RED, SAND
from tek.ui.table import pieces
from tek.ui.table.board import ahead_buttons
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import COUNTERS, CardPlace
from tek.ui.table.portraits import portrait, rival_of
from tek.words.icons import ICONS
from tek.words.narration import plain

# The card
GLOW_REACH = 7
THICKNESS = 4
UNDERSIDE_HEIGHT = 40  # all but its thickness is hidden by the frame
LAND_OVERLAP = 1
CORNER_REACH = LARGE_RADIUS / 2  # a box that is so far within the frame is clear of its round corners

# The name
CREST_SIZE = 66
CREST_COLUMN = 74
NAMES_HEIGHT = 60
NAMES_MARGIN = 5
NAME_HEIGHT = 32
NAME_GAP = 2
NAME_SPOT_HEIGHT = 68
FACTION_HEIGHT = 24
EMBLEM_INSET = 9
EMBLEM_SIZE = 19
EMBLEM_COLUMN = 22
NAME = styles.HEADING.sized(26)
CHOOSER_AT = (14, 58)
CHOOSER_SIZE = 36
BOT_BADGE_AT = (10, 10)
BOT_BADGE_RADIUS = 19
BOT_ICON_SIZE = 30

# The lost kingdom's name
LOST_CREST_COLUMN = 76
LOST_NAME_HEIGHT = 34
LOST_TERMS_HEIGHT = 28

# The town
COUNTER_SIZE = (58, 32)
COUNTER_DOWN = 22
COUNTER_ICON_INSET = 16
COUNTER_ICON_SIZE = 31
COUNTER_NAME_TOP = 39
COUNTER_NAME_HEIGHT = 19
COUNT = styles.NUMBER.sized(28)
COUNTER_NAME = TextStyle(18, colour=SAND).centred()

# The score
SEAL_SIZE = 68
SEAL_PADDING = (8, 11)
SCORE_HEIGHT = 30
UNIT_HEIGHT = 16
SCORE = styles.NUMBER.sized(30)
UNIT = TextStyle(16).centred()

# The footer
SUPPLY_WIDTH = 130
SUPPLY_MEEPLE_INSET = 11
SUPPLY_MEEPLE_SIZE = 25
SUPPLY_MEEPLE_COLUMN = 26
SUPPLY = styles.SMALL_DETAIL.bold().right_aligned()


def draw_backs(context: DrawContext) -> None:
    for card, place in context.layout.cards.items():
        _draw_back(context, place, _owner(card))


def draw_frames(context: DrawContext, read_faction: Callable[[int], None]) -> None:
    """They come after the land, so that an arrow between cards passes under their words."""
    ui = context.ui
    for card, place in context.layout.cards.items():
        ui.reuse(("frame", card), partial(_draw_frame, context, place, _owner(card)))
        if card == LOST:
            _draw_lost_kingdom(context, place)
        else:
            seat = context.state.seat(int(card))
            ui.reuse(("name", card), partial(_draw_name, context, place, seat, partial(read_faction, seat.number)))
    # The numbers follow all the names, since to go to and fro among three fonts is slow: see `faces.face`.
    for seat in context.state.seats:
        place = context.layout.home(seat.number)
        _draw_bot_badge(context, place, seat)
        _draw_away_badge(context, place, seat)
        _draw_chooser(context, place, seat)
        ui.reuse(("town", seat.number, seat.town, seat.magic), partial(_draw_town, context, place, seat))
        score = tuple(scoring.breakdown(context.state, seat))
        ui.reuse(("score", seat.number, score), partial(_draw_score, context, place, seat, score))
        _draw_footer(context, place, seat)


def _owner(card: str) -> int:
    return NEUTRAL if card == LOST else int(card)


def _draw_back(context: DrawContext, place: CardPlace, owner: int) -> None:
    ui = context.ui
    if owner != NEUTRAL and owner == context.state.step.seat:
        ui.glow(place.frame.outset(GLOW_REACH), GOLD, alpha=1)
        ui.hollow(place.frame.inset(CORNER_REACH))
    underside = place.frame.take_bottom(UNDERSIDE_HEIGHT).moved(0, THICKNESS)
    ui.panel(underside, LARGE_RADIUS, ui.liveries[owner].dark, EDGE, THIN_LINE)
    ui.spot(Spot(f"card.{owner or LOST}", place.frame))


def _draw_frame(context: DrawContext, place: CardPlace, owner: int) -> None:
    ui = context.ui
    ui.centre(ui.slow_picture(_frame, _frame_draft, place, ui.liveries[owner].frame, ui.scale), place.frame.centre)


def _frame(place: CardPlace, fill: tuple[str, str], scale: float) -> pygame.Surface:
    """With a hole, through which the land shows."""
    outline = rounded(*place.frame, LARGE_RADIUS) + rounded(*place.land.inset(LAND_OVERLAP), CORNER_RADIUS)
    return render(place.frame.outset(LINE), scale, path(outline, fill, EDGE, THIN_LINE))


def _frame_draft(place: CardPlace, fill: tuple[str, str], scale: float) -> pygame.Surface:
    frame = place.frame
    image = slab(frame.width, frame.height, LARGE_RADIUS, fill[0], scale)
    hole = place.land.inset(LAND_OVERLAP).moved(-frame.x, -frame.y)
    image.fill((0, 0, 0, 0), [round(length * scale) for length in hole])
    return image


def _draw_lost_kingdom(context: DrawContext, place: CardPlace) -> None:
    ui = context.ui
    ink = ui.liveries[NEUTRAL].ink
    ui.icon("crest-lost", place.crest, CREST_SIZE)
    name_line = place.header.trimmed(left=LOST_CREST_COLUMN, top=SMALL_GAP, right=GAP).take_top(LOST_NAME_HEIGHT)
    ui.text(context.say("seat.neutral"), name_line, styles.HEADING.coloured(ink))
    terms = seat_words.lost_kingdom_terms(context)
    ui.text(terms, name_line.below(LOST_TERMS_HEIGHT, NAME_GAP), styles.DETAIL.coloured(ink))
    points = seat_words.lost_kingdom_points(context)
    ui.text(points, place.footer, styles.SMALL_DETAIL.coloured(ink))


def _draw_name(context: DrawContext, place: CardPlace, seat: Seat, read_faction: Callable[[], None]) -> None:
    ui = context.ui
    livery = ui.liveries[seat.number]
    neighbour = place.score if place.narrow else place.town
    corner = place.header.take_left(neighbour.x - place.frame.x)
    tip = context.say("table.read_faction", name=seat_words.name_and_level(context, seat))
    ui.spot(Spot(f"seat.{seat.number}", corner.inset(TINY_GAP).take_top(NAME_SPOT_HEIGHT), read_faction, tip=tip))
    if rival := rival_of(context.players[seat.number - 1]):
        portrait(ui, context.portraits, rival, place.crest, CREST_SIZE)
    else:
        pieces.crest(ui, context.crests, seat.faction.id, place.crest, CREST_SIZE)

    _, middle = place.crest
    names = Box(corner.x, middle - NAMES_HEIGHT / 2, corner.width, NAMES_HEIGHT)
    name_line = names.trimmed(left=CREST_COLUMN, right=NAMES_MARGIN).take_top(NAME_HEIGHT)
    ui.text(context.narrator.name(seat.number), name_line, NAME.coloured(livery.ink), may_cut=True)
    faction_line = name_line.below(FACTION_HEIGHT, NAME_GAP)
    ui.icon(f"emblem-{livery.emblem}", faction_line.from_left(EMBLEM_INSET), EMBLEM_SIZE, livery.mark)
    faction = plain(context.narrator.language.faction(seat.faction))
    ui.text(faction, faction_line.drop_left(EMBLEM_COLUMN), styles.DETAIL.coloured(livery.ink), may_cut=True)


def _draw_bot_badge(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    """A rival needs none: its portrait says as much."""
    player = context.players[seat.number - 1]
    if player.playing_bot and not rival_of(player):
        centre = place.frame.from_top_left(*BOT_BADGE_AT)
        context.ui.disc(centre, BOT_BADGE_RADIUS, CREAM, EDGE)
        context.ui.icon("bot", centre, BOT_ICON_SIZE)


def _draw_away_badge(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    if seat.number in context.away and not context.players[seat.number - 1].playing_bot:
        box = Box.around(place.frame.from_top_left(*BOT_BADGE_AT), 2 * BOT_BADGE_RADIUS)
        tip = context.say("together.is_away", name=context.narrator.name(seat.number))
        context.ui.spot(Spot(f"away.{seat.number}", box, tip=tip))
        context.ui.disc(box.centre, BOT_BADGE_RADIUS, RED, CREAM)
        context.ui.icon("glyph-barred", box.centre, BOT_ICON_SIZE, CREAM)


def _draw_chooser(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    """Where seats follow, the glow moves on from the seat whose turn it is, so that seat has a marker."""
    state = context.state
    if state.rules.following and seat.number == state.active and state.step.phase not in (*SET_UP, "over"):
        box = Box.around(place.frame.from_top_left(*CHOOSER_AT), CHOOSER_SIZE)
        context.ui.spot(Spot("chooser", box, tip=context.say("table.chooser", name=context.narrator.name(seat.number))))
        context.ui.icon("marker", box.centre, CHOOSER_SIZE)


def _draw_town(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    ui = context.ui
    limit = context.state.rules.town_limit
    ui.panel(place.town, RADIUS, DARK, EDGE, THIN_LINE)
    spot = Spot(f"town.{seat.number}", place.town, tip=context.say("table.town", number=limit))
    if context.builder and context.builder.seat == seat.number:
        spot.keep_clear = place.town
    ui.spot(spot)
    for name, count in zip(COUNTERS, (*seat.town, seat.magic), strict=True):
        cell = place.counter(name)
        counter = Box.around(cell.from_top(COUNTER_DOWN), *COUNTER_SIZE)
        ui.icon(name, counter.from_left(COUNTER_ICON_INSET), COUNTER_ICON_SIZE)
        ui.text(str(count), counter.drop_left(COUNTER_ICON_SIZE), COUNT.coloured(GOLD if count >= limit else CREAM))
        name_line = cell.drop_top(COUNTER_NAME_TOP).take_top(COUNTER_NAME_HEIGHT)
        ui.text(context.say(f"counter.{name}"), name_line, COUNTER_NAME)


def _draw_score(context: DrawContext, place: CardPlace, seat: Seat, parts: Sequence[events.Part]) -> None:
    ui = context.ui

    def itemised() -> str:
        lines = [context.say("table.score_line", what=context.narrator.part(part), number=part.value) for part in parts]
        return "\n".join([context.say("table.score"), *lines])

    ui.spot(Spot(f"score.{seat.number}", place.score, tip=itemised))
    ui.icon("seal", place.score.centre, SEAL_SIZE)
    score_line = place.score.inset(*SEAL_PADDING).take_top(SCORE_HEIGHT)
    ui.text(str(sum(part.value for part in parts)), score_line, SCORE)
    ui.text(context.say("table.points"), score_line.below(UNIT_HEIGHT).inset(TINY_GAP, 0), UNIT)


def _draw_footer(context: DrawContext, place: CardPlace, seat: Seat) -> None:
    supply = _draw_supply(context, place.footer, seat)
    line = place.footer.drop_right(supply.width + SMALL_GAP)
    if context.ahead and seat.number in context.ahead.said:
        name = context.narrator.name(seat.number)
        ahead_buttons.draw(context.ui, context.narrator.language, context.ahead, seat.number, name, place.ahead)
        if line.meets(place.ahead):
            line = line.drop_left(place.ahead.width + SMALL_GAP)
    if action := context.last_action(seat.number):
        style = styles.SMALL_DETAIL.coloured(context.ui.liveries[seat.number].ink)
        context.ui.text(seat_words.action_done(context, action), line, style)


def _draw_supply(context: DrawContext, footer: Box, seat: Seat) -> Box:
    """The seat's tokens, and how many of its meeples are in play. Returns the end of the footer that they take."""
    ui = context.ui
    most = context.state.rules.meeples
    words = f"{len(seat.meeples)}/{most}"
    tip = context.say("table.meeples", number=len(seat.meeples), most=most)
    if tokens := seat.stats.tokens:
        words = f"{tokens}{ICONS['token']}  {words}"
        tip += "\n" + context.say("table.tokens", number=tokens)
    room = footer.take_right(SUPPLY_WIDTH).drop_right(SUPPLY_MEEPLE_COLUMN)
    written = ui.text(words, room, SUPPLY.coloured(ui.liveries[seat.number].ink))
    pieces.meeple(ui, seat.number, footer.from_right(SUPPLY_MEEPLE_INSET), SUPPLY_MEEPLE_SIZE)
    supply = footer.take_right(footer.right - written.x)
    ui.spot(Spot(f"supply.{seat.number}", supply, tip=tip))
    return supply
