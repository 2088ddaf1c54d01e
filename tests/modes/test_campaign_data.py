"""The shipped campaigns: their shape, their words, and the stored lines that earn their stars."""

import random

import pytest

import tek
from tek.files.library import shipped
from tek.game import resume
from tek.modes.campaigns import catalogue
from tools.measure.campaign import lines_path, missing_stars, read_lines

CAMPAIGN, CHALLENGES = catalogue(shipped()).campaigns
SITES = {site.battle.id: site for campaign in (CAMPAIGN, CHALLENGES) for site in campaign.sites.values()}
PERSON = 1
TURNS_OF_PUZZLES = {  # the other challenges are whole games
    "night-shift": 1,
    "treasury": 1,
    "close-the-door": 3,
    "one-last-blow": 1,
    "fair-weather-friend": 1,
    "the-empty-throne": 1,
}


def routes_to(site):
    earlier = [route for before in CAMPAIGN.ways_into(site) for route in routes_to(before)]
    return [[*route, site] for route in earlier or [[]]]


def strongest_rating(site):
    return max(shipped().rivals[player.bot].rating for player in site.record.players if player.bot)


@pytest.mark.parametrize("battle", SITES)
def test_a_stored_line_earns_each_star(battle):
    campaign, name = battle.split("/")
    lines = read_lines(lines_path(campaign))[name]
    assert not missing_stars(SITES[battle], lines), f"run tools.measure.campaign lines {name} --campaign {campaign}"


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


def test_no_battle_under_the_simple_rules_allows_standoffs():
    rules = {battle: site.record.setup.rules for battle, site in SITES.items()}
    assert not [battle for battle, each in rules.items() if not each.following and not each.forbid_standoff]


def test_all_of_it_is_in_every_language():
    texts = [CAMPAIGN.name, CAMPAIGN.epilogue, CHALLENGES.name, CHALLENGES.epilogue]
    for site in SITES.values():
        battle = site.battle
        texts += [battle.title, battle.story, battle.twist, *[feat.text for feat in battle.feats]]
    assert all(sorted(text) == shipped().languages for text in texts)


def is_forced_win(game: tek.Game, turns: int) -> bool:
    """Within so many turns, against rivals who never err and who even see the person's bids."""
    if game.to_move is None or game.state.turns >= turns:
        return game.position()["winners"] == [PERSON]
    outcomes = (is_forced_win(after(game, move), turns) for move in game.legal_moves())
    return any(outcomes) if game.to_move == PERSON else all(outcomes)


def is_lucky_win(game: tek.Game, turns: int, chance: random.Random) -> bool:
    """The person moves at random, and a rival punishes any slip."""
    while game.to_move and game.state.turns < turns:
        if game.to_move != PERSON and not is_forced_win(game, turns):
            return False
        game = after(game, chance.choice(game.legal_moves()))
    return game.position()["winners"] == [PERSON]


def after(game: tek.Game, move: tek.Move) -> tek.Game:
    twin = game.copy()
    twin.play(move)
    return twin


@pytest.mark.parametrize(("name", "turns"), TURNS_OF_PUZZLES.items())
def test_a_puzzle_can_be_won_by_force_but_seldom_by_luck(name: str, turns: int) -> None:
    game = resume(CHALLENGES.sites[name].record)
    chance = random.Random(0)
    assert is_forced_win(game, turns)
    assert sum(is_lucky_win(game, turns, chance) for _ in range(100)) < 20
