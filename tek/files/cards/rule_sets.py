"""Rule sets in files. One that is `based_on` another gives only the keys that differ."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from typing import get_args

from tek.files.cards.effects import effect_faults
from tek.files.cards.ids import as_id
from tek.files.errors import FaultCollector, unknown
from tek.files.limits import MOST_NESTING
from tek.files.values import read_fields
from tek.files.yaml.nodes import Node, Table
from tek.files.yaml.reading import as_table, refuse
from tek.files.yaml.scalars import read_text
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import Purchase, RuleSet
from tek.rules.validation import Fault

BASED_ON = "based_on"
_TALLEST_TOWER = 12


def read_rule_sets(
    nodes: Mapping[str, Node], others: Callable[[], Mapping[str, RuleSet]], faults: FaultCollector
) -> dict[str, RuleSet]:
    """The sound ones. Each may be based on another of them or on one of the `others`, even that of its own id."""
    reader = _RuleSetReader(nodes, others)
    for rules_id in nodes:
        with faults:
            reader.read(rules_id, waiting=())
    return reader.rule_sets


class _RuleSetReader:
    """A reader of rule sets that may be based on each other. It reads each once, and its base before it."""

    def __init__(self, nodes: Mapping[str, Node], others: Callable[[], Mapping[str, RuleSet]]) -> None:
        self._nodes = nodes
        self._others = others
        self.rule_sets: dict[str, RuleSet] = {}

    def read(self, rules_id: str, waiting: tuple[str, ...]) -> RuleSet:
        """`waiting` is the chain of rule sets that are based on this one, and cannot be read until it is."""
        if rules_id not in self.rule_sets:
            table = as_table(self._nodes[rules_id], rules_id)
            based_on = table.get(BASED_ON)
            base = self._find_base(based_on, (*waiting, rules_id)) if based_on else None
            self.rule_sets[rules_id] = _read_rule_set(rules_id, table, base)
        return self.rule_sets[rules_id]

    def _find_base(self, based_on: Node, waiting: tuple[str, ...]) -> RuleSet:
        base_id = as_id(read_text(based_on, BASED_ON))
        if base_id in self._nodes and base_id not in waiting:
            if len(waiting) >= MOST_NESTING:
                raise based_on.fault(f"'{BASED_ON}' is nested deeper than the limit of {MOST_NESTING}")
            return self.read(base_id, waiting)
        others = self._others()
        if base_id in others:
            return others[base_id]
        if base_id in waiting:
            raise based_on.fault(f"'{base_id}' is based on itself")
        raise based_on.fault(unknown("rule set", base_id, {**others, **self._nodes}))


def _read_rule_set(rules_id: str, table: Table, base: RuleSet | None) -> RuleSet:
    inherited = {field.name: getattr(base, field.name) for field in fields(base)} if base else {}
    inherited["name"] = rules_id
    inherited["summary"] = ""
    rules = read_fields(RuleSet, table.without(BASED_ON), rules_id, given={"id": rules_id}, inherited=inherited)
    refuse(table, _faults(rules))
    return rules


def _faults(rules: RuleSet) -> Iterator[Fault]:
    if unpriced := [purchase for purchase in get_args(Purchase) if purchase not in rules.prices]:
        yield Fault(("prices",), f"'prices' lacks {', '.join(unpriced)}")
    if unvalued := [resource for resource in RESOURCES if resource not in rules.worth]:
        yield Fault(("worth",), f"'worth' lacks {', '.join(unvalued)}")
    if rules.min_seats > rules.max_seats:
        yield Fault(("min_seats",), f"min_seats ({rules.min_seats}) is above max_seats ({rules.max_seats})")
    if rules.start_resources > len(RESOURCES) * rules.town_limit:
        yield Fault(("start_resources",), f"a town cannot hold {rules.start_resources} resources")
    if rules.region_all_meeples < rules.region_own_meeples:
        yield Fault(("region_all_meeples",), "region_all_meeples is below region_own_meeples")
    if not 1 <= rules.top_tower <= _TALLEST_TOWER:
        yield Fault(("tower_points",), f"tower_points gives level 0, then 1 to {_TALLEST_TOWER} more levels")
    if all(terrain.closed for terrain in rules.terrains.values()):
        yield Fault(("terrains",), "no terrain can be entered")
    if len(set(rules.tie_breaks)) < len(rules.tie_breaks):
        yield Fault(("tie_breaks",), "a tie-break is repeated")
    yield from effect_faults(rules.effects, ("effects",), "a rule set")
