"""Who sits down to what."""

import datetime
import random
from dataclasses import replace

import pytest
from small_games import two_seats

from tek.content.record import COLOURS, About, Player
from tek.files.library import shipped
from tek.game import load
from tek.seating.daily import daily
from tek.seating.group import Chair
from tek.seating.line_up import LineUp, rematch, restart, seated
from tek.seats import home_seat, people

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


def chairs(*bots):
    """A chair for each bot, or for a person where there is None."""
    return [Chair(colour, bot, name) for colour, bot, name in zip(reversed(COLOURS), bots, NAMES, strict=False)]


def dealt(chairs, seed=0, rules="original", **choices):
    rng = random.Random(seed)
    return LineUp(rules, chairs, **choices).in_turn_order(rng).deal(shipped(), rng)


def rotations(items):
    return [(*items[start:], *items[:start]) for start in range(len(items))]


def factions_of(game):
    return [faction.id for faction in game.setup.factions]


def test_chairs_keep_their_order_and_colours_and_only_people_have_names():
    group = chairs("hard", None, "pip")
    group[1].faction = "orcs"
    game = dealt(group, drawn_starter=False, practice=True, no_hints=True)
    assert game.players == (Player("", "hard", "orange"), Player("Bo", None, "black"), Player("", "pip", "violet"))
    assert factions_of(game)[1] == "orcs"
    assert (game.about.practice, game.about.no_hints) == (True, True)
    assert people(game) == [home_seat(game)] == [2]


def test_only_the_starter_is_drawn_and_no_faction_is_dealt_twice():
    group = chairs(None, "easy", "normal", "hard")
    group[0].faction = "orcs"
    games = [dealt(group, seed) for seed in range(30)]
    for game in games:
        assert factions_of(game)[home_seat(game) - 1] == "orcs"
        assert len(set(factions_of(game))) == 4
        assert not game.about.practice
    assert {game.players for game in games} == set(rotations([chair.player for chair in group]))
    assert len({faction for game in games for faction in factions_of(game)}) > 4
    assert len({game.about.id for game in games}) == len(games)


@pytest.mark.parametrize(
    ("rules", "wanted", "forbidden"), [("original", True, True), ("original", False, False), ("rulebook", True, False)]
)
def test_the_standoff_switch_changes_only_that_game_and_only_without_following(rules, wanted, forbidden, tmp_path):
    game = dealt(chairs(None, "pip"), rules=rules, forbid_standoff=wanted)
    assert game.setup.rules == replace(shipped().rules[rules], forbid_standoff=forbidden)
    assert not shipped().rules[rules].forbid_standoff
    game.save(tmp_path / "game.tek")
    assert load(tmp_path / "game.tek").setup.rules == rematch(game, shipped(), random.Random(0)).setup.rules
    assert load(tmp_path / "game.tek").setup.rules.forbid_standoff == forbidden


@pytest.mark.parametrize("seats", [2, 4, 5])
def test_the_founding_four_are_drawn_as_far_as_they_go(seats):
    for seed in range(5):
        game = dealt(chairs(*[None] * seats), seed, "rulebook", founding_only=True)
        assert len(set(factions_of(game))) == seats
        assert sum(faction.published for faction in game.setup.factions) == min(seats, 4)


def test_a_chosen_territory_goes_to_its_chair_and_to_no_other():
    group = chairs(None, "pip")
    group[0].territory = "twin-bays"
    for seed in range(20):
        game = dealt(group, seed)
        holders = [card for card, territory in game.setup.cards.items() if territory.id == "twin-bays"]
        assert holders == [str(home_seat(game))]


@pytest.mark.parametrize(("seats", "wanted", "there"), [(2, True, True), (2, False, False), (3, True, False)])
def test_the_lost_kingdom_is_for_two_seats_and_a_rematch_keeps_it(seats, wanted, there):
    game = dealt(chairs(*["easy"] * seats), lost_kingdom=wanted)
    assert bool(game.setup.lost_kingdom) == there
    assert bool(rematch(game, shipped(), random.Random(0)).setup.lost_kingdom) == there


def test_a_rematch_keeps_the_order_and_the_view_and_draws_another_starter():
    game = dealt(chairs(None, None, "pip", None))
    rematches = [rematch(game, shipped(), random.Random(seed)) for seed in range(20)]
    assert {again.players for again in rematches} == set(rotations(game.players)[1:])
    for again in rematches:
        assert set(zip(again.players, factions_of(again), strict=True)) == set(
            zip(game.players, factions_of(game), strict=True)
        )
        assert again.players[home_seat(again) - 1] == game.players[home_seat(game) - 1]


def test_a_rematch_deals_new_cards_under_the_same_switches():
    game = dealt(chairs(None, "easy"), practice=True, no_hints=True)
    again = rematch(game, shipped(), random.Random(1))
    assert again.setup.territories != game.setup.territories
    assert again.setup.lost_kingdom not in (*again.setup.territories, game.setup.lost_kingdom)
    assert again.about == replace(game.about, id=again.about.id) != game.about


def test_players_who_picked_no_colours_keep_those_of_their_seats_in_a_rematch():
    again = rematch(two_seats(bots=[2]), shipped(), random.Random(0))
    assert again.players == (Player(bot="easy", colour="blue"), Player(colour="white"))


def test_a_rematch_with_too_few_cards_to_draw_keeps_the_old_ones(monkeypatch):
    game = dealt(chairs(None, "easy"))
    monkeypatch.setattr("tek.seating.line_up.deck", lambda *_: list(game.setup.territories))
    assert rematch(game, shipped(), random.Random(0)).setup.cards == game.setup.cards


def test_a_restart_is_the_same_deal_as_a_new_game():
    game = two_seats("collect", "collect")
    game.about = replace(game.about, id="first", settled=2, no_hints=True)
    again = restart(game)
    assert (again.setup, again.players, again.length) == (game.setup, game.players, 0)
    assert again.about == About(id=again.about.id, no_hints=True)
    assert again.about.id != "first"


def test_a_restart_gives_no_second_try_at_a_game_that_has_one():
    game = daily(datetime.date(2027, 1, 1), "Ann")
    assert restart(game).about.practice


def test_a_restart_is_rated_only_if_it_gives_up_a_rated_game_and_a_copy_stays_one():
    game = two_seats()
    game.about = About(rated=True)
    assert restart(game).about.rated
    game.about = About(rated=True, resigned=1)
    assert not restart(game).about.rated
    game.about = About(copy=True)
    assert restart(game).about.copy


def test_a_fresh_try_names_only_a_person_who_has_no_name():
    game = two_seats()
    game.players = (Player(), Player("Bo"), Player(bot="easy"))
    fresh = seated(game, "Ann")
    assert fresh.players == (Player("Ann"), Player("Bo"), Player(bot="easy"))
    assert fresh.about.id != game.about.id
    assert game.players[0] == Player()


def test_a_table_of_bots_is_seen_from_the_first_seat():
    assert home_seat(two_seats(bots=[1, 2])) == 1
