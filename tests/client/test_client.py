"""A client shows the host's moves at its own pace, and its bots keep to that pace."""

from pathlib import Path

import pytest
from small_games import INVASION, Guest, SlowWorker, WatchedClient, moves, played, two_seats

import tek
from tek.client.client import PAUSE, Client
from tek.client.link import LocalLink
from tek.content.record import Player
from tek.host.host import Host
from tek.host.messages import Play, Question

SECRET = "bid ore=2 mana=3"


def bids_in(game):
    return [str(bid) for bid in game.state.war.bids] + played(game) + list(game.record().moves)


# ---- People


def test_a_person_is_asked_and_the_answer_is_played_at_once():
    client = WatchedClient(two_seats())
    client.advance(10, pace=1)
    assert client.question == Question(1)
    assert client.question_for(2) is None
    client.answer(1, moves("choose build", "build"))
    assert played(client.view) == played(client.host.game) == ["choose build", "build"]
    assert client.question == Question(2)
    assert client.event_player.busy


def test_a_refused_answer_is_reported_and_asked_again():
    client = WatchedClient(two_seats())
    client.answer(1, moves("build"))
    assert (client.refusals, client.question) == (["host.illegal"], Question(1))


def test_a_persons_forced_move_plays_itself_after_a_pause():
    client = WatchedClient(two_seats("choose build", "build", rules="rulebook", first={"ore": 0}, to_move=2))
    assert client.question is None
    client.advance(PAUSE * 1.5, pace=2)
    assert client.view.length == 2
    client.advance(PAUSE * 0.6, pace=2)
    assert played(client.view)[2:] == ["collect"]


def test_a_bid_is_asked_for_even_with_nothing_to_bid():
    game = two_seats("choose patrol", "patrol 1A 1B", first={"food": 0, "ore": 0, "mana": 0})
    game.state.war = game.state.war._replace(peace=False)
    assert len(game.legal_moves()) == 1
    assert WatchedClient(game).question == Question(1)


def test_a_bot_that_attacks_seals_after_the_person_so_there_is_time_to_call():
    client = WatchedClient(two_seats(*INVASION, bots=[1]))
    assert (client.question, client.question_for(2)) == (None, Question(2))
    client.bot_says(False)
    client.bot_says("bid nothing")
    assert (client.status.sealed, client.own.callers) == ((), (2,))
    client.answer(2, moves("bid mana=1"))
    assert client.question_for(2) is None
    client.tick()
    assert played(client.view)[2:] == ["bid nothing", "bid mana=1"]


# ---- Bots


def test_a_bot_pauses_before_its_turn_but_not_before_the_action_that_it_chose():
    client = WatchedClient(two_seats(bots=[1, 2]))
    client.think_ahead()
    client.worker.reply("choose patrol")
    client.advance(0, pace=1)
    assert client.host.game.length == 0
    client.hurry()
    client.advance(0, pace=1)
    client.think_ahead()
    client.worker.reply("patrol 1A 1D")
    client.advance(0, pace=1)
    client.think_ahead()
    client.worker.reply("collect")
    client.advance(0, pace=1)
    assert played(client.view) == played(client.host.game) == ["choose patrol", "patrol 1A 1D"]
    assert [asked.task.card.who for asked in client.worker.asked] == ["easy"] * 3


def test_a_bot_is_not_asked_for_a_forced_move():
    client = WatchedClient(two_seats("choose build", bots=[1]))
    client.tick()
    assert played(client.view) == ["choose build", "build"]
    assert client.worker.asked == []


def test_a_bot_thinks_once_unless_it_is_interrupted():
    client = WatchedClient(two_seats(bots=[1]))
    client.tick()
    client.tick()
    assert client.worker.questions == ["move"]
    client.interrupt()
    client.bot_says("collect")
    assert played(client.view) == ["collect"]
    assert client.worker.questions == ["move", "move"]


def test_bots_have_their_say_before_they_bid_and_answer_a_call():
    client = WatchedClient(two_seats(*INVASION, bots=[1, 2]))
    client.bot_says(False)
    client.bot_says(True)
    assert client.view.callers == [2]
    assert client.sounds == ["call"]
    assert client.status.listening
    client.bot_says(False)
    assert not client.status.listening
    assert client.worker.questions == ["call 1", "call 2", "call 1", "move"]
    client.event_player.skip()
    assert client.event_player.log[-1].kind == "call"


def test_a_silent_bot_is_asked_afresh_after_an_undo_but_not_after_a_pause():
    client = WatchedClient(two_seats(*INVASION, bots=[2]))
    client.bot_says(False)
    client.interrupt()
    client.tick()
    assert client.worker.questions.count("call 2") == 1
    client.undo()
    client.answer(1, moves(*INVASION))
    client.bot_says(True)
    assert client.view.callers == [2]


def test_a_seat_can_be_handed_to_a_bot_and_back():
    client = WatchedClient(two_seats())
    changes = client.changes
    client.hand_over(1, "hard")
    assert client.changes > changes
    assert (client.question, client.at_screen) == (None, [2])
    client.think_ahead()
    client.worker.reply("collect")
    client.think_ahead()
    client.hand_over(1, None)
    client.tick()
    assert (client.question, client.view.length) == (Question(1), 0)


def test_a_rival_is_given_its_own_memories_of_the_game_at_hand():
    game = two_seats()
    rival = tek.rivals()[0]
    game.players = (Player(bot=rival.id), Player())
    client = WatchedClient(game, recall=lambda recalled, name: {2: (recalled.about.id, name)})
    client.tick()
    card = client.worker.asked[-1].task.card
    assert (card.who, card.memories) == (rival, {2: (client.view.about.id, rival.id)})


# ---- Secrets


def test_neither_a_bot_nor_a_scene_is_shown_a_sealed_bid():
    client = WatchedClient(two_seats(*INVASION, bots=[2]))
    client.answer(1, moves(SECRET))
    client.bot_says(False)
    client.event_player.skip()
    assert client.worker.questions == ["call 2", "move"]
    assert SECRET not in bids_in(client.worker.asked[-1].view) + bids_in(client.view)
    assert client.event_player.state.war.bids == ()


def test_no_scene_reaches_past_its_client_to_the_host():
    ui = Path(tek.__file__).parent / "ui"
    drawing = [*(ui / "scenes").rglob("*.py"), *(ui / "table").rglob("*.py")]
    assert drawing
    assert [path.name for path in drawing if "link.host" in path.read_text(encoding="utf-8")] == []


# ---- Help


@pytest.mark.parametrize("bid", [(), (SECRET,)])
def test_a_defenders_hint_is_about_their_own_bid_and_knows_no_secret(bid):
    client = WatchedClient(two_seats(*INVASION, *bid))
    client.ask_for_hint(2)
    view = client.worker.asked[-1].view
    assert view.to_move == 2
    assert SECRET not in bids_in(view)


@pytest.mark.parametrize("end", [WatchedClient.interrupt, lambda client: client.answer(1, moves("collect"))])
def test_a_hint_is_worked_out_once_and_lasts_until_a_move_or_a_pause(end):
    client = WatchedClient(two_seats())
    assert not client.hint_asked
    client.ask_for_hint(1)
    client.ask_for_hint(1)
    assert client.worker.questions == ["hint"]
    assert client.hint_asked
    assert client.hint is None
    client.worker.reply(advice := object())
    assert client.hint is advice
    end(client)
    assert client.hint is None


def test_undo_and_redo_stop_the_bot_and_move_the_table_at_once():
    client = WatchedClient(two_seats(bots=[2]))
    client.answer(1, moves("choose build", "build"))
    client.think_ahead()
    client.undo()
    assert client.worker.asked[-1].job.cancelled
    assert not client.event_player.busy
    client.redo()
    assert client.event_player.state.seat(1).tower == client.view.state.seat(1).tower == 1
    assert client.sounds == ["undo", "undo"]


def test_play_is_finished_when_the_game_is():
    client = WatchedClient(two_seats(ending=True, markers=("patrol", "quest", "trade", "expand")))
    assert (client.finished, client.idle_phrase) == (False, "table.wait")
    client.answer(1, moves("choose build", "build"))
    assert (client.finished, client.question, client.idle_phrase) == (True, None, "event.over")


# ---- Others' moves


def watcher_behind():
    """Two moves have been played that it has not shown."""
    host = Host(two_seats(), SlowWorker())
    client = Client(host.game, LocalLink(host, seats=[]), SlowWorker(), lambda _: None)
    guest = Guest(host, 1, 2)
    for seat in (1, 2):
        guest.send(Play(("collect",)), seat=seat)
    return host, client


def test_moves_made_elsewhere_are_shown_one_at_a_time():
    _, client = watcher_behind()
    lengths = []
    for _ in range(4):
        client.advance(PAUSE * 0.6, pace=1)
        lengths.append(client.view.length)
    assert lengths == [0, 1, 1, 2]


def test_a_client_that_joins_again_has_no_replay_to_sit_through():
    host, client = watcher_behind()
    client.link.connection.deliver(host.whole_update_for(client.link.connection))
    client.advance(0, pace=1)
    assert (client.view.length, client.event_player.busy) == (2, False)
