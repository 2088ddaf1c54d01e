"""A bad file is refused with its name, the line, the cause and the nearest right word."""

import pickle

import pytest
from files.samples import FACTION, GAME, changed, put, refusal

import tek
from tek.files import limits
from tek.files.cards.factions import read_faction
from tek.files.yaml.documents import read_document

GAME_FAULTS = [
    ("    territory:", "    teritory:", 6, "unknown key 'teritory'; did you mean 'territory'?"),
    ("bot: normal", "Faction: elves", 7, "the key 'Faction' is repeated"),
    ("rules: original", "format: 1\nrules: original", 2, "'format'"),
    ("A: plains", "A: plains, a: forest", 15, "the key 'a' is repeated"),
    ("rules: original\n", "", 1, "a key is missing: 'rules'"),
    ("rules: original", "rules: orignal", 2, "did you mean 'original'?"),
    ("faction: orcs", "faction: orks", 5, "unknown faction 'orks'; did you mean 'orcs'?"),
    ("bot: normal", "bot: zzz", 7, "choose from random, easy, normal, hard"),
    ("lost_kingdom: proving", "lost_kingdom: true", 8, "must name its territory"),
    ("ore: 3", "ore: three", 20, "'ore' must be a whole number from 0 to 20, not 'three'"),
    ("ore: 3", "ore: -1", 20, "from 0 to 20"),
    ("ore: 3", "ore: [3]", 20, "not a list"),
    ("ore: 3", "ore: 12", 20, "at most 9"),
    ("ending: false", "ending: maybe", 18, "true or false"),
    ("[2A, 2A]", "[2A, 1A]", 21, "not allies"),
    ("[2A, 2A]", "[2A, 9Z]", 21, "no region 9Z"),
    ("  - build", "  - research", 24, "move 2, 'research'"),
    ("  - build", "  - biuld", 24, "move 2, 'biuld'"),
    ("moves:", "calls: [{after: 1, seat: 1}]\nmoves:", 22, "peace"),
    ("moves:", "calls: [{after: 3, seat: 1}]\nmoves:", 22, "after move 3"),
    ("CC~B", "CC~", 11, "ragged: row 2 has 3 cells, not 4"),
    ("DDEE", "DDEA", 11, "region A is in 2 pieces"),
    ("CC~B", "CC.B", 11, "row 2 has '.'"),
    (", E: mountain", "", 15, "region E is on the map but has no terrain"),
    ("E: mountain", "E: mountain, F: plains", 15, "region 'F' is not on the map"),
    ("B: forest", "B: forrest", 15, "did you mean 'forest'?"),
    ("  proving:", "  ../proving:", 11, "cannot be an id"),
    ("bot: normal", "name: Sir: Bob", 7, "put quotes round"),
    ("bot: normal", "name: !!python/name:os.system", 7, "tags are not allowed"),
    ("bot: normal", "name: *nobody", 7, "names nothing"),
    ("bot: normal", "name: &me [*me]", 7, "names nothing"),
    ("bot: normal", "name: a\x07", 7, "U+0007"),
    ("  - faction", "\t- faction", 5, "indented with a tab"),
    ("moves:", "---\nmoves:", 23, "a second document"),
]
FACTION_FAULTS = [
    ("effect: cost", "effect: costs", 7, "did you mean 'cost'?"),
    ("effect: cost", "efect: cost", 7, "did you mean 'effect'?"),
    ("when: enter", "when: entre", 4, "did you mean 'enter'?"),
    ("here is mountain", "here is montain", 4, "did you mean 'mountain'?"),
    ("ore >= 5", "1 < ore < 5", 12, "one comparison"),
    ("ore >= 5", "__import__('os')", 12, "unknown thing to count"),
    ("ore >= 5", "xyzzy", 12, "see the list in docs/modding.md"),
    ("ore >= 5", "wars - wins", 12, "there is no arithmetic"),
    ("ore >= 5", "ore and mana", 12, "for 'and' list the conditions"),
    ("when: enter", "when: collect", 4, "'when: collect' has no 'here'"),
    ("enter, ore: 1, if: here is mountain", "collect, same: 1", 4, "'same' needs a Trade or a region"),
    ("gain, when: enter, ore: 1", "steal, when: expand", 4, "no other seat to steal from"),
    ("gain, when: enter, ore: 1, if: here is mountain", "steal, when: turn, from: owner", 4, "needs a region"),
    ("ore: 1, ", "", 4, "a gain needs an amount"),
    ("[build, expand]", "[]", 7, "'action' is empty"),
    ("per: regions in home", "every: 2", 11, "'every' needs 'per'"),
    ("levels:\n", "levels:\n  - {text: More., effects: []}\n", 2, "5 levels, not 6"),
    ("name: Moles", "name:", 1, "'name' is empty"),
]
RULE_FAULTS = [
    ("min_seats: 5", "above max_seats"),
    ("prices: {build: {resource: ore}}", "'prices' lacks research, expand, retreat"),
    ("worth: {ore: 1}", "'worth' lacks food, mana"),
    ("town_limit: 5, start_resources: 16", "cannot hold 16"),
    ("region_own_meeples: 3, region_all_meeples: 2", "below region_own_meeples"),
    ("tower_points: [0]", "tower_points"),
    ("terrains: {crags: {closed: true}}", "no terrain can be entered"),
    ("tie_breaks: [tower, tower]", "repeated"),
    ("markers: 7", "from 1 to 6"),
]
LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
CHAIN = "".join(f"  r{n}: {{based_on: r{n + 1}}}\n" for n in range(30))
EXCESSES = {
    "bytes": GAME + "#" * limits.MOST_BYTES,
    "values, with aliases": LAUGHS,
    "characters": f"a: &a {'x' * 100_000}\nb: [{'*a,' * 30}]",
    "nesting": "a: " + "[" * 30 + "]" * 30,
    "moves": GAME + "  - pass\n" * limits.MOST_MOVES,
    "cells": changed(GAME, "AABB", "A" * (limits.MAP_SIDE + 1)),
    "based_on": f"{GAME}rule_sets:\n{CHAIN}  r30: {{based_on: original}}\n",
}


@pytest.mark.parametrize(("old", "new", "line", "cause"), GAME_FAULTS)
def test_a_fault_in_a_game(tmp_path, old, new, line, cause):
    [message] = refusal(tmp_path, changed(GAME, old, new)).splitlines()
    assert message.startswith(f"game.yaml, line {line}: ")
    assert cause in message


@pytest.mark.parametrize(("old", "new", "line", "cause"), FACTION_FAULTS)
def test_a_fault_in_a_faction(tmp_path, old, new, line, cause):
    with pytest.raises(tek.BadFile) as caught:
        read_faction("moles", read_document(put(tmp_path / "moles.yaml", changed(FACTION, old, new))))
    [fault] = caught.value.faults
    assert fault.line == line
    assert cause in fault.cause


@pytest.mark.parametrize(("options", "cause"), RULE_FAULTS)
def test_a_fault_in_a_rule_set(tmp_path, options, cause):
    assert cause in refusal(tmp_path, f"{GAME}rule_sets:\n  house: {{based_on: original, {options}}}")


def test_rule_sets_cannot_be_based_on_each_other(tmp_path):
    assert "based on itself" in refusal(tmp_path, GAME + "rule_sets: {a: {based_on: b}, b: {based_on: a}}")


@pytest.mark.parametrize("limit", EXCESSES)
def test_a_file_past_a_limit_is_told_which(tmp_path, limit):
    message = refusal(tmp_path, EXCESSES[limit])
    assert "the limit of" in message
    assert limit in message


def test_faults_are_reported_together_in_the_order_of_their_lines(tmp_path):
    text = changed(changed(changed(GAME, "ore: 3", "ore: x"), "bot:", "bott:"), "[trade]", "[trad]")
    assert [line.split(":")[0] for line in refusal(tmp_path, text).splitlines()] == [
        f"game.yaml, line {line}" for line in (7, 17, 20)
    ]


def test_a_flood_of_faults_is_cut_short(tmp_path):
    flood = GAME + "".join(f"key{n}: 1\n" for n in range(1000))
    assert len(refusal(tmp_path, flood).splitlines()) == limits.MOST_FAULTS


def test_a_newer_format_is_refused_with_both_numbers_and_nothing_else(tmp_path):
    [message] = refusal(tmp_path, changed(GAME, "format: 1", "format: 7\nnovelty: true")).splitlines()
    assert "format 7" in message
    assert f"format {limits.FORMAT}" in message


@pytest.mark.parametrize(
    ("content", "cause"), [("", "empty"), ("- a", "key: value"), (b"\x89PNG\r\n\x1a\n\0", "not a text file")]
)
def test_a_file_that_is_no_game(tmp_path, content, cause):
    assert cause in refusal(tmp_path, content)


@pytest.mark.parametrize("name", ["missing.yaml", "", "a\0b"])
def test_a_path_that_cannot_be_read(tmp_path, name):
    with pytest.raises(tek.BadFile, match=tmp_path.name):
        tek.load(tmp_path / name)


def test_a_message_cannot_drive_the_terminal(tmp_path):
    assert "\x1b" not in refusal(tmp_path, GAME + '"\\e[2J": 1')


def test_a_fault_can_be_sent_to_another_process(tmp_path):
    with pytest.raises(ValueError) as caught:
        tek.load(put(tmp_path / "a.yaml", "a: 1\nb: 2"))
    assert pickle.loads(pickle.dumps(caught.value)).faults == caught.value.faults
