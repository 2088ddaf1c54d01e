"""The tag that names a region on its card."""

from tek.client.wording import region_words
from tek.rules.model.board import Region
from tek.ui.kit.geometry import Box
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import CREAM, GOLD
from tek.ui.table.draw_context import DrawContext

TAG_WIDTH = 60
TAG_HEIGHT = 28
TAG_PADDING = 4
TAG_FILL = "#24150a"
TAG_ALPHA = 0.88
TAG_ICON_INSET = 15
TAG_ICON_SIZE = 23
TAG_ICON_COLUMN = 23
TAG = TextStyle(19, "bold", CREAM).centred()

# A border's tag has a rim, and the compass of a Quest.
COMPASS_AT = (4, -3)  # from the top right corner
COMPASS_SIZE = 25


def draw(context: DrawContext) -> None:
    for region in context.state.board.regions.values():
        _draw_tag(context, region)


def _draw_tag(context: DrawContext, region: Region) -> None:
    ui = context.ui
    place = context.layout.cards[region.card]
    box = Box.around(place.land.from_top_left(*place.survey.tag[region.id[1]]), TAG_WIDTH, TAG_HEIGHT)
    ui.panel(box, TAG_HEIGHT / 2, TAG_FILL, alpha=TAG_ALPHA)
    is_barred = region_words.is_barred(region, place.extras.crags)
    if context.state.rules.quest_between_borders and region.border and not is_barred:
        ui.panel(box, TAG_HEIGHT / 2, "none", GOLD)
        ui.icon("quest", box.from_top_right(*COMPASS_AT), COMPASS_SIZE)
    if icon := region_words.icon(region, place.extras.crags):
        ui.icon(icon, box.from_left(TAG_ICON_INSET), TAG_ICON_SIZE, CREAM)
    ui.text(region.id, box.inset(TAG_PADDING).drop_left(TAG_ICON_COLUMN), TAG)
