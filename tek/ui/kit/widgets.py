"""Buttons, switches and the like. Each draws itself and adds its spot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import K_MINUS, K_PLUS

from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import (
    LINE,
    PADDING,
    RADIUS,
    SMALL_GAP,
    SMALL_RADIUS,
    THICK_LINE,
    THIN_LINE,
)
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, BUTTON, LARGE_BODY, NUMBER, TextStyle
from tek.ui.kit.theme import AMBER, BRASS, CREAM, EDGE, FADED, GREEN, INK, IVORY, SAND, SHADE, STONE, WOOD

Option = TypeVar("Option")

# ---- Buttons

BUTTON_EDGE = "#24150a"
BUTTON_GLEAM = "#ffe9b5"
PALE_FILLS = (AMBER, IVORY)  # these take dark words
BUTTON_PADDING = (12, 6)
BUTTON_THICKNESS = 4
BUTTON_TRAVEL = 3  # how far it sinks when pressed
GLEAM_INSET = 3.5
GLYPH_SHARE = 0.56  # of the button's height
PICTURE_SHARE = 0.74
LARGEST_ICON = 60
DISABLED_ICON_ALPHA = 0.5


def button(
    ui: Canvas,
    spot: Spot,
    label: str = "",
    icon: str = "",
    fill: tuple[str, str] = WOOD,
    *,
    style: TextStyle = BUTTON,
) -> Box:
    """A button with a label, an icon or both. Returns its face."""
    ink = INK if fill in PALE_FILLS else CREAM
    if spot.refusal:
        fill = STONE
        ink = SAND
    face = _button_face(ui, spot, fill)
    label_box = face.inset(*BUTTON_PADDING)
    if icon:
        share = GLYPH_SHARE if icon.startswith("glyph") else PICTURE_SHARE
        icon_size = min(face.height * share, LARGEST_ICON)
        centre = face.from_left(PADDING + icon_size / 2) if label else face.centre
        ui.icon(icon, centre, icon_size, ink, alpha=DISABLED_ICON_ALPHA if spot.refusal else 1)
        label_box = label_box.drop_left(icon_size + SMALL_GAP)
    if label:
        ui.text(label, label_box, style.coloured(ink))
    return face


def _button_face(ui: Canvas, spot: Spot, fill: tuple[str, str]) -> Box:
    pointed_at = ui.spot(spot)
    face = spot.box
    ui.panel(face.moved(0, BUTTON_THICKNESS), RADIUS, BUTTON_EDGE, alpha=0.75)
    if spot.active and ui.attention.pressed == spot.id:
        face = face.moved(0, BUTTON_TRAVEL)
    ui.panel(face, RADIUS, fill, BUTTON_EDGE)
    gleam = face.inset(GLEAM_INSET)
    if pointed_at and spot.active:
        ui.panel(gleam, SMALL_RADIUS, "none", BUTTON_GLEAM, THICK_LINE)
    else:
        ui.panel(gleam, SMALL_RADIUS, "none", BUTTON_GLEAM, THIN_LINE, alpha=0.4)
    return face


STEPPER_GAP = 2


def stepper(
    ui: Canvas,
    name: str,
    box: Box,
    value: str,
    step: Callable[[int], object],
    refusals: Sequence[str] = ("", ""),
    *,
    style: TextStyle = NUMBER,
) -> None:
    """A number between a minus and a plus. `refusals` says why either is disabled."""
    why_not_less, why_not_more = refusals
    side = box.height
    step_spot = partial(Spot, group=name, repeats=True)
    minus = step_spot(f"{name}.minus", box.take_left(side), partial(step, -1), refusal=why_not_less, keys=(K_MINUS,))
    plus = step_spot(f"{name}.plus", box.take_right(side), partial(step, 1), refusal=why_not_more, keys=(K_PLUS,))
    button(ui, minus, icon="glyph-minus")
    button(ui, plus, icon="glyph-plus")
    ui.text(value, box.inset(side + STEPPER_GAP, 0), style)


# ---- Tiles

TILE_EDGE = "#a9854c"
LIT_TILE_EDGE = "#6e3f08"
TILE_THICKNESS = 3
CHOSEN_LINE = 3.5
OPTION_PADDING = (8, 4)
MOST_SHIPPED_OPTIONS = 5  # a longer row holds what mods have added, whose names may be of any length


def tile(ui: Canvas, spot: Spot, chosen: bool = False) -> None:
    """The ground of something on parchment that can be picked."""
    pointed_at = ui.spot(spot)
    if chosen:
        ui.panel(spot.box, RADIUS, AMBER, LIT_TILE_EDGE, CHOSEN_LINE)
        return
    if not spot.active:
        ornaments.well(ui, spot.box)
        return
    ui.panel(spot.box.moved(0, TILE_THICKNESS), RADIUS, TILE_EDGE)
    if pointed_at:
        ui.panel(spot.box, RADIUS, IVORY, LIT_TILE_EDGE, THICK_LINE)
    else:
        ui.panel(spot.box, RADIUS, IVORY, TILE_EDGE, THIN_LINE)


def options(
    ui: Canvas, name: str, box: Box, labels: Mapping[Option, str], chosen: Option, choose: Callable[[Option], object]
) -> None:
    """A row from which one is picked. The one that is has a heavy frame and bold words, as well as its colour."""
    crowded = len(labels) > MOST_SHIPPED_OPTIONS
    for (option, label), cell in zip(labels.items(), box.columns(len(labels), SMALL_GAP), strict=True):
        is_chosen = option == chosen
        tile(ui, Spot(f"{name}.{option}", cell, partial(choose, option)), is_chosen)
        style = BODY.bold() if is_chosen else BODY
        ui.text(label, cell.inset(*OPTION_PADDING), style.centred(), may_cut=crowded)


# ---- Switches

CHECKBOX_COLUMN = 40
CHECKBOX_SIZE = 36
CHECKBOX_GAP = 12
TICK_SIZE = 26


def switch(ui: Canvas, spot: Spot, label: str, on: bool) -> None:
    """A box to tick, and its label."""
    pointed_at = ui.spot(spot)
    column, label_box = spot.box.split_left(CHECKBOX_COLUMN, CHECKBOX_GAP)
    checkbox = Box.around(column.centre, CHECKBOX_SIZE)
    fill = GREEN if on and not spot.refusal else IVORY
    if pointed_at:
        ui.panel(checkbox, SMALL_RADIUS, fill, INK, THICK_LINE)
    else:
        ui.panel(checkbox, SMALL_RADIUS, fill, SHADE, LINE)
    if spot.refusal:
        ui.icon("glyph-barred", checkbox.centre, TICK_SIZE, SHADE)
    elif on:
        ui.icon("glyph-check", checkbox.centre, TICK_SIZE, CREAM)
    ui.text(label, label_box, LARGE_BODY.coloured(FADED if spot.refusal else INK))


# ---- Text


def paragraphs(ui: Canvas, box: Box, texts: Sequence[tuple[str, TextStyle]], gap: float) -> None:
    """One below another from the top, each in its style. If they need more room than there is, they share it."""
    heights = [ui.measure(words, style, room=box.width)[1] + LINE for words, style in texts]
    squeeze = min(1, (box.height - gap * (len(texts) - 1)) / sum(heights))
    for (words, style), height in zip(texts, heights, strict=True):
        place, box = box.split_top(height * squeeze, gap)
        ui.text(words, place, style, top=True, may_cut=True)


# ---- Bars

PROGRESS_STEP = 4  # the bar grows by steps, since each length is a picture to paint and keep
TRACK_HEIGHT = 16
KNOB_RADIUS = 15


def progress(ui: Canvas, box: Box, share: float) -> None:
    """A bar that is filled from the left."""
    radius = box.height / 2
    ui.panel(box, radius, EDGE, BRASS, THIN_LINE)
    filled = round(share * box.width / PROGRESS_STEP) * PROGRESS_STEP
    if filled >= box.height:
        ui.panel(box.take_left(filled).inset(LINE), radius, AMBER)


def slider(ui: Canvas, spot: Spot, share: float) -> None:
    """A bar with a knob to drag."""
    ui.spot(spot)
    progress(ui, spot.box.centred(height=TRACK_HEIGHT), share)
    ui.disc(spot.box.from_left(spot.box.width * share), KNOB_RADIUS, AMBER, EDGE)
