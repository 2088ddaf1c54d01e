"""What a page is sent, and what its presses do."""

import json
import random
import re
import time
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest
from playing import decisions, prepare, shape, varied_decisions
from screens import Screen
from small_games import INVASION, SlowWorker, played, two_seats

import tek
from tek.content.record import Player
from tek.files.library import shipped
from tek.host.host import Host
from tek.host.messages import Act, Play
from tek.net.messages import Goodbye
from tek.rules.model.state import Phase
from tek.words.language import Language
from tek.words.narration import Narrator

TRIES = 3  # of each shape of decision
CLUMSY_PRESSES = 600


def host_of(game):
    return Host(game, SlowWorker())


def three_following():
    """Seat 1 has chosen Trade and passed, and the others have yet to follow."""
    game = tek.new_game(["dwarves", "humans", "elves"], "rulebook", seed=1)
    while game.state.step.phase != "turn":
        game.play("take food=2 ore=2 mana=2" if game.state.step.phase == "take" else game.legal_moves()[0])
    game.play("choose trade")
    game.play("pass")
    return host_of(game)


def test_every_kind_of_legal_move_can_be_made_and_is_the_one_shown(tmp_path):
    tried = Counter()
    for number, (game, seat, decision) in enumerate(varied_decisions(tmp_path, each=TRIES)):
        code = ("en", "zh-TW")[number % 2]
        narrator = Narrator(Language(shipped(), code), game.setup, game.players)
        host = host_of(game.copy())
        screen = Screen(host, seat, code)
        last = prepare(screen, decision)
        if decision[-1].region:
            assert screen.dock["title"] == narrator.move(decision[-1], game.state)
            assert screen.view["lights"]["chosen"] == decision[-1].region
        assert not re.search(r"\{[a-z_]+\}", json.dumps(screen.view))
        assert screen.acts == [], "a move was played before it was confirmed"
        screen.press(last)
        assert screen.acts == [Play(tuple(map(str, decision)))]
        assert screen.notice == ""
        tried[shape(game, decision)] += 1
    assert {each.phase for each in tried} >= set(get_args(Phase)) - {"over", "action"}
    for feature in ("pair", "betrays", "is_swap"):
        assert any(getattr(each, feature) for each in tried)


def test_every_legal_move_of_a_position_can_be_made(tmp_path):
    """For one position of each phase."""
    positions = {game.state.step.phase: (game, seat) for game, seat, _ in varied_decisions(tmp_path, each=1, seed=2)}
    for game, seat in positions.values():
        for decision in decisions(game, seat):
            screen = Screen(host_of(game.copy()), seat)
            screen.press(prepare(screen, decision))
            assert screen.acts == [Play(tuple(map(str, decision)))]
    assert {"turn", "follow", "bid"} <= set(positions)


def test_a_move_on_the_map_is_previewed_and_can_be_changed_before_it_is_confirmed():
    host = host_of(two_seats())
    screen = Screen(host, 1)
    screen.press("region.1A", "region.1B")
    assert screen.dock["title"] == "Patrol from 1A to 1B"
    assert "Starts a war with Blue!" in screen.dock["words"]
    screen.press("region.2B")
    assert screen.dock["title"] == "Quest from 1A to 2B"
    screen.press("back")
    assert "to.1B" in screen.answers()
    assert played(host.game) == []


def test_a_preview_promises_no_point_that_a_war_has_yet_to_decide():
    game = tek.new_game(["orcs", "elves"], seed=1)
    for move in ("take mana=6", "settle 1A", "take mana=6", "settle 2A"):
        game.play(move)
    screen = Screen(host_of(game), 1)
    screen.press("region.1A", "region.LA")
    assert "Starts a war" in screen.dock["words"]
    assert "point" not in screen.dock["words"]


def test_a_guest_is_told_the_rules_and_the_goal_before_its_first_move():
    screen = Screen(host_of(tek.new_game(["orcs", "elves"], seed=1)), 2)
    (ribbon,) = screen.view["ribbons"]
    assert re.search("Simple rules.*highest score.*7 meeples", ribbon["words"])


def test_a_touch_that_means_no_move_says_why_or_describes_the_region():
    screen = Screen(host_of(two_seats()), 1)
    screen.press("region.2B")
    assert screen.notice.startswith("2B · ")
    screen.press("action.expand", "region.2B")
    assert screen.notice.startswith("You cannot expand in 2B.")


def test_a_press_that_was_made_for_an_earlier_question_is_refused_aloud():
    host = host_of(two_seats())
    screen = Screen(host, 1)
    earlier = screen.view["decision"]
    screen.press("collect", "play.collect")
    Screen(host, 2).press("collect", "play.collect")
    screen.send(press="action.build", decision=earlier)
    assert screen.notice == "The game has moved on since then."
    assert screen.dock["choosing"]


def test_a_quick_confirmation_cannot_play_a_move_other_than_the_one_that_it_was_shown_for():
    host = host_of(two_seats())
    screen = Screen(host, 1)
    screen.press("action.trade", "more.food", "for.ore", "more.food", "play.choose trade, trade food=1 for ore")
    assert played(host.game) == []


@pytest.mark.parametrize("has_arrived", [False, True])
def test_a_move_whose_answer_was_lost_is_played_once_on_the_next_connection(has_arrived):
    host = host_of(two_seats())
    first = Screen(host, 1)
    decision = first.view["decision"]
    trail = ["collect", "play.collect"]
    first.press(*(trail if has_arrived else trail[:1]))
    first.leave()
    if has_arrived:
        Screen(host, 2).press("action.build", "play.choose build, build")
    assert Screen(host, 1, decision=decision, trail=trail).view
    assert played(host.game).count("collect") == 1


def test_a_follower_answers_early_and_keeps_its_picks_while_another_moves():
    host = three_following()
    second, third = Screen(host, 2), Screen(host, 3)
    third.press("more.food", "more.food")
    second.press("play.collect")
    third.press("for.mana", "play.trade food=2 for mana")
    assert played(host.game)[-2:] == ["collect", "trade food=2 for mana"]


def test_a_follower_is_still_asked_while_another_picks_a_resource():
    game = tek.new_game(["dwarves", "humans", "elves"], "rulebook", seed=1)
    while game.state.step.phase != "turn":
        ruins = [
            move
            for move in game.legal_moves()
            if move.region and game.state.board.regions[move.region].terrain in ("ruins", "capital")
        ]
        game.play((ruins or game.legal_moves())[0])
    for move in ("choose trade", "pass", "collect"):
        game.play(move)
    assert (game.state.step.phase, game.to_move) == ("gain", 2)
    third = Screen(host_of(game), 3)
    third.press("play.collect")
    assert third.dock["title"] == "Your answer: Collect"


def test_an_early_answer_is_shown_and_can_be_changed():
    host = three_following()
    third = Screen(host, 3)
    third.press("play.collect")
    assert third.dock["title"] == "Your answer: Collect"
    third.press("take_back")
    Screen(host, 2).press("play.collect")
    host.advance()
    assert host.game.to_move == 3
    assert "play.collect" in third.answers()


def test_whatever_is_bid_the_others_are_sent_the_same_until_both_have_sealed():
    sent = []
    for presses in (["peace"], ["all_in"], ["more.ore"]):
        host = host_of(two_seats(*INVASION))
        attacker, defender, watcher = Screen(host, 1), Screen(host, 2), Screen(host, 0)
        attacker.press(*presses)
        attacker.press(attacker.answers()[-1])
        assert attacker.dock["title"] == "Your bid is sealed"
        assert defender.view["war"]["sides"][0]["sealed"]
        assert watcher.view["war"]
        sent.append((defender.frames, watcher.frames))
    assert sent[0] == sent[1] == sent[2]


def test_a_watcher_can_press_nothing():
    host = host_of(two_seats())
    watcher = Screen(host, 0)
    assert watcher.answers() == watcher.view["menu"] == []
    watcher.press("collect", "play.collect", "resign", "stop", "region.1A", "region.1B")
    assert played(host.game) == []
    assert not host.game.is_finished


def test_undo_and_stopping_are_put_to_the_others():
    host = host_of(two_seats())
    first, second = Screen(host, 1), Screen(host, 2)
    first.press("collect", "play.collect", "undo")
    assert second.answers() == ["decline.undo.1", "agree.undo.1"]
    assert first.dock["words"] == second.dock["words"] + " Waiting for Blue to agree."
    second.press("agree.undo.1")
    assert played(host.game) == []
    assert first.notice == "A move has been taken back."
    assert first.frames[-1]["chronicle"] == {"kept": 0, "lines": []}
    second.press("stop")
    first.press("decline.stop.2")
    assert (first.notice, second.notice) == ("", "The table plays on.")
    second.press("stop")
    first.press("agree.stop.2")
    assert second.view["result"]["text"].splitlines() == [
        "Tiny Epic Kingdoms · White and Blue share the win!",
        "1. White (Dwarves): 2",
        "1. Blue (Humans): 2",
        "Stopped and scored by agreement.",
    ]


def test_a_tie_that_is_broken_in_a_stopped_game_is_explained():
    host = host_of(two_seats(rules="rulebook", first={"ore": 9}))
    first, second = Screen(host, 1), Screen(host, 2)
    first.press("stop")
    second.press("agree.stop.1")
    assert first.view["result"]["words"].endswith("by agreement. Tied on points; more resources break the tie.")


def test_whoever_runs_out_of_time_is_told_that_a_bot_has_moved(monkeypatch):
    worker = SlowWorker()
    host = Host(two_seats(), worker, timer=30)
    first, second = Screen(host, 1), Screen(host, 2)
    host.advance()
    assert first.view and 0 < first.frames[-1]["seconds"] <= 30
    monotonic = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + 31)
    host.advance()
    worker.reply("collect")
    host.advance()
    assert played(host.game) == ["collect"]
    assert (first.notice, second.notice) == ("Your time ran out, so a bot made that move.", "")


def test_a_bot_can_be_asked_to_stand_in_for_someone_who_is_away():
    host = host_of(two_seats())
    Screen(host, 2).press("stand_in.1")
    assert host.game.players[0].deputy


def test_only_what_has_changed_is_sent():
    host = host_of(two_seats())
    screen, other = Screen(host, 1), Screen(host, 2)
    screen.press("collect", "play.collect")
    assert screen.view
    host.act(other.connection, Act(2, host.whole_update_for(other.connection).question, Play(("collect",))))
    assert screen.view
    frame = screen.frames[-1]
    assert {"lands", "factions", "meeples"}.isdisjoint(frame["view"])
    assert [line["words"][:13] for line in frame["chronicle"]["lines"]] == ["Blue collects"]


def test_a_change_of_language_rewords_the_chronicle_and_keeps_the_half_made_move():
    screen = Screen(host_of(two_seats("collect", "collect")), 1)
    screen.press("action.build")
    screen.send(language="zh-TW")
    assert "play.choose build, build" in screen.answers()
    assert screen.frames[-1]["chronicle"]["kept"] == 0
    assert not screen.dock["title"].isascii()


def test_a_name_cannot_put_an_icon_in_a_line():
    game = two_seats()
    game.players = (Player("A\ue000{name}"), replace(game.players[1], name="B"))
    assert Screen(host_of(game), 1).view["kingdoms"][0]["name"] == "A{name}"


@pytest.mark.parametrize("text", ["", "[]", "[" * 5000, '{"number": 2, "press": 1}', '{"number": 2, "name": null}'])
def test_a_bad_frame_is_refused(text):
    with pytest.raises(ValueError, match=r"."):
        Screen(host_of(two_seats()), 1).page.receive(text)


def test_a_frame_after_a_lost_one_does_nothing():
    screen = Screen(host_of(two_seats()), 1)
    screen.page.receive(json.dumps({"number": 3, "press": "collect", "decision": screen.view["decision"]}))
    assert screen.dock["choosing"]


def test_a_goodbye_is_said_in_every_language_and_is_the_last_frame():
    screen = Screen(host_of(two_seats()), 1)
    screen.page.tell(Goodbye("host.not_now"))
    assert screen.view == {}
    assert set(screen.frames[-1]["goodbye"]) == {"en", "zh-TW"}


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_clumsy_presses_and_reloads_never_leave_a_seat_that_is_awaited_without_an_answer(rules):
    chance = random.Random(3)
    host = host_of(tek.new_game(["orcs", "merfolk", "undead"], rules, seed=3))
    screens = {seat: Screen(host, seat) for seat in (1, 2, 3)}
    regions = [f"region.{region}" for region in host.game.state.board.regions]
    for _ in range(CLUMSY_PRESSES):
        host.advance()
        if host.game.is_finished:
            assert all(screen.view["result"] for screen in screens.values())
            break
        request = host.status.request
        awaited = request.waiting if request else host.status.waiting
        assert all(screens[seat].answers() for seat in awaited)
        seat = chance.choice([*awaited * 4, *screens])
        screen = screens[seat]
        if chance.random() < 0.02:
            screen.leave()
            screens[seat] = Screen(host, seat, chance.choice(["en", "zh-TW"]))
            continue
        confirmations = [name for name in screen.answers() if name.startswith("play.")]
        shown = [control["id"] for control in screen.controls()]
        screen.press(
            chance.choice([*confirmations * 8, *screen.answers() * 2, *shown, chance.choice([*regions, "undo"])])
        )
    assert host.game.length > 40
