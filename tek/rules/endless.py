"""Whether a rule set lets any seat trigger the end. `tek check` reports one that does not."""

from tek.rules.abilities.conditions import is_met_by
from tek.rules.abilities.standing_effects import Cost, Substitute
from tek.rules.abilities.triggered_effects import Act, Gain
from tek.rules.model.effect import Condition, Count
from tek.rules.model.rule_set import GROWTH, Purchase, RuleSet

_TRACKS: dict[Purchase, str] = {"build": "tower", "research": "magic", "expand": "meeples"}

Known = dict[str, int]  # the counts whose values are certain as a level is bought


def why_endless(rules: RuleSet) -> str | None:
    """Factions' abilities are left out, since a game may be played with none that helps."""
    causes = {seats: _why_endless(rules, seats) for seats in range(rules.min_seats, rules.max_seats + 1)}
    for seats, cause in causes.items():
        if cause:
            table = "" if all(causes.values()) else f" with {seats} seats"
            return f"the end can never be triggered{table}: {cause}"
    return None


def _why_endless(rules: RuleSet, seats: int) -> str | None:
    prices = {purchase: _prices_to_the_end(rules, purchase, seats) for purchase in GROWTH}
    affordable = [each for purchase, each in prices.items() if max(each) <= _most_payable(rules, purchase)]
    if not affordable:
        return f"the tower, magic and meeples all come to cost more than the {rules.town_limit} that a town holds"
    if not _has_income(rules) and min(map(sum, affordable)) > rules.start_resources:
        return "no terrain yields anything, and the starting resources are too few"
    return None


def _most_payable(rules: RuleSet, purchase: Purchase) -> int:
    resource = rules.prices[purchase].resource
    others = {effect.pay for effect in rules.effects if isinstance(effect, Substitute) and resource in effect.lacking}
    return rules.town_limit * len({resource, *others})


def _prices_to_the_end(rules: RuleSet, purchase: Purchase, seats: int) -> list[int]:
    """The least that each purchase could cost, up to the one that triggers the end."""
    levels = {
        "build": range(1, rules.top_tower + 1),
        "research": range(1, rules.ending_magic + 1),
        "expand": range(rules.start_meeples + 1, rules.meeples + 1),
    }
    costs = [effect for effect in rules.effects if isinstance(effect, Cost) and purchase in effect.action]
    discounts = [effect.discount for effect in rules.effects if isinstance(effect, Act) and effect.action == purchase]
    prices = []
    for level in levels[purchase]:
        change = sum(_least_change(cost, purchase, level, seats) for cost in costs)
        prices.append(max(rules.prices[purchase].at(level) + change - max(discounts, default=0), 0))
    return prices


def _least_change(cost: Cost, purchase: Purchase, level: int, seats: int) -> int:
    """Every seat has a house rule, so one that charges rivals charges the buyer once for each of them."""
    known = {"amount": level, "rivals": seats - 1}
    change = 0
    if cost.who in ("me", "anyone"):
        change += _least_of_one(cost, {**known, _TRACKS[purchase]: level - 1})
    if cost.who in ("rivals", "anyone") or (cost.who == "allies" and cost.change < 0):
        change += (seats - 1) * _least_of_one(cost, known)
    return change


def _least_of_one(cost: Cost, known: Known) -> int:
    """Where it depends on how the game goes, a discount is taken to apply in full, and a charge not at all."""
    verdicts = [_holds(condition, known) for condition in cost.conditions]
    if False in verdicts:
        return 0
    counted = _value(cost.per, known) if cost.per else 1
    if cost.change > 0 and (cost.once or None in verdicts or counted is None):
        return 0
    return cost.change * (cost.limit if counted is None else min(counted // cost.every, cost.limit))


def _holds(condition: Condition, known: Known) -> bool | None:
    left = _value(condition.left, known)
    right = _value(condition.right, known) if condition.right else 0
    return None if left is None or right is None else is_met_by(condition, left, right)


def _value(count: Count, known: Known) -> int | None:
    if count.form == "number":
        return int(count.name)
    return known.get(count.name) if count.form == "name" and not count.their else None


def _has_income(rules: RuleSet) -> bool:
    """Any one resource will do, since a Trade turns it into the others."""
    if rules.lone_meeple_bonus or any(isinstance(effect, Gain) for effect in rules.effects):
        return True
    return any(terrain.yields != "nothing" and not terrain.closed for terrain in rules.terrains.values())
