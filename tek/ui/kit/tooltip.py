"""The tip that explains the spot the player is on."""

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
    places = [_in_view(ui, place, spot_box) for place in _places(spot_box, box, ui.whole)]
    targets = [spot.box for spot in ui.spots if spot.takes_drop]
    box = min(places, key=lambda place: _count_covered(place, spot_box, targets))
    ui.cover_words(box)
    ui.panel(box, RADIUS, DARK, GOLD)
    ui.text(words, box.inset(*PADDING), STYLE)


def _places(spot_box: Box, tip: Box, window: Box) -> list[Box]:
    """Where the tip may go, the best first. That of a wide spot at the window's side goes towards the middle."""
    right = tip._replace(x=spot_box.right + SIDE_GAP)
    left = tip._replace(x=spot_box.x - SIDE_GAP - tip.width)
    above = tip._replace(y=spot_box.y - GAP - tip.height)
    below = tip._replace(y=spot_box.bottom + GAP)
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


def _count_covered(tip: Box, own: Box, others: list[Box]) -> int:
    return len([box for box in {own, *others} if tip.meets(box)])


def _clear_of(obstacle: Box, tip: Box, window: Box) -> Box:
    """Moved up or down, to the side of the obstacle that faces the middle of the window."""
    if obstacle.y < window.height / 2:
        return tip._replace(y=obstacle.bottom + SMALL_GAP)
    return tip._replace(y=obstacle.y - SMALL_GAP - tip.height)
