"""The parchment cards down each side of the table, which all have their title in the same place."""

from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.measures import PADDING
from tek.ui.kit.spots import Spot

TITLE_HEIGHT = 38
HEADER_HEIGHT = 56  # the title, with the space above and below it


def draw(ui: Canvas, spot: Spot, title: str, beside: float = 0) -> None:
    """An empty card that fills the spot. So much room is left free `beside` its title."""
    ornaments.card(ui, spot.box)
    ui.spot(spot)
    ornaments.heading(ui, title, spot.box.inset(beside, 0).drop_top(PADDING).take_top(TITLE_HEIGHT))
