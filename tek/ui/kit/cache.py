"""Pictures are slow to make and quick to blit, so each is made once and kept while there is room."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

import pygame

Arguments = ParamSpec("Arguments")

SCREENS_KEPT = 10  # the fullest scene, a dialog over the table, shows about six screens of pictures


class _Pictures:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.pixels = self.room = 0

    def add(self, key: Hashable, image: pygame.Surface) -> None:
        self.kept[key] = image
        self.pixels += image.width * image.height
        while self.pixels > self.room and len(self.kept) > 1:
            oldest = self.kept.popitem(last=False)[1]
            self.pixels -= oldest.width * oldest.height


_PICTURES = _Pictures()


def picture(make: Callable[Arguments, pygame.Surface]) -> Callable[Arguments, pygame.Surface]:
    """Keep what a function paints from its arguments, which must be positional and hashable."""

    @wraps(make)
    def kept(*args: Arguments.args, **kwargs: Arguments.kwargs) -> pygame.Surface:
        key = (make, args)
        if (image := _PICTURES.kept.get(key)) is None:
            _PICTURES.add(key, image := make(*args, **kwargs))
        else:
            _PICTURES.kept.move_to_end(key)
        return image

    return kept


def make_room(size: tuple[int, int]) -> None:
    """For the pictures of a window of this size. With too little, every frame would paint them all again."""
    _PICTURES.room = SCREENS_KEPT * size[0] * size[1]
