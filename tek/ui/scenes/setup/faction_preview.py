"""A faction's card at the side of a dialog, with every ability lit."""

from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import MAGIC_LEVELS
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.table.cards import faction_card
from tek.words.narration import plain

WIDTH = 410
GAP = 30  # from the rest of the dialog
SHADOW_ROOM = 10


def draw(ui: Canvas, app: AppContext, faction: Faction, box: Box) -> None:
    caption = plain(app.language.faction(faction, "title"))
    card_box = box.drop_bottom(SHADOW_ROOM)
    faction_card.draw(ui, app.language, app.library.crests, faction, card_box, caption=caption, magic=MAGIC_LEVELS)
