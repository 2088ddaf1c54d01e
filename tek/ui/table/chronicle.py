"""The log: the last few things that happened, or a page of the whole story."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from tek.rules.model.events import Event
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import BRASS, FADED, INK
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext
from tek.words.narration import Narrator

SIZE = 20
_BROUGHT = ("gain", "lose", "steal", "tokens")


class Entry(NamedTuple):
    event: Event
    words: str


def draw(context: DrawContext, read_all: Command | None) -> None:
    ui, box = context.ui, context.layout.log
    ornaments.card(ui, box)
    ui.spot(Spot("log", box, read_all, tip=context.say("table.log_tip") if read_all else "", keys=(pygame.K_l,)))
    ornaments.heading(ui, context.say("table.log"), box.part(0, 14, 0, 38))
    room, rows, used = box.part(12, 56, -12, -12), [], 0.0
    for entry in reversed(entries(context.narrator, context.log[-24:])):
        height = ui.measure(entry.words, SIZE, room=room.w - 46)[1] + 9
        if (used := used + height) > room.h:
            break
        rows.append((entry, height))
    top = room.y
    for age, (entry, height) in reversed(list(enumerate(rows))):
        row, top = Box(room.x, top, room.w, height), top + height
        if age == 0:
            ui.panel(row, 8, "#fffaea", BRASS, 1.5)
        line(ui, entry, row, SIZE, FADED if age else INK)


def entries(narrator: Narrator, log: Sequence[Event]) -> list[Entry]:
    """A choice goes without saying if it is performed at once, and an ability shares a line with what it brings."""
    found: list[Entry] = []
    for event in log:
        words, last = narrator.event(event, pieces.icons(event.amounts)), found[-1].event if found else Event("clear")
        if last.seat == event.seat and (last.kind, last.name) == ("choose", event.kind):
            found.pop()
        elif last.seat == event.seat and last.kind == "ability" and event.kind in _BROUGHT:
            words = narrator.language.say(
                "table.by_ability", thing=narrator.ability(last.name, last.number), deed=words
            )
            found.pop()
        found.append(Entry(event, words))
    return found


def line(ui: Canvas, entry: Entry, box: Box, size: float, colour: str) -> None:
    event, at = entry.event, box.at(19, box.h / 2)
    if event.kind in ("clear", "over"):
        ui.icon("marker" if event.kind == "clear" else "crown", at, 27)
    else:
        pieces.token(ui, event.seat, at, 12)
    ui.text(entry.words, box.part(40, 2, -6, -2), size, colour)
