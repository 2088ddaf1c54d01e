"""Parchment, ribbons and backdrops: the parts of a scene that are only looked at."""

import pygame

from tek.ui.art import illustrations, landscape, textures
from tek.ui.art.drafts import slab
from tek.ui.art.shapes import Point, polygon, rounded
from tek.ui.art.sprites import Swaps
from tek.ui.art.survey import Survey
from tek.ui.art.svg import path, render
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LARGE_RADIUS, LINE, RADIUS
from tek.ui.kit.styles import HEADING, TextStyle
from tek.ui.kit.theme import BRASS, EDGE, GOLD, SHADE

WELL_ALPHA = 0.18

HEADING_MARGIN = 40
FLOURISH_GAP = 14  # from the words
FLOURISH_MARGIN = 20  # from the end of the box
FLOURISH_HEIGHT = 16
SHORTEST_FLOURISH = 24

RIBBON_REACH = 36  # of a tail, beyond the end of its band
RIBBON_SAG = 12  # of the tails, below the band


def wood(ui: Canvas) -> None:
    """The table's planks, filling the window."""
    ui.paste(ui.slow_picture(textures.wood, textures.wood_draft, ui.size, ui.scale), ui.whole.top_left)


def vista(ui: Canvas, name: str, swaps: Swaps = ()) -> None:
    """An illustration that fills the window."""
    image = ui.slow_picture(illustrations.backdrop, illustrations.backdrop_draft, name, ui.size, swaps)
    ui.paste(image, ui.whole.top_left)


def illustration(ui: Canvas, name: str, box: Box, radius: float, swaps: Swaps = ()) -> None:
    """An illustration cropped to fill a frame, with some colours swapped for others."""
    arguments = (name, round(box.width), round(box.height), radius, ui.scale, swaps)
    ui.paste(ui.picture_for(box, illustrations.framed, illustrations.framed_draft, *arguments), box.top_left)


def territory(ui: Canvas, survey: Survey, corner: Point) -> None:
    """A territory's land, without tags or meeples."""
    ui.paste(ui.slow_picture(landscape.paint, landscape.draft, survey, ui.scale), corner)


def card(ui: Canvas, box: Box) -> None:
    """A sheet of parchment, with its thickness and its shadow just below the box."""
    ui.paste(ui.picture_for(box, _card, _card_draft, round(box.width), round(box.height), ui.scale), box.top_left)


def well(ui: Canvas, box: Box) -> None:
    """A patch of parchment in shade, for what is out of play."""
    ui.panel(box, RADIUS, SHADE, alpha=WELL_ALPHA)


def heading(ui: Canvas, words: str, box: Box, *, style: TextStyle = HEADING) -> None:
    """Centred words, with a flourish at each side if there is room."""
    taken = ui.text(words, box.inset(HEADING_MARGIN, 0), style.centred())
    length = (box.width - taken.width) / 2 - FLOURISH_GAP - FLOURISH_MARGIN
    if length <= SHORTEST_FLOURISH:
        return
    flourish = [(0, 8), (6, 3), (12, 6.5), (length, 8), (12, 9.5), (6, 13)]
    mirrored = [(length - x, y) for x, y in flourish]
    middle = Box(taken.x, box.centre[1] - FLOURISH_HEIGHT / 2, taken.width, FLOURISH_HEIGHT)
    ui.shape(middle.right_of(length, FLOURISH_GAP), path(polygon(flourish), BRASS))
    ui.shape(middle.left_of(length, FLOURISH_GAP), path(polygon(mirrored), BRASS))


def ribbon(ui: Canvas, box: Box, fill: tuple[str, str], alpha: float = 1) -> None:
    """A band that fills the box, with a forked tail beyond each end."""
    band = Box(RIBBON_REACH, LINE, round(box.width), round(box.height))
    whole = Box(box.x - band.x, box.y - band.y, band.right + RIBBON_REACH, band.bottom + RIBBON_SAG)
    _, darker = fill
    hem = band.inset(5, 4.5)
    stitches = f"M{hem.x} {hem.y}H{hem.right}M{hem.x} {hem.bottom}H{hem.right}"
    ui.shape(
        whole,
        path(_tail(band.x, band.height, outwards=-1), darker, EDGE, LINE),
        path(_tail(band.right, band.height, outwards=1), darker, EDGE, LINE),
        path(rounded(*band, radius=3), fill, EDGE, LINE),
        path(stitches, stroke=GOLD, width=1.3, opacity=0.8),
        alpha=alpha,
    )


def _tail(end: float, height: float, outwards: int) -> str:
    outline = [(-16, 10), (34, 10), (20, 10 + height / 2), (34, 10 + height), (0, 10 + height)]
    return polygon((end + outwards * x, y) for x, y in outline)


def _card(width: int, height: int, scale: float) -> pygame.Surface:
    # Only the foot of the shadow and of the card's edge can be seen, so no more of them is drawn.
    foot = height - 40
    shadow = path(rounded(0, foot, width, 48, 18), EDGE, opacity=0.45)
    edge = path(rounded(0, 0, width, 43, LARGE_RADIUS), SHADE)
    image = render((0, 0, width, height + 9), scale, shadow)
    image.blit(render((0, 0, width, 44), scale, edge), (0, round(foot * scale)))
    image.blit(textures.paper(width, height, LARGE_RADIUS, scale))
    return image


def _card_draft(width: int, height: int, scale: float) -> pygame.Surface:
    return slab(width, height, LARGE_RADIUS, textures.PLAIN_PARCHMENT, scale)
