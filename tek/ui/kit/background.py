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
        """Returns whether any picture has been finished. Raises whatever its painting raised.

        Work begins only here, between frames, so as not to slow the frame that asked for it.
        """
        any_finished = False
        for key, order in list(self._orders.items()):
            paint, arguments = key
            if order.painting is None:
                order.painting = self._thread.submit(paint, *arguments)
            elif order.painting.done():
                del self._orders[key]
                cache.PICTURES.add(key, order.painting.result())
                any_finished = True
        return any_finished

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
