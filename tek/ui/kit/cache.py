"""Pictures are slow to make and quick to blit, so each is made once and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

Arguments = ParamSpec("Arguments")

SCREENS_KEPT = 10  # the fullest scene, a dialog over the table, shows about six screens of pictures


class PictureCache:
    """Pictures by key, up to a number of pixels in all. The one that was used longest ago is the first to go."""

    def __init__(self) -> None:
        self.most_pixels = 0
        self._pixels = 0
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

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
        self._pixels += image.width * image.height
        while self._pixels > self.most_pixels and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self._pixels -= oldest.width * oldest.height


PICTURES = PictureCache()


def picture(make: Callable[Arguments, pygame.Surface]) -> Callable[Arguments, pygame.Surface]:
    """Keep what a function paints from its arguments, which must be positional and hashable."""

    @wraps(make)
    def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> pygame.Surface:
        return PICTURES.fetch(make, args)

    return cached


def make_room(window_size: tuple[int, int]) -> None:
    """Size the cache for a window. With too little room, every frame would paint all its pictures again."""
    width, height = window_size
    PICTURES.most_pixels = SCREENS_KEPT * width * height
