"""Putting frames on a surface."""

from collections.abc import Iterable, Sequence

import pygame

from tek.ui.kit.canvas import OPAQUE, Layer


class Painter:
    """The painter of one surface. It paints only the parts of a frame that differ from the frame before.

    That takes frames whose lowest layers are opaque and fill the surface.
    """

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
        changed = wanted ^ self._shown
        stale = [surface.get_rect()] if self.is_blank else _merged(layer.bounds for layer in changed)
        self._shown = wanted
        if not stale:
            return False
        bounds = [layer.bounds for layer in layers]
        for area in stale:
            surface.set_clip(area)
            for index in area.collidelistall(bounds):
                _blit(surface, layers[index])
        surface.set_clip(None)
        return True


def _blit(surface: pygame.Surface, layer: Layer) -> None:
    image, x, y, alpha = layer
    if alpha == OPAQUE:
        surface.blit(image, (x, y))
    else:  # the picture is shared, so it is left as it was found
        image.set_alpha(alpha)
        surface.blit(image, (x, y))
        image.set_alpha(OPAQUE)


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Areas that cover all those given. Two stay apart if it is less work to paint their overlap twice."""
    merged: list[pygame.Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for index in area.collidelistall(merged):
            union = area.union(merged[index])
            if _pixels(union) <= _pixels(area) + _pixels(merged[index]):
                merged[index] = union
                break
        else:
            merged.append(area)
    return merged


def _pixels(area: pygame.Rect) -> int:
    return area.width * area.height
