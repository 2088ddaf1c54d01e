"""Buttons, switches and the like. Each draws itself and adds its spot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from tek.ui.kit import ornaments
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BUTTON, TextStyle
from tek.ui.kit.theme import AMBER, BRASS, CREAM, EDGE, FADED, GREEN, INK, IVORY, SAND, SHADE, STONE, WOOD

Option = TypeVar("Option")


def button(
    ui: Canvas,
    spot: Spot,
    label: str = "",
    icon: str = "",
    fill: tuple[str, str] = WOOD,
    size: float = 24,
    *,
    style: TextStyle | None = None,
) -> Box:
    """A button with a label, an icon or both. Returns its face."""
    on, face = ui.spot(spot) and spot.active, spot.box
    fill, ink = (STONE, SAND) if spot.refusal else (fill, INK if fill in (AMBER, IVORY) else CREAM)
    ui.panel(face.moved(0, 4), 11, "#24150a", alpha=0.75)
    if spot.active and ui.attention.pressed == spot.id:
        face = face.moved(0, 3)
    ui.panel(face, 11, fill, "#24150a")
    ui.panel(face.inset(3.5), 8, "none", "#ffe9b5", 3 if on else 1.5, 1 if on else 0.4)
    room = face.inset(12, 6)
    if icon:
        side = min(face.h * (0.56 if icon.startswith("glyph") else 0.74), 60)
        ui.icon(
            icon, face.at(14 + side / 2, face.h / 2) if label else face.centre, side, ink, 0.5 if spot.refusal else 1
        )
        room = room.part(side + 8, 0, 0, 0) if label else room
    if label:
        ui.text(label, room, (style or BUTTON.sized(size)).coloured(ink))
    return face


def tile(ui: Canvas, spot: Spot, chosen: bool = False) -> None:
    """The ground of something on parchment that can be picked."""
    on = ui.spot(spot)
    if chosen:
        ui.panel(spot.box, 11, AMBER, "#6e3f08", 3.5)
    elif not spot.active:
        ornaments.well(ui, spot.box)
    else:
        ui.panel(spot.box.moved(0, 3), 11, "#a9854c")
        ui.panel(spot.box, 11, IVORY, "#6e3f08" if on else "#a9854c", 3 if on else 1.5)


def options(
    ui: Canvas, name: str, box: Box, labels: Mapping[Option, str], chosen: Option, choose: Callable[[Option], object]
) -> None:
    """A row from which one is picked. The one that is has a heavy frame and bold words, as well as its colour."""
    for (option, label), cell in zip(labels.items(), box.columns(len(labels), 8), strict=True):
        tile(ui, Spot(f"{name}.{option}", cell, partial(choose, option)), option == chosen)
        ui.text(
            label, cell.inset(8, 4), 24, INK, "bold" if option == chosen else "body", CENTRE, may_cut=len(labels) > 5
        )


def switch(ui: Canvas, spot: Spot, label: str, on: bool) -> None:
    hovered, mark = ui.spot(spot), Box.around(spot.box.at(20, spot.box.h / 2), 36)
    ui.panel(mark, 8, GREEN if on and not spot.refusal else IVORY, INK if hovered else SHADE, 3 if hovered else 2)
    if on or spot.refusal:
        ui.icon("glyph-barred" if spot.refusal else "glyph-check", mark.centre, 26, SHADE if spot.refusal else CREAM)
    ui.text(label, spot.box.part(52, 0, 0, 0), 25, FADED if spot.refusal else INK)


def stepper(
    ui: Canvas, name: str, box: Box, value: str, step: Callable[[int], object], refusals: Sequence[str] = ("", "")
) -> None:
    """A number between a minus and a plus. `refusals` says why either is disabled."""
    ends = box.part(0, 0, box.h, 0), box.part(-box.h, 0, 0, 0)
    for way, glyph, end, refusal in zip((-1, 1), ("minus", "plus"), ends, refusals, strict=True):
        button(ui, Spot(f"{name}.{glyph}", end, partial(step, way), refusal=refusal), icon=f"glyph-{glyph}")
    ui.text(value, box.inset(box.h + 2, 0), 32, INK, "bold", CENTRE)


def text_field(ui: Canvas, spot: Spot, prompt: str) -> None:
    assert spot.field, "a text field needs a spot with a field"
    ui.spot(spot)
    typing, room = ui.attention.focus == spot.id, spot.box.inset(14, 0).part(0, spot.box.h / 2 - 17, 0, 34)
    ui.panel(spot.box, 8, "#fffdf5", INK if typing else BRASS, 3 if typing else 1.5)
    words = spot.field.text + spot.field.composing
    while typing and ui.measure(words, 25)[0] > room.w:
        words = words[1:]
    taken = ui.text(words or prompt, room, 25, INK if words else FADED, may_cut=True)
    if typing:
        caret = room.x + ui.measure(words, 25)[0] if words else room.x - 3
        ui.panel(Box(min(caret, room.right), room.y, 2, room.h), 0, INK)
        if spot.field.composing:
            width = min(taken.w, ui.measure(spot.field.composing, 25)[0])
            ui.panel(Box(taken.right - width, room.bottom, width, 2), 0, INK)


def progress(ui: Canvas, box: Box, share: float) -> None:
    ui.panel(box, box.h / 2, EDGE, BRASS, 1.5)
    if (filled := round(share * box.w / 4) * 4) >= box.h:
        ui.panel(box._replace(width=filled).inset(2), box.h / 2, AMBER)


def slider(ui: Canvas, spot: Spot, share: float) -> None:
    ui.spot(spot)
    progress(ui, spot.box.inset(0, spot.box.h / 2 - 8), share)
    ui.disc(spot.box.at(spot.box.w * share, spot.box.h / 2), 15, AMBER, EDGE)
