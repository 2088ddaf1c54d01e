import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from files.samples import GAME, changed, played, put

import tek
from tek.profile import saves
from tek.profile.reports import write_report
from tek.profile.saves import Autosave, discard, export, latest_unfinished, listing, save_named

PLAYER = """
import random, tek
from tek.profile.saves import Autosave
game, chance = tek.new_game(["orcs", "elves", "humans", "dwarves"], "rulebook", seed=1), random.Random(1)
autosave = Autosave(game)
while game.to_move:
    game.play(chance.choice(game.legal_moves()))
    print(game.length, flush=True)
    autosave.write(game)
input()
"""


def some_game(moves=6, seed=1):
    return played(tek.new_game(["orcs", "elves"], seed=seed), moves, seed)


def autosaved(game):
    autosave = Autosave(game)
    autosave.write(game)
    return autosave


def dated(path, day):
    os.utime(path, (day * 86_400,) * 2)
    return path


def test_with_no_saves():
    assert (listing(), latest_unfinished()) == ([], None)


def test_continue_carries_on_in_the_same_file():
    autosaved(some_game()).close()
    path = latest_unfinished()
    game = tek.load(path)
    Autosave(game, path).write(played(game, 1))
    assert [(entry.path, entry.game.length) for entry in listing()] == [(path, 7)]


def test_a_new_game_leaves_the_unfinished_one():
    autosaved(some_game(6)).close()
    autosaved(some_game(2)).close()
    assert sorted(entry.game.length for entry in listing()) == [2, 6]


def test_two_windows_that_continue_one_game_keep_one_each():
    autosaved(some_game()).close()
    path = latest_unfinished()
    games = [tek.load(path), tek.load(path)]
    windows = [Autosave(game, path) for game in games]
    for moves, (game, window) in enumerate(zip(games, windows, strict=True), 1):
        window.write(played(game, moves))
    assert [tek.load(window.path).length for window in windows] == [7, 8]


def test_a_game_read_before_another_window_played_on_does_not_overwrite_it():
    first = autosaved(some_game(6))
    stale = tek.load(first.path)
    first.write(some_game(12))
    first.close()
    Autosave(stale, first.path).write(played(stale, 1))
    assert sorted(entry.game.length for entry in listing()) == [7, 12]


def test_a_closed_autosave_no_longer_owns_its_file():
    first = autosaved(some_game(6))
    first.close()
    second = Autosave(some_game(6), first.path)
    second.write(some_game(8))
    first.write(some_game(7))
    assert tek.load(second.path).length == 8


def test_playing_on_from_a_named_save_leaves_it_as_it_was():
    game = some_game()
    path = save_named(game, "Evening")
    Autosave(game, path).write(played(game, 4))
    assert {entry.kind: entry.game.length for entry in listing()} == {"named": 6, "unfinished": 10}


def test_a_finished_game_is_kept_and_undo_reopens_it():
    game = some_game()
    autosave = autosaved(game)
    autosave.write(played(game))
    assert ([entry.kind for entry in listing()], latest_unfinished()) == (["finished"], None)
    autosave.write(game.at(game.length - 1))
    assert ([entry.kind for entry in listing()], latest_unfinished()) == (["unfinished"], autosave.path)


@pytest.mark.parametrize("name", ["../../escape", "CON", "a/b\\c:*?", "龍" * 200, "{0} %s 🎲", ""])
def test_a_name_is_only_text_and_is_never_overwritten(tmp_path, monkeypatch, name):
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "王 [é]"))
    game = some_game()
    paths = {save_named(game, name), save_named(game, name)}
    assert [path.parent for path in paths] == [tmp_path / "王 [é]/saves/named"] * 2
    assert [entry.game.about.name for entry in listing()] == [name, name]
    assert game.about.name == ""


def test_the_listing_has_the_last_played_first_then_the_newest_and_opens_no_file(monkeypatch):
    played_first = dated(autosaved(some_game()).path, 40)
    played_last = dated(autosaved(some_game(5000)).path, 20)
    named = [dated(save_named(some_game(), "Evening"), day) for day in (60, 50)]
    paths = [played_last, played_first, *named]
    monkeypatch.setattr(saves, "load", None)
    assert [(entry.path, entry.kind) for entry in listing()] == list(
        zip(paths, ["finished", "unfinished", "named", "named"], strict=True)
    )


def test_a_damaged_save_is_listed_but_not_continued():
    sound = dated(autosaved(some_game()).path, 10)
    dated(put(sound.with_name("empty.yaml"), ""), 20)
    put(sound.with_name("broken.yaml"), "seats: [")
    _, broken, empty = listing()
    with pytest.raises(tek.BadFile, match="broken"):
        _ = broken.game
    assert (broken.kind, empty.kind, latest_unfinished()) == ("damaged", "damaged", sound)


def test_discarding_a_save_leaves_nothing_of_it(home):
    autosave = autosaved(some_game())
    autosave.close()
    discard(autosave.path)
    discard(autosave.path)
    assert [path for path in home.rglob("*") if path.is_file()] == [home / "saves/recent.txt"]


def test_saving_starts_again_once_the_folder_can_be_written(home):
    game = some_game()
    put(home, "a file is in the way")
    autosave = Autosave(game)
    with pytest.raises(OSError):
        autosave.write(game)
    home.unlink()
    autosave.write(game)
    assert latest_unfinished() == autosave.path


@pytest.mark.parametrize("seed", range(4))
def test_a_killed_game_is_at_most_one_move_behind_and_can_be_continued(seed):
    chance = random.Random(seed)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PLAYER], cwd=Path(tek.__file__).parents[1], **pipes) as player:
        lines = [player.stdout.readline() for _ in range(chance.randint(2, 30))]
        time.sleep(chance.uniform(0, 0.003))
        player.kill()
        reached = int([*lines, *player.stdout][-1])
    [entry] = listing()
    assert reached - entry.game.length in (0, 1)
    assert Autosave(entry.game, entry.path).path == entry.path


def look_at(path):
    game = tek.load(path)
    autosave = Autosave(game, path)
    autosave.write(game)
    autosave.close()


def test_looking_at_a_save_changes_no_date_and_does_not_take_over_continue(tmp_path):
    older = autosaved(some_game(3))
    older.close()
    named = save_named(some_game(4), "Evening")
    some_game(5).save(tmp_path / "friend.tek")
    dated(older.path, 10)
    dated(named, 20)
    latest = autosaved(some_game(6)).path
    before = listing()
    for path in (older.path, named, tmp_path / "friend.tek"):
        look_at(path)
    assert listing() == before
    assert latest_unfinished() == latest


def test_continue_is_the_game_last_played_even_if_the_clock_was_set_back():
    first = autosaved(some_game(3))
    second = autosaved(some_game(4))
    dated(second.path, 10)
    assert latest_unfinished() == second.path
    first.write(some_game(5))
    dated(first.path, 5)
    assert latest_unfinished() == first.path
    first.write(some_game(5000))
    assert latest_unfinished() == second.path


def test_new_saves_have_their_own_extension_and_old_ones_carry_on_as_they_are(home):
    released = Path(__file__).parents[1] / "files/released/format-1/original.yaml"
    old = put(home / "saves/unfinished/old.yaml", released.read_bytes())
    game = tek.load(old)
    game = game.at(game.length - 2)
    game.save(old)
    assert latest_unfinished() == old
    Autosave(game, old).write(game.at(game.length - 1))
    assert [(entry.path, entry.game.length) for entry in listing()] == [(old, game.length - 1)]
    assert {autosaved(game).path.suffix, save_named(game, "a").suffix, export(game).suffix} == {".tek"}


def between_bids(folder):
    text = changed(changed(GAME, "lost_kingdom: proving\n", ""), "[2A, 2A]", "[2A, 2B]").partition("moves:")[0]
    return put(folder / "war.tek", text + "moves: [choose quest, quest 1A 2B, bid ore=2]")


WRITERS = {
    "autosave": lambda game: autosaved(game).path,
    "named save": lambda game: save_named(game, "Behind the curtain"),
    "export": export,
    "error report": lambda game: write_report(game, ValueError("boom")),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_no_file_holds_a_bid_until_it_is_revealed(tmp_path, writer):
    game = tek.load(between_bids(tmp_path))
    path = WRITERS[writer](game)
    assert "bid ore" not in path.read_text(encoding="utf-8")
    resumed = tek.load(path)
    assert (resumed.to_move, resumed.state.step.phase, resumed.length) == (1, "bid", 2)
    game.play("bid nothing")
    assert tek.load(WRITERS[writer](game)).record().moves == game.record().moves


def test_a_program_still_saves_and_opens_a_sealed_bid(tmp_path):
    tek.load(between_bids(tmp_path)).save(tmp_path / "again.tek")
    game = tek.load(tmp_path / "again.tek")
    assert (game.to_move, game.record().moves[-1]) == (2, "bid ore=2")
