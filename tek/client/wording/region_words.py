"""What is said of a region. `crags_open` is whether an ability in this game lets meeples enter crags."""

from tek.client.wording.viewpoint import Viewpoint
from tek.game import Game
from tek.rules.abilities.standing_effects import Open
from tek.rules.model.board import Region


def are_crags_open(game: Game) -> bool:
    regions = game.state.board.regions.values()
    opens_land = any(isinstance(effect, Open) and effect.to.text != "water" for effect in game.setup.effects)
    return opens_land or any(region.terrain == "crags" and not region.ground.closed for region in regions)


def describe(view: Viewpoint, region: Region, crags_open: bool) -> str:
    ground = region.ground
    facts = [_yield_phrase(region, crags_open)]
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
    if view.state.rules.quest_between_borders and not is_barred(region, crags_open):
        facts.append("region.border" if region.border else "region.inland")
    name = view.say("region.name", region=region.id, terrain=view.say(f"terrain.{region.terrain}"))
    lines = [view.say(fact, alone=ground.points_alone, shared=ground.points_shared) for fact in facts]
    return "\n".join([name, *lines])


def _yield_phrase(region: Region, crags_open: bool) -> str:
    if not region.ground.closed:
        return f"region.yields.{region.ground.yields}"
    return "region.closed" if is_barred(region, crags_open) else "region.opened"


def is_barred(region: Region, crags_open: bool) -> bool:
    """Whether it is closed, and no ability in this game could open it. Water is a region only where one could."""
    return region.ground.closed and region.terrain != "water" and not crags_open


def icon(region: Region, crags_open: bool) -> str | None:
    ground = region.ground
    if region.terrain == "water":
        return "water"
    if ground.closed:
        return "glyph-barred" if is_barred(region, crags_open) else "magic"
    if ground.points_alone:
        return "crown"
    return None if ground.yields == "nothing" else ground.yields
