"""The drawings on the tower card. The numbers in their paths are the drawings' own coordinates."""

import pygame

from tek.ui.art.drafts import slab
from tek.ui.art.shapes import Point, rounded
from tek.ui.art.svg import path, render
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE, THIN_LINE
from tek.ui.kit.theme import INK, RED

GROUND_HEIGHT = 40
SCENERY_RADIUS = 10
SKY = ("#86c0e2", "#fbe6b4")
STONES = ("#f1e7d0", "#cdbd9e")
MARGIN = 2  # round a drawing, for its outline

# A storey
COURSES = 4
BRICK_WIDTH = 9
JOINT_LENGTH = 22
SHADE_WIDTH = 20

# The top of the tower
MERLONS = 4
BATTLEMENT_RISE = 10
BATTLEMENT_HEIGHT = 17
FLAG_SIZE = (50, 40)
FLAG_FOOT = (3, 46)  # where in its drawing the flag meets the tower


def draw_scenery(ui: Canvas, box: Box) -> None:
    ui.paste(ui.slow_picture(_scenery, _scenery_draft, round(box.width), round(box.height), ui.scale), box.top_left)


def draw_storey(ui: Canvas, box: Box, built: float) -> None:
    """A dashed outline, which fills with stone as `built` goes from 0 to 1."""
    outline = rounded(MARGIN, MARGIN, box.width, box.height, 1)
    haze = path(outline, "#ffffff", opacity=0.3)
    dashes = path(outline, stroke=INK, width=THIN_LINE, opacity=0.5, dash="4 5")
    ui.shape(box.outset(MARGIN), haze, dashes)
    if built:
        wall = path(outline, STONES, INK, LINE)
        mortar = path(_joints(box), stroke="#8a7656", width=1.2, opacity=0.6)
        shaded_side = rounded(MARGIN + box.width - SHADE_WIDTH, MARGIN, SHADE_WIDTH, box.height, 1)
        ui.shape(box.outset(MARGIN), wall, mortar, path(shaded_side, "#5a4630", opacity=0.2), alpha=built)


def draw_battlements(ui: Canvas, top: Point, width: float) -> None:
    x, y = top
    merlon = width / (2 * MERLONS - 1)
    teeth = f"h{merlon}v5h{merlon}v-5" * (MERLONS - 1) + f"h{merlon}"
    box = Box(x - width / 2, y - BATTLEMENT_RISE, width, BATTLEMENT_HEIGHT).outset(MARGIN, 0)
    ui.shape(box, path(f"M8 15l-6 -5v-8{teeth}v8l-6 5Z", STONES, INK, LINE))


def draw_flag(ui: Canvas, top: Point) -> None:
    x, y = top
    across, down = FLAG_FOOT
    pole = path("M3 38V3", stroke=INK, width=2.5)
    cloth = path("M3 3q14 -3 22 3t20 3q-10 10 -20 8t-22 3Z", RED, INK, 1.6)
    ui.shape(Box(x - across, y - down, *FLAG_SIZE), pole, cloth)


def _joints(storey: Box) -> str:
    """Only towards each side, to leave the middle clear for the storey's number."""
    half = storey.width / 2
    middle = MARGIN + half
    course_height = storey.height / COURSES
    joints = []
    for course in range(COURSES):
        top = MARGIN + course * course_height
        first_brick = 2 * BRICK_WIDTH if course % 2 else BRICK_WIDTH
        for side in (-1, 1):
            joints.append(f"M{middle + side * (half - first_brick)} {top}v{course_height}")
            joints.append(f"M{middle + side * half} {top}h{-side * JOINT_LENGTH}")
    return "".join(joints)


def _scenery_draft(width: int, height: int, scale: float) -> pygame.Surface:
    return slab(width, height, SCENERY_RADIUS, SKY[0], scale)


def _scenery(width: int, height: int, scale: float) -> pygame.Surface:
    area = (0, 0, width, height)
    ground = height - GROUND_HEIGHT
    frame = rounded(*area, SCENERY_RADIUS)
    to_bottom = f"V{height}H0Z"
    peaks = f"M0 {ground - 30}l50 -62l34 34l40 -26l90 50l50 -58l30 34l18 -14l40 44{to_bottom}"
    sky = path(frame, SKY)
    mountains = path(peaks, "#b9b3bd", opacity=0.75)
    hills = path(f"M0 {ground - 26}q70 -26 160 4t200 -18{to_bottom}", "#9dbd6c")
    grass = path(f"M0 {ground + 2}q165 -16 330 0{to_bottom}", ("#3f7d3a", "#27592b"))
    edge = path(frame, stroke="#40280f", width=4)
    image = render(area, scale, sky, mountains, hills, grass, edge)
    image.blit(render(area, scale, path(frame, "#fff")), special_flags=pygame.BLEND_RGBA_MULT)
    return image
