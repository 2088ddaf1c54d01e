"""One chair as an upright card: who sits there, or the code with which to take it, and what can be done about it."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.content.liveries import LIVERIES
from tek.content.record import Colour
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, RADIUS, SMALL_BUTTON_HEIGHT, SMALL_GAP, SMALL_PADDING, THIN_LINE
from tek.ui.kit.spots import Spot
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import EDGE
from tek.ui.scenes.together import invite
from tek.ui.table import pieces
from tek.ui.table.portraits import portrait
from tek.ui.table.prompt.bar import Button

WIDEST = 400
HEIGHT = 640
HEADER_HEIGHT = 76
MEEPLE_SIZE = 56
LIKENESS_SIZE = 200
AWAY_ALPHA = 0.35
STATE_HEIGHT = 64
BUTTON_ROWS = 2

NAME = styles.HEADING.sized(30)
STATE = styles.BODY.bold().centred()
LABEL = styles.BUTTON.sized(21)


class ChairCard(NamedTuple):
    """What the card shows."""

    colour: Colour
    name: str
    state: str  # in words
    bot: str = ""  # whose likeness it shows, in place of a meeple
    is_absent: bool = False
    link: str = ""  # shown in place of either
    buttons: Sequence[Button] = ()
    name_field: Field | None = None  # above the buttons


def draw_row(ui: Canvas, app: AppContext, cards: Sequence[ChairCard], box: Box) -> None:
    for card, cell in zip(cards, box.columns(len(cards), GAP, WIDEST), strict=True):
        _draw(ui, app, card, cell)


def _draw(ui: Canvas, app: AppContext, card: ChairCard, box: Box) -> None:
    ornaments.well(ui, box)
    header, rest = box.split_top(HEADER_HEIGHT)
    foot_height = BUTTON_ROWS * (SMALL_BUTTON_HEIGHT + SMALL_GAP) - SMALL_GAP
    foot, rest = rest.inset(SMALL_PADDING, GAP).split_bottom(foot_height, SMALL_GAP)
    state_box, middle = rest.split_bottom(STATE_HEIGHT)

    _draw_header(ui, card, header)
    if card.link:
        invite.draw_code(ui, card.colour, card.link, middle)
    elif card.bot in app.library.rivals:
        portrait(ui, app.library.portraits, card.bot, middle.centre, LIKENESS_SIZE)
    elif card.bot:
        ui.icon("bot", middle.centre, LIKENESS_SIZE)
    else:
        pieces.swatch(ui, card.colour, middle.centre, LIKENESS_SIZE, AWAY_ALPHA if card.is_absent else 1)
    ui.text(card.state, state_box, STATE)
    rows = foot.rows(BUTTON_ROWS, SMALL_GAP)
    if card.name_field:
        text_field(ui, Spot("name", rows.pop(0), field=card.name_field), app.say("page.your_name"))
    for button, row in zip(reversed(card.buttons), reversed(rows), strict=False):
        spot = Spot(button.id, row, button.click, tip=button.tip, refusal=button.refusal)
        widgets.button(ui, spot, button.label, fill=button.fill, style=LABEL)


def _draw_header(ui: Canvas, card: ChairCard, box: Box) -> None:
    livery = LIVERIES[card.colour]
    ui.panel(box, RADIUS, livery.frame, EDGE, THIN_LINE)
    meeple_box, name_box = box.inset(SMALL_PADDING).split_left(MEEPLE_SIZE, SMALL_GAP)
    pieces.swatch(ui, card.colour, meeple_box.centre, MEEPLE_SIZE)
    ui.text(card.name, name_box, NAME.coloured(livery.ink), may_cut=True)
