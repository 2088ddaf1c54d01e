"""The chronicle's rows, and the card that shows the latest of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import pygame

from tek.client.story import Entry, Role, Story
from tek.client.wording import chronicle_words
from tek.rules.model.events import Allied, Chose, seat_of
from tek.ui.kit import ornaments, styles
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_PADDING, SMALL_RADIUS, THIN_LINE, TINY_GAP
from tek.ui.kit.spots import Attention, Command, Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import ALERT, BRASS, FADED, IVORY, POINTER
from tek.ui.table import pieces
from tek.ui.table.cards import side_card
from tek.ui.table.draw_context import DrawContext
from tek.words.narration import Narrator

ROW_SPACING = 9
TEXT_PADDING = 2
NUMBER_COLUMN = 30
NUMBER = TextStyle(17, "bold", FADED).centred()
ICON_COLUMN = 32
ICON_SIZE = 30
TOKEN_RADIUS = 12
FOLLOWER_RADIUS = 10
RULE_ALPHA = 0.55
LIT_FILL = IVORY[0]

WORDS = styles.SMALL_DETAIL
ROUND = styles.SMALL_HEADING.sized(20).coloured(FADED)


@dataclass
class Rows:
    """Measures and draws the entries of a story, each known by its index, in a column."""

    ui: Canvas
    narrator: Narrator
    story: Story
    room: Box

    def that_fit(self, indexes: Iterable[int]) -> list[int]:
        """As many of these as there is room for, and always one. They come back in the story's order."""
        fitting: list[int] = []
        height = 0.0
        for index in indexes:
            height += self._height(self.story.entries[index])
            if fitting and height > self.room.height:
                break
            fitting.append(index)
        return sorted(fitting)

    def ending_at(self, end: int) -> list[int]:
        return self.that_fit(reversed(range(end)))

    def draw(self, indexes: Iterable[int], click: Command | None = None) -> None:
        room = self.room
        for index in indexes:
            entry = self.story.entries[index]
            row, room = room.split_top(min(room.height, self._height(entry)))
            if entry.role is Role.ROUND:
                ornaments.heading(self.ui, self._words(entry), row, style=ROUND)
                continue
            spot = Spot(f"log.{index}", row, click, tip=partial(chronicle_words.tip, self.narrator, entry))
            self.ui.spot(spot)
            if spot.id == self.ui.attention.sought:
                self.ui.panel(row, SMALL_RADIUS, LIT_FILL, POINTER)
            elif entry is self.story.entries[-1]:
                self.ui.panel(row, SMALL_RADIUS, LIT_FILL, BRASS, THIN_LINE)
            elif entry.opens_turn and self.story.entries[index - 1].role is not Role.ROUND:
                self.ui.panel(row.take_top(THIN_LINE), radius=0, fill=BRASS, alpha=RULE_ALPHA)
            self._draw_entry(entry, row)

    def _draw_entry(self, entry: Entry, row: Box) -> None:
        ui = self.ui
        number, rest = row.split_left(NUMBER_COLUMN)
        if entry.opens_turn:
            ui.text(str(entry.turn), number, NUMBER, may_cut=True)
        icon_at = rest.take_left(ICON_COLUMN).drop_right(TINY_GAP).centre
        seat = seat_of(entry.events[0])
        if _ends_in_alliance(entry):
            ui.icon("peace", icon_at, ICON_SIZE)
        elif entry.role is Role.WAR:
            ui.icon("swords", icon_at, ICON_SIZE)
        elif seat is None:
            ui.icon("crown", icon_at, ICON_SIZE)
        else:
            pieces.token(ui, seat, icon_at, TOKEN_RADIUS if entry.opens_turn else FOLLOWER_RADIUS)
        ui.text(self._words(entry), _text_room(row), _style(entry))

    def _words(self, entry: Entry) -> str:
        return chronicle_words.words(self.narrator, entry)

    def _height(self, entry: Entry) -> float:
        _, height = self.ui.measure(self._words(entry), _style(entry), room=_text_room(self.room).width)
        return height + ROW_SPACING


def _ends_in_alliance(entry: Entry) -> bool:
    return any(isinstance(event, Allied) for event in entry.events)


def _style(entry: Entry) -> TextStyle:
    if entry.role is Role.WAR and not _ends_in_alliance(entry):
        return WORDS.coloured(ALERT)
    if any(isinstance(event, Chose) for event in entry.events):
        return WORDS.bold()
    return WORDS


def _text_room(row: Box) -> Box:
    return row.inset(0, TEXT_PADDING).trimmed(left=NUMBER_COLUMN + ICON_COLUMN, right=TINY_GAP)


def draw(context: DrawContext, story: Story, read_all: Command | None) -> None:
    ui = context.ui
    card = context.layout.log
    tip = context.say("table.log_tip") if read_all else ""
    side_card.draw(ui, Spot("log", card, read_all, tip=tip, keys=(pygame.K_l,)), context.say("table.log"))
    room = card.trimmed(left=SMALL_PADDING, top=side_card.HEADER_HEIGHT, right=GAP, bottom=GAP)
    rows = Rows(ui, context.narrator, story, room)
    rows.draw(rows.ending_at(len(story.entries)), read_all)


def entry_pointed_at(attention: Attention, story: Story) -> Entry | None:
    """On the card or in the whole chronicle, since a row has the same id in both."""
    kind, _, index = attention.sought.partition(".")
    if kind == "log" and index.isdigit() and int(index) < len(story.entries):
        return story.entries[int(index)]
    return None
