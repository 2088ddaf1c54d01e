"""The manual's pictures. Each is a part of a real game's table, drawn by the table's own code and then cut out."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from tek.assets import DATA
from tek.client.move_builder import MoveBuilder
from tek.files.values import read
from tek.files.yaml.documents import read_document
from tek.game import Game, load
from tek.ui.kit.canvas import STAGE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LARGE_RADIUS, WIDE_GAP
from tek.ui.kit.spots import Attention
from tek.ui.kit.theme import EDGE, WOOD
from tek.ui.table.board import land, meeples, seat_card
from tek.ui.table.cards import action_card, tower_card
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import CardPlace, Layout
from tek.ui.table.tableau import Tableau, layout_for
from tek.words.language import Language
from tek.words.narration import Narrator

FOLDER = DATA / "manual"
READER = 1  # the seat from which every picture is seen

CARD = Box(0, 0, 540, 450)
OUT_OF_SIGHT = CARD.moved(2 * CARD.width, 0)
MARGIN = 14  # of the table, round what is shown
GREATEST_ZOOM = 1.25


@dataclass(frozen=True)
class Figure:
    """What one picture shows. data/manual/pictures.yaml explains the keys."""

    game: str
    show: Literal["cards", "actions", "tower", "faction"] = "cards"
    cards: tuple[str, ...] = ()
    pick_up: str = ""


@cache
def figures() -> tuple[Figure, ...]:
    """One for each chapter, in order."""
    listed: dict[str, tuple[Figure, ...]] = read(
        dict[str, tuple[Figure, ...]], read_document(FOLDER / "pictures.yaml"), "pictures"
    )
    return listed["pictures"]


@cache
def game_of(figure: Figure) -> Game:
    return load(FOLDER / "games" / f"{figure.game}.yaml")


def draw(ui: Canvas, language: Language, figure: Figure, room: Box) -> Box:
    """Draw a picture at the top of the room, as large as fits, and return the box that it takes."""
    cutting = _cutting(figure)
    zoom = min(room.width / cutting.width, room.height / cutting.height, GREATEST_ZOOM)
    box = room.take_top(cutting.height * zoom).centred(width=cutting.width * zoom)
    ui.panel(box, LARGE_RADIUS, WOOD, EDGE)
    table = ui.separate(ui.scale * zoom)
    draw_table(table, language, figure)
    ui.paste_cutting(table, cutting, box.top_left)
    return box


def draw_table(ui: Canvas, language: Language, figure: Figure) -> None:
    """Only the part that the picture shows."""
    context = _context(ui, language, figure)
    match figure.show:
        case "actions":
            action_card.draw(context)
        case "tower":
            tower_card.draw(context)
        case "faction":
            Tableau().draw_faction(context)
        case "cards":
            seat_card.draw_backs(context)
            land.draw(context)
            seat_card.draw_frames(context, read_faction=lambda seat: None)
            meeples.draw(context)


def _context(ui: Canvas, language: Language, figure: Figure) -> DrawContext:
    game = game_of(figure)
    builder = MoveBuilder(game.state, play=lambda moves: None)
    if figure.pick_up:
        builder.pick_up(figure.pick_up)
    return DrawContext(
        ui=ui,
        layout=_layout(figure),
        narrator=Narrator(language, game.setup, game.players),
        players=game.players,
        crests={},
        portraits={},
        state=game.state,
        log=(),
        viewer=READER,
        builder=builder if builder.seat == READER else None,
    )


@cache
def _layout(figure: Figure) -> Layout:
    """The table's own, but the territories that are shown lie in a column."""
    game = game_of(figure)
    territories = game.setup.cards
    places = {}
    for row, card in enumerate(figure.cards):
        places[card] = CardPlace(CARD.moved(0, row * (CARD.height + WIDE_GAP)), territories[card])
    for card, territory in territories.items():
        places.setdefault(card, CardPlace(OUT_OF_SIGHT, territory))
    return replace(layout_for(Canvas(STAGE, Attention()), game, prompt_height=0), cards=places)


def _cutting(figure: Figure) -> Box:
    """The part of the table that becomes the picture."""
    layout = _layout(figure)
    if figure.show == "cards":
        part = CARD._replace(height=layout.cards[figure.cards[-1]].frame.bottom)
    else:
        part = getattr(layout, figure.show)
    return part.outset(MARGIN)
