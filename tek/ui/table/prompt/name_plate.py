"""Whose go it is, large enough for people who sit across the room."""

from tek.ui.kit import styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LARGE_RADIUS, PADDING, SMALL_GAP, THICK_LINE, TIGHT_PADDING
from tek.ui.kit.theme import GOLD
from tek.ui.table import countdown, pieces
from tek.ui.table.draw_context import DrawContext

WIDTH = 370
HEIGHT = 108
EMBLEM_SIZE = 56
CROWN_SIZE = 80
# The name takes the first of these that shows it whole.
NAMES = [styles.LABEL.sized(size).centred() for size in (72, 60, 48, 40, 32)]


def height(ui: Canvas) -> int:
    """The prompt beside it is narrower than usual, and as high as this. Larger words need more lines too."""
    return round(HEIGHT * ui.text_scale**2)


def draw(context: DrawContext, box: Box, clock: int | None) -> None:
    ui = context.ui
    seat = context.state.step.seat
    livery = ui.liveries[seat]
    ui.panel(box, LARGE_RADIUS, livery.frame, GOLD, THICK_LINE)
    if context.state.step.phase == "over":
        ui.icon("crown", box.centre, CROWN_SIZE)
        return

    emblem_width = EMBLEM_SIZE if clock is None else countdown.SIZE
    emblem_box, name_box = box.inset(PADDING, TIGHT_PADDING).split_left(emblem_width, SMALL_GAP)
    if clock is not None:
        countdown.draw(ui, clock, emblem_box.centre)
    elif context.players[seat - 1].playing_bot:
        ui.icon("bot", emblem_box.centre, EMBLEM_SIZE)
    else:
        pieces.meeple(ui, seat, emblem_box.centre, EMBLEM_SIZE)
    name = context.narrator.name(seat)
    style = next((style for style in NAMES if ui.measure(name, style)[0] <= name_box.width), NAMES[-1])
    ui.text(name, name_box, style.coloured(livery.ink), may_cut=True)
