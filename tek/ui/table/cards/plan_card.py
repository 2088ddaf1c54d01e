"""The plan behind a hint, which takes the place of the chronicle while the hint is shown."""

from tek.bots.coach import Hint, say_reason
from tek.ui.kit import widgets
from tek.ui.kit.measures import GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import SMALL_BODY
from tek.ui.kit.theme import GOLD
from tek.ui.table.cards import side_card
from tek.ui.table.draw_context import DrawContext


def draw(context: DrawContext, hint: Hint) -> None:
    ui = context.ui
    card = context.layout.log
    ui.glow(card, GOLD)
    side_card.draw(ui, Spot("plan", card), context.say("hint.plan"))
    room = card.trimmed(left=WIDE_GAP, top=side_card.HEADER_HEIGHT, right=WIDE_GAP, bottom=GAP)
    paragraphs = [(say_reason(context.narrator, reason), SMALL_BODY) for reason in hint.outlook]
    widgets.paragraphs(ui, room, paragraphs, GAP)
