"""The ribbons between the cards: who is allied, and that the end has been triggered."""

from tek.client.wording import seat_words
from tek.ui.kit import ornaments, styles
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_GAP, SMALL_PADDING, TIGHT_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, EDGE, RED, TEAL
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext

TOP_MARGIN = 6
BOTTOM_MARGIN = 4
ICON_SIZE = 30

ENDING_WIDTH = 520
HOURGLASS_INSET = 24
HOURGLASS_COLUMN = 44
ENDING = styles.NOTE.coloured(CREAM).bold().centred()

# An alliance is a ribbon with names, or a badge without them where there is too little room.
ALLIANCE_GAP = 6
WIDEST_RIBBON = 480
NARROWEST_RIBBON = 440
DOVE_INSET = 58
DOVE_COLUMN = 76
WIDEST_BADGE = 120
BADGE_RADIUS = 18
TOKEN_INSET = 21
TOKEN_COLUMN = 42
TOKEN_RADIUS = 13
TOKEN_RISE = 1
ALLIES = styles.DETAIL.coloured(CREAM).bold().centred()


def draw(context: DrawContext) -> None:
    state = context.state
    room = context.layout.strip.trimmed(top=TOP_MARGIN, bottom=BOTTOM_MARGIN)
    pairs = [(seat.number, ally) for seat in state.seats for ally in seat.allies if ally > seat.number]
    if state.ending:
        cell = room.take_left(ENDING_WIDTH) if pairs else room.centred(width=ENDING_WIDTH)
        _draw_ending(context, cell.inset(ornaments.RIBBON_REACH, 0))
        room = room.drop_left(ENDING_WIDTH + SMALL_GAP)
    for pair, cell in zip(pairs, room.columns(len(pairs), ALLIANCE_GAP, widest=WIDEST_RIBBON), strict=True):
        _draw_alliance(context, pair, cell)


def _draw_ending(context: DrawContext, box: Box) -> None:
    ui = context.ui
    state = context.state
    ornaments.ribbon(ui, box, RED)
    ui.spot(Spot("ending", box, tip=context.say("table.ending_tip", most=state.rules.markers)))
    ui.icon("hourglass", box.from_left(HOURGLASS_INSET), ICON_SIZE)
    room = box.inset(0, TIGHT_PADDING).trimmed(left=HOURGLASS_COLUMN, right=SMALL_PADDING)
    ui.text(seat_words.ending(context), room, ENDING)


def _draw_alliance(context: DrawContext, pair: tuple[int, int], cell: Box) -> None:
    ui = context.ui
    first, second = pair
    words = context.say("table.allies", name=context.narrator.name(first), other=context.narrator.name(second))
    if cell.width >= NARROWEST_RIBBON:
        box = cell.inset(ornaments.RIBBON_REACH, 0)
        ornaments.ribbon(ui, box, TEAL)
        ui.icon("peace", box.from_left(DOVE_INSET), ICON_SIZE)
        ui.text(words, box.inset(0, TIGHT_PADDING).trimmed(left=DOVE_COLUMN, right=TOKEN_COLUMN), ALLIES, may_cut=True)
    else:
        box = cell.centred(width=min(cell.width, WIDEST_BADGE))
        ui.panel(box, BADGE_RADIUS, TEAL, EDGE)
        ui.icon("peace", box.centre, min(ICON_SIZE, box.width / 3))
    ui.spot(Spot(f"alliance.{first}.{second}", box, tip=words))
    raised = box.moved(0, -TOKEN_RISE)
    pieces.token(ui, first, raised.from_left(TOKEN_INSET), TOKEN_RADIUS)
    pieces.token(ui, second, raised.from_right(TOKEN_INSET), TOKEN_RADIUS)
