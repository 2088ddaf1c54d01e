"""A game against one rival."""

import random

import pytest

import tek
from tek.files.library import shipped
from tek.profile.settings import Settings
from tek.seating.duels import TALKERS, Duel


def dealt(rival, seed=1, **settings):
    return Duel(Settings(**settings), rival, random.Random(seed), is_first=False).deal(shipped(), "Ann")


@pytest.mark.parametrize("rival", tek.rivals(), ids=lambda rival: rival.id)
def test_a_rival_leads_its_favourite_and_one_that_lives_by_alliances_gets_no_lost_kingdom(rival):
    game = dealt(rival, lost_kingdom=True, founding_only=False)
    leaders = {player.bot: faction.id for player, faction in zip(game.players, game.setup.factions, strict=True)}
    assert leaders[rival.id] == rival.faction != leaders[None]
    assert (game.setup.lost_kingdom is None) == (rival.style in TALKERS)


def test_the_deal_follows_the_draw_and_the_players_last_choices():
    rival = tek.rivals()[0]
    assert dealt(rival).setup == dealt(rival).setup != dealt(rival, seed=2).setup
    assert dealt(rival, forbid_standoff=True).setup.rules.forbid_standoff
    assert not dealt(rival, forbid_standoff=False).setup.rules.forbid_standoff
    assert dealt(rival, rules="rulebook").setup.rules.following
    assert all(faction.published for faction in dealt(rival, founding_only=True).setup.factions)


@pytest.mark.parametrize("is_first", [True, False])
def test_the_player_leads_the_faction_picked_and_no_rival_shares_it(is_first):
    duel = Duel(Settings(), tek.rivals()[0], random.Random(1), is_first)
    for faction in duel.offered:
        duel.pick(faction)
        assert faction in [card.id for card in duel.deal(shipped(), "Ann").setup.factions]
        for duel.rival in tek.rivals():
            assert duel.faction != duel.rivals_faction
        duel.rival = tek.rivals()[0]
