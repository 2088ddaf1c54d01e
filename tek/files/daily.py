"""What the daily game is dealt from: its rivals and its twists."""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import NamedTuple

from tek.assets import DATA
from tek.content.record import Translated
from tek.files.cards.rule_sets import BASED_ON
from tek.files.library import shipped
from tek.files.values import read_fields
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import as_table
from tek.files.yaml.scalars import read_text
from tek.rules.model.rule_set import RuleSet


@dataclass(frozen=True)
class Twist:
    """How one day's game differs from another's."""

    text: Translated
    rules: Node  # the keys of a rule set


class DailyFile(NamedTuple):
    """The keys of `daily.yaml`."""

    rivals: tuple[str, ...]
    short: Node  # more keys, for every twist's rule set
    twists: tuple[Twist, ...]


@cache
def daily_file() -> DailyFile:
    return read_fields(DailyFile, read_document(DATA / "daily.yaml"), "daily")


def rules_with(twist: Twist) -> RuleSet:
    """It keeps the id and the name of the rule set that it is based on."""
    keys = as_table(twist.rules, "rules")
    based_on = keys.get(BASED_ON)
    assert based_on, "a twist names the rule set that it changes"
    rules = shipped().rules[read_text(based_on, BASED_ON)]
    for changes in (daily_file().short, keys.without(BASED_ON)):
        inherited = {field.name: getattr(rules, field.name) for field in fields(rules)}
        rules = read_fields(RuleSet, changes, "rules", inherited=inherited)
    return replace(rules, summary=twist.text["en"])


def twist_of(rules: RuleSet) -> Translated:
    """Empty unless they are the rules of a daily game."""
    return next((twist.text for twist in daily_file().twists if twist.text["en"] == rules.summary), {})
