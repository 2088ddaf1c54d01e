"""A review's table of one person's wars: both bids, what each side could have fielded, and the coach's remark."""

from collections.abc import Callable, Sequence
from functools import partial

from tek.bots.coach import WarNote, say_reason
from tek.rules.model.moves import PEACE
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, NOTE, SMALL_BODY
from tek.ui.kit.theme import ALERT, INK, LEAF
from tek.words.icons import icons
from tek.words.narration import Narrator

MOST_ROWS = 9
HEADER_HEIGHT = 32
COLUMNS = {"turn": 70, "war": 340, "mine": 280, "theirs": 280, "result": 100}  # and the remark has the rest
_BIDS = 2  # the moves of a war up to its reveal


def draw(
    ui: Canvas, narrator: Narrator, box: Box, seat: int, wars: Sequence[WarNote], show: Callable[[int], None]
) -> None:
    """`show` opens the table after so many moves."""
    say = narrator.language.say
    header, rest = box.split_top(HEADER_HEIGHT, TINY_GAP)
    for name, cell in zip(COLUMNS, _cells(header), strict=False):
        ui.text(say(f"review.column.{name}"), cell, NOTE)
    for war, row in zip(wars, rest.rows(MOST_ROWS, SMALL_GAP), strict=False):
        widgets.tile(ui, Spot(f"war.{war.length}", row, partial(show, war.length + _BIDS), tip=say("review.card_tip")))
        turn, field, mine, theirs, result, remark = _cells(row.inset(0, TINY_GAP))
        rival = narrator.name(war.enemy)
        ui.text(str(war.turns + 1), turn, BODY.bold())
        words = say("review.attacked" if war.attacked else "review.defended", region=war.region, rival=rival)
        ui.text(words, field, SMALL_BODY, may_cut=True)
        for side, cell in enumerate((mine, theirs)):
            ui.text(_bid_words(narrator, war, side), cell, SMALL_BODY)
        outcome, colour = {seat: ("won", LEAF), war.enemy: ("lost", ALERT), None: ("allied", INK)}[war.winner]
        ui.text(say(f"review.{outcome}"), result, BODY.bold().coloured(colour))
        style = SMALL_BODY.bold().coloured(ALERT) if war.wasteful else SMALL_BODY
        ui.text(say_reason(narrator, war.remark), remark, style, may_cut=True)


def _cells(row: Box) -> list[Box]:
    cells = []
    rest = row.inset(PADDING, 0)
    for width in COLUMNS.values():
        cell, rest = rest.split_left(width, GAP)
        cells.append(cell)
    return [*cells, rest]


def _bid_words(narrator: Narrator, war: WarNote, side: int) -> str:
    say = narrator.language.say
    bid = war.bids[side]
    hand = icons(bid.amounts) or say("war.peace" if bid == PEACE else "war.empty_hand")
    key = "review.peace_of" if bid == PEACE else "review.strength_of"
    return hand + "\n" + say(key, number=war.strengths[side], most=war.utmost[side])
