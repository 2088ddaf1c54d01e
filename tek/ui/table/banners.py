"""The ribbons between the cards: who is allied, and that the end has been triggered."""

from tek.ui.kit import ornaments
from tek.ui.kit.canvas import CENTRE
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, EDGE, RED, TEAL
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext

ENDING_WIDTH, SPELT_OUT = 520, 440


def draw(context: DrawContext) -> None:
    state, room = context.state, context.layout.strip.inset(0, 5).moved(0, 1)
    pairs = [(seat.number, ally) for seat in state.seats for ally in seat.allies if ally > seat.number]
    if state.ending:
        half = room.part(0, 0, ENDING_WIDTH, 0) if pairs else Box.around(room.centre, ENDING_WIDTH, room.h)
        _ending(context, half.inset(36, 0))
        room = room.part(ENDING_WIDTH + 8, 0, 0, 0)
    for pair, cell in zip(pairs, room.columns(len(pairs), 6, widest=SPELT_OUT + 40), strict=True):
        _alliance(context, pair, cell)


def _ending(context: DrawContext, box: Box) -> None:
    ui, state = context.ui, context.state
    left = state.rules.markers - len(state.markers)
    key = "event.over" if state.step.phase == "over" else "table.ending" if left else "table.last_turn"
    ornaments.ribbon(ui, box, RED)
    ui.spot(Spot("ending", box, tip=context.say("table.ending_tip", most=state.rules.markers)))
    ui.icon("hourglass", box.at(24, box.h / 2), 30)
    ui.text(context.say(key, number=left), box.part(44, 6, -10, -6), 22, CREAM, "bold", CENTRE)


def _alliance(context: DrawContext, pair: tuple[int, int], cell: Box) -> None:
    ui = context.ui
    words = context.say("table.allies", name=context.narrator.name(pair[0]), other=context.narrator.name(pair[1]))
    if cell.w >= SPELT_OUT:
        box = cell.inset(36, 0)
        ornaments.ribbon(ui, box, TEAL)
        ui.icon("peace", box.at(58, box.h / 2), 30)
        ui.text(words, box.part(76, 6, -42, -6), 21, CREAM, "bold", CENTRE, may_cut=True)
    else:
        box = Box.around(cell.centre, min(cell.w, 120), cell.h)
        ui.panel(box, 18, TEAL, EDGE)
        ui.icon("peace", box.centre, min(30, box.w / 3))
    ui.spot(Spot(f"alliance.{pair[0]}.{pair[1]}", box, tip=words))
    for seat, x in zip(pair, (21, -21), strict=True):
        pieces.token(ui, seat, box.at(x, box.h / 2 - 1), 13)
