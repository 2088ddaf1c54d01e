"""The tag that names a region on its card, and the tip that describes it."""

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


def describe(context: DrawContext, region: Region) -> str:
    ground = region.ground
    facts = [_yield_phrase(context, region)]
    if ground.lies_down:
        facts.append("region.lies_down")
    if ground.only_lying_collect:
        facts.append("region.only_lying_collect")
    if ground.leave_before_scoring:
        facts.append("region.leave_before_scoring")
    elif not ground.meeples_score:
        facts.append("region.no_points")
    if ground.points_alone:
        facts.append("region.points")
    if region.coast:
        facts.append("region.coast")
    if context.state.rules.quest_between_borders and not _is_barred(context, region):
        facts.append("region.border" if region.border else "region.inland")
    name = context.say("region.name", region=region.id, terrain=context.say(f"terrain.{region.terrain}"))
    lines = [context.say(fact, alone=ground.points_alone, shared=ground.points_shared) for fact in facts]
    return "\n".join([name, *lines])


def _yield_phrase(context: DrawContext, region: Region) -> str:
    if not region.ground.closed:
        return f"region.yields.{region.ground.yields}"
    return "region.closed" if _is_barred(context, region) else "region.opened"


def _is_barred(context: DrawContext, region: Region) -> bool:
    """Whether it is closed, and no ability in this game could open it. Water is a region only where one could."""
    return region.ground.closed and region.terrain != "water" and not context.layout.cards[region.card].extras.crags


def draw(context: DrawContext) -> None:
    for region in context.state.board.regions.values():
        _draw_tag(context, region)


def _draw_tag(context: DrawContext, region: Region) -> None:
    ui = context.ui
    place = context.layout.cards[region.card]
    box = Box.around(place.land.from_top_left(*place.survey.tag[region.id[1]]), TAG_WIDTH, TAG_HEIGHT)
    ui.panel(box, TAG_HEIGHT / 2, TAG_FILL, alpha=TAG_ALPHA)
    if context.state.rules.quest_between_borders and region.border and not _is_barred(context, region):
        ui.panel(box, TAG_HEIGHT / 2, "none", GOLD)
        ui.icon("quest", box.from_top_right(*COMPASS_AT), COMPASS_SIZE)
    if icon := _tag_icon(context, region):
        ui.icon(icon, box.from_left(TAG_ICON_INSET), TAG_ICON_SIZE, CREAM)
    ui.text(region.id, box.inset(TAG_PADDING).drop_left(TAG_ICON_COLUMN), TAG)


def _tag_icon(context: DrawContext, region: Region) -> str | None:
    ground = region.ground
    if region.terrain == "water":
        return "water"
    if ground.closed:
        return "glyph-barred" if _is_barred(context, region) else "magic"
    if ground.points_alone:
        return "crown"
    return None if ground.yields == "nothing" else ground.yields
