"""The tip that explains the spot the player is on."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import CREAM, DARK, GOLD

STYLE = TextStyle(22, colour=CREAM)
WIDEST = 440
PADDING = (15, 12)
SLACK = 2  # so that the words are not wrapped afresh in the box that was measured for them
RADIUS = 10

SIDE_COLUMN = 400  # the width of the cards at each side of the table
WIDE_SPOT = 200
SIDE_GAP = 14
TOP_BAR = 110  # the height of the prompt, which a tip does not go up into


class _Room(NamedTuple):
    """All that decides where a tip goes."""

    window: Box
    prompt: Box | None
    spot: Box
    obstacles: tuple[Box, ...]  # the spot, and all that is kept clear


def draw(ui: Canvas, words: str, spot_box: Box) -> None:
    width, height = ui.measure(words, STYLE, room=WIDEST * ui.text_scale)
    box = spot_box.centred(width + SLACK, height + SLACK).outset(*PADDING)
    obstacles = (spot_box, *(spot.keep_clear for spot in ui.spots if spot.keep_clear))
    box = _clearest_place(box, _Room(ui.whole, ui.keep_clear, spot_box, obstacles))
    ui.cover_words(box)
    ui.panel(box, RADIUS, DARK, GOLD)
    ui.text(words, box.inset(*PADDING), STYLE)


@lru_cache(maxsize=1)  # on a crowded table the search takes milliseconds, and each move of the mouse draws a frame
def _clearest_place(tip: Box, room: _Room) -> Box:
    """The first place that hides no obstacle, or else the one that hides least."""
    hidden = {}
    for place in _places(tip, room):
        hidden[place] = sum(place.shared_area(box) for box in room.obstacles)
        if not hidden[place]:
            return place
    return min(hidden, key=lambda place: hidden[place])


def _places(tip: Box, room: _Room) -> Iterator[Box]:
    """Where the tip may go: beside its spot, then past one obstacle, and then past a second that was in the way."""
    places = [_in_view(place, room) for place in _beside_spot(room.spot, tip, room.window)]
    yield from places
    best = places[0]

    def nearest_first(boxes: Iterable[Box]) -> list[Box]:
        in_view = [_in_view(box, room) for box in dict.fromkeys(boxes)]
        return sorted(in_view, key=lambda box: math.dist(box.centre, best.centre))

    places = nearest_first(place for start in (tip, best) for box in room.obstacles for place in _around(box, start))
    yield from places
    blocked = [(start, [box for box in room.obstacles if box.meets(start)]) for start in places]
    yield from nearest_first(place for start, boxes in blocked if len(boxes) == 1 for place in _around(boxes[0], start))


def _around(box: Box, tip: Box) -> tuple[Box, Box, Box, Box]:
    """The tip, moved straight to lie above the box, below it, to its right and to its left."""
    return (
        tip._replace(y=box.y - GAP - tip.height),
        tip._replace(y=box.bottom + GAP),
        tip._replace(x=box.right + SIDE_GAP),
        tip._replace(x=box.x - SIDE_GAP - tip.width),
    )


def _beside_spot(spot_box: Box, tip: Box, window: Box) -> list[Box]:
    """The best first. The tip of a wide spot at the window's side goes towards the middle."""
    above, below, right, left = _around(spot_box, tip)
    if spot_box.width > WIDE_SPOT:
        if spot_box.right < SIDE_COLUMN:
            return [right]
        if spot_box.x > window.width - SIDE_COLUMN:
            return [left]
    if spot_box.y > TOP_BAR + tip.height:
        return [above, below, right, left]
    return [below, right, left]


def _in_view(tip: Box, room: _Room) -> Box:
    """Moved off the prompt, and into the window."""
    if room.prompt and tip.meets(room.prompt) and not room.spot.meets(room.prompt):
        tip = _clear_of(room.prompt, tip, room.window)
    return tip.kept_within(room.window.inset(SMALL_GAP))


def _clear_of(obstacle: Box, tip: Box, window: Box) -> Box:
    """Moved up or down, to the side of the obstacle that faces the middle of the window."""
    if obstacle.y < window.height / 2:
        return tip._replace(y=obstacle.bottom + SMALL_GAP)
    return tip._replace(y=obstacle.y - SMALL_GAP - tip.height)
