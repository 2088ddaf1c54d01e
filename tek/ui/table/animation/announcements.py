"""The ribbons that lie over the table for a moment, to announce an ability or a turn in the game's fortunes."""

from tek.rules.model.events import AbilityUsed, Allied, Betrayed, EndTriggered, Event, LevelLost, WarBegan
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SECTION_GAP, SMALL_PADDING
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import CREAM, MAGIC, RED, TEAL
from tek.ui.table.animation import particles
from tek.ui.table.animation.easing import fade_in_and_out
from tek.ui.table.draw_context import DrawContext

ABILITY_DOWN = 40  # from the top of its owner's land
ABILITY_WIDTH = 330
ABILITY_HEIGHT = 44
ABILITY_MARGIN = 35
ABILITY_PADDING = 7
ABILITY = TextStyle(25, "title", CREAM).centred()

NEWS_WIDTH = 1020
NEWS_HEIGHT = 76
NEWS_ICON_INSET = 52
NEWS_ICON_SIZE = 60
NEWS_ICON_COLUMN = 96
NEWS = TextStyle(30, "title", CREAM).centred()
NEWS_ICONS: dict[type[Event], str] = {
    WarBegan: "swords",
    Allied: "peace",
    Betrayed: "dagger",
    EndTriggered: "hourglass",
    LevelLost: "skull",
}


def ability(context: DrawContext, event: AbilityUsed, share: float) -> None:
    ui = context.ui
    home = context.layout.home(event.seat)
    alpha = fade_in_and_out(share)
    width = min(ABILITY_WIDTH, home.land.width - 2 * ABILITY_MARGIN)
    box = Box.around(home.land.from_top(ABILITY_DOWN), width, ABILITY_HEIGHT)
    _draw_ribbon(ui, box, MAGIC, alpha)
    name = context.narrator.ability(event.source)
    ui.text(name, box.inset(GAP, ABILITY_PADDING), ABILITY, alpha=alpha)
    particles.sparkle(ui, home.crest, share)


def news(context: DrawContext, event: Event, share: float) -> None:
    ui = context.ui
    alpha = fade_in_and_out(share)
    box = context.layout.strip.centred(NEWS_WIDTH, NEWS_HEIGHT)
    _draw_ribbon(ui, box, TEAL if isinstance(event, Allied) else RED, alpha)
    ui.icon(NEWS_ICONS[type(event)], box.from_left(NEWS_ICON_INSET), NEWS_ICON_SIZE, alpha=alpha)
    room = box.inset(0, SMALL_PADDING).trimmed(left=NEWS_ICON_COLUMN, right=SECTION_GAP)
    ui.text(context.narrator.event(event), room, NEWS, alpha=alpha)


def _draw_ribbon(ui: Canvas, box: Box, fill: tuple[str, str], alpha: float) -> None:
    ui.cover_words(box.outset(ornaments.RIBBON_REACH, 0))
    ornaments.ribbon(ui, box, fill, alpha)
