"""Who sits down to what."""

import datetime
import random
from dataclasses import replace

import pytest
from small_games import two_seats

from tek.files.library import shipped
from tek.play.line_up import Chair, LineUp, daily, rematch, seated
from tek.play.seats import home_seat, people
from tek.rules.model.record import Player

NAMES = ["Ann", "Bo", "Cy"]
DAILIES = [
    (
        "2027-01-01",
        (
            "original",
            ["goblins", "halflings", "humans"],
            ["iron-coast", "wolf-fjord", "mirror-lake"],
            ["normal", "normal", "Ann"],
        ),
    ),
    (
        "2027-01-02",
        (
            "original",
            ["dark-elves", "shapeshifters", "valkyries", "humans"],
            ["iron-coast", "gull-point", "greenmarch", "amber-vale"],
            ["normal", "normal", "normal", "Ann"],
        ),
    ),
    (
        "2027-01-06",
        ("original", ["dwarves", "halflings"], ["long-reach", "twin-bays", "wolf-fjord"], ["normal", "Ann"]),
    ),
]


def dealt(chairs, seed=0, **choices):
    return LineUp("original", chairs, **choices).deal(shipped(), NAMES[: len(chairs)], random.Random(seed))


def test_chairs_keep_their_order_and_only_people_have_names():
    game = dealt([Chair("hard"), Chair(None, "orcs"), Chair()], drawn_order=False, practice=True)
    assert game.players == (Player(bot="hard"), Player("Bo"), Player(bot="normal"))
    assert game.setup.factions[1].id == "orcs"
    assert game.about.practice
    assert people(game) == [home_seat(game)] == [2]


def test_a_drawn_order_keeps_each_faction_with_its_player_and_deals_none_twice():
    games = [dealt([Chair(None, "orcs"), Chair(), Chair()], seed) for seed in range(30)]
    for game in games:
        factions = [faction.id for faction in game.setup.factions]
        assert factions[home_seat(game) - 1] == "orcs"
        assert len(set(factions)) == 3
        assert not game.about.practice
    assert {home_seat(game) for game in games} == {1, 2, 3}
    assert len({faction.id for game in games for faction in game.setup.factions}) > 3
    assert len({game.about.id for game in games}) == len(games)


@pytest.mark.parametrize(("seats", "wanted", "there"), [(2, True, True), (2, False, False), (3, True, False)])
def test_the_lost_kingdom_is_for_two_seats_and_a_rematch_keeps_it(seats, wanted, there):
    game = dealt([Chair() for _ in range(seats)], lost_kingdom=wanted)
    assert bool(game.setup.lost_kingdom) == there
    assert bool(rematch(game, shipped(), random.Random(0)).setup.lost_kingdom) == there


def test_a_rematch_rotates_the_seats_and_deals_new_cards():
    game = dealt([Chair(None), Chair("easy")], practice=True)
    again = rematch(game, shipped(), random.Random(1))
    assert again.players == game.players[::-1]
    assert again.setup.factions == game.setup.factions[::-1]
    assert again.setup.territories != game.setup.territories
    assert again.setup.lost_kingdom not in (*again.setup.territories, game.setup.lost_kingdom)
    assert again.about == replace(game.about, id=again.about.id) != game.about


def test_a_rematch_with_too_few_cards_to_draw_keeps_the_old_ones(monkeypatch):
    game = dealt([Chair(None), Chair()])
    monkeypatch.setattr("tek.play.line_up.deck", lambda *_: list(game.setup.territories))
    assert rematch(game, shipped(), random.Random(0)).setup.cards == game.setup.cards


def described(game):
    setup = game.setup
    return (
        setup.rules.id,
        [faction.id for faction in setup.factions],
        [card.id for card in setup.cards.values()],
        [player.name or player.bot for player in game.players],
    )


@pytest.mark.parametrize(("day", "game"), DAILIES)
def test_a_days_game_is_the_same_in_every_version(day, game):
    assert described(daily(datetime.date.fromisoformat(day), "Ann")) == game
    assert daily(datetime.date.fromisoformat(day), "Ann").about.daily == day


def test_a_fresh_try_names_only_a_person_who_has_no_name():
    game = two_seats()
    game.players = (Player(), Player("Bo"), Player(bot="easy"))
    fresh = seated(game, "Ann")
    assert fresh.players == (Player("Ann"), Player("Bo"), Player(bot="easy"))
    assert fresh.about.id != game.about.id
    assert game.players[0] == Player()


def test_a_table_of_bots_is_seen_from_the_first_seat():
    assert home_seat(two_seats(bots=[1, 2])) == 1


def test_the_daily_game_depends_on_the_date_alone():
    day = datetime.date(2027, 1, 1)
    assert daily(day, "Ann").setup == daily(day, "Bo").setup
    assert len({daily(day + datetime.timedelta(days), "Ann").setup.factions for days in range(10)}) == 10
