"""However people and their editors save a file, it reads the same."""

import json
import re
from dataclasses import replace

import pytest
import yaml
from files.samples import FACTION, GAME, changed, put, refusal

import tek
from tek.files.cards.factions import read_faction
from tek.files.yaml import parsing
from tek.files.yaml.documents import read_document
from tek.files.yaml.loaders import PythonLoader

SAVINGS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "two byte-order marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "end-of-file mark": lambda text: text + "\x1a",
    "no last newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\n"),
    "tabs on empty lines": lambda text: text.replace("\nstart", "\n \t\nstart"),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "tabs": lambda text: re.sub(r"(?m)^(  )+", lambda indent: "\t" * (len(indent[0]) // 2), text),
    "indented": lambda text: re.sub(r"(?m)^", "    ", text),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "fence": lambda text: f"```yaml\n{text}```\n",
    "document marks": lambda text: f"# Mine\n---\n{text}...\n---\n",
    "capital keys": lambda text: re.sub(r"\w+:", lambda key: key[0].title(), text),
    "dumped": lambda text: yaml.safe_dump(yaml.safe_load(text)),
    "JSON": lambda text: json.dumps(yaml.safe_load(text), indent=2),
    "JSON with tabs": lambda text: json.dumps(yaml.safe_load(text), indent="\t"),
}
SPELLINGS = {
    "upper case": GAME.upper(),
    "lower case": GAME.lower(),
    "key with a space": changed(GAME, "lost_kingdom", "Lost Kingdom"),
    "wide letters": changed(GAME, "original", "ｏｒｉｇｉｎａｌ"),
    "spaced map": changed(GAME, "AABB\n      CC~B\n      DDEE", "A A B B\n      C C ~ B\n      D D E E"),
    "folded map": changed(GAME, "map: |", "map:"),
    "listed map": changed(GAME, "|\n      AABB\n      CC~B\n      DDEE", "[AABB, CC~B, DDEE]"),
    "one for a list": changed(GAME, "[trade]", "trade"),
    "no for false": changed(GAME, "false", "No"),
    "quoted number": changed(GAME, "ore: 3", "ore: '3'"),
    "no format": changed(GAME, "format: 1\n", ""),
    "alias": changed(GAME, "[2A, 2A]", "[&a 2A, *a]"),
    "merge": changed(changed(GAME, "- {faction", "- &a {faction"), "    territory: proving", "    <<: *a"),
}


@pytest.fixture(params=["as installed", "without libyaml"])
def parser(request, monkeypatch):
    if request.param == "without libyaml":
        monkeypatch.setattr(parsing, "LOADER", PythonLoader)


def meaning(path):
    game = tek.load(path)
    return game.position(), game.players, game.record().moves


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_game_reads_the_same_however_it_was_saved(tmp_path, parser, saving):
    assert meaning(put(tmp_path / "a.yaml", SAVINGS[saving](GAME))) == meaning(put(tmp_path / "b.yaml", GAME))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_game_reads_the_same_however_it_was_typed(tmp_path, spelling):
    assert meaning(put(tmp_path / "a.yaml", SPELLINGS[spelling])) == meaning(put(tmp_path / "b.yaml", GAME))


def faction(folder, content):
    return read_faction("moles", read_document(put(folder / "moles.yaml", content)))


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_faction_reads_the_same_however_it_was_saved(tmp_path, saving):
    assert faction(tmp_path, SAVINGS[saving](FACTION)) == faction(tmp_path, FACTION)


def test_letter_case_is_kept_only_in_a_factions_words(tmp_path):
    loud = faction(tmp_path, FACTION.upper())
    clean = faction(tmp_path, FACTION)
    assert loud.name == "MOLES"
    assert loud.levels == tuple(replace(level, text=level.text.upper()) for level in clean.levels)


@pytest.mark.parametrize("name", ["007", "no", "on", "null", "~", "1E3", "12:30", "2026-01-02"])
def test_a_name_is_never_taken_for_another_type(tmp_path, name):
    game = tek.load(put(tmp_path / "a.yaml", changed(GAME, "bot: normal", f"name: {name}")))
    assert game.players[1].name == name


@pytest.mark.parametrize("word", ["false", "no", "none", "null", ""])
def test_ways_to_say_that_there_is_no_lost_kingdom(tmp_path, word):
    game = tek.load(put(tmp_path / "a.yaml", changed(GAME, "lost_kingdom: proving", f"lost_kingdom: {word}")))
    assert game.setup.lost_kingdom is None


def test_a_tab_inside_a_value_is_kept(tmp_path, parser):
    game = tek.load(put(tmp_path / "a.yaml", changed(GAME, "bot: normal", "name:\tAda\tKing\t# hers\t")))
    assert game.players[1].name == "Ada\tKing"


@pytest.mark.parametrize("escape", [r"\UFFFFFFFF", r"\U00110000", r"\xZZ"])
def test_a_bad_escape_is_a_fault_on_its_line(tmp_path, parser, escape):
    message = refusal(tmp_path, changed(GAME, "bot: normal", f'name: "{escape}"'))
    assert message.startswith("game.yaml, line 7: this is not valid YAML")


def test_a_tab_among_lines_indented_with_spaces_is_a_fault(tmp_path, parser):
    assert "line 5: this line is indented with a tab" in refusal(tmp_path, changed(GAME, "  - faction", "\t- faction"))
