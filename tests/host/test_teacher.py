"""A lesson's script as the controller of every seat."""

import pytest
from small_games import INVASION, WatchedClient, moves, played, two_seats

from tek.client.war_flow import WarFlow
from tek.content.record import About, Beat, Lesson
from tek.host.messages import Note, Question
from tek.host.teacher import Teacher
from tek.modes.curriculum import shipped_game, shipped_games

TITLE = {"en": "Peace"}
WORDS = {"en": "Read this."}
BEATS = (
    Beat(say=WORDS, point=("tower",)),
    Beat(play=INVASION[0]),
    Beat(play=INVASION[1]),
    Beat(play="call 2"),
    Beat(say=WORDS, play="call 1"),
    Beat(say=WORDS, play="peace"),
    Beat(play="peace"),
)


def lesson_at(index):
    game = two_seats(bots=[2])
    bookmarks = []
    lesson = Lesson(id="peace", title=TITLE, summary={}, beats=BEATS)
    game.about = About(lesson=lesson)
    teacher = Teacher(lesson, game, index, lambda *bookmark: bookmarks.append(bookmark))
    return WatchedClient(game, guide=teacher), bookmarks


def run(client):
    for _ in BEATS:
        client.tick()


def test_spoken_beats_wait_for_the_player_and_the_rest_play_themselves():
    client, bookmarks = lesson_at(0)
    run(client)
    assert client.status.note == Note(TITLE, WORDS, 1, 3, ("tower",), caller=None, only_read=True)
    assert client.question is None
    client.read_note()
    assert client.status.note is None
    assert client.question is None
    run(client)
    assert client.view.callers == [2]
    assert client.status.note == Note(TITLE, WORDS, 2, 3, (), caller=1, only_read=False)
    assert client.question is None
    client.call_for_peace(1)
    run(client)
    assert client.question == Question(1, wanted="peace")
    assert client.question_for(2) is None
    client.answer(1, moves("peace"))
    assert not client.finished
    client.tick()
    assert client.finished
    assert client.status.note is None
    assert played(client.view) == [*INVASION, "peace", "peace"]
    assert bookmarks == [*((index, False) for index in range(1, 7)), (0, True)]
    assert client.worker.asked == []


@pytest.mark.parametrize(("index", "length", "calls"), [(1, 0, 0), (4, 2, 1), (99, 2, 2)])
def test_a_lesson_resumes_where_it_was_left_and_at_the_latest_at_its_last_beat(index, length, calls):
    client, _ = lesson_at(index)
    assert (client.view.length, len(client.view.calls)) == (length, calls)
    assert not client.finished


@pytest.mark.parametrize(("index", "offered"), [(3, []), (4, [1])])
def test_a_call_is_offered_only_when_the_note_asks_for_it(index, offered):
    flow = WarFlow(lesson_at(index)[0])
    assert flow.people == [1]
    assert [seat for seat in flow.sides if flow.may_call(seat)] == offered


def test_a_lesson_allows_no_undo():
    client, _ = lesson_at(3)
    assert client.why_not.undo == "table.not_in_lesson"
    assert client.idle_phrase == "table.read_first"


def test_each_shipped_lesson_leads_to_the_next():
    games = shipped_games("lessons")
    following = [shipped_game("lessons", game.about.lesson.id, later=1) for game in games]
    assert following == [*games[1:], None]
    assert shipped_game("lessons", "no such lesson") is None
