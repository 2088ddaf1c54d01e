"""The plain pictures that a canvas is built from. Lengths are in units, and `scale` is pixels to the unit."""

import pygame

from tek.ui.art.drafts import nothing, slab
from tek.ui.art.shapes import Area, circle, rounded
from tek.ui.art.svg import Fill, path, render
from tek.ui.kit.cache import picture

NIGHT = (14, 8, 4)
GLOW_SHRINK = 4  # a glow is blurred this much smaller, which is sixteen times as quick
BLUR_PASSES = 2  # two box blurs look much like a Gaussian one, which is far slower


def shape(area: Area, scale: float, paths: tuple[str, ...]) -> pygame.Surface:
    return render(area, scale, *paths)


def shape_draft(area: Area, scale: float, paths: tuple[str, ...]) -> pygame.Surface:
    return nothing()


def panel(
    width: float, height: float, radius: float, fill: Fill, stroke: str, stroke_width: float, scale: float
) -> pygame.Surface:
    """A rounded rectangle, with a margin of `stroke_width` to hold its outline."""
    margin = stroke_width
    outline = rounded(margin, margin, width, height, min(radius, width / 2, height / 2))
    area = (0, 0, width + 2 * margin, height + 2 * margin)
    return render(area, scale, path(outline, fill, stroke, stroke_width))


def panel_draft(
    width: float, height: float, radius: float, fill: Fill, stroke: str, stroke_width: float, scale: float
) -> pygame.Surface:
    if fill == "none":
        return nothing()
    colour = fill if isinstance(fill, str) else fill[0]
    return slab(width + 2 * stroke_width, height + 2 * stroke_width, radius, colour, scale)


@picture
def disc(radius: float, fill: Fill, stroke: str, stroke_width: float, scale: float) -> pygame.Surface:
    reach = radius + stroke_width
    outline = circle(reach, reach, radius)
    return render((0, 0, 2 * reach, 2 * reach), scale, path(outline, fill, stroke, stroke_width))


@picture
def glow(width: int, height: int, radius: int, colour: str, blur: int, scale: float) -> pygame.Surface:
    """A blurred rounded rectangle, with a margin to fade out in."""
    margin = 2 * blur
    whole_width = width + 2 * margin
    whole_height = height + 2 * margin
    small = pygame.Surface((whole_width // GLOW_SHRINK, whole_height // GLOW_SHRINK), pygame.SRCALPHA)
    clear = pygame.Color(colour)
    clear.a = 0  # of the same hue, or the blur would darken the rim
    small.fill(clear)
    margins = 2 * margin // GLOW_SHRINK
    pygame.draw.rect(small, colour, small.get_rect().inflate(-margins, -margins), border_radius=radius // GLOW_SHRINK)
    for _ in range(BLUR_PASSES):
        small = pygame.transform.box_blur(small, max(1, blur // 6))
    return pygame.transform.smoothscale(small, (round(whole_width * scale), round(whole_height * scale)))


@picture
def piece(image: pygame.Surface, x: int, y: int, width: int, height: int) -> pygame.Surface:
    """A part of a picture, in pixels. It is kept so that the painter knows it again."""
    return image.subsurface(x, y, width, height)


@picture
def night(size: tuple[int, int], alpha: int) -> pygame.Surface:
    """A dark veil, `size` pixels in all."""
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill((*NIGHT, alpha))
    return image
