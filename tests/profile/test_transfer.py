"""Export, import, and the upgrade from the home folders of released versions."""

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from files.samples import played, put
from results import RIVALS, bot, entry, finished, person, play_on, resigned, store

import tek
from tek.cli import main
from tek.content.record import Player
from tek.files.errors import BadFile
from tek.files.library import installed
from tek.game import resume
from tek.modes.campaigns import catalogue
from tek.profile.exporting import export
from tek.profile.progress import Bookmarks
from tek.profile.puzzles import Puzzles
from tek.profile.saves import files_in
from tek.profile.transfer import import_whole

RELEASED = Path(__file__).parents[1] / "files" / "released"
FAULTS = Path(__file__).parent / "faults"
TALLIES = [
    "overall",
    "by_faction",
    "by_level",
    "by_rules",
    "by_seat_count",
    "by_person",
    "stars",
    "only_in_totals",
]


def shown(record):
    """In the form of `played.json`."""
    history = record.history
    statistics = history.statistics()
    stars = history.stars()
    puzzles = record.progress.load(Puzzles)
    under_way = [record.games.load(each).game for each in record.games.ids(finished=False)]
    figures = {name: getattr(statistics, name) for name in TALLIES} | {
        "by_rival": by_rival(history.latest()),
        "head_to_head": sorted(statistics.head_to_head),
        "ratings": [rating.points for rating in history.ratings()],
        "order": [result.id for result in history.latest() if result.in_statistics],
        "memories": {rival: history.memory(rival) for rival in installed().rivals if any(history.memory(rival))},
        "battle_stars": {battle: sorted(stars[battle]) for battle in stars if battle.startswith("letters/")},
        "challenges": sorted(battle.split("/")[1] for battle in stars if battle.startswith("challenges/")),
        "dailies": {str(day): outcome[:2] for day, outcome in history.dailies().items()},
        "lessons": record.progress.load(Bookmarks).lessons,
        "puzzles": {"points": puzzles.points, "solved": puzzles.solved},
        "under_way": [(game.length, game.about.rated) for game in under_way],
        "finished": len([record.games.load(each) for each in record.games.ids(finished=True)]),
        "named": sorted(tek.load(path).about.name for path in files_in(record.folder / "saves/named")),
    }
    return json.loads(json.dumps(figures))


def by_rival(results):
    tallies = {}
    for result in results:
        for seat in result.seats:
            if result.in_statistics and seat.rating:
                games, wins, best = tallies.get(seat.bot, (0, 0, 0))
                tallies[seat.bot] = (games + 1, wins + (result.best.place < seat.place), max(best, result.best.score))
    return tallies


def as_released(number):
    return json.loads((RELEASED / f"format-{number}/played.json").read_text(encoding="utf-8"))


def old_home(home, number):
    return shutil.copytree(RELEASED / f"format-{number}/played", home)


def exported(record, folder, only=None):
    list(export(record, folder, only))
    return folder


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def everything(record):
    ids = [*record.games.ids(finished=False), *record.games.ids(finished=True)]
    return [record.games.load(each).game.record() for each in ids], record.history.latest(), record.history.dailies()


# ---- The upgrade


@pytest.mark.parametrize("number", [1, 2])
def test_a_released_home_shows_the_same_after_the_upgrade_and_its_files_are_left(home, launch, number):
    before = contents(old_home(home, number))
    record = launch()
    assert shown(record) == as_released(number)
    assert record.take_notices() == []
    assert contents(home).items() >= before.items()


@pytest.mark.parametrize("number", [1, 2])
def test_an_upgraded_record_survives_export_and_import(home, launch, tmp_path, number):
    old_home(home, number)
    other = launch(tmp_path / "other")
    folder = exported(launch(), tmp_path / "export")
    for source in (folder, folder, RELEASED / f"format-{number}/played"):
        assert import_whole(other, source).faults == []
        assert shown(other) == as_released(number)


def test_the_upgrade_is_done_once(home, launch):
    old_home(home, 2)
    record = launch()
    record.games.discard(record.games.ids(finished=True)[0])
    assert launch().games.count(finished=True) == as_released(2)["finished"] - 1


def test_an_upgrade_that_was_cut_off_is_finished_at_the_next_start(home, launch, monkeypatch):
    old_home(home, 2)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("tek.profile.history.History.rebuild", lambda *_: 1 / 0)
        launch()
    assert shown(launch()) == as_released(2)


def test_an_upgraded_rated_game_plays_on_and_counts(home, launch):
    old_home(home, 2)
    record = launch()
    game = played(record.games.load(record.games.under_way(rated=True)).game)
    play_on(record, game)
    assert record.history.rating_change(game.about.id)[0].points == as_released(2)["ratings"][-1]
    assert launch().games.load(game.about.id).game.record() == game.record()


def test_an_old_duplicate_of_a_finished_game_becomes_a_copy(home, launch):
    old_home(home, 2)
    games = launch().games
    assert [games.load(each).game.length for each in games.ids(False) if games.load(each).game.about.copy] == [33]


def test_a_damaged_line_is_told_of_and_its_game_is_recorded_from_its_save(home, launch):
    path = old_home(home, 2) / "history.jsonl"
    first, *rest = path.read_bytes().splitlines()
    path.write_bytes(b"\n".join([first[:50], *rest, b"[]", b'{"format": 3}', b"\xff"]))
    record = launch()
    assert "history.jsonl, line 1:" in record.take_notices()[0].values["faults"]
    assert shown(record)["by_rival"] == as_released(2)["by_rival"]


@pytest.mark.parametrize("damage", ["solved: {a: maybe}", "solved: {a: ["])
def test_a_damaged_puzzle_file_keeps_its_rating(home, launch, damage):
    put(home / "progress/puzzles.yaml", f"format: 2\npoints: 1234\n{damage}\n")
    record = launch()
    assert record.progress.load(Puzzles).points == 1234
    assert "puzzles.yaml" in record.take_notices()[0].values["faults"]


@pytest.mark.parametrize("name", ["progress-damaged.yaml", "progress-impossible.yaml"])
def test_bad_totals_are_told_of_and_the_saves_give_what_they_can(home, launch, name):
    shutil.copy(FAULTS / name, old_home(home, 1) / "progress.yaml")
    record = launch()
    assert "progress.yaml" in record.take_notices()[0].values["faults"]
    assert record.history.statistics().overall[:2] == (5, 4)


# ---- Export and import


@dataclass
class Key:
    secret: str = ""


def test_export_then_import_loses_nothing_but_secrets(record, launch, tmp_path):
    stopped = finished(won=True, stopped=True, left=(1,), online=True, own_seat=2).at(30)
    stopped.players = (Player("Ann", deputy="easy"), Player("Bo"), Player("🐉"))
    copy = played(record.games.copy_of(finished(won=True).at(3)).game, moves=1)
    hosted = finished(won=True, helped=True, online=True, guests=(2,))
    store(record, hosted, stopped, finished(won=True, bots=RIVALS, rated=True).at(9))
    play_on(record, copy)
    record.progress.save(Key("sesame"))
    folder = exported(record, tmp_path / "export")
    other = launch(tmp_path / "other")
    import_whole(other, folder)
    assert everything(other) == everything(record)
    assert not any(b"sesame" in content for content in contents(folder).values())


def test_an_export_has_nothing_that_format_2_lacks(record, tmp_path):
    challenge = next(each for each in catalogue(installed()).campaigns if each.id == "challenges").finale
    store(record, finished(won=True, stopped=True, left=(1,), helped=True).at(30), resume(challenge.record))
    folder = exported(record, tmp_path / "export")
    line = json.loads((folder / "history.jsonl").read_text())
    old_line = json.loads((RELEASED / "format-2/played/history.jsonl").read_text().splitlines()[0])
    assert (line.keys(), line["ending"]) == (old_line.keys(), "played")
    texts = [path.read_text(encoding="utf-8") for path in folder.glob("saves/*/*.tek")]
    keys = {line.split(":")[0] for text in texts for line in text.splitlines()}
    assert keys & {"stopped", "left", "battle", "challenge"} == {"challenge"}


def test_two_records_merge_by_date_and_each_keeps_its_order(record, launch, tmp_path):
    other = launch(tmp_path / "other")
    for history, days in ((record.history, "143"), (other.history, "25")):
        for day in days:
            history.add(entry(person(1), bot(2, "pip", 900), id=day, date=f"2026-01-0{day}", rated=True))
    folder = exported(other, tmp_path / "export")
    assert [import_whole(record, folder).new_results for _ in range(2)] == [2, 0]
    assert [result.id for result in record.history.latest()] == list("12435")
    assert len(record.history.ratings()) == 5


def test_the_homes_of_both_formats_merge(record):
    for number in (1, 2, 1):
        import_whole(record, RELEASED / f"format-{number}/played")
    assert record.history.statistics().overall == (16, 11, 20)


@pytest.mark.parametrize(("theirs", "lengths"), [(5, [10]), (20, [20]), (5000, []), (None, [10, 12])])
def test_a_game_that_is_in_both_records_loses_no_move(record, launch, tmp_path, theirs, lengths):
    game = finished(won=True)
    store(record, game.at(10))
    other = launch(tmp_path / "other")
    import_whole(other, exported(record, tmp_path / "there"))
    play_on(other, game.at(theirs) if theirs else played(game.at(0), moves=12, seed=2))
    for _ in range(2):
        import_whole(record, exported(other, tmp_path / "back"))
        assert [record.games.load(each).game.length for each in record.games.ids(finished=False)] == lengths
        assert len(record.history.latest()) == record.games.count(finished=True) == (not lengths)


def test_a_game_given_up_here_and_played_on_there_comes_back_as_a_copy(record, launch, tmp_path):
    game = finished(won=True)
    store(record, game.at(10))
    other = launch(tmp_path / "other")
    import_whole(other, exported(record, tmp_path / "there"))
    play_on(record, resigned(game.at(10)))
    play_on(other, game.at(20))
    assert [import_whole(record, exported(other, tmp_path / "back")).new_games for _ in range(2)] == [1, 0]
    copy = record.games.load(record.games.under_way()).game
    assert (copy.length, copy.about.copy, record.history.result(game.about.id).ending) == (20, True, "resigned")


def test_a_rated_game_given_up_on_the_other_computer_is_only_a_copy_here(record, launch, tmp_path):
    game = finished(won=True, bots=RIVALS, rated=True).at(10)
    store(record, game)
    other = launch(tmp_path / "other")
    import_whole(other, exported(record, tmp_path / "there"))
    other.games.discard(game.about.id)
    import_whole(record, exported(other, tmp_path / "back"))
    about = record.games.load(record.games.under_way()).game.about
    assert (about.copy, about.rated, len(record.history.ratings())) == (True, False, 1)


def test_a_home_folder_of_this_version_can_be_imported(record, launch, tmp_path):
    store(record, finished(won=True), finished(won=False).at(7))
    other = launch(tmp_path / "other")
    import_whole(other, record.folder)
    assert everything(other) == everything(record)


def test_exporting_again_brings_the_folder_up_to_date(record, tmp_path):
    game, deleted = finished(won=True), finished(won=True)
    store(record, game.at(10), deleted.at(10))
    exported(record, tmp_path / "export")
    play_on(record, game)
    record.games.discard(deleted.about.id)
    folder = exported(record, tmp_path / "export")
    assert [path.parent.name for path in folder.glob("saves/*/*.tek")] == ["finished"]


def test_an_export_never_overwrites_another_record(record, tmp_path):
    folder = old_home(tmp_path / "old", 2)
    before = contents(folder)
    with pytest.raises(OSError, match="another record"):
        exported(record, folder)
    assert contents(folder) == before


def test_spoilt_extras_are_a_fault_and_never_a_crash(record, launch, tmp_path):
    game = finished(won=True, helped=True)
    store(record, game, replace_id(game.at(5)))
    path = exported(record, tmp_path / "export") / "extras.json"
    sound = path.read_text()
    for number, text in enumerate(["[]", "{", sound.replace("true", "[{}]"), sound.replace('"left": []', '"left": 9')]):
        path.write_text(text)
        assert import_whole(launch(tmp_path / str(number)), path.parent).faults


def replace_id(game):
    game.about = replace(game.about, id="another")
    return game


def test_the_commands(home, tmp_path, capsys):
    assert main(["import", str(RELEASED / "format-2/played")]) == 0
    assert main(["export", str(tmp_path / "out")]) == 0
    assert main(["import", str(tmp_path / "out")]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == "New games: 0. New results: 0."
    assert len(files_in(tmp_path / "out/saves/finished")) == as_released(2)["finished"]
    assert [main(["import", str(folder)]) for folder in (tmp_path / "nowhere", FAULTS)] == [2, 2]
    assert main(["export", str(put(tmp_path / "file", ""))]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 3


def test_what_is_no_record_is_refused(record):
    with pytest.raises(BadFile, match="neither an export nor a home folder"):
        import_whole(record, FAULTS)
