"""The shipped campaign: its shape, its words, and the stored lines that earn its stars."""

import pytest

from tek.files.library import shipped
from tek.modes.campaigns import catalogue
from tools.measure.campaign import lines_path, missing_stars, read_lines

[CAMPAIGN] = catalogue(shipped()).campaigns
SITES = CAMPAIGN.sites


def routes_to(site):
    earlier = [route for before in CAMPAIGN.ways_into(site) for route in routes_to(before)]
    return [[*route, site] for route in earlier or [[]]]


def strongest_rating(site):
    return max(shipped().rivals[player.bot].rating for player in site.record.players if player.bot)


@pytest.mark.parametrize("name", SITES)
def test_a_stored_line_earns_each_star(name):
    lines = read_lines(lines_path(CAMPAIGN.id))[name]
    assert not missing_stars(SITES[name], lines), f"run: python -m tools.measure.campaign lines {name}"


def test_every_route_leads_every_faction_against_rising_rivals_from_simple_rules_to_full():
    routes = routes_to(CAMPAIGN.finale)
    assert len(routes) > 1
    for route in routes:
        assert {site.faction.id for site in route} == set(shipped().factions)
        assert {player.bot for site in route for player in site.record.players} == {None, *shipped().rivals}
        ratings = [strongest_rating(site) for site in route]
        assert ratings == sorted(ratings)
        following = [site.record.setup.rules.following for site in route]
        assert following == sorted(following)
        assert route[following.index(True)].placing.lesson == "following"


def test_all_of_it_is_in_every_language():
    texts = [CAMPAIGN.name, CAMPAIGN.epilogue]
    for site in SITES.values():
        battle = site.battle
        texts += [battle.title, battle.story, battle.twist, *[feat.text for feat in battle.feats]]
    assert all(sorted(text) == shipped().languages for text in texts)
