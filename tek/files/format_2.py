"""Saves of format 2 that do not say their revision: they were played under revision 2.

Revision 3 reads only a few effects differently, and no shipped card has one. A game without them is the same under
both, so its save says nothing, and it keeps rules that are equal to the shipped ones.
"""

from dataclasses import replace

from tek.files.cards.rule_sets import BASED_ON
from tek.files.yaml.nodes import Node, Table
from tek.rules.abilities.standing_effects import Capacity, Open
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.abilities.triggers import SHARED
from tek.rules.model.effect import Effect
from tek.rules.model.setup import Setup


def must_say_revision(setup: Setup) -> bool:
    return any(map(_was_corrected, setup.effects))


def as_then_read(setup: Setup, carried_rules: Node | None) -> Setup:
    """A save carries its rule set whole. A typed file that names one, or builds on one, gets today's."""
    if not isinstance(carried_rules, Table) or carried_rules.get(BASED_ON) or carried_rules.get("revision"):
        return setup
    return replace(setup, rules=replace(setup.rules, revision=2)) if must_say_revision(setup) else setup


def _was_corrected(effect: Effect) -> bool:
    if isinstance(effect, Triggered):
        return effect.who != "me" and any(when in SHARED for when in effect.when)
    return isinstance(effect, Open | Capacity)
