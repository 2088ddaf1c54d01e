"""The bar that always says what to do next, with the buttons that belong to it."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command, Spot, Tip
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, WOOD
from tek.ui.table import pieces


class Button(NamedTuple):
    id: str
    label: str
    click: Command
    fill: tuple[str, str] = WOOD
    tip: Tip = ""
    refusal: str = ""
    first: bool = False


class Prompt(NamedTuple):
    words: str
    title: str = ""
    seat: int = 0  # whose meeple it shows
    icon: str = ""  # or which sprite
    buttons: Sequence[Button] = ()
    brief: str = ""  # said instead, if the words do not fit


def height(in_lesson: bool) -> int:
    return 132 if in_lesson else 76


def draw(ui: Canvas, box: Box, prompt: Prompt) -> None:
    ui.keep_clear = box
    ui.panel(box, 14, DARK, BRASS)
    room, middle = box.part(68, 5, -12, -5), box.at(36, box.h / 2)
    if prompt.icon:
        ui.icon(prompt.icon, middle, 46, GOLD)
    elif prompt.seat:
        pieces.meeple(ui, prompt.seat, middle, 48)
    widths = [min(190, ui.measure(button.label, 21, "title")[0] + 30) for button in prompt.buttons]
    left = room.right - sum(widths) - 8 * len(widths)
    room = room._replace(width=left - room.x - 4)
    for button, width in zip(prompt.buttons, widths, strict=True):
        face = Box(left + 8, middle[1] - 28, width, 52)
        spot = Spot(button.id, face, button.click, tip=button.tip, refusal=button.refusal, first=button.first)
        widgets.button(ui, spot, button.label, fill=button.fill, size=21)
        left += width + 8
    if prompt.title:
        spare = max(0, room.h - 31 - ui.measure(prompt.words, 24, room=room.w)[1] - 4)
        room = room.inset(0, spare / 2)
        ui.text(prompt.title, room.part(0, 0, 0, 28), 24, GOLD, "title", may_cut=True)
        room = room.part(0, 31, 0, 0)
    ui.text(prompt.brief if prompt.brief and ui.fit(prompt.words, room, 24).cut else prompt.words, room, 24, CREAM)
