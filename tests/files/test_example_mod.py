"""The worked example of the modding guide."""

import json
import shutil
from pathlib import Path

import pytest
from files.samples import played, put

import tek
from tek.cli import main
from tek.files.check import check
from tek.files.library import installed
from tek.rules.model.events import AbilityUsed
from tek.rules.model.faction import Source
from tek.rules.model.rule_set import MAGIC_LEVELS

MOD = Path(__file__).parents[2] / "docs/example-mod"
FACTIONS = ["reefkin", "cinderborn", "hearthfolk"]

ME = {"food": 2, "ore": 2, "mana": 2, "meeples": ["1A", "1A", "1C"]}
RIVAL = {"food": 3, "ore": 4, "meeples": ["1B", "2A", "2B", "2C"]}
DEFEAT = ["choose patrol", "patrol 1A 1B", "bid nothing", "bid nothing"]
RIVALS_TURN = {"to_move": 2}
LAST_MARKER = {"markers": ["patrol", "quest", "research", "expand"]}
LAST_TURN = {"markers": ["quest", "build", "research", "expand"]}

# For each level: changes to the start, the moves, and what seat 1 then has.
CASES = {
    "reefkin": [
        ({}, ["choose patrol", "patrol 1C 1D"], {"meeples": ["1A", "1A", "1D"]}),
        ({}, ["choose quest", "quest 1C 2D"], {"ore": 3}),
        (RIVALS_TURN, ["choose trade", "trade food=2 for mana"], {"food": 3, "ore": 2, "mana": 2}),
        ({}, DEFEAT, {"meeples": ["1A", "1B", "1C"]}),
        ({"markers": ["patrol", "build", "research", "expand"]}, ["choose quest", "quest 1C 2D"], {"score": 9}),
    ],
    "cinderborn": [
        ({}, DEFEAT, {"mana": 4}),
        ({}, [*DEFEAT, "collect", "choose research", "research"], {"magic": 3, "mana": 2}),
        ({}, DEFEAT, {"ore": 4}),
        (RIVALS_TURN, ["collect", "expand 1C"], {"food": 2, "meeples": ["1A", "1A", "1C", "1C"]}),
        (LAST_TURN, DEFEAT, {"score": 8}),
    ],
    "hearthfolk": [
        ({}, ["collect"], {"food": 3, "mana": 4}),
        (RIVALS_TURN, ["choose quest", "quest 2A 1D"], {"food": 3}),
        (LAST_MARKER, ["choose build", "build"], {"food": 3, "mana": 3}),
        (RIVALS_TURN, ["choose quest", "quest 2A 1C", "bid ore=2", "bid nothing"], {"meeples": ["1A", "1A", "1C"]}),
        (LAST_MARKER, ["choose build", "build"], {"score": 11}),
    ],
}


@pytest.fixture(autouse=True)
def mod(home):
    return shutil.copytree(MOD, home / "mods/example-mod")


def test_it_has_no_faults():
    assert check(MOD) == []
    assert set(FACTIONS) <= set(installed().crests)


@pytest.mark.parametrize("rules", ["underdog", "original", "rulebook"])
@pytest.mark.parametrize("seed", range(6))
def test_random_games_end(rules, seed):
    factions = (FACTIONS * 2)[seed % 3 :][: 2 + seed % 2]
    game = tek.new_game(factions, rules, seed, territories=["atoll"] * len(factions))
    assert played(game, seed=seed).position()["winners"]


@pytest.mark.parametrize("level", range(1, MAGIC_LEVELS + 1))
@pytest.mark.parametrize("faction", FACTIONS)
def test_each_ability_fires(faction, level, tmp_path):
    start, moves, wanted = CASES[faction][level - 1]
    file = {
        "rules": "original",
        "seats": [{"faction": name, "territory": "atoll"} for name in (faction, "humans")],
        "start": {**start, "seats": [{**ME, "magic": level}, RIVAL]},
        "moves": moves,
    }
    game = tek.load(put(tmp_path / "game.yaml", json.dumps(file)))
    assert AbilityUsed(1, Source(faction, level)) in [line for move in game.history() for line in move.events]
    assert {key: game.position()["seats"][0][key] for key in wanted} == wanted


def test_a_saved_game_carries_the_cards_unchanged(tmp_path):
    game = played(tek.new_game(FACTIONS, "underdog", seed=1), moves=60)
    game.save(tmp_path / "game.yaml")
    assert tek.load(tmp_path / "game.yaml").record() == game.record()


def test_checking_one_file_asks_for_the_folder():
    [fault] = check(MOD / "factions/reefkin.yaml")
    assert "name the mod's whole folder" in fault


@pytest.mark.parametrize(
    "command", ["arena random random --factions reefkin", "replay game.yaml", "picture game.yaml -o game.png"]
)
def test_a_command_says_why_the_cards_of_a_faulty_mod_are_missing(mod, command, tmp_path, monkeypatch, capsys):
    put(mod / "rules/underdog.yaml", "based_on: original\nretraet: true")
    put(tmp_path / "game.yaml", "rules: underdog\nseats: []")
    monkeypatch.chdir(tmp_path)
    assert main(command.split())
    assert "underdog.yaml, line 2: unknown key 'retraet'" in capsys.readouterr().err
