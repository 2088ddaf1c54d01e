"""The window on whatever a mod or a game file may hold."""

import shutil
import string
from pathlib import Path

import pytest
from hands import Hands

import tek
from tek.ui.scenes.game.result import ResultScene

EXAMPLE_MOD = Path(__file__).parents[2] / "docs" / "example-mod"
LETTERS = string.ascii_uppercase[:24]
MAPS = {
    "vast": ["".join(LETTERS[y // 6 * 6 + x // 4] for x in range(24)) for y in range(24)],
    "thin": ["ABCDE"],
    "tiny": ["AB"],
}


@pytest.mark.parametrize(
    ("card", "twist"),
    [
        ("vast", "tower_points: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 99], town_limit: 15, meeples: 12, ending_magic: 1"),
        ("thin", "tower_points: [0, 5], markers: 6"),
        ("tiny", "markers: 1, start_meeples: 1, start_resources: 0, ending_magic: 2"),
    ],
)
def test_odd_cards_and_house_rules_can_be_played(hands, tmp_path, card, twist):
    terrains = ("forest", "mountain", "plains")
    regions = {letter: terrains[n % 3] for n, letter in enumerate(sorted(set("".join(MAPS[card]))))}
    rows = "\\n".join(MAPS[card])
    file = tmp_path / "odd.yaml"
    file.write_text(
        f"rules: odd\nrule_sets: {{odd: {{based_on: original, {twist}}}}}\n"
        f'territories: {{odd: {{map: "{rows}", regions: {regions}}}}}\n'
        "seats: [{faction: orcs, territory: odd}, {faction: orcs, territory: odd, bot: normal}]\n"
    )
    hands.open(tek.load(file))
    hands.play_out()
    assert isinstance(hands.scene, ResultScene)


def test_a_mod_appears_in_the_new_game_screen_and_a_broken_one_is_reported(home):
    shutil.copytree(EXAMPLE_MOD, home / "mods" / "example")
    (home / "mods" / "broken" / "factions").mkdir(parents=True)
    (home / "mods" / "broken" / "factions" / "trolls.yaml").write_text("nme: Trolls\n")
    with Hands() as hands:
        hands.window.start()
        assert "trolls.yaml" in hands.scene.words
        hands.click("ok", "new", "faction.1", "pick.reefkin", "start")
        assert "Reefkin" in hands.words
        hands.play_out()
        assert isinstance(hands.scene, ResultScene)
