"""Putting a frame on a surface. Only the parts that differ from the frame before are painted."""

from collections.abc import Iterable, Sequence

import pygame

from tek.ui.kit.canvas import Layer


class Painter:
    def __init__(self) -> None:
        self._shown: set[Layer] = set()

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = set()

    def paint(self, surface: pygame.Surface, layers: Sequence[Layer]) -> bool:
        """Returns whether anything changed."""
        wanted = set(layers)
        stale, self._shown = _merged(map(_bounds, wanted ^ self._shown)), wanted
        bounds = [_bounds(layer) for layer in layers] if stale else []
        for area in stale:
            surface.set_clip(area)
            for index in area.collidelistall(bounds):
                _blit(surface, layers[index])
        surface.set_clip(None)
        return bool(stale)


def _bounds(layer: Layer) -> pygame.Rect:
    return layer.image.get_rect(x=layer.x, y=layer.y)


def _blit(surface: pygame.Surface, layer: Layer) -> None:
    image, x, y, alpha = layer
    if alpha == 255:
        surface.blit(image, (x, y))
    else:  # the picture is shared, so it is left as it was found
        image.set_alpha(alpha)
        surface.blit(image, (x, y))
        image.set_alpha(255)


def _merged(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
