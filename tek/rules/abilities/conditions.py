"""The value of a count, and whether a condition holds."""

import operator
from collections.abc import Callable, Iterable

from tek.rules.abilities.context import Context
from tek.rules.abilities.counts import COUNTS, PIECES, regions_with
from tek.rules.abilities.places import is_in
from tek.rules.model.effect import Condition, Count

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def all_hold(conditions: Iterable[Condition], context: Context) -> bool:
    for condition in conditions:  # noqa: SIM110 (`all` takes twice as long, and this is asked very often)
        if not holds(condition, context):
            return False
    return True


def holds(condition: Condition, context: Context) -> bool:
    left = value_of(condition.left, context)
    right = value_of(condition.right, context) if condition.right else 0
    return is_met_by(condition, left, right)


def is_met_by(condition: Condition, left: int, right: int) -> bool:
    return COMPARISONS[condition.comparison](left, right) != condition.negated


def value_of(count: Count, context: Context) -> int:
    if count.their:
        theirs = context.turned_round()
        if theirs is None:
            return 0
        context = theirs
    match count.form:
        case "name":
            return COUNTS[count.name](context)
        case "number":
            return int(count.name)
        case "in":
            return PIECES[count.name](context, count.qualifier)
        case "with":
            return regions_with(context, count.qualifier, count.meeples)
        case "is":
            region = context.region if count.name == "here" else context.origin
            return 1 if is_in(context, region, count.qualifier) else 0
        case "rivals":
            return _rivals_with(count, context)


def _rivals_with(count: Count, context: Context) -> int:
    counter = COUNTS[count.name]
    differs = operator.gt if count.qualifier == "more" else operator.lt
    mine = counter(context)
    theirs = [counter(context.seen_by(rival)) for rival in context.state.rivals(context.me)]
    return len([value for value in theirs if differs(value, mine)])
