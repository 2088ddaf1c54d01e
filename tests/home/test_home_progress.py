from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from files.samples import played, put

import tek
from tek.home import locks
from tek.home.progress import Progress, Tally, count_game, load_progress, set_lesson
from tek.rules.model.record import About, Challenge, Lesson, Player

FACTIONS = ["orcs", "elves", "humans"]
CHALLENGE = Challenge(id="siege", title={}, summary={}, solution=())


@cache
def ended():
    return played(tek.new_game(FACTIONS, seed=1))


def seat_that(won):
    return next(n for n in (1, 2, 3) if (n in ended().position()["winners"]) == won)


def score_that(won):
    return ended().position()["seats"][seat_that(won) - 1]["score"]


def finished(won, **about):
    """The one finished game, with the person in a seat that won or lost it."""
    game, bots = ended().copy(), iter(["hard", "easy"])
    game.players = tuple(Player() if n == seat_that(won) else Player(bot=next(bots)) for n in (1, 2, 3))
    game.about = About(**about)
    return game


def test_games_are_tallied_by_faction_and_by_the_strongest_bot():
    count_game(finished(won=True, id="a"))
    count_game(finished(won=False, id="b"))
    progress = load_progress()
    assert progress.overall() == Tally(games=2, wins=1, best_score=score_that(won=True))
    assert progress.by_level() == {"hard": progress.overall()}
    assert progress.by_faction() == {
        FACTIONS[seat_that(won) - 1]: Tally(1, int(won), score_that(won)) for won in (True, False)
    }


@pytest.mark.parametrize("game_id", ["a", ""])
def test_a_game_is_counted_once(game_id):
    count_game(finished(won=True, id=game_id))
    count_game(finished(won=True, id=game_id))
    assert load_progress().overall().games == 1


def test_a_hot_seat_game_is_one_game_and_counts_for_each_faction():
    count_game(ended())
    progress = load_progress()
    assert (progress.overall().games, set(progress.by_faction()), progress.by_level()) == (1, set(FACTIONS), {})


def test_what_is_not_counted():
    bots_alone = ended().copy()
    bots_alone.players = (Player(bot="easy"),) * 3
    count_game(bots_alone)
    count_game(ended().at(20))
    count_game(finished(won=True, practice=True))
    count_game(finished(won=True, lesson=Lesson(id="war", title={}, summary={}, beats=())))
    assert load_progress() == Progress()


def test_a_challenge_is_recorded_when_it_is_won_even_on_a_second_try():
    count_game(finished(won=False, id="a", challenge=CHALLENGE))
    assert load_progress().challenges == ()
    count_game(finished(won=True, id="a", challenge=CHALLENGE))
    assert load_progress().challenges == ("siege",)


def test_a_daily_game_keeps_its_best_result():
    for index, won in enumerate([False, True, False]):
        count_game(finished(won, id=str(index), daily="2026-01-02"))
    assert load_progress().dailies == {"2026-01-02": (True, score_that(won=True))}


def test_windows_that_write_at_once_lose_nothing(monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 60)
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda n: set_lesson(f"lesson-{n}", n, done=n > 9), range(20)))
    assert load_progress().lessons == {f"lesson-{n}": (n, n > 9) for n in range(20)}


def test_a_window_that_hangs_on_to_the_lock_is_not_waited_for(home, monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 0)
    with locks.locked(home / "progress.yaml"), pytest.raises(OSError, match="another window"):
        set_lesson("war", 1, done=False)


def test_damaged_progress_is_set_aside(home):
    put(home / "progress.yaml", "total: lots")
    set_lesson("war", 1, done=False)
    assert load_progress().lessons == {"war": (1, False)}
    assert [path.read_text() for path in home.glob("*damaged*")] == ["total: lots"]


def test_progress_from_a_newer_version_is_left_alone(home):
    path = put(home / "progress.yaml", "format: 99")
    count_game(ended())
    assert path.read_text() == "format: 99"
