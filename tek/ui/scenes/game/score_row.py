"""One seat's row of the result: who it is, what it scored for, and its total."""

from tek.game import Game
from tek.rules.model.events import Part
from tek.rules.model.state import Seat
from tek.rules.phases import scoring
from tek.ui.art.shapes import Point
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import RADIUS, SMALL_GAP, THICK_LINE, TIGHT_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, DETAIL, LARGE_HEADING, NUMBER, TextStyle
from tek.ui.kit.theme import AMBER
from tek.ui.kit.widgets import LIT_TILE_EDGE
from tek.ui.table import pieces
from tek.ui.table.portraits import portrait, rival_of
from tek.words.narration import Narrator, plain

HEIGHT = 112
CROWN_CENTRE = 44
CROWN_SIZE = 64
CREST_CENTRE = 126
CREST_SIZE = 88
PICTURES_WIDTH = 182

NAME_WIDTH = 250
NAME_DROP = 18
NAME_HEIGHT = 40
FACTION_HEIGHT = 30
TOKEN_CENTRE = (13, 14)
TOKEN_RADIUS = 12
TOKEN_COLUMN = 34

FEWEST_COLUMNS = 6
PART_GAP = 6
PART_ICON_CENTRE = (26, 27)  # from the top of the part's middle line, to the left
PART_ICON_SIZE = 46
POINTS = TextStyle(36, "bold")
POINTS_INDENT = 4
POINTS_WIDTH = 60
POINTS_HEIGHT = 40
PART_ICONS = {
    "meeples": "expand",
    "magic": "magic",
    "tower": "tower",
    "capitals": "crown",
    "lost_regions": "crest-lost",
    "neutrals": "skull",
    "idle": "prop-column",
}

SEAL_COLUMN = 130
SEAL_CENTRE = 66
SEAL_SIZE = 100
SEAL_PADDING = (16, 24)
TOTAL = NUMBER.sized(48)


def columns_for(game: Game) -> int:
    """Every row has as many, so that meeples, magic and tower each stand in a straight column."""
    return max(FEWEST_COLUMNS, *[len(scoring.breakdown(game.state, seat)) for seat in game.state.seats])


def draw(ui: Canvas, app: AppContext, game: Game, seat: Seat, box: Box, *, columns: int, won: bool) -> None:
    if won:
        ui.panel(box, RADIUS, AMBER, LIT_TILE_EDGE, THICK_LINE)
        ui.icon("crown", box.from_left(CROWN_CENTRE), CROWN_SIZE)
    else:
        ornaments.well(ui, box)
    draw_likeness(ui, app, game, seat.number, box.from_left(CREST_CENTRE), CREST_SIZE)

    narrator = app.narrator(game)
    name_box, parts_box = box.trimmed(left=PICTURES_WIDTH, right=SEAL_COLUMN).split_left(NAME_WIDTH, SMALL_GAP)
    _draw_name(ui, narrator, seat, name_box)
    parts = scoring.breakdown(game.state, seat)
    cells = parts_box.inset(0, SMALL_GAP).columns(columns, PART_GAP)
    for index, part in enumerate(parts):
        label = narrator.part(part)
        ui.spot(Spot(f"part.{seat.number}.{index}", cells[index], tip=label))
        _draw_part(ui, part, label, cells[index])

    seal = Box.around(box.from_right(SEAL_CENTRE), SEAL_SIZE)
    ui.icon("seal", seal.centre, SEAL_SIZE)
    ui.text(str(sum(part.value for part in parts)), seal.inset(*SEAL_PADDING), TOTAL)


def draw_likeness(ui: Canvas, app: AppContext, game: Game, seat: int, at: Point, size: float) -> None:
    """A rival's portrait, or anybody else's crest."""
    if rival := rival_of(game.players[seat - 1]):
        portrait(ui, app.library.portraits, rival, at, size)
    else:
        pieces.crest(ui, app.library.crests, game.state.seat(seat).faction.id, at, size)


def _draw_name(ui: Canvas, narrator: Narrator, seat: Seat, box: Box) -> None:
    name_box = box.drop_top(NAME_DROP).take_top(NAME_HEIGHT)
    ui.text(narrator.name(seat.number), name_box, LARGE_HEADING, may_cut=True)
    faction_box = name_box.below(FACTION_HEIGHT, TIGHT_PADDING)
    pieces.token(ui, seat.number, faction_box.from_top_left(*TOKEN_CENTRE), TOKEN_RADIUS)
    faction = plain(narrator.language.faction(seat.faction))
    ui.text(faction, faction_box.drop_left(TOKEN_COLUMN), BODY, may_cut=True)


def _draw_part(ui: Canvas, part: Part, label: str, box: Box) -> None:
    left, right = box.columns(2)
    ui.icon(PART_ICONS.get(part.name, "sparkle"), left.from_top_right(*PART_ICON_CENTRE), PART_ICON_SIZE)
    points_box = Box(*right.from_top_left(POINTS_INDENT, SMALL_GAP), POINTS_WIDTH, POINTS_HEIGHT)
    ui.text(str(part.value), points_box, POINTS)
    label_box = box.drop_top(SMALL_GAP + POINTS_HEIGHT + TIGHT_PADDING)
    ui.text(label, label_box, DETAIL.centred(), may_cut=part.name == "ability")
