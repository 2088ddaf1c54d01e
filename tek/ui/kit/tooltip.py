"""The tip that explains the spot the player is on."""

import math
from collections.abc import Iterator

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


def draw(ui: Canvas, words: str, spot_box: Box) -> None:
    width, height = ui.measure(words, STYLE, room=WIDEST * ui.text_scale)
    box = spot_box.centred(width + SLACK, height + SLACK).outset(*PADDING)
    box = _clearest_place(ui, box, spot_box)
    ui.cover_words(box)
    ui.panel(box, RADIUS, DARK, GOLD)
    ui.text(words, box.inset(*PADDING), STYLE)


def _clearest_place(ui: Canvas, tip: Box, spot_box: Box) -> Box:
    """The first place that hides neither the spot nor anything that is kept clear, or else the one that hides least."""
    obstacles = [spot_box, *(spot.keep_clear for spot in ui.spots if spot.keep_clear)]
    hidden = {}
    for place in _places(ui, tip, spot_box, obstacles):
        hidden[place] = sum(place.shared_area(box) for box in obstacles)
        if not hidden[place]:
            return place
    return min(hidden, key=lambda place: hidden[place])


def _places(ui: Canvas, tip: Box, spot_box: Box, obstacles: list[Box]) -> Iterator[Box]:
    """Where the tip may go: beside its spot, and then past an obstacle, the nearest first."""
    beside = [_in_view(ui, place, spot_box) for place in _beside_spot(spot_box, tip, ui.whole)]
    yield from beside
    further = [place for start in (tip, beside[0]) for box in obstacles for place in _around(box, start)]
    further = [_in_view(ui, place, spot_box) for place in further]
    yield from sorted(further, key=lambda place: math.dist(place.centre, beside[0].centre))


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


def _in_view(ui: Canvas, tip: Box, spot_box: Box) -> Box:
    """Moved off the prompt, and into the window."""
    if ui.keep_clear and tip.meets(ui.keep_clear) and not spot_box.meets(ui.keep_clear):
        tip = _clear_of(ui.keep_clear, tip, ui.whole)
    return tip.kept_within(ui.whole.inset(SMALL_GAP))


def _clear_of(obstacle: Box, tip: Box, window: Box) -> Box:
    """Moved up or down, to the side of the obstacle that faces the middle of the window."""
    if obstacle.y < window.height / 2:
        return tip._replace(y=obstacle.bottom + SMALL_GAP)
    return tip._replace(y=obstacle.y - SMALL_GAP - tip.height)
