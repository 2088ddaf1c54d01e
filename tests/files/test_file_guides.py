"""The guides name everything that a file can say, and their examples work."""

import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from files.samples import played, put

import tek
from tek.content.record import Battle
from tek.content.rival import Rival
from tek.files.campaigns import CampaignKeys
from tek.files.check import check, mod_warnings
from tek.files.game_file import GameKeys
from tek.files.yaml.schema import entries
from tek.rules.abilities.conditions import COMPARISONS
from tek.rules.abilities.counts import COUNTS, PIECES
from tek.rules.abilities.phrases import PHRASES, parse_condition
from tek.rules.abilities.places import PLACES
from tek.rules.abilities.trigger_names import Trigger
from tek.rules.abilities.triggered_effects import Triggered
from tek.rules.abilities.vocabulary import EFFECTS
from tek.rules.model.faction import Faction
from tek.rules.model.rule_set import RuleSet

DOCS = Path(__file__).parents[2] / "docs"
MODDING, FILES = ((DOCS / name).read_text(encoding="utf-8") for name in ("modding.md", "files.md"))
EXAMPLE = re.compile(r"```yaml\n(.*?)```", re.DOTALL)


def named(text):
    return set(re.findall(r"`([^`\n]+)`", text))


def section(heading):
    return re.split(r"\n#+ [A-Z]", MODDING.partition(f"# {heading}\n")[2])[0]


def rows(text):
    """The lines of the tables, by each word in their first column, up to any colon."""
    lines = [line for line in text.splitlines() if line.startswith("|")]
    return {word: line for line in lines for word in named(line.split("|")[1].partition(":")[0])}


def vocabulary(hint):
    """Every key and fixed word that a value of this type can hold."""
    if get_origin(hint) is Literal:
        return {word for word in get_args(hint) if isinstance(word, str)}
    if hasattr(hint, "__dataclass_fields__") and hint not in PHRASES and hint.__module__ != "tek.files.yaml.nodes":
        return set(entries(hint)).union(*[vocabulary(entry.hint) for entry in entries(hint).values()])
    return set().union(*map(vocabulary, get_args(hint)))


@pytest.mark.parametrize(
    ("heading", "words"), [("Triggers", get_args(Trigger)), ("Counts", COUNTS), ("Places", PLACES)]
)
def test_a_table_lists_exactly_the_words_that_exist(heading, words):
    assert set(rows(section(heading))) - {"here", "amount"} == set(words) - {"here", "amount"}
    assert set(words) <= named(section(heading))


def test_every_effect_is_listed_with_its_keys_and_words():
    listed = rows(section("Effects that stand") + section("Effects that fire"))
    assert set(listed) == set(EFFECTS)
    for name, kind in EFFECTS.items():
        assert set(entries(kind)) - set(entries(Triggered)) <= named(listed[name]), name
        assert vocabulary(kind) <= named(MODDING), name


def test_every_option_and_key_is_listed():
    assert set(entries(RuleSet)) - {"id"} <= set(rows(section("A rule set")))
    assert (vocabulary(RuleSet) | vocabulary(Faction) | vocabulary(Rival)) - {"id"} <= named(MODDING)
    assert (vocabulary(CampaignKeys) | vocabulary(Battle)) - {"id"} <= named(section("A campaign"))
    assert {*PIECES, *COMPARISONS} <= named(section("Conditions"))
    assert vocabulary(GameKeys) - vocabulary(RuleSet) - {"patrol", "quest", "trade"} <= named(FILES)


def test_the_example_conditions_can_be_read():
    examples = re.findall(r"^\|[^|]+\| `([^`]+)` \|", section("Conditions"), re.MULTILINE)
    assert len(examples) > 5
    assert [parse_condition(example).text for example in examples] == examples


def test_the_example_mod_is_sound_and_plays_to_the_end(home):
    for example in EXAMPLE.findall(MODDING):
        put(home / "mods/river-folk" / example.splitlines()[0].removeprefix("# "), example)
    assert check(home / "mods/river-folk") == mod_warnings(home / "mods/river-folk") == []
    game = played(tek.new_game(["beavers", "orcs"], "quick", seed=1, territories=["millpond", "millpond"]))
    assert game.position()["winners"]


def test_the_example_game_file_plays(tmp_path):
    [example] = EXAMPLE.findall(FILES)
    assert tek.load(put(tmp_path / "game.yaml", example)).position()["seats"][0]["tower"] == 3
