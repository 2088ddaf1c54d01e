"""What is recorded of a game, and which endings count."""

from dataclasses import replace

import pytest
from results import FACTIONS, bot, entry, finished, person, score_that, seat_that, write_history

import tek
from tek.assets import DATA
from tek.content.record import About, Lesson, Player
from tek.content.rival import Memory
from tek.profile.history.history import History

RIVALS = [rival.id for rival in tek.rivals()[:2]]


def results(history):
    return [game.best_person.won for game in history.games()]


def test_an_entry_tells_who_sat_where_and_how_it_went(history):
    history.add(finished(won=True, bots=("easy", RIVALS[0]), id="a", rated=True))
    (game,) = History(pytest.fail).games()
    assert (game.id, game.kind, game.rules, game.rated, game.ending) == ("a", "game", "original", True, "played")
    assert game.people == [person(1, faction=FACTIONS[seat_that(won=True) - 1], score=score_that(won=True))]
    assert {seat.bot: seat.rating for seat in game.seats if seat.bot} == {
        "easy": None,
        RIVALS[0]: tek.rivals()[0].rating,
    }


@pytest.mark.parametrize("game_id", ["a", ""])
def test_a_game_is_recorded_once(history, game_id):
    history.add(finished(won=True, id=game_id))
    history.add(finished(won=True, id=game_id))
    assert len(history.entries()) == 1


def test_what_does_not_count(history):
    bots_alone = finished(won=True)
    bots_alone.players = (Player(bot="easy"),) * 3
    history.add(bots_alone)
    history.add(finished(won=True, practice=True, rated=True))
    history.add(finished(won=True, lesson=Lesson(id="war", title={}, summary={}, beats=())))
    assert (len(history.entries()), history.games(), history.ratings(), history.is_newcomer()) == (3, [], [], True)


def test_the_later_ending_of_an_ordinary_game_stands(history):

    history.add(finished(won=False, id="a"))
    history.add(finished(won=True, id="a"))
    assert results(history) == [True]


@pytest.mark.parametrize("about", [{"rated": True}, {"daily": "2026-01-02"}])
def test_the_first_ending_of_a_rated_or_daily_game_stands(history, about):
    played_out = finished(won=True, id="a", **about)
    history.add(played_out.at(20))
    history.add(played_out)
    assert (results(history), history.is_overruled(played_out)) == ([False], True)


@pytest.mark.parametrize("ending", ["resigned", "discarded"])
def test_giving_up_is_the_last_place_however_the_game_stood(history, ending):
    game = finished(won=True, bots=RIVALS, rated=True)
    game = game.at(game.length - 1)
    if ending == "resigned":
        game.about = replace(game.about, resigned=seat_that(won=True))
    before = history.rating()
    history.add(game)
    (recorded,) = history.games()
    assert (recorded.ending, recorded.best_person.place) == (ending, 3)
    assert history.rating().value < before.value


def test_pacts_are_counted_for_each_seat(history):
    game = tek.load(DATA / "lessons" / "5-alliances.yaml")
    beats = iter(game.about.lesson.beats)
    game.about = About(id="a")
    while not game.may_call(1):
        if move := next(beats).play:
            game.play(move)
    attacker, defender = game.state.war.sides
    game.call_for_peace(attacker)
    game.call_for_peace(defender)
    game.play("peace")
    game.play("bid nothing")
    history.add(game)
    seats = history.entries()[0].seats
    assert [(seats[seat - 1].kept, seats[seat - 1].broken) for seat in (attacker, defender)] == [(1, 0), (0, 1)]


def test_a_rival_remembers_the_games_that_it_sat_at(history):
    rival = RIVALS[0]
    write_history(
        entry(person(2, "Player", kept=2), bot(3, rival), bot(1)),
        entry(person(2, "玩家", broken=1), bot(1, rival)),
        entry(person(1, broken=5), bot(2, RIVALS[1])),
        entry(person(1, "Ada", kept=1), person(3, "Bo"), bot(2, rival)),
        entry(person(1), bot(2, rival), id="this"),
    )
    game = finished(won=True, id="this")
    assert history.memories(game, rival) == {seat_that(won=True): Memory(wins=1, losses=1, kept=2, broken=1)}
    game.players = (Player("Bo"), Player("Ada"), Player(bot=rival))
    assert history.memories(game, rival) == {1: Memory(losses=1), 2: Memory(wins=1, kept=1)}
