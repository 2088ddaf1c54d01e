"""Bots finish a game even under house rules that their judgement cannot make sense of."""

import pytest

import tek
from tek.bots import stalemate

BARREN = """
rules: odd
rule_sets: {odd: {based_on: %s, markers: 1, start_meeples: 1, start_resources: 0, ending_magic: 2}}
territories: {odd: {map: AB, regions: {A: forest, B: mountain}}}
seats: [{faction: orcs, territory: odd}, {faction: orcs, territory: odd}]
"""


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_a_game_that_offers_nothing_to_plan_for_still_ends(tmp_path, rules):
    (tmp_path / "barren.yaml").write_text(BARREN % rules)
    game = tek.load(tmp_path / "barren.yaml")
    bot = tek.bot("normal", seed=0)
    while game.to_move and game.length < 1000:
        game.play(bot.choose(game))
    assert game.to_move is None


def test_an_ordinary_game_is_never_thought_stalled():
    game = tek.new_game(["humans", "orcs", "elves"], seed=1)
    bot = tek.bot("normal", seed=1)
    while game.to_move:
        assert not stalemate.is_stalled(game)
        game.play(bot.choose(game))
