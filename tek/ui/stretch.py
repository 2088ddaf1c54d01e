"""What the window shows while its edge is dragged."""

import pygame

STILL_SECONDS = 0.15  # at one size, after which the drag is taken to be over
LONGEST_SECONDS = 1.5  # at one size, after which even drafts are better than a frozen picture


class Stretch:
    """The last frame from before a change of size. To paint every picture anew at each step would take too long."""

    def __init__(self, picture: pygame.Surface) -> None:
        self._picture = picture
        self._size = picture.size
        self._seconds_at_size = 0.0

    @property
    def is_still(self) -> bool:
        return self._seconds_at_size >= STILL_SECONDS

    @property
    def is_overdue(self) -> bool:
        return self._seconds_at_size >= LONGEST_SECONDS

    def follow(self, size: tuple[int, int], seconds: float) -> None:
        """Time has passed, and the window now has this size."""
        self._seconds_at_size += seconds
        if size != self._size:
            self._size = size
            self._seconds_at_size = 0

    def paint(self, surface: pygame.Surface) -> None:
        pygame.transform.scale(self._picture, surface.size, surface)
