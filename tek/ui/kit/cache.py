"""Pictures are slow to make and quick to blit, so each is made once and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import ParamSpec

import pygame

Arguments = ParamSpec("Arguments")


class PictureCache:
    """Pictures by key, with the one that was used longest ago first."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = 0  # of them all
        self._has_grown = False

    def get(self, key: Hashable) -> pygame.Surface | None:
        image = self._pictures.get(key)
        if image is not None:
            self._pictures.move_to_end(key)
        return image

    def fetch(self, make: Callable[..., pygame.Surface], arguments: tuple[Hashable, ...]) -> pygame.Surface:
        """What the function makes of the arguments, which is made now unless it has been kept."""
        key = (make, arguments)
        image = self.get(key)
        if image is None:
            image = make(*arguments)
            self.add(key, image)
        return image

    def add(self, key: Hashable, image: pygame.Surface) -> None:
        self._pictures[key] = image
        self._pixels += _pixels(image)
        self._has_grown = True

    def trim(self, on_show: Iterable[pygame.Surface], most_pixels: int) -> None:
        """Keep the pictures that are on show, and as many of the latest others as there is then room for."""
        if not self._has_grown or self._pixels <= most_pixels:
            return
        self._has_grown = False
        shown = set(on_show)
        room = most_pixels - sum(map(_pixels, shown))
        for key, image in reversed(list(self._pictures.items())):
            if image in shown:
                self._pictures.move_to_end(key)  # a part that is reused does not ask for its pictures
                continue
            room -= _pixels(image)
            if room < 0:
                del self._pictures[key]
        self._pixels = sum(map(_pixels, self._pictures.values()))


def _pixels(image: pygame.Surface) -> int:
    return image.width * image.height


PICTURES = PictureCache()


def picture(make: Callable[Arguments, pygame.Surface]) -> Callable[Arguments, pygame.Surface]:
    """Keep what a function paints from its arguments, which must be positional and hashable."""

    @wraps(make)
    def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> pygame.Surface:
        return PICTURES.fetch(make, args)

    return cached
