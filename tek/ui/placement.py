"""Where on the desktop the window opens, and how large."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.profile.settings import Settings, WindowPlace

Size = tuple[int, int]

USUAL = (1920, 1080)
SMALLEST = (1024, 600)
COMFORTABLE_WIDTH = 1280  # a narrower window has small words, so a screen with no room for this one is filled
DESKTOP_SHARE = 0.9
MAXIMISED_HEIGHT_SHARE = 0.8  # the least of the desktop that its bars and docks leave
BAR_ROOM = 66  # above and below the window, which opens in the middle: for its title bar, and for a task bar


class Opening(NamedTuple):
    """How the window opens. With no position, the system puts it in the middle."""

    size: Size
    position: tuple[int, int] | None
    maximised: bool


def opening(settings: Settings, screens: Sequence[Size]) -> Opening:
    """As it was left, unless the screens have changed: its old place could then be out of sight."""
    place = settings.window
    if place and place.screens == _described(screens):
        return Opening((place.width, place.height), (place.x, place.y), settings.maximised)
    size = opening_size(screens[0])
    return Opening(size, None, settings.maximised or size[0] < COMFORTABLE_WIDTH)


def place_of(position: tuple[int, int], size: Size, screens: Sequence[Size]) -> WindowPlace:
    return WindowPlace(*position, *size, _described(screens))


def _described(screens: Sequence[Size]) -> str:
    return " ".join(f"{width}x{height}" for width, height in screens)


def opening_size(desktop: Size) -> Size:
    """The usual shape, filling most of the desktop, and clear of its bars."""
    tallest = min(DESKTOP_SHARE * desktop[1], desktop[1] - 2 * BAR_ROOM)
    scale = min(DESKTOP_SHARE * desktop[0] / USUAL[0], tallest / USUAL[1])
    return round(USUAL[0] * scale), round(USUAL[1] * scale)


def smallest_size(desktop: Size) -> Size:
    width, height = opening_size(desktop)
    return min(width, SMALLEST[0]), min(height, SMALLEST[1])


def fills(desktop: Size, size: Size) -> bool:
    """Whether a window of this size is maximised there, or as good as."""
    is_wide = DESKTOP_SHARE < size[0] / desktop[0] <= 1
    is_tall = MAXIMISED_HEIGHT_SHARE < size[1] / desktop[1] <= 1
    return is_wide and is_tall and size != opening_size(desktop)
