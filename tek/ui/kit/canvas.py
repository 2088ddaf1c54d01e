"""One frame, as a list of pictures to blit, words that were set, and spots that answer. Lengths are in units."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from tek.ui.art.shapes import Point
from tek.ui.art.sprites import sprite
from tek.ui.art.svg import Fill, circle, path, render, rounded
from tek.ui.kit import fonts
from tek.ui.kit.cache import picture
from tek.ui.kit.fonts import Font
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Attention, Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import INK
from tek.ui.kit.typeset import LEADING, Block, fit, wrap

STAGE = (1920, 1080)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
MOST_SHRINK, SMALLEST_TEXT = 0.75, 16
PLACEHOLDER = "#ff00ff"  # the colour in a sprite that a tint replaces


class Layer(NamedTuple):
    image: pygame.Surface
    x: int
    y: int
    alpha: int = 255


class Lettering(NamedTuple):
    """A line of text that is on show, for the tests of layout and contrast."""

    words: str
    box: Box
    colour: str
    cut: bool
    layer: Layer


class Canvas:
    def __init__(self, size: tuple[int, int], attention: Attention, text_scale: float = 1) -> None:
        self.size, self.attention, self.text_scale = size, attention, text_scale
        self.scale = min(size[0] / STAGE[0], size[1] / STAGE[1])
        self.whole = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.stage = Box.around(self.whole.centre, *STAGE)
        self.layers: list[Layer] = []
        self.letterings: list[Lettering] = []
        self.spots: list[Spot] = []
        self.goal = ""  # the spot that the player is being led to; the focus goes there whenever it changes
        self.keep_clear: Box | None = None  # of tips

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def cover(self) -> None:
        """Turn all that has been drawn into mere background."""
        self.letterings, self.spots, self.goal, self.keep_clear = [], [], "", None

    # ---- Spots

    def spot(self, spot: Spot) -> bool:
        """Add a spot, and say whether the player is on it."""
        self.spots.append(spot)
        return spot.id == self.attention.on

    def find(self, name: str) -> Spot | None:
        return next((spot for spot in self.spots if spot.id == name), None)

    # ---- Pictures

    def paste(self, image: pygame.Surface, corner: Point, alpha: float = 1) -> None:
        self.layers.append(Layer(image, round(corner[0] * self.scale), round(corner[1] * self.scale), int(255 * alpha)))

    def centre(self, image: pygame.Surface, at: Point, alpha: float = 1) -> None:
        self.paste(image, (at[0] - image.width / 2 / self.scale, at[1] - image.height / 2 / self.scale), alpha)

    def icon(self, name: str, at: Point, size: float, tint: str = "", alpha: float = 1) -> None:
        self.centre(sprite(name, self.px(size), ((PLACEHOLDER, tint),) if tint else ()), at, alpha)

    def shape(self, box: Box, *paths: str, alpha: float = 1) -> None:
        """SVG paths, measured from the corner of the box that they lie in."""
        self.paste(_shape(round(box.w, 1), round(box.h, 1), self.scale, paths), (box.x, box.y), alpha)

    def panel(self, box: Box, radius: float, fill: Fill, stroke: str = "", width: float = 2, alpha: float = 1) -> None:
        image = _panel(round(box.w, 1), round(box.h, 1), radius, fill, stroke, width, self.scale)
        self.paste(image, (box.x - width, box.y - width), alpha)

    def disc(self, at: Point, radius: float, fill: Fill, stroke: str = "", width: float = 2, alpha: float = 1) -> None:
        self.centre(_disc(round(radius, 1), fill, stroke, width, self.scale), at, alpha)

    def glow(self, box: Box, colour: str = "#000000", alpha: float = 0.65, blur: int = 12, radius: int = 14) -> None:
        """A shadow or a halo."""
        self.centre(_glow(round(box.w), round(box.h), radius, colour, blur, self.scale), box.centre, alpha)

    def dim(self, alpha: float) -> None:
        self.paste(_night(self.size, int(255 * alpha)), (0, 0))

    # ---- Words

    def text(
        self,
        words: str,
        box: Box,
        size: float | TextStyle,
        colour: str = INK,
        style: Font = "body",
        align: float = LEFT,
        *,
        top: bool = False,
        shadow: bool = False,
        may_cut: bool = False,
        alpha: float = 1,
    ) -> Box:
        """Set words in a box, wrapped and shrunk as need be. Returns the room that they took."""
        if isinstance(size, TextStyle):
            size, style, colour, align = size
        block = self.fit(words, box, size, style)
        em = block.pixels / self.scale
        height, widest = em * (LEADING * (len(block.lines) - 1) + 1), max(block.widths) / self.scale
        first = box.y if top else box.y + (box.h - height) / 2
        for n, (line, width) in enumerate(zip(block.lines, block.widths, strict=True)):
            room = Box(box.x + (box.w - width / self.scale) * align, first + n * em * LEADING, width / self.scale, em)
            corner = room.x, room.centre[1] + em * (fonts.CAPITALS / 2 - fonts.ASCENT)
            if shadow:
                self.paste(fonts.line(line, style, block.pixels, "#140a04"), (corner[0], corner[1] + em / 14), alpha)
            self.paste(fonts.line(line, style, block.pixels, colour), corner, alpha)
            if line and alpha == 1:
                self.letterings.append(Lettering(line, room, colour, block.cut and not may_cut, self.layers[-1]))
        return Box(box.x + (box.w - widest) * align, first, widest, height)

    def fit(self, words: str, box: Box, size: float | TextStyle, style: Font = "body") -> Block:
        if isinstance(size, TextStyle):
            size, style = size[:2]
        smallest = self.px(min(size, max(SMALLEST_TEXT, size * MOST_SHRINK)))
        return fit(words, style, (self.px(box.w), self.px(box.h)), self.px(size * self.text_scale), smallest)

    def common_size(self, texts: Sequence[str], box: Box, size: float) -> float:
        """The largest size, up to `size`, at which each of the texts would fit such a box."""
        return min(self.fit(words, box, size).pixels for words in texts) / self.scale / self.text_scale

    def common_style(self, texts: Sequence[str], box: Box, style: TextStyle) -> TextStyle:
        """The style, made as much smaller as lets each of the texts fit such a box."""
        pixels = min(self.fit(words, box, style).pixels for words in texts)
        return style.sized(pixels / self.scale / self.text_scale)

    def measure(
        self, words: str, size: float | TextStyle, style: Font = "body", room: float = 1e6
    ) -> tuple[float, float]:
        """The width and height of words at their full size, wrapped to `room`."""
        if isinstance(size, TextStyle):
            size, style = size[:2]
        pixels = self.px(size * self.text_scale)
        lines: Sequence[str] = wrap(words, style, pixels, self.px(room))
        widest = max(fonts.width(line, style, pixels) for line in lines)
        return (widest + 2) / self.scale, (pixels * (LEADING * (len(lines) - 1) + 1) + 2) / self.scale


@picture
def _shape(w: float, h: float, scale: float, paths: tuple[str, ...]) -> pygame.Surface:
    return render((0, 0, w, h), scale, *paths)


@picture
def _panel(w: float, h: float, radius: float, fill: Fill, stroke: str, width: float, scale: float) -> pygame.Surface:
    outline = rounded(width, width, w, h, min(radius, w / 2, h / 2))
    return render((0, 0, w + 2 * width, h + 2 * width), scale, path(outline, fill, stroke, width))


@picture
def _disc(radius: float, fill: Fill, stroke: str, width: float, scale: float) -> pygame.Surface:
    reach = radius + width
    return render((0, 0, 2 * reach, 2 * reach), scale, path(circle(reach, reach, radius), fill, stroke, width))


@picture
def _glow(w: int, h: int, radius: int, colour: str, blur: int, scale: float) -> pygame.Surface:
    """Blurred at a quarter of the size, which is sixteen times as quick."""
    size = (w + 4 * blur, h + 4 * blur)
    small = pygame.Surface((size[0] // 4, size[1] // 4), pygame.SRCALPHA)
    small.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.rect(small, colour, small.get_rect().inflate(-blur, -blur), border_radius=radius // 4)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, blur // 6))
    return pygame.transform.smoothscale(small, (round(size[0] * scale), round(size[1] * scale)))


@picture
def _night(size: tuple[int, int], alpha: int) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill((14, 8, 4, alpha))
    return image
