"""Painting the slowest pictures in another thread, so that the window never waits for one.

A thread is enough, since pygame lets others run while it draws an SVG or scales a picture.
"""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import pygame

from tek.ui.kit import cache

Paint = Callable[..., pygame.Surface]
Arguments = tuple[Hashable, ...]


@dataclass
class _Order:
    """A picture that has been asked for, and the draft that stands in for it."""

    draft: pygame.Surface
    painting: Future[pygame.Surface] | None = None  # once the thread has been told of it


class BackgroundPainter:
    """Gives a draft at once, and puts the true picture in the cache when it is done.

    A function that paints here must use no font, no cached picture, and no sprite that is also pasted on a canvas:
    those belong to the window's thread.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")
        self._orders: dict[tuple[Paint, Arguments], _Order] = {}

    @property
    def busy(self) -> bool:
        return bool(self._orders)

    def picture(self, paint: Paint, draft: Paint, arguments: Arguments) -> pygame.Surface:
        key = (paint, arguments)
        if (image := cache.PICTURES.get(key)) is not None:
            return image
        if key not in self._orders:
            self._orders[key] = _Order(draft(*arguments))
        return self._orders[key].draft

    def update(self) -> bool:
        """Returns whether the pictures have just been finished. Raises whatever their painting raised.

        Work begins only here, between frames, so as not to slow the frame that asked for it. The drafts all go at
        once, which costs one frame and does not flicker.
        """
        paintings = {}
        for key, order in self._orders.items():
            paint, arguments = key
            order.painting = order.painting or self._thread.submit(paint, *arguments)
            paintings[key] = order.painting
        if not paintings or not all(painting.done() for painting in paintings.values()):
            return False
        self._orders.clear()
        for key, painting in paintings.items():
            cache.PICTURES.add(key, painting.result())
        return True

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
