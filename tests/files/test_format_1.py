"""A game keeps the rules that it was played with, old faults included."""

import hashlib
import json
from pathlib import Path

import pytest
from files.samples import AS_SENT, put
from rules.worked_cases import game_file, read_cases

import tek
from tek.files import format_1
from tek.files.check import check
from tek.files.library import shipped
from tek.words.language import Language

GAMES = Path(__file__).parent / "released/format-1/games"
DIGESTS = json.loads((GAMES / "digests.json").read_bytes())

# What a position held then. More keys may have been added since.
KEYS = ["phase", "to_move", "active", "action", "markers", "ending", "alliances", "neutrals", "winners", "war"]
SEAT_KEYS = [
    "faction",
    "food",
    "ore",
    "mana",
    "tower",
    "magic",
    "meeples",
    "lying",
    "tokens",
    "neutrals_beaten",
    "score",
]
REGION_KEYS = ["terrain", "adjacent", "coast"]

INTO_THE_MIDDLE = """
rules: {rules}
seats: [{{faction: orcs, territory: yard}}, {{faction: undead, territory: yard}}]
territories:
  yard: {{map: "AAA\\nABA\\nAAA\\n", regions: {{A: plains, B: forest}}}}
start: {{seats: [{{meeples: [1A, 1A]}}, {{meeples: [2A, 2A]}}]}}
moves: [{moves}]
"""


def digest(game):
    now = game.position()
    position = {key: now[key] for key in KEYS}
    position["seats"] = [{key: seat[key] for key in SEAT_KEYS} for seat in now["seats"]]
    position["regions"] = {name: {key: each[key] for key in REGION_KEYS} for name, each in now["regions"].items()}
    text = json.dumps([position, sorted(map(str, game.legal_moves()))], sort_keys=True)
    return hashlib.md5(text.encode()).hexdigest()[:8]


@pytest.mark.parametrize("name", DIGESTS)
def test_a_released_save_has_the_same_positions_and_legal_moves_even_once_saved_again(name, tmp_path):
    tek.load(GAMES / f"{name}.yaml").save(tmp_path / "again.tek")
    whole = tek.load(tmp_path / "again.tek")
    game = whole.at(0)
    digests = [digest(game)]
    for played in whole.history():
        game.play(played.move)
        digests.append(digest(game))
    assert digests == DIGESTS[name].split()


def test_those_saves_have_every_faction_in_both_rule_sets():
    setups = [tek.load(GAMES / f"{name}.yaml").setup for name in DIGESTS]
    assert len({(setup.rules.id, faction.id) for setup in setups for faction in setup.factions}) == 2 * 15


def test_a_whole_translation_of_format_1_has_no_faults():
    assert check(GAMES.parent / "translation") == []


def test_the_cards_of_format_1_can_still_be_read_in_chinese():
    chinese = Language(shipped(), "zh-TW")
    cards = format_1.library().factions.values()
    words = [chinese.ability(card, level, part) for card in cards for level in range(1, 6) for part in ("name", "text")]
    assert [each for each in words if each.isascii()] == [], "add their old words to data/format-1/languages"


def typed(tmp_path, moves, heading="", rules="rulebook"):
    return tek.load(put(tmp_path / "typed.yaml", heading + INTO_THE_MIDDLE.format(moves=moves, rules=rules)))


def may_quest_inland(game):
    return "quest 1A 2B" in map(str, game.legal_moves())


def test_a_typed_file_gets_the_corrected_rules_and_cards(tmp_path):
    game = typed(tmp_path, "choose quest")
    assert not may_quest_inland(game)
    assert game.setup.factions[1] == shipped().factions["undead"]


def test_unless_it_says_format_1(tmp_path):
    game = typed(tmp_path, "choose quest", "format: 1")
    assert may_quest_inland(game)
    assert game.setup.factions[1] != shipped().factions["undead"]


def test_it_is_never_tried_under_the_old_rules_in_silence():
    with pytest.raises(tek.BadFile, match=r"line 14: move 2, .*border to border"):
        tek.load(AS_SENT / "old-rules-in-silence.yaml")


def test_a_file_that_says_format_2_is_held_to_the_corrected_ones(tmp_path):
    with pytest.raises(tek.BadFile, match="border to border"):
        typed(tmp_path, "choose quest, quest 1A 2B", "format: 2")


def test_a_mod_builds_on_the_corrected_rules_except_in_an_old_file(home, tmp_path):
    put(home / "mods/mine/rules/mine.yaml", "format: 1\nbased_on: rulebook\n")
    assert not may_quest_inland(typed(tmp_path, "choose quest", rules="mine"))
    assert may_quest_inland(typed(tmp_path, "choose quest", "format: 1", rules="mine"))


@pytest.mark.parametrize(
    ("name", "seat", "key", "then"),
    [
        ("an ability is borrowed once, however many lend it", 1, "food", 8),
        ("their hand is the other seat's", 2, "tokens", 1),
        ("a neutral that dies counts as a rival", 1, "food", 0),
        ("a lying meeple may retreat", 2, "meeples", ["2B"]),
    ],
)
def test_an_old_fault_stays_in_an_old_file(name, seat, key, then, tmp_path):
    [case] = [case for case in read_cases("corrections") if case["name"] == name]
    file = game_file(case, case.get("rules", "original")) | {"format": 1}
    assert tek.load(put(tmp_path / "old.yaml", json.dumps(file))).position()["seats"][seat - 1][key] == then
