"""Putting frames on a surface."""

from collections.abc import Iterable, Sequence

import pygame

from tek.ui.kit.canvas import OPAQUE, Layer


class Painter:
    """The painter of one surface. It paints only the parts of a frame that differ from the frame before."""

    def __init__(self) -> None:
        self._shown: set[Layer] = set()

    @property
    def is_blank(self) -> bool:
        return not self._shown

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = set()

    def paint(self, surface: pygame.Surface, layers: Sequence[Layer]) -> bool:
        """Returns whether anything changed."""
        wanted = set(layers)
        stale = _merged(_bounds(layer) for layer in wanted ^ self._shown)
        self._shown = wanted
        if not stale:
            return False
        bounds = [_bounds(layer) for layer in layers]
        for area in stale:
            surface.set_clip(area)
            for index in area.collidelistall(bounds):
                _blit(surface, layers[index])
        surface.set_clip(None)
        return True


def _bounds(layer: Layer) -> pygame.Rect:
    return layer.image.get_rect(x=layer.x, y=layer.y)


def _blit(surface: pygame.Surface, layer: Layer) -> None:
    image, x, y, alpha = layer
    if alpha == OPAQUE:
        surface.blit(image, (x, y))
    else:  # the picture is shared, so it is left as it was found
        image.set_alpha(alpha)
        surface.blit(image, (x, y))
        image.set_alpha(OPAQUE)


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Areas that do not overlap, and that cover all those given."""
    merged: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
