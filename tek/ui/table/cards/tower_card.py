"""The tower card. Its storeys are only an outline until somebody has built them."""

from functools import partial

from tek.rules.model.events import Built
from tek.ui.art.shapes import Point
from tek.ui.kit import styles
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import PADDING, SMALL_GAP, TIGHT_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM
from tek.ui.table import pieces
from tek.ui.table.cards import side_card, tower_art
from tek.ui.table.cards.tower_art import GROUND_HEIGHT
from tek.ui.table.draw_context import DrawContext

SKY_HEIGHT = 52  # above the top storey
CLOUD_AT = (56, 44)  # from the top right
CLOUD_SIZE = 80
LINE_HEIGHT = 26
POINTS_TITLE_WIDTH = 76
NOT_BEGUN_WIDTH = 176
POINTS_TITLE = styles.SMALL_DETAIL.bold().centred()
NOT_BEGUN = styles.SMALL_DETAIL.coloured(CREAM).centred()

# The tower
TOWER_ACROSS = 132  # from the left of the picture to its middle
BASE_HALF_WIDTH = 57
TAPER = 12  # by which each side has come in at the top
OVERHANG = 6  # of the battlements

# What is written by a storey. It shrinks with a storey that is lower than usual.
USUAL_STOREY_HEIGHT = 40
SEAL_ACROSS = 42
SEAL_SIZE = 42
SEAL_PADDING = 5
POINTS = styles.NUMBER.sized(23)
LEVEL = styles.NUMBER.sized(27)

# The seats' tokens
TOKEN_RADIUS = 16
FIRST_LANE_ACROSS = 212
WIDEST_LANE = 36
ALL_LANES = 92
LOWEST_TOKEN = 21  # above the bottom of the picture


def draw(context: DrawContext) -> None:
    levels = tuple(_level_reached(context, seat.number) for seat in context.state.seats)
    context.ui.reuse(("tower", levels), partial(_draw, context, levels))


def _draw(context: DrawContext, levels: tuple[float, ...]) -> None:
    ui = context.ui
    top_level = context.state.rules.top_tower
    spot = Spot("tower", context.layout.tower, tip=context.say("table.tower_tip", number=top_level))
    side_card.draw(ui, spot, context.say("table.tower"))
    picture = _picture(context)
    tower_art.draw_scenery(ui, picture)
    ui.icon("cloud", picture.from_top_right(*CLOUD_AT), CLOUD_SIZE)
    points_title = picture.inset(TIGHT_PADDING, PADDING).take_top(LINE_HEIGHT).take_left(POINTS_TITLE_WIDTH)
    ui.text(context.say("table.tower_points"), points_title, POINTS_TITLE)

    highest = max(levels)
    for level in range(1, top_level + 1):
        _draw_storey(context, level, built=min(1, max(0, highest - level + 1)))
    _draw_top(context, highest)
    if min(levels) == 0:
        grass = picture.inset(SMALL_GAP, TIGHT_PADDING).take_bottom(LINE_HEIGHT)
        ui.text(context.say("table.not_begun"), grass.take_left(NOT_BEGUN_WIDTH), NOT_BEGUN)
    for seat, level_reached in enumerate(levels, 1):
        pieces.token(ui, seat, token_place(context, seat, level_reached), TOKEN_RADIUS)


def token_place(context: DrawContext, seat: int, level: float) -> Point:
    """Each seat climbs in a lane of its own."""
    picture = _picture(context)
    lane_width = min(WIDEST_LANE, ALL_LANES / (len(context.state.seats) - 1))
    _, beside_storey = _top_of(context, level - 0.5)
    return picture.x + FIRST_LANE_ACROSS + (seat - 1) * lane_width, min(beside_storey, picture.bottom - LOWEST_TOKEN)


def _picture(context: DrawContext) -> Box:
    return context.layout.tower.trimmed(left=PADDING, top=side_card.HEADER_HEIGHT, right=PADDING, bottom=PADDING)


def _storey_height(context: DrawContext) -> float:
    return (_picture(context).height - GROUND_HEIGHT - SKY_HEIGHT) / context.state.rules.top_tower


def _top_of(context: DrawContext, level: float) -> Point:
    picture = _picture(context)
    return picture.x + TOWER_ACROSS, picture.bottom - GROUND_HEIGHT - level * _storey_height(context)


def _half_width(context: DrawContext, level: float) -> float:
    return BASE_HALF_WIDTH - TAPER * level / context.state.rules.top_tower


def _level_reached(context: DrawContext, seat: int) -> float:
    """A seat that is building climbs in the second half of the animation, once it has paid."""
    level = context.state.seat(seat).tower
    event = context.event
    if isinstance(event, Built) and event.seat == seat:
        return level + max(0, 2 * context.share - 1)
    return level


def _draw_storey(context: DrawContext, level: int, built: float) -> None:
    ui = context.ui
    middle, top = _top_of(context, level)
    half_width = _half_width(context, level)
    storey = Box(middle - half_width, top, 2 * half_width, _storey_height(context))
    tower_art.draw_storey(ui, storey, built)

    zoom = min(1, storey.height / USUAL_STOREY_HEIGHT)
    seal = Box.around((_picture(context).x + SEAL_ACROSS, top + storey.height / 2), SEAL_SIZE * zoom)
    ui.icon("seal", seal.centre, seal.width)
    ui.text(str(context.state.rules.tower_points[level]), seal.inset(SEAL_PADDING * zoom), POINTS.scaled(zoom))
    ui.text(str(level), storey, LEVEL.scaled(zoom))


def _draw_top(context: DrawContext, level: float) -> None:
    """Battlements crown the highest storey yet built, and a flag the finished tower."""
    top = _top_of(context, level)
    if level > 0:
        tower_art.draw_battlements(context.ui, top, width=2 * (round(_half_width(context, level)) + OVERHANG))
    if level == context.state.rules.top_tower:
        tower_art.draw_flag(context.ui, top)
