from dataclasses import replace

import pytest
from files.samples import put

import tek
from tek import feats
from tek.modes.campaigns import earned_stars

BATTLE = """
rules: original
rule_sets:
  original: {based_on: original, markers: 3, effects: {effect: gain, when: collect, tokens: 1}}
seats:
  - {faction: orcs, territory: amber-vale, bot: easy}
  - {faction: humans, territory: amber-vale}
start:
  to_move: 2
  ending: true
  seats:
    - {tower: %d, meeples: [1A]}
    - {food: 4, ore: 1, magic: 2, meeples: [2A, 2B]}
battle:
  title: {en: Trial}
  feats: [{text: {en: A}, %s}, {text: {en: B}, if: tower >= 6}]
"""
TRADES = ["choose trade", "trade food=2 for ore", "collect"]
TO_THE_END = [*TRADES, "choose build", "build", "choose patrol", "patrol 1A 1B"]


@pytest.fixture
def battle(tmp_path):
    def played(feat, moves, rival_tower=0):
        game = tek.load(put(tmp_path / "battle.yaml", BATTLE % (rival_tower, feat)))
        for move in moves:
            game.play(move)
        return game

    return played


@pytest.mark.parametrize(
    ("feat", "moves", "have", "need", "is_done"),
    [
        ("if: ore >= 4", [], 1, 4, False),
        ("if: ore >= 4", TRADES, 4, 4, True),
        ("if: ore >= 4", TO_THE_END, 4, 4, True),  # though the ore has since been spent
        ("if: ore >= 4, at_end: true", TRADES, 4, 4, False),
        ("if: ore >= 4, at_end: true", TO_THE_END, 3, 4, False),
        ("if: ore >= 3, at_end: true", TO_THE_END, 3, 3, True),
        ("if: [tower, ore >= 4]", TO_THE_END, 1, 2, False),  # each held, but never both at once
        ("ability: 2", TRADES, 1, 1, True),
        ("ability: 2, times: 2", TO_THE_END, 1, 2, False),
        ("ability: 2, if: tower", TO_THE_END, 0, 1, False),
        ("ability: 0", TRADES, 0, 1, False),  # it was the rival who collected
        ("ability: 0", ["collect"], 1, 1, True),
    ],
)
def test_how_a_feat_stands(battle, feat, moves, have, need, is_done):
    standing = feats.standings(battle(feat, moves))[0]
    assert (standing.have, standing.need, standing.is_done) == (have, need, is_done)


def test_stars_need_a_win_that_is_played_out_and_counts(battle):
    won = battle("ability: 2", TO_THE_END)
    assert feats.stars(won) == (1, 2)
    assert feats.stars(battle("ability: 2", TRADES)) == ()
    assert feats.stars(battle("ability: 2", TO_THE_END, rival_tower=5)) == ()
    assert earned_stars(won) == (1, 2)
    counted = won.about
    for flag in ("practice", "copy"):
        won.about = replace(counted, **{flag: True})
        assert earned_stars(won) == ()


def test_a_save_carries_its_feats(battle, tmp_path):
    game = battle("if: [tower, not rivals with more ore], at_end: true", TO_THE_END)
    game.save(tmp_path / "save.tek")
    assert tek.load(tmp_path / "save.tek").about.battle == game.about.battle


def test_a_battle_opened_as_a_file_of_its_own_is_checked_too(battle):
    with pytest.raises(tek.BadFile, match="2 feats, not 3"):
        battle("ability: 1}, {text: {en: C}, ability: 2", [])
