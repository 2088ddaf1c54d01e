"""The tower card. Its storeys are only an outline until somebody has built them."""

import pygame

from tek.ui.art.shapes import Point
from tek.ui.art.svg import path, render, rounded
from tek.ui.kit import ornaments
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import CENTRE
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import CREAM, INK, RED
from tek.ui.table import pieces
from tek.ui.table.draw_context import DrawContext

STONES = ("#f1e7d0", "#cdbd9e")
GROUND, ROOF, MIDDLE = 40, 52, 132  # from the picture's bottom, top and left


def draw(context: DrawContext) -> None:
    ui, box, rules = context.ui, context.layout.tower, context.state.rules
    ornaments.card(ui, box)
    ui.spot(Spot("tower", box, tip=context.say("table.tower_tip", number=rules.top_tower)))
    ornaments.heading(ui, context.say("table.tower"), box.part(0, 14, 0, 38))
    view = _view(context)
    ui.paste(_scenery(round(view.w), round(view.h), ui.scale), view[:2])
    ui.icon("cloud", view.at(-56, 44), 80)
    ui.text(context.say("table.tower_points"), view.part(6, 14, 76, 26), 20, INK, "bold", CENTRE)
    levels = [_level(context, seat.number) for seat in context.state.seats]
    for level in range(1, rules.top_tower + 1):
        _storey(context, level, min(1, max(0, max(levels) - level + 1)))
    _battlements(context, max(levels))
    if not min(levels):
        ui.text(context.say("table.not_begun"), view.part(8, -32, MIDDLE + 44, 26), 20, CREAM, align=CENTRE)
    for seat, reached in enumerate(levels, 1):
        pieces.token(ui, seat, place(context, seat, reached), 16)


def place(context: DrawContext, seat: int, level: float) -> Point:
    """Each seat climbs in a lane of its own."""
    view, seats = _view(context), len(context.state.seats)
    lane = (seat - 1) * min(36, 92 / (seats - 1))
    return view.x + MIDDLE + 80 + lane, min(view.bottom - 21, view.bottom - GROUND - (level - 0.5) * _height(context))


def _view(context: DrawContext) -> Box:
    return context.layout.tower.part(14, 56, -14, -14)


def _height(context: DrawContext) -> float:
    return (_view(context).h - GROUND - ROOF) / context.state.rules.top_tower


def _level(context: DrawContext, seat: int) -> float:
    event = context.acting("build")
    return context.state.seat(seat).tower + (max(0, 2 * context.share - 1) if event and event.seat == seat else 0)


def _half_width(context: DrawContext, level: float) -> float:
    return 57 - 12 * level / context.state.rules.top_tower


def _storey(context: DrawContext, level: int, built: float) -> None:
    ui, view, h, half = context.ui, _view(context), _height(context), _half_width(context, level)
    box = Box(view.x + MIDDLE - half, view.bottom - GROUND - level * h, 2 * half, h)
    outline, size = rounded(2, 2, box.w, h, 1), min(1, h / 40)
    ui.shape(box.inset(-2), path(outline, "#ffffff", opacity=0.3), path(outline, "none", INK, 1.5, 0.5, "4 5"))
    if built:
        joints = "".join(
            f"M{2 + half + side * (half - 9 - 9 * (row % 2))} {2 + row * h / 4}v{h / 4}"
            f"M{2 + half + side * half} {2 + row * h / 4}h{-side * 22}"
            for row in range(4)
            for side in (-1, 1)
        )
        shade = path(rounded(box.w - 18, 2, 20, h, 1), "#5a4630", opacity=0.2)
        mortar = path(joints, stroke="#8a7656", width=1.2, opacity=0.6)
        ui.shape(box.inset(-2), path(outline, STONES, INK, 2), mortar, shade, alpha=built)
    seal = Box.around((view.x + 42, box.centre[1]), 42 * size)
    ui.icon("seal", seal.centre, seal.w)
    ui.text(str(context.state.rules.tower_points[level]), seal.inset(5 * size), 23 * size, INK, "bold", CENTRE)
    ui.text(str(level), box, 27 * size, INK, "bold", CENTRE)


def _battlements(context: DrawContext, level: float) -> None:
    """They crown the highest storey yet built."""
    view, half = _view(context), round(_half_width(context, level)) + 6
    top, merlon = view.bottom - GROUND - level * _height(context), 2 * half / 7
    teeth = f"h{merlon}v5h{merlon}v-5" * 3 + f"h{merlon}"
    if level:
        box = Box(view.x + MIDDLE - half - 2, top - 10, 2 * half + 4, 17)
        context.ui.shape(box, path(f"M8 15l-6 -5v-8{teeth}v8l-6 5Z", STONES, INK, 2))
    if level == context.state.rules.top_tower:
        flag = path("M3 3q14 -3 22 3t20 3q-10 10 -20 8t-22 3Z", RED, INK, 1.6)
        context.ui.shape(Box(view.x + MIDDLE - 3, top - 46, 50, 40), path("M3 38V3", stroke=INK, width=2.5), flag)


@picture
def _scenery(w: int, h: int, scale: float) -> pygame.Surface:
    area, ground = (0, 0, w, h), h - GROUND
    frame, below = rounded(*area, 10), f"V{h}H0Z"
    image = render(
        area,
        scale,
        path(frame, ("#86c0e2", "#fbe6b4")),
        path(f"M0 {ground - 30}l50 -62l34 34l40 -26l90 50l50 -58l30 34l18 -14l40 44{below}", "#b9b3bd", opacity=0.75),
        path(f"M0 {ground - 26}q70 -26 160 4t200 -18{below}", "#9dbd6c"),
        path(f"M0 {ground + 2}q165 -16 330 0{below}", ("#3f7d3a", "#27592b")),
        path(frame, "none", "#40280f", 4),
    )
    image.blit(render(area, scale, path(frame, "#fff")), special_flags=pygame.BLEND_RGBA_MULT)
    return image
