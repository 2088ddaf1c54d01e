"""The log: the last few things that happened, or a page of the whole story."""

from collections.abc import Sequence

import pygame

from tek.rules.events import Event
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.theme import BRASS, FADED, INK
from tek.ui.table import pieces
from tek.ui.table.sight import Sight
from tek.words.narration import Narrator

SIZE = 20


def draw(sight: Sight, read_all: Command | None) -> None:
    ui, box = sight.ui, sight.layout.log
    ornaments.card(ui, box)
    ui.spot(Spot("log", box, read_all, tip=sight.say("table.log_tip") if read_all else "", keys=(pygame.K_l,)))
    ornaments.heading(ui, sight.say("table.log"), box.part(0, 14, 0, 38))
    room, rows = box.part(12, 56, -12, -12), []
    used = 0.0
    for event in reversed(worth_telling(sight.log[-40:])):
        height = ui.measure(_words(sight.narrator, event), SIZE, room=room.w - 46)[1] + 9
        if (used := used + height) > room.h:
            break
        rows.append((event, height))
    top = room.y
    for event, height in reversed(rows):
        row, last = Box(room.x, top, room.w, height), event is rows[0][0]
        if last:
            ui.panel(row, 8, "#fffaea", BRASS, 1.5)
        line(ui, sight.narrator, event, row, SIZE, INK if last else FADED)
        top += height


def worth_telling(log: Sequence[Event]) -> list[Event]:
    """A choice goes without saying when the same seat goes straight on to perform it."""
    following = [*log[1:], None]
    return [
        event
        for event, then in zip(log, following, strict=False)
        if not (event.kind == "choose" and then and (then.seat, then.kind) == (event.seat, event.name))
    ]


def line(ui: Canvas, narrator: Narrator, event: Event, box: Box, size: float, colour: str) -> None:
    at = box.at(19, box.h / 2)
    if event.kind in ("clear", "over"):
        ui.icon("marker" if event.kind == "clear" else "crown", at, 27)
    else:
        pieces.token(ui, event.seat, at, 12)
    ui.text(_words(narrator, event), box.part(40, 2, -6, -2), size, colour)


def _words(narrator: Narrator, event: Event) -> str:
    return narrator.event(event, pieces.icons(event.amounts))
