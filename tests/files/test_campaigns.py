"""A mod's campaign, sound and faulty."""

import pytest
from files.samples import FACTION, changed, put

from tek.files.check import check
from tek.files.library import installed
from tek.modes.campaigns import CampaignProgress, catalogue

INDEX = """name: {en: Dig}
battles:
  first: {}
  left: {after: first}
  right: {after: first}
  last: {after: [left, right]}
"""
BATTLE = """rules: original
seats:
  - {faction: moles, territory: amber-vale}
  - {faction: orcs, territory: amber-vale, bot: easy}
battle:
  title: {en: Molehill}
  feats:
    - {text: {en: Build}, if: tower}
    - {text: {en: Dig}, ability: 1}
"""
FIRST = "battles/first.yaml"
BREAKAGES = {
    "did you mean 'first'": ("campaign.yaml", changed(INDEX, "after: first", "after: frist")),
    "earlier battle 'last'": ("campaign.yaml", changed(INDEX, "first: {}", "first: {after: last}")),
    "battle file 'more'": ("campaign.yaml", INDEX + "  more: {}"),
    "both 'x' and 'y'": ("campaign.yaml", changed(INDEX, "{}", "{x: 5}")),
    "did you mean 'following'": ("campaign.yaml", changed(INDEX, "{}", "{lesson: folowing}")),
    "did you mean 'normal'": ("campaign.yaml", changed(INDEX, "{}", "{meant_for: norml}")),
    "not listed": ("battles/stray.yaml", BATTLE),
    "missing: 'battle'": (FIRST, BATTLE.partition("battle:")[0]),
    "no 'moves'": (FIRST, BATTLE + "moves: [collect]"),
    "one seat with no 'bot', not 2": (FIRST, changed(BATTLE, ", bot: easy", "")),
    "2 feats, not 3": (FIRST, BATTLE + "    - {text: {en: More}, if: magic}"),
    "needs 'if' or 'ability'": (FIRST, changed(BATTLE, ", if: tower", "")),
    "can never hold": (FIRST, changed(BATTLE, "if: tower", "if: here is forest")),
    "did you mean 'tower'": (FIRST, changed(BATTLE, "if: tower", "if: towre")),
    "'times' counts": (FIRST, changed(BATTLE, "if: tower", "if: tower, times: 2")),
    "has no 'effects'": (FIRST, changed(BATTLE, "ability: 1", "ability: 0")),
    "limit of 30": (FIRST, changed(BATTLE, "Molehill", "Mole" * 9)),
    "neither an SVG nor a PNG": ("map.png", "GIF89a"),
    "already taken": ("../letters/campaign.yaml", INDEX),
    "missing: 'campaign.yaml'": ("../empty/notes.yaml", ""),
    "a folder of its own": ("../loose.yaml", INDEX),
}


def put_campaign(mod):
    put(mod / "factions/moles.yaml", FACTION)
    for name in ("first", "left", "right", "last"):
        put(mod / f"campaigns/dig/battles/{name}.yaml", BATTLE)
    return put(mod / "campaigns/dig/campaign.yaml", INDEX).parent


def test_a_mod_is_checked_with_its_own_cards_before_it_is_installed(tmp_path):
    put_campaign(tmp_path / "burrow")
    assert check(tmp_path / "burrow") == []


@pytest.mark.parametrize("cause", BREAKAGES)
def test_check_names_the_file_and_the_cause(tmp_path, cause):
    name, content = BREAKAGES[cause]
    put(put_campaign(tmp_path / "burrow") / name, content)
    [fault] = check(tmp_path / "burrow")
    assert cause in fault
    assert "campaigns" in fault


def test_a_faulty_campaign_is_left_out_and_the_others_are_not(home):
    put(put_campaign(home / "mods/burrow") / FIRST, "rules: original")
    campaigns, [error] = catalogue(installed())
    assert [campaign.id for campaign in campaigns] == ["letters", "challenges"]
    assert "first.yaml" in str(error)


@pytest.mark.parametrize(
    ("won", "opened", "front"),
    [
        ("", "first", "first"),
        ("first", "first left right", "right"),
        ("first left", "first left right last", "last"),
        ("first left last", "first left right last", "right"),
    ],
)
def test_a_win_opens_the_battles_after_it(home, won, opened, front):
    put_campaign(home / "mods/burrow")
    *_, campaign = catalogue(installed()).campaigns
    progress = CampaignProgress(campaign, {f"dig/{name}": frozenset({1}) for name in won.split()})
    assert [name for name, site in campaign.sites.items() if progress.is_open(site)] == opened.split()
    assert progress.front().name == front
