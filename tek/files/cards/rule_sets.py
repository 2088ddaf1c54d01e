"""Rule sets in files. One that is `based_on` another gives only the keys that differ."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields
from typing import get_args

from tek.files.cards.ids import as_id
from tek.files.errors import BadFile, Faults, unknown
from tek.files.limits import MOST_NESTING
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import as_table, read_fields, refuse
from tek.files.yaml.scalars import read_text
from tek.rules.model.resources import RESOURCES
from tek.rules.model.rule_set import Purchase, RuleSet
from tek.rules.validation import Fault

BASED_ON = "based_on"
_TALLEST_TOWER = 12


def read_rule_sets(
    written: Mapping[str, Node], others: Callable[[], Mapping[str, RuleSet]], faults: Faults
) -> dict[str, RuleSet]:
    """The sound ones. Each may be based on another of them or on one of the `others`, even that of its own id."""
    done: dict[str, RuleSet] = {}

    def resolve(rules_id: str, heirs: tuple[str, ...]) -> RuleSet:
        if rules_id not in done:
            base = as_table(written[rules_id], rules_id).get(BASED_ON)
            done[rules_id] = _read(rules_id, written[rules_id], parent(base, (*heirs, rules_id)) if base else None)
        return done[rules_id]

    def parent(base: Node, heirs: tuple[str, ...]) -> RuleSet:
        name = as_id(read_text(base, BASED_ON))
        if name in written and name not in heirs:
            if len(heirs) >= MOST_NESTING:
                raise base.fault(f"'{BASED_ON}' is nested deeper than the limit of {MOST_NESTING}")
            return resolve(name, heirs)
        if name in others():
            return others()[name]
        raise _no_parent(base, name, {**others(), **written})

    for rules_id in written:
        with faults:
            resolve(rules_id, ())
    return done


def _no_parent(base: Node, name: str, known: Mapping[str, object]) -> BadFile:
    return base.fault(f"'{name}' is based on itself" if name in known else unknown("rule set", name, known))


def _read(rules_id: str, node: Node, parent: RuleSet | None) -> RuleSet:
    inherited = {field.name: getattr(parent, field.name) for field in fields(parent)} if parent else {}
    inherited |= {"name": rules_id, "summary": ""}
    own = as_table(node, rules_id).without(BASED_ON)
    rules = read_fields(RuleSet, own, rules_id, given={"id": rules_id}, inherited=inherited)
    refuse(node, _faults(rules))
    return rules


def _faults(rules: RuleSet) -> Iterator[Fault]:
    for key, given, wanted in (("prices", rules.prices, get_args(Purchase)), ("worth", rules.worth, RESOURCES)):
        if missing := [name for name in wanted if name not in given]:
            yield Fault((key,), f"'{key}' lacks {', '.join(missing)}")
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
