"""The rating, and the rivals that are matched to it."""

import random
import statistics

import pytest
from careers import LATER_GAMES, career
from hypothesis import given
from hypothesis import strategies as st
from results import bot, entry, person

import tek
from tek.profile.matchmaking import fair_rivals
from tek.profile.rating import NEWCOMER, Duel, Rating, after, chance, duels_of

RIVALS = tek.rivals()
RATINGS = st.builds(Rating, st.floats(0, 3000), st.floats(50, NEWCOMER.deviation))
OPPONENTS = st.lists(st.integers(0, 4000), min_size=1, max_size=4)


def test_400_points_are_odds_of_ten_to_one():
    assert chance(1900, 1500) == pytest.approx(10 / 11)


@given(RATINGS, OPPONENTS)
def test_a_win_never_lowers_the_rating_and_a_loss_never_raises_it(before, opponents):
    loss, tie, win = [after(before, [Duel(each, result) for each in opponents]).value for result in (0, 0.5, 1)]
    assert loss <= before.value <= win
    assert loss <= tie <= win


def test_a_lost_first_game_does_not_throw_the_rating_far_below_the_rival():
    assert 300 < after(NEWCOMER, [Duel(500, 0)]).value < 500


def test_a_game_of_many_seats_tells_more_than_one_duel_and_less_than_several_games():
    before = Rating(1000, 200)
    duel = Duel(1000, 0.5)
    three_games = after(after(after(before, [duel]), [duel]), [duel])
    assert three_games.deviation < after(before, [duel] * 3).deviation < after(before, [duel]).deviation


def test_only_one_persons_rated_game_has_duels_and_only_with_rivals():
    seats = (person(2), bot(1, "a", 900), bot(2, "b", 800), bot(4, "c", 700), bot(5, "easy"))
    assert duels_of(entry(*seats, rated=True)) == [(900, 0), (800, 0.5), (700, 1)]
    assert duels_of(entry(*seats)) == []
    assert duels_of(entry(*seats[:2], person(3, "Bo"), rated=True)) == []


def test_a_first_match_is_against_the_gentlest():
    assert fair_rivals(NEWCOMER, reversed(RIVALS), 2, random.Random(1)) == RIVALS[:2]


@given(st.floats(-500, 4500), st.integers(1, 4), st.randoms())
def test_the_rivals_of_a_match_are_different_and_near(value, count, rng):
    chosen = fair_rivals(Rating(value, 100), RIVALS, count, rng)
    below = [rival.id for rival in RIVALS if rival.rating <= value][-count:]
    above = [rival.id for rival in RIVALS if rival.rating > value][:count]
    assert len({rival.id for rival in chosen} & {*below, *above}) == count


def test_between_two_rivals_the_chance_is_even_on_average():
    level = RIVALS[3].rating + (RIVALS[4].rating - RIVALS[3].rating) / 5
    rng = random.Random(1)
    chances = [chance(level, fair_rivals(Rating(level, 100), RIVALS, 1, rng)[0].rating) for _ in range(1000)]
    assert statistics.mean(chances) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("strength", [RIVALS[1].rating, RIVALS[-3].rating])
def test_the_rating_finds_a_players_strength_and_the_matches_are_then_fair(strength, seats):
    rng = random.Random(1)
    careers = [career(strength, seats, rng) for _ in range(25)]
    assert statistics.median(each.error for each in careers) < 100
    assert 0.4 < statistics.mean(each.later_wins for each in careers) / LATER_GAMES < 0.6
