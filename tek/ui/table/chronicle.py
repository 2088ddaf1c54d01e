"""The log: the last few things that happened, or a page of the whole story."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from tek.rules.model.events import (
    AbilityUsed,
    Chose,
    Cleared,
    Event,
    Gained,
    Lost,
    SeatEvent,
    Stole,
    TokensChanged,
    seat_of,
)
from tek.ui.kit import styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_RADIUS, THIN_LINE, TIGHT_PADDING
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import BRASS, FADED, IVORY
from tek.ui.table import pieces, side_card
from tek.ui.table.draw_context import DrawContext
from tek.words.narration import Narrator

RECENT_EVENTS = 24  # more than the card has room for
ROW_SPACING = 9
TEXT_PADDING = 2
ICON_INSET = 19
ICON_COLUMN = 40
ICON_SIZE = 27
TOKEN_RADIUS = 12
LATEST_FILL = IVORY[0]
LATEST = styles.SMALL_DETAIL
EARLIER = LATEST.coloured(FADED)

_BROUGHT_BY_ABILITIES = (Gained, Lost, Stole, TokensChanged)


class Entry(NamedTuple):
    """One line of the log."""

    event: Event
    words: str


def entries(narrator: Narrator, log: Sequence[Event]) -> list[Entry]:
    """A choice goes without saying if it is performed at once, and an ability shares a line with what it brings."""
    found: list[Entry] = []
    for event in log:
        words = narrator.event(event, pieces.icons)
        before = found[-1].event if found else None
        if isinstance(before, Chose) and _performs(event, before):
            found.pop()
        elif isinstance(before, AbilityUsed) and _is_brought_by(event, before):
            found.pop()
            ability = narrator.ability(before.source)
            words = narrator.language.say("table.by_ability", thing=ability, deed=words)
        found.append(Entry(event, words))
    return found


def _performs(event: Event, choice: Chose) -> bool:
    return event.kind == choice.action and seat_of(event) == choice.seat


def _is_brought_by(event: Event, ability: AbilityUsed) -> bool:
    return isinstance(event, _BROUGHT_BY_ABILITIES) and event.seat == ability.seat


def draw(context: DrawContext, read_all: Command | None) -> None:
    ui = context.ui
    card = context.layout.log
    tip = context.say("table.log_tip") if read_all else ""
    side_card.draw(ui, Spot("log", card, read_all, tip=tip, keys=(pygame.K_l,)), context.say("table.log"))
    room = card.trimmed(left=GAP, top=side_card.HEADER_HEIGHT, right=GAP, bottom=GAP)
    shown = _latest_that_fit(ui, entries(context.narrator, context.log[-RECENT_EVENTS:]), room)
    for entry in shown:
        row, room = room.split_top(_row_height(ui, entry, room))
        if entry is shown[-1]:
            ui.panel(row, SMALL_RADIUS, LATEST_FILL, BRASS, THIN_LINE)
            line(ui, entry, row, LATEST)
        else:
            line(ui, entry, row, EARLIER)


def line(ui: Canvas, entry: Entry, row: Box, style: TextStyle) -> None:
    if isinstance(entry.event, SeatEvent):
        pieces.token(ui, entry.event.seat, row.from_left(ICON_INSET), TOKEN_RADIUS)
    else:
        ui.icon("marker" if isinstance(entry.event, Cleared) else "crown", row.from_left(ICON_INSET), ICON_SIZE)
    ui.text(entry.words, _text_room(row), style)


def _latest_that_fit(ui: Canvas, story: Sequence[Entry], room: Box) -> list[Entry]:
    shown: list[Entry] = []
    height = 0.0
    for entry in reversed(story):
        height += _row_height(ui, entry, room)
        if height > room.height:
            break
        shown.insert(0, entry)
    return shown


def _row_height(ui: Canvas, entry: Entry, room: Box) -> float:
    _, height = ui.measure(entry.words, LATEST, room=_text_room(room).width)
    return height + ROW_SPACING


def _text_room(row: Box) -> Box:
    return row.inset(0, TEXT_PADDING).trimmed(left=ICON_COLUMN, right=TIGHT_PADDING)
