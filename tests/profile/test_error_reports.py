import tempfile

import pytest
from files.samples import played, put

import tek
from tek.profile.reports import write_report


@pytest.fixture
def game():
    return played(tek.new_game(["orcs", "elves"], seed=1), moves=20)


def raised(message):
    with pytest.raises(RuntimeError) as caught:
        raise RuntimeError(message)
    return caught.value


@pytest.mark.parametrize("message", ["boom", "a\nmoves: []\rb\u2028c: \0\x1b\ud800", "x" * 3_000_000], ids=len)
def test_a_report_replays_whatever_the_error_said(home, game, message):
    path = write_report(game, raised(message))
    assert path.parent == home / "reports"
    assert tek.load(path).record() == game.record()


def test_a_report_has_the_traceback_and_the_version_even_with_no_game():
    text = write_report(None, raised("boom")).read_text(encoding="utf-8")
    assert f"# tek {tek.__version__}, Python 3" in text
    assert "in raised" in text
    assert "# RuntimeError: boom" in text


def test_a_game_too_broken_to_write_does_not_stop_the_report(game):
    game.players = ()
    text = write_report(game, raised("boom")).read_text(encoding="utf-8")
    assert "RuntimeError: boom" in text
    assert "could not be written" in text


def test_a_report_goes_to_the_temporary_folder_if_it_must(tmp_path, home, game, monkeypatch):
    put(home, "a file is in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    path = write_report(game, raised("boom"))
    assert (path.parent, tek.load(path).length) == (tmp_path / "temporary", 20)
