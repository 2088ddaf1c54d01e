"""Whether a rule set lets any seat trigger the end. `tek check` reports one that does not."""

from tek.rules.abilities.standing_effects import Cost
from tek.rules.abilities.triggered_effects import Gain
from tek.rules.model.rule_set import Purchase, RuleSet


def why_endless(rules: RuleSet) -> str | None:
    """Factions' abilities are left out, since a game may be played with none that helps."""
    prices = [_prices_to_the_end(rules, purchase) for purchase in ("build", "research", "expand")]
    affordable = [each for each in prices if max(each) <= rules.town_limit]
    if not affordable:
        return (
            "the end can never be triggered: the last tower level, magic level and meeple all cost more than "
            f"the {rules.town_limit} that a town holds"
        )
    if not _has_income(rules) and min(map(sum, affordable)) > rules.start_resources:
        return "the end can never be triggered: no terrain yields anything, and the starting resources are too few"
    return None


def _prices_to_the_end(rules: RuleSet, purchase: Purchase) -> list[int]:
    """The least that each purchase could cost, up to the one that triggers the end."""
    levels = {
        "build": range(1, rules.top_tower + 1),
        "research": range(1, rules.ending_magic + 1),
        "expand": range(rules.start_meeples + 1, rules.meeples + 1),
    }
    costs = [effect for effect in rules.effects if isinstance(effect, Cost) and purchase in effect.action]
    discount = sum(-cost.change * (cost.limit if cost.per else 1) for cost in costs if cost.change < 0)
    price = rules.prices[purchase]
    return [max(price.at(level) - discount, 0) for level in levels[purchase]]


def _has_income(rules: RuleSet) -> bool:
    """Any one resource will do, since a Trade turns it into the others."""
    if rules.lone_meeple_bonus or any(isinstance(effect, Gain) for effect in rules.effects):
        return True
    return any(terrain.yields != "nothing" and not terrain.closed for terrain in rules.terrains.values())
