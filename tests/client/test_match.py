"""A match asks every seat alike, and shows nobody a secret."""

from dataclasses import replace
from pathlib import Path

import pytest
from small_games import INVASION, SlowWorker, WatchedMatch, moves, played, two_seats

import tek
from tek.client.controllers import Controller, Person, Question, controllers_for
from tek.client.match import PAUSE
from tek.profile import saves

SECRET = "bid ore=2 mana=3"


def bids_in(game):
    return [str(bid) for bid in game.state.war.bids] + played(game) + list(game.record().moves)


# ---- People


def test_a_person_is_asked_and_the_answer_is_played_at_once():
    match = WatchedMatch(two_seats())
    match.advance(10, pace=1)
    assert match.question == Question(1)
    assert match.question_for(2) is None
    match.answer(1, moves("choose build", "build"))
    assert played(match.view) == played(match.game) == ["choose build", "build"]
    assert match.question == Question(2)
    assert match.event_player.busy


def test_a_persons_forced_move_plays_itself_after_a_pause():
    match = WatchedMatch(two_seats("choose build", "build", rules="rulebook", first={"ore": 0}, to_move=2))
    assert match.question is None
    match.advance(PAUSE * 1.5, pace=2)
    assert match.game.length == 2
    match.advance(PAUSE * 0.6, pace=2)
    assert played(match.game)[2:] == ["collect"]


def test_a_bid_is_asked_for_even_with_nothing_to_bid():
    game = two_seats("choose patrol", "patrol 1A 1B", first={"food": 0, "ore": 0, "mana": 0})
    game.state.war = game.state.war._replace(peace=False)
    assert len(game.legal_moves()) == 1
    assert WatchedMatch(game).question == Question(1)


def test_a_defenders_early_bid_waits_for_the_attackers():
    match = WatchedMatch(two_seats(*INVASION, bots=[1]))
    assert match.question is None
    assert match.question_for(2) == Question(2)
    match.answer(2, moves("bid mana=1"))
    assert match.question_for(2) is None
    match.bot_says(False)
    match.bot_says("bid nothing")
    match.advance(0, pace=1)
    assert played(match.game)[2:] == ["bid nothing", "bid mana=1"]


def test_undo_drops_an_early_bid():
    match = WatchedMatch(two_seats("collect", *INVASION, bots=[1], to_move=2))
    match.answer(2, moves("bid mana=1"))
    match.undo()
    match.tick()
    assert played(match.game) == []
    assert match.question == Question(2)


# ---- Bots


def test_a_bot_pauses_before_its_turn_but_not_before_the_action_that_it_chose():
    match = WatchedMatch(two_seats(bots=[1, 2]))
    match.think_ahead()
    match.worker.reply("choose patrol")
    match.advance(0, pace=1)
    assert match.game.length == 0
    match.hurry()
    match.advance(0, pace=1)
    match.think_ahead()
    match.worker.reply("patrol 1A 1D")
    match.advance(0, pace=1)
    match.think_ahead()
    match.worker.reply("collect")
    match.advance(0, pace=1)
    assert played(match.game) == ["choose patrol", "patrol 1A 1D"]
    assert [asked.level for asked in match.worker.asked] == ["easy"] * 3


def test_a_bot_is_not_asked_for_a_forced_move():
    match = WatchedMatch(two_seats("choose build", bots=[1]))
    match.tick()
    assert played(match.game) == ["choose build", "build"]
    assert match.worker.asked == []


def test_a_bot_thinks_once_unless_it_is_interrupted():
    match = WatchedMatch(two_seats(bots=[1]))
    match.tick()
    match.tick()
    assert match.worker.questions == ["move"]
    match.interrupt()
    match.bot_says("collect")
    assert played(match.game) == ["collect"]
    assert match.worker.questions == ["move", "move"]


def test_the_games_id_seeds_the_bots():
    def seeds(game):
        match = WatchedMatch(game)
        match.bot_says("collect")
        match.tick()
        return [asked.seed for asked in match.worker.asked]

    game = two_seats(bots=[1, 2])
    first = seeds(game)
    assert first[0] != first[1]
    assert seeds(game.at(0)) == first
    assert seeds(two_seats(bots=[1, 2])) != first


def test_bots_have_their_say_before_they_bid_and_answer_a_call():
    match = WatchedMatch(two_seats(*INVASION, bots=[1, 2]))
    match.think_ahead()
    assert match.worker.asked == []
    match.bot_says(False)
    match.bot_says(True)
    assert match.view.callers == [2]
    assert match.sounds == ["call"]
    assert match.listening
    match.bot_says(False)
    assert not match.listening
    assert match.worker.questions == ["call 1", "call 2", "call 1", "move"]
    match.event_player.skip()
    assert match.event_player.log[-1].kind == "call"


def test_a_silent_bot_is_asked_afresh_after_an_undo_but_not_after_a_pause():
    match = WatchedMatch(two_seats(*INVASION, bots=[2]))
    match.bot_says(False)
    match.interrupt()
    match.tick()
    assert match.worker.questions == ["call 2"]
    match.undo()
    match.answer(1, moves(*INVASION))
    match.bot_says(True)
    assert match.view.callers == [2]


# ---- Any controller


class Recorder(Controller):
    """Stands for a seat on another machine: all that it could send is in the views that it is given."""

    def __init__(self, seat):
        super().__init__(seat)
        self.views = []

    def own_move(self, view):
        self.views.append(view)
        return view.legal_moves()[0]


def test_one_method_is_enough_to_play_a_seat():
    match = WatchedMatch(two_seats(*INVASION, SECRET), [Person(1), seat := Recorder(2)])
    assert match.question is None
    match.tick()
    assert match.game.length == 4
    assert SECRET not in bids_in(seat.views[0])


def test_a_seat_can_be_handed_to_a_bot_and_back():
    match = WatchedMatch(two_seats())
    changes = match.changes
    match.hand_over(1, "hard")
    assert match.changes > changes
    assert match.question is None
    match.think_ahead()
    match.worker.reply("collect")
    match.think_ahead()
    match.hand_over(1, None)
    match.tick()
    assert match.question == Question(1)
    assert match.game.length == 0


# ---- Secrets


def test_a_bot_is_not_shown_a_sealed_bid():
    match = WatchedMatch(two_seats(*INVASION, SECRET, bots=[2]))
    match.tick()
    assert SECRET not in bids_in(match.worker.asked[-1].view)


def test_what_the_scenes_read_holds_no_sealed_bid():
    match = WatchedMatch(two_seats(*INVASION, practice=True))
    match.answer(1, moves(SECRET))
    match.event_player.skip()
    seen = bids_in(match.view) + [str(bid) for bid in match.event_player.state.war.bids]
    match.undo()
    match.redo()
    seen += bids_in(match.view) + bids_in(WatchedMatch(match.game).view)
    assert SECRET in bids_in(match.game)
    assert SECRET not in seen


def test_no_scene_reads_the_true_game():
    ui = Path(tek.__file__).parent / "ui"
    drawing = [*(ui / "scenes").rglob("*.py"), *(ui / "table").rglob("*.py")]
    assert drawing
    assert [path.name for path in drawing if "match.game" in path.read_text(encoding="utf-8")] == []


# ---- Help


@pytest.mark.parametrize("bid", [(), (SECRET,)])
def test_a_defenders_hint_is_about_their_own_bid_and_knows_no_secret(bid):
    match = WatchedMatch(two_seats(*INVASION, *bid))
    match.ask_for_hint(2)
    view = match.worker.asked[-1].view
    assert view.to_move == 2
    assert SECRET not in bids_in(view)
    assert match.game.length == 2 + len(bid)


@pytest.mark.parametrize("end", [WatchedMatch.interrupt, lambda match: match.answer(1, moves("collect"))])
def test_a_hint_is_worked_out_once_and_lasts_until_a_move_or_a_pause(end):
    match = WatchedMatch(two_seats())
    assert not match.hint_asked
    match.ask_for_hint(1)
    match.ask_for_hint(1)
    assert match.worker.questions == ["hint"]
    assert match.hint_asked
    assert match.hint is None
    match.worker.reply(advice := object())
    assert match.hint is advice
    end(match)
    assert match.hint is None


def test_undo_and_redo_stop_the_bot_and_move_the_table_at_once():
    match = WatchedMatch(two_seats(bots=[2]))
    match.answer(1, moves("choose build", "build"))
    match.think_ahead()
    match.undo()
    assert match.worker.asked[-1].job.cancelled
    assert not match.event_player.busy
    assert match.can_redo
    assert match.why_no_undo() == "undo.nothing"
    match.redo()
    assert match.event_player.state.seat(1).tower == match.view.state.seat(1).tower == 1
    assert match.sounds == ["undo", "undo"]


def test_a_match_is_finished_when_its_game_is():
    game = two_seats(ending=True, markers=("patrol", "quest", "trade", "expand"))
    match = WatchedMatch(game)
    assert not match.finished
    assert match.guide.idle_phrase(match.view) == "table.wait"
    match.answer(1, moves("choose build", "build"))
    match.tick()
    assert match.finished
    assert match.question is None
    assert match.guide.idle_phrase(match.view) == "event.over"


def test_a_match_can_be_saved_under_a_name():
    WatchedMatch(two_seats("collect")).save_as("evening")
    (entry,) = saves.listing()
    assert entry.game.about.name == "evening"
    assert played(entry.game) == ["collect"]


# ---- Rated games, and games without help


def test_a_game_that_is_made_unrated_stays_so_through_undo_and_redo():
    game = two_seats(bots=[2])
    game.about = replace(game.about, rated=True)
    match = WatchedMatch(game)
    match.answer(1, moves("collect"))
    match.undo()
    match.make_unrated()
    assert match.view.about.rated is False
    match.redo()
    assert (match.view.length, match.view.about.rated) == (1, False)


def test_it_is_the_person_who_resigns():
    match = WatchedMatch(two_seats(bots=[1]))
    match.resign()
    assert (match.view.about.resigned, match.view.is_finished) == (2, True)


def test_hints_can_be_switched_off():
    game = two_seats()
    assert WatchedMatch(game).why_no_hint() == ""
    game.about = replace(game.about, no_hints=True)
    assert WatchedMatch(game).why_no_hint() == "hint.switched_off"


def test_a_bot_is_given_its_own_memories_of_the_game_at_hand():
    class Listening(SlowWorker):
        def move(self, level, view, seed, memories):
            self.memories = memories
            return super().move(level, view, seed, memories)

    game = two_seats(bots=[1])
    worker = Listening()
    bot, _ = controllers_for(game, worker, lambda recalled, name: {2: (recalled, name)})
    bot.decide(game.view(1))
    assert worker.memories == {2: (game, "easy")}
