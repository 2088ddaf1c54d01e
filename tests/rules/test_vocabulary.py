"""An effect cannot be left half wired, and `tek check` finds the ones that can never do anything."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import pytest
from files.samples import put
from rules.worked_cases import read_cases, set_out

import tek.rules
from tek.files.check import check
from tek.files.library import installed, shipped
from tek.rules.abilities import vocabulary
from tek.rules.abilities.phrases import parse_condition
from tek.rules.abilities.powers import borrowed_now, war_abilities
from tek.rules.abilities.trigger_names import DETAILS, Trigger
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.model.effect import Effect
from tek.rules.model.faction import Source

SOURCES = [ast.parse(path.read_text(encoding="utf-8")) for path in Path(tek.rules.__file__).parent.rglob("*.py")]
CALLS = [node for source in SOURCES for node in ast.walk(source) if isinstance(node, ast.Call)]


@pytest.mark.parametrize("key", [key for key, kind in vocabulary.EFFECTS.items() if not issubclass(kind, Triggered)])
def test_a_rule_asks_for_each_effect_that_stands(key):
    asked_for = {argument.id for call in CALLS for argument in call.args if isinstance(argument, ast.Name)}
    assert vocabulary.EFFECTS[key].__name__ in asked_for, "no rule calls `standing` with this class"


def test_every_kind_of_effect_is_on_a_shipped_card_or_has_a_worked_case():
    cards = shipped().factions.values()
    on_cards = {effect.key for card in cards for ability in card.levels for effect in ability.effects}
    cases = [*read_cases("vocabulary"), *read_cases("house_rules")]
    in_cases = {effect["effect"] for case in cases for effect in case.get("effects", ())}
    assert on_cards | in_cases == set(vocabulary.EFFECTS), "add a case to tests/rules/cases/vocabulary.yaml"


def test_each_trigger_says_what_it_tells():
    assert set(DETAILS) == set(get_args(Trigger))


def test_an_effect_needs_a_key_of_its_own_and_a_triggered_one_must_say_what_happens():
    @dataclass(frozen=True, kw_only=True)
    class Nameless(Effect):
        pass

    @dataclass(frozen=True, kw_only=True)
    class Idle(Triggered):
        key = "idle"

    with pytest.raises(TypeError, match="Nameless needs a `key`"):
        vocabulary.by_key([Nameless])
    with pytest.raises(TypeError, match="Cost needs a `key`"):
        vocabulary.by_key([vocabulary.EFFECTS["cost"]] * 2)
    with pytest.raises(TypeError, match="Idle needs a `happen`"):
        vocabulary.by_key([Idle])


def findings(home, effect):
    idle = "  - {text: Idle, effects: {effect: win_ties}}\n"
    put(home / "mods/m/factions/m.yaml", f"name: M\nlevels:\n{idle * 4}  - {{text: Last, effects: {effect}}}\n")
    return check(home / "mods/m")


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("{effect: score, points: 1, if: here is coast}", "happens in no region"),
        ("{effect: cost, action: build, change: -1, if: here is mountain}", "happens in no region"),
        ("{effect: score, points: 1, per: meeples in next_door}", "never counts up to 1: this effect happens in no"),
        ("{effect: score, points: 1, if: their tower > 2}", "no other seat"),
        ("{effect: score, points: 1, if: attacking}", "no war is on"),
        ("{effect: strength, change: 1, if: their hand_mana}", "does not see the other seat's hand"),
        ("{effect: strength, change: 1, if: margin > 2}", "no bids have been revealed"),
        ("{effect: gain, when: war, ore: 1, if: origin is home}", "no meeple leaves"),
        ("{effect: gain, when: turn, ore: 1, if: amount = 2}", "has no amount"),
        ("{effect: gain, when: enter, ore: 1, if: hand_size}", "has no hand"),
        ("{effect: win_ties, if: magic > 5}", "'magic > 5' can never hold"),
        ("{effect: win_ties, if: not rivals}", "'not rivals' can never hold"),
    ],
)
def test_what_can_never_hold_is_reported_with_its_line_but_the_mod_still_loads(home, effect, why):
    [finding] = findings(home, effect)
    assert "m.yaml, line 7" in finding
    assert why in finding
    assert "m" in installed().factions


@pytest.mark.parametrize(
    "effect",
    [
        "{effect: score, points: 1, if: not here is coast}",
        "{effect: score, points: 1, if: tower = meeples}",
        "{effect: cost, action: build, change: 1, who: rivals, if: their tower > 2}",
        "{effect: cost, action: retreat, change: -1, if: margin < 2}",
        "{effect: gain, when: enter, ore: 1, if: attacking}",
        "{effect: gain, when: [turn, build], ore: 1, if: amount = 2}",
        "{effect: gain, when: trade, who: rivals, ore: 1, per: their hand_ore}",
        "{effect: win_ties, if: magic = 5}",
    ],
)
def test_what_can_hold_is_not(home, effect):
    assert findings(home, effect) == []


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        ("{effect: gain, when: [deed, turn], ore: 1}", "no other 'when'"),
        ("{effect: gain, when: deed, who: rivals, ore: 1}", "no 'who'"),
        ("{effect: gain, when: turn, ore: 1, price: {food: 1}}", "only 'when: deed' has a 'price'"),
        ("{effect: harm, when: turn}", "a harm needs an amount"),
        ("{effect: harm, when: turn, target: other, ore: 1}", "no other seat to harm"),
        ("{effect: score, points: 1, once: game}", "takes no 'once'"),
        ("{effect: borrow, level: 1, once: game}", "takes no 'once'"),
    ],
)
def test_an_effect_that_makes_no_sense_is_refused(home, effect, why):
    [finding] = findings(home, effect)
    assert why in finding
    assert "m" not in installed().factions


DEAR = "prices: {build: {resource: ore, step: 4}, research: {resource: mana, step: %d}, expand: {resource: food, step: 4}, retreat: {resource: food}}"  # noqa: E501


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (DEAR % 2, "cost more than the 9 that a town holds"),
        (DEAR % 2 + "\ntown_limit: 10", None),
        (DEAR % 2 + "\nending_magic: 4", None),
        (DEAR % 2 + "\neffects: {effect: cost, action: research, change: -1}", None),
        ("terrains: {plains: {}, forest: {}, mountain: {}}", "no terrain yields anything"),
        ("terrains: {plains: {}, forest: {}, mountain: {}}\nstart_resources: 15", None),
        ("terrains: {plains: {}, forest: {}, mountain: {yields: ore}}", None),
        ("effects: {effect: score, points: 1, if: here is coast}", "can never hold"),
    ],
)
def test_a_rule_set_that_cannot_end_is_reported(home, options, why):
    put(home / "mods/m/rules/m.yaml", f"based_on: original\n{options}\n")
    found = check(home / "mods/m")
    assert [why in finding for finding in found] == ([True] if why else [])


def state_with(tmp_path, *seats):
    starts = [{"faction": faction, "magic": magic, "meeples": [f"{n}A"]} for n, (faction, magic) in enumerate(seats, 1)]
    return set_out({"seats": starts}, "original", tmp_path).state


@pytest.mark.parametrize(
    ("faction", "levels"),
    [
        ("valkyries", [1, 3, 4]),
        ("halflings", [2, 4]),
        ("orcs", [1, 2, 3, 4]),
        ("dwarves", []),
        ("undead", [1, 2, 3, 4]),
    ],
)
def test_the_abilities_that_bear_on_a_war_are_found_from_their_effects(faction, levels, tmp_path):
    state = state_with(tmp_path, (faction, 5), ("humans", 0))
    assert war_abilities(state, state.seat(1)) == [Source(faction, level) for level in levels]


def test_a_borrower_knows_what_it_borrows(tmp_path):
    state = state_with(tmp_path, ("shapeshifters", 1), ("orcs", 4), ("elves", 0))
    seat = state.seat(1)
    assert borrowed_now(state, seat, 1) == [Source("orcs", 1), Source("elves", 1)]
    assert borrowed_now(state, seat, 4) == [Source("orcs", 4)]
    assert war_abilities(state, seat) == [Source("orcs", 1)]


def test_two_equals_signs_mean_one():
    assert parse_condition("tower == 2").comparison == "="
