"""The deal of the daily game."""

import datetime

import pytest

from tek.files.daily import daily_file, twist_of
from tek.files.game_file import game_text
from tek.files.library import shipped
from tek.game import load_text
from tek.rules.abilities.review import dead_ends
from tek.seating.daily import daily
from tek.seating.line_up import allows_standoff

NEW_YEAR = datetime.date(2027, 1, 1)
DAYS = [NEW_YEAR + datetime.timedelta(days) for days in range(len(daily_file().twists))]


def test_a_days_game_is_the_same_on_every_computer():
    game = daily(NEW_YEAR, "Ann")
    assert game.setup == daily(NEW_YEAR, "Bo").setup
    assert game.setup.rules.summary.startswith("Short days")
    assert [player.name or player.bot for player in game.players] == ["snick", "odda", "Ann"]
    assert [card.id for card in game.setup.territories] == ["iron-coast", "wolf-fjord", "mirror-lake"]
    assert game.about.daily == "2027-01-01"


@pytest.mark.parametrize("day", DAYS, ids=str)
def test_it_is_short_with_named_rivals_and_a_twist_that_survives_a_save(day):
    game = load_text(game_text(daily(day, "Ann").record()), "daily")
    rules = game.setup.rules
    usual = shipped().rules[rules.id]
    assert not allows_standoff(rules)
    assert rules.meeples < usual.meeples
    assert rules.top_tower < usual.top_tower
    assert rules.ending_magic < usual.ending_magic
    assert sorted(twist_of(rules)) == shipped().languages
    assert not [cause for effect in rules.effects for cause in dead_ends(effect)]
    assert {player.bot for player in game.players} <= {None, *shipped().rivals}
    assert len({faction.id for faction in game.setup.factions}) == len(game.players)


def test_no_twist_comes_again_before_the_others_have():
    assert len({daily(day, "Ann").setup.rules.summary for day in DAYS}) == len(DAYS)


def test_each_copy_has_an_id_of_its_own():
    assert "" != daily(NEW_YEAR, "Ann").about.id != daily(NEW_YEAR, "Ann").about.id
