"""Named saves, and games for a friend."""

from pathlib import Path

import pytest
from results import finished

import tek
from tek.profile import saves

BETWEEN_BIDS = Path(__file__).parents[1] / "files/released/format-1/between-bids.yaml"


@pytest.mark.parametrize("name", ["../../evening", "CON", "a/b\\c:*?", "{0} 🎲", "x" * 200])
def test_a_name_is_only_text_and_is_never_overwritten(home, name):
    paths = [saves.save_named(finished(won=True).at(length), name) for length in (1, 2)]
    assert {path.parent for path in paths} == {home / "saves" / "named"}
    assert sorted((tek.load(path).about.name, tek.load(path).length) for path in saves.named()) == [
        (name, 1),
        (name, 2),
    ]


@pytest.mark.parametrize("write", [saves.export, lambda game: saves.save_named(game, "war")])
def test_no_file_holds_a_bid_until_it_is_revealed(write):
    game = tek.load(BETWEEN_BIDS)
    assert tek.load(write(game)).record().moves == game.record().moves[:-1]


def test_a_program_still_saves_and_opens_a_sealed_bid(tmp_path):
    tek.load(BETWEEN_BIDS).save(tmp_path / "war.tek")
    assert tek.load(tmp_path / "war.tek").sealed
