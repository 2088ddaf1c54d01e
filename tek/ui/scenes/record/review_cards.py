"""The cards under a review's graph, each about one moment that is marked on it."""

from tek.client.retrospect import Card
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.measures import GAP, PADDING, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LABEL, TextStyle
from tek.ui.kit.theme import ALERT, LEAF
from tek.ui.scenes.record.chance_graph import draw_badge

BADGE_CENTRE = (34, 34)
BADGE_COLUMN = 46
TITLE = LABEL.sized(26)
TITLE_HEIGHT = 36
STYLES: dict[str, TextStyle] = {"move": BODY.bold(), "better": BODY.bold().coloured(LEAF), "why": BODY}


def draw(ui: Canvas, spot: Spot, number: int, card: Card) -> None:
    widgets.tile(ui, spot)
    draw_badge(ui, number, card.is_good, spot.box.from_top_left(*BADGE_CENTRE))
    title_box, room = spot.box.inset(WIDE_GAP, PADDING).split_top(TITLE_HEIGHT, GAP)
    ui.text(card.title, title_box.drop_left(BADGE_COLUMN), TITLE.coloured(LEAF if card.is_good else ALERT))
    widgets.paragraphs(ui, room, [(line.words, STYLES[line.role]) for line in card.lines], GAP)
