"""A game is never lost: the record, Continue, undo, replay, bad files and unexpected errors."""

from contextlib import ExitStack
from pathlib import Path

import pygame
from files import samples
from files.samples import held_open
from gallery import finished, moves, position
from hands import Hands
from results import full_disk

import tek
from tek.content.record import About
from tek.profile import saves
from tek.profile.settings import load_settings
from tek.ui.scenes.game.curtain import CurtainScene
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.menus.title import TitleScene
from tek.ui.scenes.record.saves import SavesScene
from tek.ui.window import Window

SEATS = [{"ore": 6, "mana": 3, "meeples": ("1A", "1C")}, {"ore": 6, "mana": 3, "meeples": ("1B", "2A")}]


def play(hands, *decisions):
    for decision in decisions:
        hands.decider()
        hands.make(*moves(*decision.split(", ")))
    hands.decider()


def test_continue_between_two_bids_asks_for_the_first_again():
    with Hands() as hands:
        hands.open(position(SEATS))
        play(hands, "choose patrol, patrol 1A 1B", "bid mana=2")
    with Hands() as hands:
        hands.click("continue")
        assert hands.decider() == 1
        play(hands, "bid mana=1", "bid ore=3")
        assert hands.game.position()["seats"][0]["meeples"] == ["1C"]


def test_an_old_save_with_a_sealed_bid_opens_behind_the_curtain(hands):
    hands.app.open(Path(samples.__file__).parent / "released/format-1/between-bids.yaml")
    hands.wait_until(lambda: isinstance(hands.scene, CurtainScene), frames=3)
    play(hands, "bid ore=3")
    assert hands.game.position()["seats"][1]["meeples"] == ["2A"]


def test_a_new_game_leaves_the_old_one_in_the_list(hands):
    hands.open(position(SEATS))
    play(hands, "collect")
    hands.click("menu", "home", "new", "start", "menu", "home", "menu", "saves", "open.1")
    assert hands.game.record().moves == ("collect",)


def test_playing_on_from_an_earlier_save_makes_a_copy_and_says_so(hands):
    hands.open(position(SEATS))
    named = saves.save_named(hands.game, "earlier")
    play(hands, "collect")
    hands.app.open(named)
    hands.click("file")
    assert "counts for nothing" in hands.words
    play(hands, "choose build, build")
    assert [(game.about.copy, game.length) for game in hands.stored()] == [(True, 2), (False, 1)]


def test_a_named_save_shows_its_name_and_opens(hands):
    hands.open(position(SEATS))
    play(hands, "collect")
    hands.click("menu", "save")
    hands.type("../evening 🐉")
    hands.press(pygame.K_RETURN)
    hands.click("ok", "home", "menu", "saves", "kind.named")
    hands.wait()
    assert "../evening 🐉" in hands.words
    hands.click("open.0")
    assert hands.game.length == 1


def test_a_dropped_file_opens_and_a_bad_one_gets_a_dialog(hands, tmp_path):
    good = tmp_path / "good.yaml"
    bad = tmp_path / "bad.yaml"
    position(SEATS).save(good)
    bad.write_text("format: 1\nrules: orignal\nseats: []\n")
    hands.post(pygame.DROPFILE, file=str(good))
    assert isinstance(hands.scene, TableScene)
    hands.post(pygame.DROPFILE, file=str(bad))
    assert all(part in hands.scene.words for part in ("bad.yaml", "line 2", "'original'"))
    hands.click("ok")
    assert isinstance(hands.scene, TableScene)


def test_a_full_disk_gives_a_warning_and_the_moves_are_stored_a_little_later(hands, monkeypatch):
    hands.open(position(SEATS))
    with full_disk():
        play(hands, "collect", "collect")
        assert "could not be saved (database or disk is full)" in hands.words
    monkeypatch.setattr("tek.profile.record.RETRY_SECONDS", 0)
    hands.wait()
    with Hands() as other:
        assert other.stored()[0].length == 2


def test_quitting_on_a_full_disk_offers_to_save_elsewhere(tmp_path):
    with Hands() as hands:
        hands.open(position(SEATS))
        disk = ExitStack()
        disk.enter_context(full_disk())
        play(hands, "collect", "collect")
        for event in (pygame.WINDOWCLOSE, pygame.QUIT):  # one click on the close button sends both
            hands.post(event)
        assert hands.app.running
        hands.scene.folder.text = f'"{tmp_path / "stick"}"'
        hands.press(pygame.K_RETURN)
        hands.wait_until(lambda: "To carry on later" in hands.words)
        hands.click("quit")
        assert not hands.app.running
    disk.close()
    with Hands() as hands:
        assert hands.stored()[0].length == 0
        hands.post(pygame.DROPFILE, file=str(next((tmp_path / "stick").iterdir())))
        hands.click("import")
        hands.wait_until(lambda: hands.can("ok"))
        hands.click("ok", "continue")
        assert (hands.game.length, hands.game.about.copy) == (2, False)


def test_making_room_on_the_disk_lets_the_quitting_go_on(hands):
    hands.open(position(SEATS))
    with full_disk():
        play(hands, "collect", "collect")
        hands.post(pygame.QUIT)
    hands.app.record.store_waiting()
    hands.wait()
    assert (hands.app.running, hands.stored()[0].length) == (False, 2)


def test_a_setting_that_could_not_be_saved_is_saved_on_closing():
    with Hands() as hands, held_open():
        hands.app.change("muted", True)
    assert load_settings()[0].muted


def test_a_move_in_a_stale_window_brings_it_up_to_date():
    with Hands() as first, Hands() as second:
        first.open(position(SEATS))
        second.app.resume(first.game.about.id)
        play(first, "collect", "collect")
        second.wait()
        second.make(*moves("choose build", "build"))
        assert "another window" in second.words
        assert second.game.record().moves == ("collect", "collect")
        play(second, "collect")
        assert [game.length for game in first.stored()] == [3]


def test_deleting_the_game_on_the_table_leaves_it(hands):
    hands.open(position(SEATS))
    hands.app.stage.push(SavesScene(hands.app))
    hands.wait()
    hands.click("delete.0", "delete")
    assert (isinstance(hands.scene, TitleScene), hands.stored()) == (True, [])


def test_a_file_is_stored_only_once_it_is_played_on(hands, tmp_path):
    position(SEATS).save(tmp_path / "friend.tek")
    for path in (saves.save_named(position(SEATS), "Evening"), tmp_path / "friend.tek"):
        hands.post(pygame.DROPFILE, file=str(path))
        assert hands.stored() == []
    play(hands, "collect")
    assert [game.length for game in hands.stored()] == [1]


def test_two_windows_keep_each_others_settings():
    with Hands() as first, Hands() as second:
        first.app.change("music_volume", 1)
        second.app.change("speed", "slow")
    settings, _ = load_settings()
    assert (settings.music_volume, settings.speed) == (1, "slow")


def test_an_unexpected_error_saves_the_game_and_says_where(home, monkeypatch):
    with Hands(window=Window) as hands:
        hands.open(position(SEATS))
        play(hands, "collect")
        monkeypatch.setattr("tek.ui.table.board.banners.draw", lambda _: 1 / 0)
        hands.hover("collect")
        (report,) = (home / "reports").iterdir()
        assert str(report) in hands.scene.words
        assert "Continue resumes it" in hands.scene.words
        assert hands.stored()[0].length == 1
        assert "ZeroDivisionError" in report.read_text()
        assert tek.load(report).record().moves == ("collect",)
        hands.click("ok")
        assert isinstance(hands.scene, TitleScene)


# ---- Undo


def test_undo_takes_back_the_bots_replies_and_redo_restores_them(hands):
    hands.open(position(SEATS, bots=[2]))
    play(hands, "choose build, build")
    replied = hands.game.record().moves
    assert len(replied) > 2
    hands.click("undo")
    assert hands.game.length == hands.stored()[0].length == 0
    assert not hands.can("undo")
    hands.click("redo")
    assert hands.game.record().moves == replied


def test_undo_into_another_persons_move_asks_the_table(hands):
    hands.open(position(SEATS))
    play(hands, "collect", "collect")
    hands.click("undo", "undo")
    assert hands.game.length == 1
    hands.click("decline", "undo", "agree")
    assert hands.game.length == 0


def test_undo_stops_at_a_reveal_unless_it_is_practice(hands):
    for practice, length in ((False, 4), (True, 2)):
        game = position(SEATS)
        game.about = About(practice=practice)
        hands.open(game)
        play(hands, "choose patrol, patrol 1A 1B", "bid mana=2", "bid ore=1")
        hands.click("undo")
        assert hands.game.length == length


# ---- Replay


def test_a_replay_steps_and_scrubs_and_plays_on_as_practice(hands):
    game = finished(3)
    hands.open(game)
    hands.click("replay", "right", "right", "right", "left")
    assert hands.scene.game.position() == game.at(2).position()
    hands.click("scrub")
    assert abs(hands.scene.game.length - game.length / 2) <= 1
    moves_so_far = hands.scene.game.record().moves[:-1]
    hands.click("play_on")
    assert hands.game.about.practice
    assert hands.game.about.id != game.about.id
    assert hands.game.record().moves[: len(moves_so_far)] == moves_so_far


def test_playing_on_never_keeps_a_bid_that_was_not_revealed(hands):
    hands.open(position(SEATS))
    play(hands, "choose patrol, patrol 1A 1B", "bid mana=2")
    hands.click("peek", "log", "replay", "last", "play_on")
    assert hands.game.record().moves == ("choose patrol", "patrol 1A 1B")


def test_a_costly_move_is_played_out_both_ways_and_can_be_tried_again(hands):
    hands.open(finished(2))
    hands.click("review")
    hands.wait()
    report = hands.scene.review.reports[1]
    mistake = report.mistakes[0]
    finished_moves = hands.game.record().moves
    hands.click("tab.moves", f"card.{1 + bool(report.best_move)}")
    shown = hands.scene
    hands.wait_until(lambda: not shown.replay.playing)
    assert shown.game.record().moves == (*finished_moves[: mistake.length], *map(str, mistake.line))
    hands.click("line.played")
    hands.wait_until(lambda: not shown.replay.playing)
    assert shown.game.length > mistake.length
    assert shown.game.record().moves == finished_moves[: shown.game.length]
    hands.click("play_on")
    assert hands.game.about.practice
    assert hands.game.record().moves == finished_moves[: mistake.length]
