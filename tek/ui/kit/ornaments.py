"""Parchment, ribbons and backdrops: the parts of a scene that are only looked at."""

import io

import pygame

from tek.ui.art import textures
from tek.ui.art.sprites import Swaps, source_of
from tek.ui.art.svg import path, polygon, quick_to_blit, render, rounded
from tek.ui.kit.cache import picture
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.styles import HEADING, TextStyle
from tek.ui.kit.theme import BRASS, CREAM, DARK, EDGE, GOLD, SHADE

TIP_WIDTH, TIP_SIZE = 440, 22


def wood(ui: Canvas) -> None:
    ui.paste(_wood(ui.size, ui.scale), (0, 0))


def vista(ui: Canvas, name: str) -> None:
    """An illustration that fills the window."""
    ui.paste(_vista(name, ui.size), (0, 0))


def illustration(ui: Canvas, name: str, box: Box, radius: float, swaps: Swaps = ()) -> None:
    """An illustration cropped to fill a frame, with some colours swapped for others."""
    ui.paste(_framed(name, round(box.w), round(box.h), radius, ui.scale, swaps), (box.x, box.y))


def card(ui: Canvas, box: Box) -> None:
    ui.paste(_card(round(box.w), round(box.h), ui.scale), (box.x, box.y))


def well(ui: Canvas, box: Box) -> None:
    """A patch of parchment in shade, for what is out of play."""
    ui.panel(box, 11, SHADE, alpha=0.18)


def heading(ui: Canvas, words: str, box: Box, size: float = 27, *, style: TextStyle | None = None) -> None:
    taken = ui.text(words, box.inset(40, 0), (style or HEADING.sized(size)).centred())
    length = (box.w - taken.w) / 2 - 34
    if length > 24:
        flourish = [(0, 8), (6, 3), (12, 6.5), (length, 8), (12, 9.5), (6, 13)]
        y, mirrored = box.centre[1] - 8, [(length - x, y) for x, y in flourish]
        ui.shape(Box(taken.right + 14, y, length, 16), path(polygon(flourish), BRASS))
        ui.shape(Box(taken.x - 14 - length, y, length, 16), path(polygon(mirrored), BRASS))


def ribbon(ui: Canvas, box: Box, fill: tuple[str, str], alpha: float = 1) -> None:
    """Its tails reach 36 units beyond each end of the box."""
    w, h = round(box.w), round(box.h)
    tails = [
        polygon(
            [(end - s * 16, 10), (end + s * 34, 10), (end + s * 20, 10 + h / 2), (end + s * 34, 10 + h), (end, 10 + h)]
        )
        for end, s in ((36, -1), (36 + w, 1))
    ]
    ui.shape(
        Box(box.x - 36, box.y - 2, w + 72, h + 14),
        *[path(tail, fill[1], EDGE, 2) for tail in tails],
        path(rounded(36, 2, w, h, 3), fill, EDGE, 2),
        path(f"M41 6.5H{31 + w}M41 {h - 2.5}H{31 + w}", stroke=GOLD, width=1.3, opacity=0.8),
        alpha=alpha,
    )


def tooltip(ui: Canvas, words: str, beside: Box) -> None:
    """Beside what is at the edge of the window, and otherwise above it."""
    w, h = ui.measure(words, TIP_SIZE, room=TIP_WIDTH * ui.text_scale)
    box, whole = Box.around(beside.centre, w + 32, h + 26), ui.whole
    if beside.right < 400 and beside.w > 200:
        box = box._replace(x=beside.right + 14)
    elif beside.x > whole.w - 400 and beside.w > 200:
        box = box._replace(x=beside.x - 14 - box.w)
    else:
        box = box._replace(y=beside.y - 12 - box.h if beside.y > box.h + 110 else beside.bottom + 12)
    if (clear := ui.keep_clear) and box.meets(clear) and not beside.meets(clear):
        box = box._replace(y=clear.bottom + 8 if clear.y < whole.h / 2 else clear.y - 8 - box.h)
    box = box._replace(x=max(8, min(box.x, whole.w - 8 - box.w)), y=max(8, min(box.y, whole.h - 8 - box.h)))
    ui.panel(box, 10, DARK, GOLD, 2)
    ui.text(words, box.inset(15, 12), TIP_SIZE, CREAM)


_wood = picture(textures.wood)


@picture
def _card(w: int, h: int, scale: float) -> pygame.Surface:
    image = render((0, 0, w, h + 9), scale, path(rounded(0, h - 40, w, 48, 18), EDGE, opacity=0.45))
    image.blit(render((0, 0, w, 44), scale, path(rounded(0, 0, w, 43, 16), SHADE)), (0, round((h - 40) * scale)))
    image.blit(textures.paper(w, h, 16, scale))
    return image


def _cropped(name: str, size: tuple[int, int], swaps: Swaps = ()) -> pygame.Surface:
    source = source_of(name, swaps)
    w, h = pygame.image.load_sized_svg(io.BytesIO(source), (200, 200)).size
    cover = max(size[0] / w, size[1] / h) * 1.01
    image = pygame.image.load_sized_svg(io.BytesIO(source), (round(w * cover), round(h * cover)))
    return image.subsurface(pygame.Rect((0, 0), size).move_to(center=image.get_rect().center).clip(image.get_rect()))


@picture
def _vista(name: str, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, depth=32)
    image.blit(_cropped(name, size))
    return image


@picture
def _framed(name: str, w: int, h: int, radius: float, scale: float, swaps: Swaps) -> pygame.Surface:
    mask = render((0, 0, w, h), scale, path(rounded(0, 0, w, h, radius), "#fff"))
    image = quick_to_blit(_cropped(name, mask.size, swaps))
    image.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return image
