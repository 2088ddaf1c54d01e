"""What a scene draws on."""

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

import pygame

from tek.content.liveries import LIVERIES, NEUTRAL_LIVERY
from tek.ui.art.shapes import Point
from tek.ui.art.sprites import sprite
from tek.ui.art.svg import Fill
from tek.ui.kit import cache, fonts, pictures, typeset
from tek.ui.kit.background import BackgroundPainter
from tek.ui.kit.cache import Arguments
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import LINE
from tek.ui.kit.spots import Attention, Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import TEXT_SHADOW

STAGE = (1920, 1080)  # the units that every window has room for
OPAQUE = 255
PLACEHOLDER = "#ff00ff"  # the colour in a sprite that a tint replaces
SLOW_PIXELS = 100_000  # a picture of so many takes about 3 ms to paint
SLOW_PIXELS_AMONG_DRAFTS = 24_000  # where others stand already, one more draft is no flicker

MOST_SHRINK = 0.75  # text that does not fit shrinks to this share of its size,
SMALLEST_TEXT = 16  # but no further than this
CRAMPED_BELOW = 0.85  # enlarged text that has shrunk to this share of its size is also offered in a tip
LARGE_ENOUGH = 27  # unless its style is this large to begin with
SHADOW_DROP = 1 / 14  # in ems
ROUNDING_SLACK = 2  # pixels added to a measurement, so that the words still fit once their box is rounded


class Layer(NamedTuple):
    """A picture, and the pixel at which to blit it."""

    image: pygame.Surface
    x: int
    y: int
    alpha: int = OPAQUE

    @property
    def bounds(self) -> pygame.Rect:
        return pygame.Rect((self.x, self.y), self.image.size)


class Lettering(NamedTuple):
    """A line of text that is on show, for the tests of layout and contrast."""

    words: str
    box: Box
    colour: str
    cut: bool
    layer: Layer


class Cramped(NamedTuple):
    """Words that were cut short, or that could not be set as large as the player has asked."""

    words: str
    box: Box


class Part(NamedTuple):
    """All that one call of `Canvas.reuse` added to a frame."""

    layers: list[Layer]
    letterings: list[Lettering]
    cramped: list[Cramped]
    spots: list[Spot]
    parts: dict[Hashable, "Part"]  # those within it, which may outlast it


class Canvas:
    """One frame, as lists of the pictures to blit, the words that were set, and the spots that answer input.

    Lengths are in units. `whole` is the window, and `stage` is the part in its middle that every window has.
    """

    def __init__(
        self,
        size: tuple[int, int],
        attention: Attention,
        text_scale: float = 1,
        earlier_parts: Mapping[Hashable, Part] | None = None,
        background: BackgroundPainter | None = None,
    ) -> None:
        """`earlier_parts` are those of the last frame. With no `background`, slow pictures are waited for."""
        self.size = size
        self.attention = attention
        self.text_scale = text_scale
        self.scale = min(size[0] / STAGE[0], size[1] / STAGE[1])  # pixels to the unit
        self.whole = Box(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.stage = self.whole.centred(*STAGE)
        self.layers: list[Layer] = []
        self.letterings: list[Lettering] = []
        self.cramped: list[Cramped] = []
        self.spots: list[Spot] = []
        self.goal = ""  # the spot that the player is being led to; the focus goes there whenever it changes
        self.keep_clear: Box | None = None  # what a tip should not cover
        self.liveries = (NEUTRAL_LIVERY, *LIVERIES.values())  # by seat, of the game that is being drawn
        self.parts: dict[Hashable, Part] = {}
        self._earlier_parts = earlier_parts or {}
        self._background = background

    def px(self, length: float) -> int:
        """A length in pixels."""
        return round(length * self.scale)

    def cover(self) -> None:
        """Turn all that has been drawn into mere background."""
        self.letterings = []
        self.cramped = []
        self.spots = []
        self.goal = ""
        self.keep_clear = None

    def cover_words(self, box: Box) -> None:
        """Turn the words that have been drawn here into background, since something is to lie over them."""
        self.letterings = [lettering for lettering in self.letterings if not lettering.box.meets(box)]
        self.cramped = [cramped for cramped in self.cramped if not cramped.box.meets(box)]

    def reuse(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Add what `draw` adds: from the last frame, if that had the same key and only time has passed since.

        So the key need only tell apart what the scene's `update` changes.
        """
        part = self._earlier_parts.get(key) or self._record(draw)
        self.parts |= {key: part, **part.parts}
        self.layers += part.layers
        self.letterings += part.letterings
        self.cramped += part.cramped
        self.spots += part.spots

    def _record(self, draw: Callable[[], None]) -> Part:
        before = Part(self.layers, self.letterings, self.cramped, self.spots, self.parts)
        self.layers, self.letterings, self.cramped, self.spots, self.parts = Part([], [], [], [], {})
        draw()
        part = Part(self.layers, self.letterings, self.cramped, self.spots, self.parts)
        self.layers, self.letterings, self.cramped, self.spots, self.parts = before
        return part

    # ---- Spots

    def spot(self, spot: Spot) -> bool:
        """Add a spot, and say whether the player is on it."""
        self.spots.append(spot)
        return spot.id == self.attention.on

    def find(self, name: str) -> Spot | None:
        return next((spot for spot in self.spots if spot.id == name), None)

    # ---- Pictures

    def paste(self, image: pygame.Surface, corner: Point, alpha: float = 1) -> None:
        """Add a picture by its top left corner."""
        x, y = corner
        self.layers.append(Layer(image, round(x * self.scale), round(y * self.scale), int(OPAQUE * alpha)))

    def centre(self, image: pygame.Surface, at: Point, alpha: float = 1) -> None:
        """Add a picture by its centre."""
        x, y = at
        self.paste(image, (x - image.width / 2 / self.scale, y - image.height / 2 / self.scale), alpha)

    def separate(self, scale: float) -> "Canvas":
        """An empty canvas of the usual stage at another scale, to take a cutting from."""
        width, height = STAGE
        return Canvas((round(width * scale), round(height * scale)), Attention(), background=self._background)

    def paste_cutting(self, other: "Canvas", cutting: Box, corner: Point) -> None:
        """Add what another canvas shows within a box, as mere pictures."""
        area = pygame.Rect([other.px(length) for length in cutting])
        left, top = map(self.px, corner)
        for layer in other.layers:
            for image, x, y, alpha in _within(layer, area):
                self.layers.append(Layer(image, left + x - area.x, top + y - area.y, alpha))

    def slow_picture(
        self,
        paint: Callable[Arguments, pygame.Surface],
        draft: Callable[Arguments, pygame.Surface],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> pygame.Surface:
        """What `paint` makes of the arguments, or what `draft` does until the `BackgroundPainter` has done that."""
        if self._background is None:
            return cache.PICTURES.fetch(paint, args)
        return self._background.picture(paint, draft, args)

    def picture_for(
        self,
        box: Box,
        paint: Callable[Arguments, pygame.Surface],
        draft: Callable[Arguments, pygame.Surface],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> pygame.Surface:
        """A picture to fill a box, which is a slow picture if the box is large."""
        has_drafts = self._background and self._background.busy
        if self.px(box.width) * self.px(box.height) < (SLOW_PIXELS_AMONG_DRAFTS if has_drafts else SLOW_PIXELS):
            return cache.PICTURES.fetch(paint, args)
        return self.slow_picture(paint, draft, *args, **kwargs)

    def icon(self, name: str, at: Point, size: float, tint: str = "", alpha: float = 1) -> None:
        swaps = ((PLACEHOLDER, tint),) if tint else ()
        self.centre(sprite(name, self.px(size), swaps), at, alpha)

    def shape(self, box: Box, *paths: str, alpha: float = 1) -> None:
        """SVG paths, measured from the corner of the box that they lie in."""
        area = (0, 0, round(box.width, 1), round(box.height, 1))
        image = self.picture_for(box, pictures.shape, pictures.shape_draft, area, self.scale, paths)
        self.paste(image, box.top_left, alpha)

    def shape_within(self, box: Box, window: Box, *paths: str) -> None:
        """Only what a `window` shows of a shape. It is measured like the paths, and joins its neighbours exactly."""
        left, top, right, bottom = map(self.px, (window.x, window.y, window.right, window.bottom))
        x, y, width, height = (pixels / self.scale for pixels in (left, top, right - left, bottom - top))
        image = cache.PICTURES.fetch(pictures.shape, ((x, y, width, height), self.scale, paths))
        self.layers.append(Layer(image, self.px(box.x) + left, self.px(box.y) + top))

    def panel(
        self, box: Box, radius: float, fill: Fill, stroke: str = "", width: float = LINE, alpha: float = 1
    ) -> None:
        """A rounded rectangle. `stroke` and `width` are the colour and width of its outline."""
        arguments = (round(box.width, 1), round(box.height, 1), radius, fill, stroke, width, self.scale)
        image = self.picture_for(box, pictures.panel, pictures.panel_draft, *arguments)
        self.paste(image, (box.x - width, box.y - width), alpha)

    def disc(
        self, at: Point, radius: float, fill: Fill, stroke: str = "", width: float = LINE, alpha: float = 1
    ) -> None:
        """A circle. `stroke` and `width` are the colour and width of its outline."""
        self.centre(pictures.disc(round(radius, 1), fill, stroke, width, self.scale), at, alpha)

    def glow(self, box: Box, colour: str = "#000000", alpha: float = 0.65, blur: int = 12, radius: int = 14) -> None:
        """A shadow or a halo."""
        image = pictures.glow(round(box.width), round(box.height), radius, colour, blur, self.scale)
        self.centre(image, box.centre, alpha)

    def hollow(self, box: Box) -> None:
        """Leave out a part of the last picture that is to be covered, so that less is painted as it comes and goes."""
        layer = self.layers.pop()
        whole = layer.bounds
        hole = pygame.Rect([self.px(length) for length in box]).clip(whole)
        above = pygame.Rect(whole.left, whole.top, whole.width, hole.top - whole.top)
        below = pygame.Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom)
        left = pygame.Rect(whole.left, hole.top, hole.left - whole.left, hole.height)
        right = pygame.Rect(hole.right, hole.top, whole.right - hole.right, hole.height)
        for side in (above, below, left, right):
            self.layers += _within(layer, side)

    def dim(self, alpha: float) -> None:
        """Darken all that has been drawn."""
        self.paste(pictures.night(self.size, int(OPAQUE * alpha)), self.whole.top_left)

    # ---- Words

    def text(
        self,
        words: str,
        box: Box,
        style: TextStyle,
        *,
        top: bool = False,
        shadow: bool = False,
        may_cut: bool = False,
        alpha: float = 1,
    ) -> Box:
        """Set words in a box, wrapped and shrunk as need be, and return the room that they took.

        They lie halfway down the box, or at its `top`. Words that still do not fit end in an ellipsis, which fails
        the layout test unless `may_cut` says that they are a player's or a mod's, and so of any length.
        """
        block = self.fit(words, box, style)
        em = block.pixels / self.scale
        height = typeset.height_of(len(block.lines), em)
        y = box.y if top else box.y + (box.height - height) / 2
        for index, (line, pixels_wide) in enumerate(zip(block.lines, block.widths, strict=True)):
            line_box = _aligned(box, pixels_wide / self.scale, y + index * em * typeset.LEADING, em, style.align)
            # It is the capitals that are centred in the line's box.
            image_top = line_box.centre[1] + em * (fonts.CAPITALS / 2 - fonts.ASCENT)
            if shadow:
                shadow_image = fonts.line(line, style.font, block.pixels, TEXT_SHADOW)
                self.paste(shadow_image, (line_box.x, image_top + em * SHADOW_DROP), alpha)
            self.paste(fonts.line(line, style.font, block.pixels, style.colour), (line_box.x, image_top), alpha)
            if line and alpha == 1:
                cut = block.cut and not may_cut
                self.letterings.append(Lettering(line, line_box, style.colour, cut, self.layers[-1]))
        taken = _aligned(box, max(block.widths) / self.scale, y, height, style.align)
        if alpha == 1 and (block.cut or self._fell_short(words, block, style)):
            self.cramped.append(Cramped(words, taken))
        return taken

    def _fell_short(self, words: str, block: typeset.Block, style: TextStyle) -> bool:
        """Of the larger text that the player has asked for. A tip that only repeated a number would be a nuisance."""
        shrunk = block.pixels < CRAMPED_BELOW * self._full_size(style)
        return self.text_scale > 1 and shrunk and any(char.isalpha() for char in words) and style.size < LARGE_ENOUGH

    def fit(self, words: str, box: Box, style: TextStyle) -> typeset.Block:
        """The lines into which `text` would break the words."""
        room = (self.px(box.width), self.px(box.height))
        smallest = min(style.size, max(SMALLEST_TEXT, style.size * MOST_SHRINK))
        return typeset.fit(words, style.font, room, self._full_size(style), self.px(smallest))

    def common_style(self, texts: Sequence[str], box: Box, style: TextStyle) -> TextStyle:
        """The style, made as much smaller as lets each of the texts fit such a box."""
        pixels = min(self.fit(words, box, style).pixels for words in texts)
        return style.sized(pixels / self.scale / self.text_scale)

    def measure(self, words: str, style: TextStyle, room: float | None = None) -> tuple[float, float]:
        """The width and height of words at their full size, wrapped to a width of `room` if that is given."""
        pixels = self._full_size(style)
        width, height = typeset.extent(words, style.font, pixels, math.inf if room is None else self.px(room))
        return (width + ROUNDING_SLACK) / self.scale, (height + ROUNDING_SLACK) / self.scale

    def _full_size(self, style: TextStyle) -> int:
        return self.px(style.size * self.text_scale)


def _within(layer: Layer, area: pygame.Rect) -> list[Layer]:
    """As much of a layer as lies in an area of pixels, if any does."""
    shown = layer.bounds.clip(area)
    if not shown:
        return []
    if shown == layer.bounds:
        return [layer]
    return [Layer(pictures.piece(layer.image, *shown.move(-layer.x, -layer.y)), shown.x, shown.y, layer.alpha)]


def _aligned(box: Box, width: float, y: float, height: float, align: float) -> Box:
    return Box(box.x + (box.width - width) * align, y, width, height)
