"""What is recorded of a game, and which endings count."""

from dataclasses import replace

import pytest
from results import FACTIONS, bot, entry, finished, person, result_of, score_that, seat_that

import tek
from tek.assets import DATA
from tek.content.record import About, Lesson, Player
from tek.content.rival import Memory

RIVALS = [rival.id for rival in tek.rivals()[:2]]


def results(history):
    return [game.best.won for game in history.latest()]


def test_a_result_tells_who_sat_where_and_how_it_went(history):
    history.add(result_of(finished(won=True, bots=("easy", RIVALS[0]), id="a", rated=True)))
    (game,) = history.latest()
    assert (game.id, game.kind, game.rules, game.rated, game.ending) == ("a", "game", "original", True, "played")
    assert game.people == [person(1, faction=FACTIONS[seat_that(won=True) - 1], score=score_that(won=True))]
    assert {seat.bot: seat.rating for seat in game.seats if seat.bot} == {
        "easy": None,
        RIVALS[0]: tek.rivals()[0].rating,
    }


def test_a_game_is_recorded_once(history):
    history.add(result_of(finished(won=True, id="a")))
    history.add(result_of(finished(won=True, id="a")))
    assert len(history.latest()) == 1


def test_what_does_not_count(history):
    bots_alone = finished(won=True)
    bots_alone.players = (Player(bot="easy"),) * 3
    history.add(result_of(bots_alone))
    history.add(result_of(finished(won=True, practice=True, rated=True)))
    history.add(result_of(finished(won=True, lesson=Lesson(id="war", title={}, summary={}, beats=()))))
    assert (len(history.latest()), history.ratings(), history.is_newcomer()) == (3, [], True)


def test_the_later_ending_of_an_ordinary_game_stands(history):

    history.add(result_of(finished(won=False, id="a")))
    history.add(result_of(finished(won=True, id="a")))
    assert results(history) == [True]


@pytest.mark.parametrize("about", [{"rated": True}, {"daily": "2026-01-02"}])
def test_the_first_ending_of_a_rated_or_daily_game_stands(history, about):
    played_out = finished(won=True, id="a", **about)
    history.add(result_of(played_out.at(20)))
    history.add(result_of(played_out))
    assert results(history) == [False]


@pytest.mark.parametrize("ending", ["resigned", "discarded"])
def test_giving_up_is_the_last_place_however_the_game_stood(history, ending):
    game = finished(won=True, bots=RIVALS, rated=True)
    game = game.at(game.length - 1)
    if ending == "resigned":
        game.about = replace(game.about, resigned=seat_that(won=True))
    before = history.rating()
    history.add(result_of(game))
    (recorded,) = history.latest()
    assert (recorded.ending, recorded.best.place) == (ending, 3)
    assert history.rating().value < before.value


def test_a_game_that_was_stopped_is_scored_as_it_stood():
    game = finished(won=True, stopped=True)
    result = result_of(game.at(game.length - 1))
    assert (result.ending, result.best.won) == ("stopped", True)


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
    history.add(result_of(game))
    seats = history.latest()[0].seats
    assert [(seats[seat - 1].kept, seats[seat - 1].broken) for seat in (attacker, defender)] == [(1, 0), (0, 1)]


def test_a_rival_remembers_the_games_that_it_sat_at(history):
    rival = RIVALS[0]
    earlier = [
        entry(person(2, "Player", kept=2), bot(3, rival), bot(1)),
        entry(person(2, "玩家", broken=1), bot(1, rival)),
        entry(person(1, broken=5), bot(2, RIVALS[1])),
        entry(person(1, "Ada", kept=1), person(3, "Bo"), bot(2, rival)),
        entry(person(1), bot(2, rival), id="this"),
    ]
    history.rebuild(earlier)
    game = finished(won=True, id="this")
    assert history.memories(game, rival) == {seat_that(won=True): Memory(wins=1, losses=1, kept=2, broken=1)}
    game.players = (Player("Bo"), Player("Ada"), Player(bot=rival))
    assert history.memories(game, rival) == {1: Memory(losses=1), 2: Memory(wins=1, kept=1)}
