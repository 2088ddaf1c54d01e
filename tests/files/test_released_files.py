"""Files that a released version wrote or accepted must read the same for ever."""

import json
import shutil
from pathlib import Path

import pytest
from files.samples import played

import tek
from tek.files.check import check
from tek.files.library import installed
from tek.profile.settings import Settings, load_settings

RELEASED = Path(__file__).parent / "released/format-1"


@pytest.fixture
def old_home(home):
    return shutil.copytree(RELEASED, home)


@pytest.mark.parametrize("name", ["original", "rulebook"])
def test_a_released_save_ends_as_it_did(name):
    game = tek.load(RELEASED / f"{name}.yaml")
    then = json.loads((RELEASED / f"{name}.json").read_bytes())
    now = game.position()
    now["seats"] = [{key: seat[key] for key in then["seats"][0]} for seat in now["seats"]]
    assert {key: now[key] for key in then} == then
    assert game.players[0].name == "小明 🎲"


def test_released_settings(old_home):
    expected = Settings(language="zh-TW", name="小明", speed="fast", music_volume=0, tutorial_offered=True)
    assert load_settings() == (expected, None)


def test_a_released_mod_loads_and_all_its_abilities_can_fire(old_home):
    assert (check(old_home / "mods/wanderers"), installed().skipped_mods) == ([], [])
    factions = ["pilgrims", "tax-collectors", "wolves"]
    unused = {(faction, level) for faction in factions for level in range(1, 6)}
    for seed in range(300):
        game = played(tek.new_game(factions, "harsh", seed, territories=["long-road"] * 3), seed=seed)
        unused -= {e.source for move in game.history() for e in move.events if e.kind == "ability"}
        if not unused:
            break
    assert unused == set()
