"""A lesson's script as the controller of every seat."""

import pytest
from small_games import INVASION, WatchedMatch, moves, played, two_seats

from tek.client.controllers import Question
from tek.client.guide import Note
from tek.client.war_flow import WarFlow
from tek.content.record import Beat, Lesson
from tek.modes.curriculum import shipped_game, shipped_games
from tek.modes.teacher import Teacher
from tek.rules.model.moves import PEACE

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
    teacher = Teacher(lesson, game, index, lambda *bookmark: bookmarks.append(bookmark))
    return WatchedMatch(game, teacher.controllers(game), teacher), bookmarks


def run(match):
    for _ in BEATS:
        match.tick()


def test_spoken_beats_wait_for_the_player_and_the_rest_play_themselves():
    match, bookmarks = lesson_at(0)
    run(match)
    assert match.guide.note == Note(TITLE, WORDS, 1, 3, ("tower",), caller=None, only_read=True)
    assert match.question is None
    match.go_on()
    assert match.guide.note is None
    assert match.question is None
    run(match)
    assert match.view.callers == [2]
    assert match.guide.note == Note(TITLE, WORDS, 2, 3, (), caller=1, only_read=False)
    assert match.question is None
    match.call_for_peace(1)
    run(match)
    assert match.question == Question(1, wanted=PEACE)
    assert match.question_for(2) is None
    match.answer(1, moves("peace"))
    assert not match.finished
    match.tick()
    assert match.finished
    assert match.guide.note is None
    assert played(match.game) == [*INVASION, "peace", "peace"]
    assert bookmarks == [*((index, False) for index in range(1, 7)), (0, True)]
    assert match.worker.asked == []


@pytest.mark.parametrize(("index", "length", "calls"), [(1, 0, 0), (4, 2, 1), (99, 3, 2)])
def test_a_lesson_resumes_where_it_was_left_and_at_the_latest_at_its_last_beat(index, length, calls):
    match, _ = lesson_at(index)
    assert (match.game.length, len(match.game.calls)) == (length, calls)
    assert not match.finished


@pytest.mark.parametrize(("index", "offered"), [(3, []), (4, [1])])
def test_a_call_is_offered_only_when_the_note_asks_for_it(index, offered):
    flow = WarFlow(lesson_at(index)[0])
    assert flow.people == [1]
    assert [seat for seat in flow.sides if flow.may_call(seat)] == offered


def test_a_lesson_allows_no_undo():
    match, _ = lesson_at(3)
    assert match.why_no_undo() == "table.not_in_lesson"
    assert match.guide.idle_phrase(match.view) == "table.read_first"


def test_each_shipped_lesson_leads_to_the_next():
    games = shipped_games("lessons")
    following = [shipped_game("lessons", game.about.lesson.id, later=1) for game in games]
    assert following == [*games[1:], None]
    assert shipped_game("lessons", "no such lesson") is None
